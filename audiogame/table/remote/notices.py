"""What is said about the company at a shared table."""

from collections.abc import Iterable, Iterator
from typing import Any

from audiogame.engine.tricks import Seat
from audiogame.games.game import Game
from audiogame.narration.message import Line, say
from audiogame.narration.words import Phrase, _, commas, listed
from audiogame.table.remote.protocol import PROTOCOL, Offer, Place, Presence, Roster

_NOW = {
    Presence.HERE: Phrase("{name} is back."),
    Presence.AWAY: Phrase("{name} has dropped out."),
    Presence.HELD: Phrase("A bot plays for {name}, until they are back."),
    Presence.BOT: Phrase("{name} has left the table."),
}
_WHO = {
    Presence.HERE: Phrase("{name}"),
    Presence.AWAY: Phrase("{name} (away)"),
    Presence.HELD: Phrase("{name} (away, a bot plays)"),
    Presence.BOT: Phrase("{name} (bot)"),
}


def mismatch(name: str, protocol: int) -> Line:
    """The line that says another player's version of the game differs, and who must update."""
    if protocol < PROTOCOL:
        return say(_("{name} has an older version of the game, and must update it.", name=name))
    return say(_("{name} has a newer version of the game. You must update yours.", name=name))


def who(place: Place) -> str:
    """A player's name, marked if they are away or are a bot."""
    return _WHO[place.presence](name=place.name)


def seating(game: Game[Any], roster: Roster) -> str:
    """The words that name the other players from the listener's left, and any partner."""
    places, you = roster.places, roster.seat
    others = _("From your left: {names}.", names=commas(map(who, places[you + 1 :] + places[:you])))
    partners = [places[seat].name for team in game.teams if you in team for seat in team]
    partners = [name for name in partners if name != places[you].name]
    if not partners:
        return others
    return _("{others} You play with {names}.", others=others, names=listed(partners))


def waiting_for(roster: Roster, seats: Iterable[Seat]) -> str:
    """The sentence that names the players who are waited for. Empty if there are none."""

    def named(seat: Seat) -> str:
        place = roster.places[seat]
        held = place.presence is Presence.HELD
        return _("the bot that plays for {name}", name=place.name) if held else place.name

    names = [_("you") if seat == roster.seat else named(seat) for seat in seats]
    return _("Waiting for {names}.", names=listed(names)) if names else ""


def _unusual_rules(game: Game[Any], offer: Offer) -> list[str]:
    chosen = game.rules_of(game.house(offer.rules))
    return [
        _("{rule}: {value}.", rule=rule.label(), value=rule.word(chosen[name]))
        for name, rule in game.house_rules.items()
        if name != "players" and chosen[name] != rule.default
    ]


def rules(game: Game[Any], roster: Roster) -> str:
    """The words that describe a table: its game, mode, unusual rules, bots' level and hints."""
    offer, has_bots = roster.offer, any(p.presence is Presence.BOT for p in roster.places)
    parts = (
        _("{game}, {mode}.", game=game.title, mode=game.mode_name(offer.mode, offer.rules)),
        *(_unusual_rules(game, offer) or [_("The usual rules.")]),
        _("Bots play at {level}.", level=offer.level.word()) if has_bots else "",
        _("The host has chosen the cards, by a seed word.") if offer.seeded else "",
        hints(True) if roster.hints else "",
    )
    return " ".join(filter(None, parts))


def farewell(roster: Roster) -> str:
    """The sentence for one who leaves: a guest has given up a seat, a host closed the table."""
    return _("You have given up your seat.") if roster.seat else _("You have closed the table.")


def hints(allowed: bool) -> str:
    """The sentence that says whether hints are on for the table."""
    return _("Hints are on, for everyone.") if allowed else _("Hints are off.")


def cut_off(name: str, explained: bool) -> str:
    """The words that say the connection to a player is lost.

    It is `explained` if a fault at this end has just been named.
    """
    if explained:
        return _("You are cut off from {name}.", name=name)
    return _(
        "You are cut off from {name}. The game keeps trying, and needs no new code.", name=name
    )


def on_arrival(game: Game[Any], roster: Roster, own_name: str) -> Iterator[str]:
    """Yield what a player hears on first sitting down: whose table, who is there, and the rules.

    The host hears only of a change to their name.
    """
    if roster.seat:
        yield _("You have sat down at the table of {name}.", name=roster.names[0])
    if (name := roster.names[roster.seat]) != own_name:
        yield _("Your friends hear you as {name}.", name=name)
    if roster.seat:
        yield from (seating(game, roster), rules(game, roster))


def changes(
    game: Game[Any], before: Roster, now: Roster, playing: bool, faulty: bool
) -> Iterator[str]:
    """Yield a sentence for each change between two rosters, such as who has come or dropped out.

    While this end is `faulty`, nobody else is said to have dropped out.
    """
    was, people = _people(before), _people(now)
    for name, presence in people.items():
        if (was.get(name), presence) == (Presence.HERE, Presence.AWAY):
            yield cut_off(name, explained=True) if faulty else _NOW[presence](name=name)
            if playing and not (now.seat or faulty):
                yield _("You can wait, or let a bot play for them, in the game menu.")
        elif presence is not was.get(name, presence):
            yield _NOW[presence](name=name)
    yield from _rearrangements(game, before, now, playing)


def on_return(game: Game[Any], before: Roster, now: Roster) -> Iterator[str]:
    """Yield what a player hears on reconnecting to a table, with what has changed meanwhile.

    Others who are away may only be slower to get back, so nobody is said to have dropped out.
    """
    if now.seat:
        yield _("You are back at the table.")
    if now.stood_in:
        yield _("A bot has played for you while you were away.")
    people = _people(now)
    if away := [name for name, presence in people.items() if presence is Presence.AWAY]:
        yield _("Reconnecting to {name}.", name=listed(away))
    yield from _rearrangements(game, before, now, playing=False)


def _rearrangements(game: Game[Any], before: Roster, now: Roster, playing: bool) -> Iterator[str]:
    was, people = _people(before), _people(now)
    for name in people:
        if name not in was:
            yield _("{name} has sat down.", name=name)
    for name in was:
        if name not in people:
            yield _NOW[Presence.BOT](name=name)
            if playing:
                yield _("A bot plays that seat.")
    if was.keys() == people.keys() and before.names != now.names:
        yield seating(game, now)
    if now.hints != before.hints:
        yield hints(now.hints)


def _people(roster: Roster) -> dict[str, Presence]:
    return {p.name: p.presence for p in roster.places if p.presence is not Presence.BOT}
