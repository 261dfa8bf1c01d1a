from audiogame.history.practice import _outline, _read


def kept_in(store, game):
    """Every whole position that is kept for Practice, the most pressing first."""
    notes = store.notes.read(f"practice {game.name}")
    whole = [(note, kept) for place, note in notes.items() if (kept := _read(place, note))]
    return [kept for _note, kept in sorted(whole, key=lambda each: _outline(each[0]).urgency)]
