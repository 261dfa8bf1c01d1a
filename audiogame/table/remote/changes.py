"""What a player is told when the table's roster first comes, and whenever it has changed."""

from collections.abc import Iterator
from typing import Any

from audiogame.games.game import Game
from audiogame.narration.words import Phrase, _, listed
from audiogame.table.remote import notices
from audiogame.table.remote.protocol import Place, Presence, Roster, Stage

_NOW = {
    Presence.HERE: Phrase("{name} is back."),
    Presence.AWAY: Phrase("{name} has dropped out."),
    Presence.HELD: Phrase("A bot plays for {name}, until they are back."),
}


def on_arrival(game: Game[Any], roster: Roster, own_name: str) -> Iterator[str]:
    """Yield what a player hears on first sitting down: whose table, who is there, and the rules.

    The host hears only of a change to their name.
    """
    if roster.seat:
        yield _("You have sat down at the table of {name}.", name=roster.names[0])
    if (name := roster.you.name) != own_name:
        yield _("Your friends hear you as {name}.", name=name)
    if roster.seat:
        yield from _the_game(game, roster)
    yield notices.hold_up(roster)


def on_return(game: Game[Any], before: Roster, now: Roster, was_over: bool) -> Iterator[str]:
    """Yield what a player hears on reconnecting to a table, with what has changed meanwhile.

    Others who are away may only be slower to get back, so nobody is said to have dropped out.
    """
    if before.table != now.table:
        yield _("Your last table with {name} has closed. This is a new one.", name=now.names[0])
        yield from on_arrival(game, now, before.you.name)
        return
    if now.seat:
        yield _("You are back at the table.")
    if now.stood_in:
        yield _("A bot has played for you while you were away.")
    if away := [each.name for each in _others(now).values() if each.presence is Presence.AWAY]:
        yield _("Reconnecting to {name}.", name=listed(away))
    yield from _rearrangements(game, before, now, was_over, was_away=True)
    yield notices.hold_up(now)


def meanwhile(
    game: Game[Any], before: Roster, now: Roster, was_over: bool, faulty: bool
) -> Iterator[str]:
    """Yield a sentence for each change between two rosters, such as who has come or dropped out.

    While this end is `faulty`, nobody else is said to have dropped out.
    """
    was = _others(before)
    for number, place in _others(now).items():
        change = was.get(number, place).presence, place.presence
        if change == (Presence.HERE, Presence.AWAY) and faulty:
            yield notices.cut_off(place.name, explained=True)
        elif change[0] is not change[1]:
            yield _NOW[place.presence](name=place.name)
            if change == (Presence.HERE, Presence.AWAY) and not (was_over or now.seat):
                yield _("You can wait, or let a bot play for them, in the game menu.")
    if now.you.presence is not before.you.presence:
        held = _("A bot is playing for you. Any key or command takes your seat back.")
        yield held if now.you.presence is Presence.HELD else _("You have your seat back.")
    yield from _rearrangements(game, before, now, was_over, was_away=False)
    if notices.hold_up(now) != notices.hold_up(before):
        yield notices.hold_up(now) or (_("The table goes on.") if before.cannot_save else "")


def _rearrangements(
    game: Game[Any], before: Roster, now: Roster, was_over: bool, was_away: bool
) -> Iterator[str]:
    is_new_game = before.offer.id != now.offer.id
    if now.setback and now.setback != before.setback:
        yield _setback(now)
    elif is_new_game and now.seat and before.stage is not Stage.GATHERING:
        yield _next_game(now, was_over)
    yield from _comings(before, now)
    yield from _goings(before, now, is_playing=not (was_over or is_new_game))
    if _terms(before) != _terms(now):
        yield notices.rules(game, now)
    elif now.hints != before.hints:
        yield notices.hints(now.hints)
    seats, old_seats = (_seats(each) for each in (now, before))
    has_moved = any(old_seats.get(number, seat) != seat for number, seat in seats.items())
    is_seated_now = before.stage is Stage.LATE and now.stage is not Stage.LATE
    is_rearranged = (is_new_game or was_away) and (before.offer.game, before.names) != (
        now.offer.game,
        now.names,
    )
    if has_moved or is_seated_now or is_rearranged:
        yield notices.seating(game, now)
    if now.stage is Stage.LATE and before.stage is not Stage.LATE:
        yield notices.next_deal(now)


def _comings(before: Roster, now: Roster) -> Iterator[str]:
    was, people, seats = _others(before), _others(now), _seats(now)
    for number, place in people.items():
        is_late = (seats[number], place) in now.latecomers
        if number not in was and is_late:
            yield _("{name} has come, and takes a bot's seat at the next deal.", name=place.name)
        elif number not in was:
            yield _("{name} has sat down.", name=place.name)
        elif place.name != was[number].name:
            yield _("{old} is now called {name}.", old=was[number].name, name=place.name)
    for seat, place in before.latecomers:
        is_seated = place.person in people and now.places[seats[place.person]].person
        if is_seated and before.offer.id == now.offer.id:
            name = people[place.person].name
            yield _("{name} takes the seat of {bot}.", name=name, bot=before.names[seat])
    if now.you.name != before.you.name:
        yield _("Your friends hear you as {name}.", name=now.you.name)


def _goings(before: Roster, now: Roster, is_playing: bool) -> Iterator[str]:
    for number, place in _others(before).items():
        if number not in _others(now):
            yield _("{name} has left the table.", name=place.name)
            if is_playing and place in before.places:
                yield _("A bot plays that seat.")


def _the_game(game: Game[Any], roster: Roster) -> Iterator[str]:
    yield from (notices.seating(game, roster), notices.rules(game, roster))
    if roster.stage is Stage.LATE:
        yield notices.next_deal(roster)


def _next_game(roster: Roster, was_over: bool) -> str:
    if not was_over:
        return _("{name} has ended the game. The table stays open.", name=roster.names[0])
    if roster.stage is Stage.GATHERING:
        return _("{name} is choosing what comes next.", name=roster.names[0])
    return _("{name} has started another game.", name=roster.names[0])


def _setback(roster: Roster) -> str:
    if roster.seat:
        return _(
            "The saved game of {name} has gone back to an earlier moment, as after a restored "
            "backup. Any hand under way is thrown in, and play goes on from their score, "
            "with new cards.",
            name=roster.names[0],
        )
    return _(
        "Your saved game has gone back to an earlier moment, as after a restored backup. "
        "Any hand under way is thrown in, and play goes on from your score, with new cards."
    )


def _terms(roster: Roster) -> tuple[object, ...]:
    offer = roster.offer
    return offer.game, offer.mode, offer.level, offer.rules


def _seats(roster: Roster) -> dict[int, int]:
    """The seat of each person, latecomers too, by their number."""
    every = (*enumerate(roster.places), *roster.latecomers)
    return {place.person: seat for seat, place in every if place.person}


def _others(roster: Roster) -> dict[int, Place]:
    """Every person but the listener, latecomers too, by their number."""
    every = (*roster.places, *(place for _seat, place in roster.latecomers))
    return {place.person: place for place in every if place.person not in (0, roster.you.person)}
