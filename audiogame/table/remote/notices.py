"""What is said about the company at a shared table."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from audiogame.engine.tricks import Seat
from audiogame.games.game import Game
from audiogame.narration.message import Line, say
from audiogame.narration.words import Phrase, _, commas, listed
from audiogame.table.remote.protocol import PROTOCOL, Offer, Place, Presence, Roster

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
        if name not in ("players", "target") and chosen[name] != rule.default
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


def quiet(name: str) -> str:
    """What the host hears of a friend who has kept the table waiting with no key."""
    return _(
        "{name} has pressed no key for 30 seconds. "
        "In the game menu, you can nudge them, or let a bot play for them.",
        name=name,
    )


def warning() -> str:
    """What a quiet guest hears before a bot plays for them."""
    return _("The table waits for you. Unless you answer in 10 seconds, a bot will play for you.")


def not_understood() -> str:
    """Why a guest has no seat, when the first messages of a meeting could not be used."""
    return _(
        "Your game and the host's did not understand each other. "
        "Check that both are the latest version, and try again."
    )


def asking_again(name: str) -> str:
    """What a guest hears when a message from the host has had to be refused."""
    return _("A message from {name} could not be used. The game is asking again.", name=name)


def absent(name: str) -> str:
    """What a guest hears when the relay works, but the host has been gone for a while."""
    return _(
        "{name} is not at the table. They may have quit, closed it, or taken back your seat. "
        "The game looks for them for half an hour.",
        name=name,
    )


def given_up(name: str, is_saved: bool) -> str:
    """What a guest hears once the game has stopped looking for the host."""
    if not is_saved:
        return _("{name} has not come in half an hour, so the game has stopped looking.", name=name)
    return _(
        "{name} has not come in half an hour, so the game has stopped looking. The table may have "
        "closed. Any hands that you missed will come when you next meet.",
        name=name,
    )


def lasting(roster: Roster | None) -> Roster | None:
    """A roster without what changes from move to move, and so need not be saved."""
    return roster and replace(roster, waiting=(), warming_up=False, cannot_save="")


def hold_up(roster: Roster) -> str:
    """Why the whole table is stopped. Empty if it is not."""
    if roster.cannot_save and roster.seat:
        return _(
            "The table is paused, since the computer of {name} cannot save: {cause}.",
            name=roster.names[0],
            cause=roster.cannot_save,
        )
    if roster.cannot_save:
        return _(
            "The table is paused, since your games cannot be saved: {cause}. "
            "It goes on by itself once that is mended.",
            cause=roster.cannot_save,
        )
    return _("Waiting for Expert to get ready.") if roster.warming_up else ""


def next_deal(roster: Roster) -> str:
    """What a latecomer is waiting for."""
    words = Phrase("A game is under way. At the next deal, you take the seat and score of {bot}.")
    return words(bot=roster.names[roster.seat])
