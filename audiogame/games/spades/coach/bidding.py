"""Why one bid is better than another."""

from collections.abc import Iterator

from audiogame.coach.contract import Comparison, Reason
from audiogame.engine.cards import Card, Suit
from audiogame.games.spades.coach.counting import (
    FEW_SPADES,
    Count,
    bags_are_near,
    exposed,
    has_nil_cards,
    has_nil_spades,
    usual_count,
)
from audiogame.games.spades.coach.plans import Aim
from audiogame.games.spades.model import PACK, SIDE_SUITS, SpadesView
from audiogame.games.spades.scoring import NIL
from audiogame.narration.cards import card_name, suit_count, the_card
from audiogame.narration.scene import Scene
from audiogame.narration.words import _, listed, ngettext

SHARE = 3
"""The usual bid. Others who bid more than this on average leave few tricks, and less, many."""
STRONG = 4
"""A partner who bids this has high cards."""
TWO_FACTS = 19
"""The most words for which a hint has room."""
LONG = {"A": 6, "K": 5}
"""In a side suit of this length, such a card is in danger of being trumped."""


def reasons(c: Comparison[SpadesView]) -> Iterator[Reason]:
    bid, rival, count = int(c.move[0]), int(c.rival[0]), usual_count(c.view.hand)
    if bid == NIL:
        yield from (Reason(text, text, c.plan.name == Aim.NIL) for text in _for_nil(c.scene))
        return
    serves = c.plan.name != Aim.NIL
    if rival == NIL and (not serves or bid != count.total):
        yield from (Reason(text, text, serves) for text in _against_nil(c.scene))
    if bid == count.total:
        yield Reason("count", _counted(count), serves)
    elif bid == 1 and not count.total and rival != NIL:
        text = _("You have no ace or guarded king, so make the lowest bid short of nil.")
        yield Reason("least", text, serves)
    elif bid > max(rival, count.total):
        yield from _adjusting(_for_more(c.scene), bid - count.total, serves)
    elif bid < min(rival, count.total):
        serves = serves and c.plan.name != Aim.BID_IN_FULL
        yield from _adjusting(_for_fewer(c.scene), count.total - bid, serves)


def _adjusting(facts: Iterator[str], tricks: int, serves_plan: bool) -> Iterator[Reason]:
    """One fact seldom moves a bid by two tricks, so the first two are then said together."""
    texts = list(facts)
    if tricks > 1 and len(both := " ".join(texts[:2]).split()) <= TWO_FACTS:
        texts[:2] = [" ".join(both)] if both else []
    return (Reason(text, text, serves_plan) for text in texts)


def _counted(count: Count) -> str:
    parts = (
        ngettext("{count} ace", "{count} aces", count.aces),
        ngettext("{count} guarded king", "{count} guarded kings", count.kings),
        ngettext(
            "{count} spade after the third", "{count} spades after the third", count.long_spades
        ),
    )
    winners = listed(part for part, n in zip(parts, count, strict=True) if n)
    return ngettext(
        "Count one trick for {winners}.",
        "Count one trick each for {winners}.",
        count.total,
        winners=winners,
    )


def _for_more(scene: Scene[SpadesView]) -> Iterator[str]:
    view = scene.view
    spades = PACK.of_suit(view.hand, Suit.SPADES)
    if bags_are_near(view):
        yield _("With {n} bags, bidding too low could cost 100.", n=view.ours.bags)
    high = [card for card in spades if card.rank in "JQ"]
    if high and len(spades) >= FEW_SPADES + (high[-1].rank == "J"):
        yield _("Your {card} may win a trick too.", card=card_name(high[-1]))
    short = min(SIDE_SUITS, key=lambda suit: len(PACK.of_suit(view.hand, suit)))
    length = len(PACK.of_suit(view.hand, short))
    if length <= 2 and any(card.rank not in "KA" for card in spades) and len(spades) >= length:
        yield _("With {held}, you may soon be trumping.", held=suit_count(short, length))
    if view.ours.nil_bidders:
        partner = scene.name(view.partner)
        yield _("Covering {partner}'s nil tends to win you extra tricks.", partner=partner)
    if view.bids and (total := sum(view.bids.values())) < SHARE * len(view.bids):
        yield _("The bids so far total only {n}, so middling cards may win too.", n=total)
    queens = (Card("Q" + suit) for suit in SIDE_SUITS if len(PACK.of_suit(view.hand, suit)) > 2)
    if queen := next((card for card in queens if card in view.hand), None):
        yield _("Once higher cards have gone, {card} may win too.", card=the_card(queen))


