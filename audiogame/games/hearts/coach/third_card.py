"""A second sentence for a hint, on the card that a learner would ask about next.

An argument compares two cards, and often holds for a third as well. Such a hint is not complete
until it says why that one stays in the hand.
"""

from audiogame.engine.cards import Card
from audiogame.games.hearts.bots.jack import is_prized
from audiogame.games.hearts.coach.facts import Argument, Gain, Playable, guards
from audiogame.games.hearts.model import JACK, QUEEN
from audiogame.narration.cards import the_card
from audiogame.narration.words import _, capital

OF_THE_RIVAL = (
    "known void",
    "thin suit",
    "dead suit",
    "sure winner",
    "keep a guard",
    "keep a catcher",
    "cover the jack",
    "save an exit",
    "save cover",
)
"""The ideas that say why not to lead the rival, and nothing of the card that is led."""


def remark(argument: Argument, move: Playable, rival: Playable) -> str:
    """Why the move also beats a third card that the argument fits. Empty if there is none."""
    thirds = [
        each
        for each in move.others
        if not (each.is_equal_to(move) or each.is_equal_to(rival)) and each.card != QUEEN
    ]
    kept = _kept_for_the_jack(move, thirds)
    if kept and argument.gain is Gain.LATER and argument.idea != "middling diamond":
        return _("Keep {card} to catch the jack.", card=the_card(kept))
    if move.trick.plays and not move.view.can_follow:
        return _of_a_discard(argument, move, thirds)
    if move.strength < rival.strength and move.suit is rival.suit:
        return _of_playing_under(argument, move, rival, thirds)
    if not move.trick.plays and thirds and argument.idea in OF_THE_RIVAL:
        return _of_a_lead(move)
    return ""


def _of_a_lead(move: Playable) -> str:
    """What speaks for the card that is led, when the argument is only against the rival."""
    if not move.above or move.share_beaten >= 1 / 2:
        return ""
    if not move.below:
        return _("Your lead is sure to lose.")
    return _("Most {suits} still out beat your lead.", **move.suit_words)


def _kept_for_the_jack(move: Playable, thirds: list[Playable]) -> Card | None:
    if JACK not in move.above:
        return None
    return next((each.card for each in thirds if is_prized(move.view, each.card)), None)


def _of_playing_under(
    argument: Argument, move: Playable, rival: Playable, thirds: list[Playable]
) -> str:
    """Why this one of the cards below the rival, when the argument is that the rival is high."""
    if argument.idea in ("duck points high", "just under the queen", "sure loser", "likely loser"):
        return ""
    is_said = argument.idea in ("play lower", "pass the lead")
    under = [each for each in thirds if each.suit is move.suit and each.strength < rival.strength]
    if any(each.strength < move.strength for each in under):
        if move.is_highest_duck:
            return _("Duck as high as you can.")
        if rival.card not in guards(move.held) and move.is_top_guard:
            return _("Spend your highest spade below the queen.")
    elif move.ducks:
        return "" if all(each.ducks for each in under) else _("This one is sure to lose.")
    elif move.lower_held:
        return _("Your lower ones are no safer.")
    elif under and move.may_come(move.above) and not is_said:
        return _("Your lowest is likeliest to lose.")
    return ""


def _of_a_discard(argument: Argument, move: Playable, thirds: list[Playable]) -> str:
    """Why not the card that looks likeliest to win a trick."""
    if argument.gain is not Gain.LATER or move.card == QUEEN or move.is_outranked:
        return ""
    higher = [
        each
        for each in thirds
        if each.is_top and each.share_beaten > max(move.share_beaten, 1 / 2)
        if not is_prized(move.view, each.card)
    ]
    tempting = max(higher, key=lambda each: (each.share_beaten, each.strength), default=None)
    if tempting is None or tempting.lowest.share_beaten >= min(1 / 2, move.lowest.share_beaten):
        return ""
    return _("{card} can hide behind a low one.", card=capital(tempting.name))
