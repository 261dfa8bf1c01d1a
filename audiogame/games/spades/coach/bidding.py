"""Why one bid is better than another."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from audiogame.coach.contract import Comparison, Reason
from audiogame.engine.cards import Card, Cards, Suit, without
from audiogame.games.spades.bots.bidding import nil_chance
from audiogame.games.spades.coach.counting import (
    TrickCount,
    bags_are_near,
    dangers,
    few_spades,
    has_nil_spades,
    held,
    is_high_spade,
    may_exchange,
    unprotected_card,
    usual_count,
)
from audiogame.games.spades.coach.plans import Aim
from audiogame.games.spades.model import SIDE_SUITS, SWAPPED, SpadesView, height, plays_as
from audiogame.games.spades.scoring import NIL
from audiogame.narration.cards import card_name, suit_count, the_card, the_cards
from audiogame.narration.scene import Scene
from audiogame.narration.words import _, listed, ngettext, together, word_count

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
    bid, rival, count = int(c.move[0]), int(c.rival[0]), usual_count(c.view)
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
        yield Reason("count", _counted(c.view, count), serves)
    elif bid > count.total and _is_the_least_allowed(c.view, bid):
        text = _(
            "Your side must bid at least 4, so this is your lowest bid. Your cards promise no more."
        )
        yield Reason("minimum", text, serves_plan=False)
    elif bid == 1 and not count.total and rival != NIL:
        text = _("You have no ace or guarded king, so make the lowest bid short of nil.")
        if c.view.house.has_jokers:
            text = _("You have no card to count on, so make the lowest bid short of nil.")
        yield Reason("least", text, serves)
    elif bid > max(rival, count.total):
        yield from _adjusting(_for_more(c.scene), bid - count.total, serves)
    elif bid < min(rival, count.total):
        serves = serves and c.plan.name != Aim.BID_IN_FULL
        yield from _adjusting(_for_fewer(c.scene), count.total - bid, serves)


def _is_the_least_allowed(view: SpadesView, bid: int) -> bool:
    assert view.prompt
    return view.prompt.legal[0] == str(bid)


def _adjusting(facts: Iterator[str], tricks: int, serves_plan: bool) -> Iterator[Reason]:
    """The facts as reasons to move a bid from the usual count by so many tricks.

    One fact seldom moves a bid by two, so the first two are then said together.
    """
    texts = list(facts)
    if tricks > 1 and texts and word_count(*texts[:2]) <= TWO_FACTS:
        texts[:2] = [together(*texts[:2])]
    return (Reason(text, text, serves_plan) for text in texts)


def _counted(view: SpadesView, count: TrickCount) -> str:
    aces = ngettext("{count} ace", "{count} aces", count.aces)
    n = count.long_spades
    long = ngettext("{count} spade after the third", "{count} spades after the third", n)
    if view.house.has_jokers:
        long = ngettext("{count} spade after the fourth", "{count} spades after the fourth", n)
        if "AS" in view.hand:
            aces = ngettext("{count} ace outside spades", "{count} aces outside spades", count.aces)
    parts = (
        aces,
        ngettext("{count} guarded king", "{count} guarded kings", count.kings),
        long,
        ngettext("{count} top spade", "{count} top spades", count.top_spades),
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
    spades = held(view, Suit.SPADES)
    if bags_are_near(view):
        yield _("With {n} bags, bidding too low could cost 100.", n=view.ours.bags)
    if view.ours.nil_bidders and view.house.has_exchange(view.partner in view.blind):
        partner = scene.name(view.partner)
        yield _("{partner} will give you two cards, which should be high ones.", partner=partner)
    elif view.ours.nil_bidders:
        partner = scene.name(view.partner)
        yield _("Covering {partner}'s nil tends to win you extra tricks.", partner=partner)
    uncounted = "TJ" if view.house.has_jokers else "JQ"
    high = [card for card in spades if plays_as(view.pack, card) in uncounted]
    if high and len(spades) >= SHARE + (plays_as(view.pack, high[-1]) == uncounted[0]):
        yield _("Your {card}, a high trump, may win too.", card=card_name(high[-1]))
    short = min(SIDE_SUITS, key=lambda suit: len(held(view, suit)))
    length = len(held(view, short))
    if (
        length <= 2
        and any(plays_as(view.pack, card) not in "KA" for card in spades)
        and len(spades) >= length
    ):
        yield _("With {held}, you may soon win by trumping.", held=suit_count(short, length))
    if view.bids and (total := sum(view.bids.values())) < SHARE * len(view.bids):
        yield _("The bids so far total only {n}, so middling cards may win too.", n=total)
    queens = (Card("Q" + suit) for suit in SIDE_SUITS if len(held(view, suit)) > 2)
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
        cards = held(view, suit)
        if risky := [card for card in cards if card.rank in "KA" and len(cards) >= LONG]:
            length, card = suit_count(suit, len(cards)), the_card(risky[0])
            yield _("You hold {held}, so {card} may be trumped.", held=length, card=card)
    if (total := sum(view.bids.values())) > SHARE * len(view.bids) + 1:
        yield _("The bids so far total {n}, so tricks may be scarce.", n=total)
    for suit in SIDE_SUITS:
        cards = held(view, suit)
        if cards[1:] and cards[-1].rank == "K":
            yield _(
                "Your {card} may lose, and falling short costs far more than a bag.",
                card=card_name(cards[-1]),
            )
            break
    yield _("One trick short loses the contract, while one over is only a bag.")


def _for_nil(scene: Scene[SpadesView]) -> Iterator[str]:
    view = scene.view
    if bags_are_near(view):
        yield _("A nil that holds wins 100, and your cards add no bags.")
    if may_exchange(view) and dangers(view, view.hand):
        gift, partner = _safest_gift(view), scene.name(view.partner)
        yield _(
            "You can give {partner} {cards} in the exchange.",
            partner=partner,
            cards=the_cards(gift),
        )
    elif facts := " ".join(filter(None, (_nil_in_spades(view), _nil_in_side_suits(view)))):
        yield facts
    if view.bids.get(view.partner, 0) >= STRONG:
        partner, n = scene.name(view.partner), view.bids[view.partner]
        yield _("{partner} bid {n}, so should have high cards to cover you.", partner=partner, n=n)


def _safest_gift(view: SpadesView) -> Cards:
    """The two cards that Sharp would give away from a nil."""
    gifts = combinations(view.hand[::-1], SWAPPED)
    return max(gifts, key=lambda gift: nil_chance(view.pack, without(view.hand, gift)))


def _nil_in_spades(view: SpadesView) -> str:
    """Why the hand's spades may all lose. Empty if nothing says so."""
    spades = held(view, Suit.SPADES)
    if has_nil_spades(view):
        return _("You have no high spade.")
    can_be_beaten = plays_as(view.pack, spades[-1]) != "A"
    if len(spades) <= few_spades(view) and can_be_beaten and not view.ours.nil_bidders:
        return _("Partner may cover your {card}.", card=card_name(spades[-1]))
    return ""


