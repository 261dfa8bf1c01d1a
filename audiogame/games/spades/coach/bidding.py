"""Why one bid is better than another."""

from collections.abc import Iterator

from audiogame.coach.contract import Comparison, Reason
from audiogame.engine.cards import Card, Suit
from audiogame.games.spades.coach.counting import (
    FEW_SPADES,
    TrickCount,
    bags_are_near,
    has_nil_spades,
    unprotected_card,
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
LONG = 5
"""In a side suit of this length, an ace or a king is in danger of being trumped."""


def reasons(c: Comparison[SpadesView]) -> Iterator[Reason]:
    """The reasons that a bid is better than its rival, the weightiest first."""
    bid, rival, count = int(c.move[0]), int(c.rival[0]), usual_count(c.view.hand)
    if bid == NIL:
        yield from (Reason(text, text, c.plan.name == Aim.NIL) for text in _for_nil(c.scene))
        return
    serves = c.plan.name != Aim.NIL
    if rival == NIL and serves and not count.total:
        lead_in = _("You count no tricks.")
        yield from (
            Reason(text, f"{lead_in} {text}", serves_plan=False) for text in _against_nil(c.scene)
        )
    elif rival == NIL and (not serves or bid != count.total):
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
    """The facts as reasons to move a bid from the usual count by so many tricks.

    One fact seldom moves a bid by two, so the first two are then said together.
    """
    texts = list(facts)
    if tricks > 1 and len(both := " ".join(texts[:2]).split()) <= TWO_FACTS:
        texts[:2] = [" ".join(both)] if both else []
    return (Reason(text, text, serves_plan) for text in texts)


def _counted(count: TrickCount) -> str:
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
        yield _("Your {card}, a high trump, may win too.", card=card_name(high[-1]))
    short = min(SIDE_SUITS, key=lambda suit: len(PACK.of_suit(view.hand, suit)))
    length = len(PACK.of_suit(view.hand, short))
    if length <= 2 and any(card.rank not in "KA" for card in spades) and len(spades) >= length:
        yield _("With {held}, you may soon win by trumping.", held=suit_count(short, length))
    if view.ours.nil_bidders:
        partner = scene.name(view.partner)
        yield _("Covering {partner}'s nil tends to win you extra tricks.", partner=partner)
    if view.bids and (total := sum(view.bids.values())) < SHARE * len(view.bids):
        yield _("The bids so far total only {n}, so middling cards may win too.", n=total)
    queens = (Card("Q" + suit) for suit in SIDE_SUITS if len(PACK.of_suit(view.hand, suit)) > 2)
    if queen := next((card for card in queens if card in view.hand), None):
        yield _("Once higher cards have gone, {card} may win too.", card=the_card(queen))
    if (n := sum(card.rank in "TJQ" for card in view.hand)) > SHARE:
        yield _("You have {n} middling cards, tens to queens, and one may win too.", n=n)


def _for_fewer(scene: Scene[SpadesView]) -> Iterator[str]:
    view = scene.view
    if bags_are_near(view):
        yield _("Even with {n} bags, a failed contract is the greater danger.", n=view.ours.bags)
    if view.theirs.nil_bidders:
        name = scene.name(view.theirs.nil_bidders[0])
        yield _("You will be ducking tricks, to break {name}'s nil.", name=name)
    for suit in SIDE_SUITS:
        held = PACK.of_suit(view.hand, suit)
        if risky := [card for card in held if card.rank in "KA" and len(held) >= LONG]:
            length, card = suit_count(suit, len(held)), the_card(risky[0])
            yield _("You hold {held}, so {card} may be trumped.", held=length, card=card)
    if (total := sum(view.bids.values())) > SHARE * len(view.bids) + 1:
        yield _("The bids so far total {n}, so tricks may be scarce.", n=total)
    for suit in SIDE_SUITS:
        held = PACK.of_suit(view.hand, suit)
        if held[1:] and held[-1].rank == "K":
            yield _(
                "Your {card} may lose, and falling short costs far more than a bag.",
                card=card_name(held[-1]),
            )
            break
    yield _("One trick short loses the contract, while one over is only a bag.")


def _for_nil(scene: Scene[SpadesView]) -> Iterator[str]:
    view = scene.view
    if bags_are_near(view):
        yield _("A nil that holds wins 100, and your cards add no bags.")
    if facts := " ".join(filter(None, (_nil_in_spades(view), _nil_in_side_suits(view)))):
        yield facts
    if view.bids.get(view.partner, 0) >= STRONG:
        partner, n = scene.name(view.partner), view.bids[view.partner]
        yield _("{partner} bid {n}, so should have high cards to cover you.", partner=partner, n=n)


def _nil_in_spades(view: SpadesView) -> str:
    """Why the hand's spades may all lose. Empty if nothing says so."""
    spades = PACK.of_suit(view.hand, Suit.SPADES)
    if has_nil_spades(view.hand):
        return _("You have no high spade.")
    if len(spades) <= FEW_SPADES and spades[-1].rank != "A" and not view.ours.nil_bidders:
        return _("Partner may cover your {card}.", card=card_name(spades[-1]))
    return ""


def _nil_in_side_suits(view: SpadesView) -> str:
    """Why the dangerous cards outside spades may lose. Empty if nothing says so."""
    suits = {suit: PACK.of_suit(view.hand, suit) for suit in SIDE_SUITS}
    risky = [card for held in suits.values() if (card := unprotected_card(held))]
    shielded = [held[-1] for held in suits.values() if held and not unprotected_card(held)]
    if honours := [card for card in shielded if card.rank in "KA"]:
        top = the_card(max(honours, key=PACK.strength))
        return _("Low cards let you duck without playing {card}.", card=top)
    if not risky:
        return _("Your other suits all have low cards to duck with.")
    worst = max(risky, key=PACK.strength)
    short = min((s for s in suits if s is not PACK.suit(worst)), key=lambda s: len(suits[s]))
    if len(suits[short]) <= 2:
        held = suit_count(short, len(suits[short]))
        return _("With {held}, you may soon discard {card}.", held=held, card=the_card(worst))
    if has_nil_spades(view.hand) and not view.ours.nil_bidders:
        return _("Your {card} is a risk, but partner may cover it.", card=card_name(worst))
    return ""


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
    if risky := [
        card for s in SIDE_SUITS if (card := unprotected_card(PACK.of_suit(view.hand, s)))
    ]:
        worst = the_card(max(risky, key=PACK.strength))
        yield _("Nil is risky: {card} has too few low cards under it.", card=worst)
    if 0 < (n := view.bids.get(view.partner, 0)) < SHARE:
        partner = scene.name(view.partner)
        yield _("{partner} bid only {n}, so may not cover a nil.", partner=partner, n=n)