def _for_fewer(scene: Scene[SpadesView]) -> Iterator[str]:
    view = scene.view
    if bags_are_near(view):
        yield _("Even with {n} bags, being set is the greater danger.", n=view.ours.bags)
    if view.theirs.nil_bidders:
        name = scene.name(view.theirs.nil_bidders[0])
        yield _("You will be ducking tricks, to break {name}'s nil.", name=name)
    for suit in SIDE_SUITS:
        held = PACK.of_suit(view.hand, suit)
        if risky := [card for card in held if card.rank in LONG and len(held) >= LONG[card.rank]]:
            length, card = suit_count(suit, len(held)), the_card(risky[0])
            yield _("You hold {held}, so {card} may be trumped.", held=length, card=card)
    if (total := sum(view.bids.values())) > SHARE * len(view.bids):
        yield _("The bids so far total {n}, so tricks may be scarce.", n=total)
    for suit in SIDE_SUITS:
        held = PACK.of_suit(view.hand, suit)
        if held[1:] and held[-1].rank == "K":
            yield _("Without its ace, {card} is no sure trick.", card=the_card(held[-1]))
            break
    yield _("One trick short sets you, while one over is only a bag.")


def _for_nil(scene: Scene[SpadesView]) -> Iterator[str]:
    view = scene.view
    spades = PACK.of_suit(view.hand, Suit.SPADES)
    if bags_are_near(view):
        yield _("A nil that holds wins 100, and your cards add no bags.")
    if has_nil_cards(view.hand):
        yield _("You have no high spade, and low cards to duck with elsewhere.")
    elif has_nil_spades(view.hand):
        short = min(SIDE_SUITS, key=lambda suit: len(PACK.of_suit(view.hand, suit)))
        if (length := len(PACK.of_suit(view.hand, short))) <= 2:
            held = suit_count(short, length)
            yield _("With no high spade and {held}, you can soon discard risky cards.", held=held)
        elif not view.ours.nil_bidders:
            yield _("You have no high spade, and your partner can cover other suits.")
    elif len(spades) <= FEW_SPADES and spades[-1].rank in "TJQ" and not view.ours.nil_bidders:
        yield _(
            "You have few spades, and your partner may cover {card}.", card=the_card(spades[-1])
        )
    if view.bids.get(view.partner, 0) >= STRONG:
        partner, n = scene.name(view.partner), view.bids[view.partner]
        yield _("{partner} bid {n}, so should have high cards to cover you.", partner=partner, n=n)


def _against_nil(scene: Scene[SpadesView]) -> Iterator[str]:
    view = scene.view
    spades = PACK.of_suit(view.hand, Suit.SPADES)
    if view.ours.nil_bidders:
        partner = scene.name(view.partner)
        yield _("{partner} bid nil too, so nobody would cover yours.", partner=partner)
    if spades and spades[-1].rank in "TJQKA":
        yield _("Your {card} is too high a trump to risk nil.", card=card_name(spades[-1]))
    elif len(spades) > FEW_SPADES:
        yield _("With {n} spades, your last one would probably break a nil.", n=len(spades))
    if risky := [card for s in SIDE_SUITS if (card := exposed(PACK.of_suit(view.hand, s)))]:
        worst = the_card(max(risky, key=PACK.strength))
        yield _("Nil is risky: {card} has too few low cards under it.", card=worst)
    if 0 < (n := view.bids.get(view.partner, 0)) < SHARE:
        partner = scene.name(view.partner)
        yield _("{partner} bid only {n}, so may not cover a nil.", partner=partner, n=n)
