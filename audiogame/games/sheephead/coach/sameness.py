"""Why two moves come to the same thing."""

from audiogame.ai.equals import are_equals
from audiogame.coach.contract import Comparison
from audiogame.engine.cards import Card, Cards, Suit, without
from audiogame.games.sheephead.coach.card_reasons import SLIGHT, ends_alike, gap
from audiogame.games.sheephead.coach.reasons import reasons, why_close
from audiogame.games.sheephead.coach.situation import Situation
from audiogame.games.sheephead.model import PICK, WIN, SheepheadView
from audiogame.narration.cards import card_name
from audiogame.narration.words import _

FOREGONE = 0.05
"""The chance of winning, or of losing, under which a hand is as good as over."""


def sameness(comparison: Comparison[SheepheadView]) -> str:
    """A sentence on why the two moves come to the same thing. It is empty if they differ.

    The cause is either certain, or explains a tie in the search. A hint gives one cause for all
    the legal cards, so a cause that covers them all comes first. Any other names its two cards.
    """
    view = comparison.view
    if view.prompt and view.prompt.phase == PICK:
        return why_close(comparison, SLIGHT)
    if not (view.prompt and view.prompt.of_cards):
        return ""
    if view.playing and (cause := _of_the_whole_hand(view)):
        return cause
    ours = without(map(Card, comparison.move), comparison.rival)
    theirs = without(map(Card, comparison.rival), comparison.move)
    if len(ours) == 1 and are_equals(view, (*ours, *theirs), _apart(view)):
        return _(
            "Your {one} and {other} are equals: no card still out falls between them.",
            one=card_name(ours[0]),
            other=card_name(theirs[0]),
        )
    if not _is_a_tie(comparison):
        return ""
    cause = _of_two_losers(comparison) or _of_a_foregone_hand(comparison)
    if cause and (any(reasons(comparison)) or any(reasons(comparison.reversed()))):
        return ""
    return cause


def _of_the_whole_hand(view: SheepheadView) -> str:
    assert view.prompt
    if view.settled:
        return _("The result is settled: no card of yours can change the score now.")
    if are_equals(view, view.prompt.cards, _apart(view)):
        return _(
            "Your playable cards have the same points, and no card still out falls between them."
        )
    if _is_powerless(view):
        return _("None of your cards can win a trick, and all are worth the same points.")
    return ""


def _is_a_tie(comparison: Comparison[SheepheadView]) -> bool:
    """Whether the search finds two cards alike, and no reason explains what little parts them."""
    if not (comparison.outlooks and comparison.view.playing):
        return False
    lead = gap(comparison)
    if abs(lead) >= SLIGHT:
        return False
    better = comparison if lead > 0 else comparison.reversed()
    return abs(lead) <= SLIGHT / 10 or not any(reasons(better))


def _of_a_foregone_hand(comparison: Comparison[SheepheadView]) -> str:
    wins = [outlook.chances[WIN] for outlook in comparison.outlooks or ()]
    if max(wins) <= FOREGONE:
        return _("This hand is almost surely lost, and your card will hardly change the cost.")
    if min(wins) >= 1 - FOREGONE:
        return _("This hand is almost surely won, and your card will hardly change the margin.")
    return ""


def _of_two_losers(comparison: Comparison[SheepheadView]) -> str:
    situation = Situation(comparison.scene)
    card, rival = situation.facts_of(comparison.move), situation.facts_of(comparison.rival)
    words = {"one": card_name(card.card), "other": card_name(rival.card)}
    is_over = len(situation.view.hand) == 2 and not (card.goes_ahead or rival.goes_ahead)
    if (
        is_over
        and ends_alike(comparison)
        and not (situation.may_win_the_last(card, rival) or situation.may_win_the_last(rival, card))
    ):
        return _("Neither your {one} nor your {other} can win this trick, or the last.", **words)
    is_even = card.points == rival.points and card.is_trump == rival.is_trump
    if is_even and situation.trick.plays and not (card.goes_ahead or rival.goes_ahead):
        return _("Your {one} and {other} both lose this trick, and add the same points.", **words)
    return ""


def _apart(view: SheepheadView) -> Cards:
    """The cards that have no equal: the partner's card, and the card that is laid under.

    Before play, a queen or a jack may bear on a crack or a call, so only blank cards are equals.
    """
    special = (None if view.leaster else view.partner_card, view.under)
    return tuple(
        card
        for card in view.hand
        if card in special or (view.pack.points([card]) and not view.playing)
    )


def _is_powerless(view: SheepheadView) -> bool:
    """Whether all the hand's cards have the same points, and none can win this or a later trick."""
    pack, trick, hand = view.pack, view.board.trick, view.as_tabled.hand
    if not trick.plays or len({pack.points([card]) for card in view.hand}) > 1:
        return False
    if pack.of_suit(hand, Suit.TRUMP):
        return False
    rivals = (*view.outstanding, trick.winning.card)
    return not any(pack.beats(card, other) for card in hand for other in rivals)