def _nil_in_side_suits(view: SpadesView) -> str:
    """Why the dangerous cards outside spades may lose. Empty if nothing says so."""
    suits = {suit: held(view, suit) for suit in SIDE_SUITS}
    risky = [card for cards in suits.values() if (card := unprotected_card(cards))]
    shielded = [cards[-1] for cards in suits.values() if cards and not unprotected_card(cards)]
    if honours := [card for card in shielded if card.rank in "KA"]:
        top = the_card(max(honours, key=partial(height, view.pack)))
        return _("Low cards let you duck without playing {card}.", card=top)
    if not risky:
        return _("Your other suits all have low cards to duck with.")
    worst = max(risky, key=partial(height, view.pack))
    short = min((s for s in suits if s is not view.pack.suit(worst)), key=lambda s: len(suits[s]))
    if len(suits[short]) <= 2:
        cards = suit_count(short, len(suits[short]))
        return _("With {held}, you may soon discard {card}.", held=cards, card=the_card(worst))
    if has_nil_spades(view) and not view.ours.nil_bidders:
        return _("Your {card} is a risk, but partner may cover it.", card=card_name(worst))
    return ""


def _against_nil(scene: Scene[SpadesView]) -> Iterator[str]:
    view = scene.view
    if view.ours.nil_bidders:
        partner = scene.name(view.partner)
        yield _("{partner} bid nil too, so nobody would cover yours.", partner=partner)
    if may_exchange(view):
        if left := dangers(view, without(view.hand, _safest_gift(view))):
            yield _("Even after an exchange, {card} could break a nil.", card=the_card(left[0]))
    else:
        yield from _dangers_to_a_nil(view)
    if view.house.minimum_bid and view.partner not in view.bids:
        yield _("A nil would leave {partner} to bid 4 alone.", partner=scene.name(view.partner))
    if 0 < (n := view.bids.get(view.partner, 0)) < SHARE:
        partner = scene.name(view.partner)
        yield _("{partner} bid only {n}, so may not cover a nil.", partner=partner, n=n)


def _dangers_to_a_nil(view: SpadesView) -> Iterator[str]:
    spades = held(view, Suit.SPADES)
    if spades and is_high_spade(view, spades[-1]):
        yield _("Your {card} is too high a trump to risk nil.", card=card_name(spades[-1]))
    elif len(spades) > few_spades(view):
        yield _("With {n} spades, your last one would probably break a nil.", n=len(spades))
    if risky := [card for s in SIDE_SUITS if (card := unprotected_card(held(view, s)))]:
        worst = the_card(max(risky, key=partial(height, view.pack)))
        yield _("Nil is risky: {card} has too few low cards under it.", card=worst)
