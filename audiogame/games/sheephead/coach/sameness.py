"""Why two moves come to the same thing."""

from audiogame.coach.contract import Comparison
from audiogame.engine.cards import Card, Suit, without
from audiogame.games.sheephead.coach.reading import Reading
from audiogame.games.sheephead.coach.reasons import ends_alike, reasons, why_close
from audiogame.games.sheephead.model import ALL_POINTS, PICK, WIN, SheepheadView
from audiogame.narration.cards import card_name
from audiogame.narration.words import _

SLIGHT = 0.08
"""In game score. Moves that are closer than this are alike."""
FOREGONE = 0.05
"""A hand that is won, or lost, no more often than this is as good as over."""
FEW_POINTS = 4


def sameness(comparison: Comparison[SheepheadView]) -> str:
    """A cause that is certain, or else the cause of a tie in the search.

    A hint gives one cause for all the legal cards, so a cause that covers them all comes first,
    and any other names the two that it is true of.
    """
    view = comparison.view
    if view.prompt and view.prompt.phase == PICK:
        return why_close(comparison, SLIGHT)
    if not (view.prompt and view.prompt.of_cards):
        return ""
    if view.playing and (cause := _of_the_whole_hand(view)):
        return cause
    is_a_tie = _is_a_tie(comparison)
    if is_a_tie and (cause := _of_a_decided_hand(Reading(comparison.scene))):
        return cause
    ours = without(map(Card, comparison.move), comparison.rival)
    theirs = without(map(Card, comparison.rival), comparison.move)
    if len(ours) == 1 and _are_equals(view, ours[0], theirs[0]):
        return _(
            "Your {one} and {other} are equals: nothing still out ranks between them.",
            one=card_name(ours[0]),
            other=card_name(theirs[0]),
        )
    cause = (_of_a_foregone_hand(comparison) or _of_a_tie(comparison)) if is_a_tie else ""
    is_told_apart = cause and (any(reasons(comparison)) or any(reasons(comparison.reversed())))
    return "" if is_told_apart and _gap(comparison) <= SLIGHT / 10 else cause


def _gap(comparison: Comparison[SheepheadView]) -> float:
    found = comparison.found
    return abs(found[comparison.move].value - found[comparison.rival].value) if found else 0.0


def _of_the_whole_hand(view: SheepheadView) -> str:
    assert view.prompt
    first, *others = view.prompt.cards
    if view.settled:
        return _("The result is settled: no card of yours can change the score now.")
    if all(_are_equals(view, first, other) for other in others):
        return _(
            "Your playable cards have the same points, and nothing still out ranks between them."
        )
    if _is_powerless(view):
        return _("None of your cards can win a trick, and all are worth the same points.")
    return ""


def _is_a_tie(comparison: Comparison[SheepheadView]) -> bool:
    """The search finds two cards alike, and no reason accounts for what little parts them."""
    found = comparison.found
    if not (found and comparison.outlooks and comparison.view.playing):
        return False
    gap = found[comparison.move].value - found[comparison.rival].value
    if abs(gap) >= SLIGHT:
        return False
    return abs(gap) <= SLIGHT / 10 or not any(
        reasons(comparison if gap > 0 else comparison.reversed())
    )


def _of_a_decided_hand(reading: Reading) -> str:
    if reading.view.leaster:
        return ""
    if reading.banked >= reading.goals.win:
        return _(
            "Your side has won already, with {n} points, and the margin will hardly change.",
            n=reading.banked,
        )
    if reading.within_reach < reading.goals.win:
        n = ALL_POINTS - reading.within_reach
        return _(
            "The other side has won already, taking {n} points, and the cost will hardly change.",
            n=n,
        )
    return ""


def _of_a_foregone_hand(comparison: Comparison[SheepheadView]) -> str:
    wins = [outlook.chances[WIN] for outlook in comparison.outlooks or ()]
    if max(wins) <= FOREGONE:
        return _("This hand is almost surely lost, and your card will hardly change the cost.")
    if min(wins) >= 1 - FOREGONE:
        return _("This hand is almost surely won, and your card will hardly change the margin.")
    return ""


def _of_a_tie(comparison: Comparison[SheepheadView]) -> str:
    reading = Reading(comparison.scene)
    card, rival = reading.option(comparison.move), reading.option(comparison.rival)
    words = {"one": card_name(card.card), "other": card_name(rival.card)}
    is_even = abs(card.points - rival.points) <= FEW_POINTS and card.is_trump == rival.is_trump
    is_over = len(reading.view.hand) == 2 and not (card.takes or rival.takes)
    if (
        is_over
        and ends_alike(comparison)
        and not (reading.may_win_the_last(card, rival) or reading.may_win_the_last(rival, card))
    ):
        return _("Neither your {one} nor your {other} can win this trick, or the last.", **words)
    if is_even and reading.trick.plays and not (card.takes or rival.takes):
        return _("Your {one} and {other} both lose this trick, and are close in points.", **words)
    if is_even and card.suit is rival.suit and abs(card.above - rival.above) <= 1:
        return _("Your {one} and {other} are close, in points and in strength.", **words)
    return ""


def _are_equals(view: SheepheadView, one: Card, other: Card) -> bool:
    """Before play, a queen or a jack may bear on a doubler or a call, so only a blank card is."""
    pack, trick, worth = view.pack, view.board.trick, view.pack.points([one])
    if pack.suit(one) is not pack.suit(other) or worth != pack.points([other]):
        return False
    special = {None if view.leaster else view.partner_card, view.under}
    if special & {one, other} or (worth and not view.playing):
        return False
    rivals = (*view.outstanding, trick.winning.card) if trick.plays else view.outstanding
    return all(pack.beats(card, one) == pack.beats(card, other) for card in rivals)


def _is_powerless(view: SheepheadView) -> bool:
    """Every card is alike in points, and loses this trick and any that another seat may lead."""
    pack, trick, hand = view.pack, view.board.trick, view.as_tabled.hand
    if not trick.plays or len({pack.points([card]) for card in view.hand}) > 1:
        return False
    if pack.of_suit(hand, Suit.TRUMP):
        return False
    rivals = (*view.outstanding, trick.winning.card)
    return not any(pack.beats(card, other) for card in hand for other in rivals)
