"""A small coach for any game, so that tests of the table do not depend on a game's wording."""

from msgspec.structs import replace

from audiogame.coach.contract import Forecast, Plan, Reason

EARLY = Plan("early", "You want to start well.", "No trick has been taken.")
LATE = Plan("late", "You want to end well.", "A trick has been taken.")
REASON = "It comes earlier among your choices."


def _plan(scene):
    return LATE if scene.view.board.taken else EARLY


def _places(legal, move):
    return [legal.index(entry) for entry in move]


def _reasons(pair):
    legal = pair.view.prompt.legal
    if _places(legal, pair.move) < _places(legal, pair.rival):
        yield Reason("earlier", REASON)


def _forecasts(pair):
    n = round(pair.found[pair.move].value - pair.found[pair.rival].value)
    yield Forecast(1, "It does better in the search.", f"It does better by {n} in the search.")


def small_coach(own, **changes):
    """A game's `own` coach made small. Its rule of thumb is the last legal move."""

    def rank(view):
        ranked = own.rank(view)
        return sorted(ranked, key=lambda m: sorted(_places(view.prompt.legal, m.choice)))[::-1]

    small = {
        "rank": rank,
        "plan": _plan,
        "reasons": _reasons,
        "forecasts": _forecasts,
        "sameness": lambda _pair: "",
        "rivals": lambda *_given: (),
        "misleading": lambda _view: (),
        "seeks_clearest": False,
        "lesson_rule": lambda _scene: None,
        "is_gamble": lambda *_given: False,
        "stakes": lambda *_given: "",
        "objection": lambda *_given: "",
        "alarm": lambda _scene: "",
    }
    return replace(own, **small | changes)


def _by(t, move):
    return [t.legal.index(entry) for entry in move]


CLAIMS = {
    EARLY.aim: lambda t: not t.tricks,
    EARLY.why: lambda t: not t.tricks,
    LATE.aim: lambda t: bool(t.tricks),
    LATE.why: lambda t: bool(t.tricks),
    REASON: lambda t: _by(t, t.move) < _by(t, t.rival),
    "It does better in the search.": lambda t: t.values[t.spoken_move] > t.values[t.spoken_rival],
    "It does better by {n} in the search.": lambda t, n: (
        n.n == round(t.values[t.spoken_move] - t.values[t.spoken_rival])
    ),
}
