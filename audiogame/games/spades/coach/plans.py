"""What a seat is trying to do with its hand."""

from enum import StrEnum, auto

from audiogame.coach.contract import Plan
from audiogame.engine.cards import Cards, Suit
from audiogame.games.spades.coach.counting import bags_are_near, calls_for_nil, few_spades
from audiogame.games.spades.model import BLIND, SIDE_SUITS, SpadesView
from audiogame.narration.cards import suit_count, suit_name, the_cards
from audiogame.narration.scene import Scene
from audiogame.narration.words import _, ngettext

LONGER_BY = 2
"""Spades outlast the others' if they are so many more than a fair share."""
FEW_TO_SPARE = 2
"""It is worth trying to set a side that can spare no more tricks than this."""


class Aim(StrEnum):
    """The names of the plans."""

    BLIND = auto()
    BID = auto()
    BID_ALONE = auto()
    BID_IN_FULL = auto()
    NIL = auto()
    COVER = auto()
    BREAK_NIL = auto()
    CONTRACT = auto()
    TRUMP = auto()
    LONG_SPADES = auto()
    SET = auto()
    AVOID_BAGS = auto()
    GIVE_BAGS = auto()
    EXTRA = auto()
    PLAY_OUT = auto()


def plan(scene: Scene[SpadesView]) -> Plan:
    """The seat's plan for the hand as it now stands: a nil first, then the contract, then bags."""
    view = scene.view
    if view.phase == BLIND:
        why = _("A blind nil wins 200, or loses 200.")
        return Plan(Aim.BLIND, _("You want the better score on average."), why)
    if view.bidding:
        return _for_the_bid(scene)
    if for_a_nil := _for_a_nil(scene):
        return for_a_nil
    if needs_tricks(view):
        return _for_the_contract(view)
    if _trick_makes_their_contract(view):
        why = _("They are sure of this trick, and it makes their contract.")
        return _with_no_use_for_tricks(view)._replace(why=why)
    if view.theirs.in_doubt and (view.theirs.spare <= FEW_TO_SPARE or view.ours.is_set):
        why = _("They still need {n} of the last {left}.", n=view.theirs.needs, left=len(view.hand))
        return Plan(Aim.SET, to_set_them(view), why)
    return _with_no_use_for_tricks(view)


def needs_tricks(view: SpadesView) -> bool:
    """Whether the contract hangs on tricks that this seat has yet to fight for."""
    ours = view.ours
    return ours.in_doubt and ours.counts(view.seat) and ours.needs > sure_spade_tricks(view)


def sure_spade_tricks(view: SpadesView) -> int:
    """How many tricks the hand's spades must take, however the cards are played.

    Each higher spade can capture only one of them, so the king and queen are sure of one trick.
    """
    others = view.pack.of_suit((*view.outstanding, *view.board.trick.cards), Suit.SPADES)
    from_the_top = enumerate(reversed(view.pack.of_suit(view.hand, Suit.SPADES)), 1)
    return max(
        [0, *(n - sum(view.pack.beats(each, card) for each in others) for n, card in from_the_top)]
    )


def suit_to_trump(view: SpadesView) -> Suit | None:
    """The side suit that was dealt shortest, if it was short and there were spades to spare."""
    dealt = _dealt(view)
    suit = min(SIDE_SUITS, key=lambda each: len(view.pack.of_suit(dealt, each)))
    length, spades = len(view.pack.of_suit(dealt, suit)), len(view.pack.of_suit(dealt, Suit.SPADES))
    return suit if length <= 2 and spades > length else None


def still_needed(view: SpadesView) -> str:
    """A sentence that says how many more tricks the contract needs."""
    return ngettext(
        "Your side needs {count} more trick.",
        "Your side needs {count} more tricks.",
        view.ours.needs,
    )


def to_set_them(view: SpadesView) -> str:
    """A sentence that says how many more tricks would set the other side."""
    return ngettext(
        "Win {count} more trick to defeat their contract.",
        "Win {count} more tricks to defeat their contract.",
        view.theirs.spare + 1,
    )


def _trick_makes_their_contract(view: SpadesView) -> bool:
    """Whether the other side needs only this trick, and neither partner can now take it."""
    trick, theirs = view.board.trick, view.theirs
    if theirs.needs != 1 or not all(map(theirs.counts, theirs.seats)):
        return False
    if not (view.prompt and trick.plays[1:]) or trick.winning.seat == view.partner:
        return False
    return not any(view.pack.beats(card, trick.winning.card) for card in view.prompt.cards)


def _dealt(view: SpadesView) -> Cards:
    return (*view.hand, *(card for seat, card in view.board.plays if seat == view.seat))


def _for_the_bid(scene: Scene[SpadesView]) -> Plan:
    view = scene.view
    if bags_are_near(view):
        why = _("Your side has {n} bags.", n=view.terms.bags[view.ours.team])
        return Plan(Aim.BID_IN_FULL, _("You want no bags, so bid every likely trick."), why)
    if calls_for_nil(view):
        why = _("Your spades are few and small, and your other suits have low cards.")
        return Plan(Aim.NIL, _("You want to lose every trick."), why)
    if view.ours.nil_bidders:
        why = _("{partner} bid nil, and will try to win nothing.", partner=scene.name(view.partner))
        return Plan(Aim.BID_ALONE, _("You want a bid you can make alone."), why)
    why = _("Too high a bid gets you set, and too low a bid brings bags.")
    if not view.house.bag_penalty:
        why = _("Too high a bid gets you set, and a trick that you did not bid scores only 1.")
    return Plan(Aim.BID, _("You want to bid your likely winners."), why)


def _for_a_nil(scene: Scene[SpadesView]) -> Plan | None:
    view = scene.view
    if view.seat in view.ours.live_nils:
        why = _("You bid nil, and one trick would break it.")
        return Plan(Aim.NIL, _("You want to lose every trick."), why)
    if view.ours.live_nils:
        partner = scene.name(view.partner)
        n = view.ours.nil_worth(view.partner)
        why = _("{partner} bid nil, which is worth {n} to your side.", partner=partner, n=n)
        return Plan(Aim.COVER, _("You want to protect {partner}'s nil.", partner=partner), why)
    if view.theirs.live_nils:
        seat = view.theirs.live_nils[0]
        name, n = scene.name(seat), view.theirs.nil_worth(seat)
        why = _("{name} bid nil, and taking one trick costs them {n}.", name=name, n=n)
        return Plan(Aim.BREAK_NIL, _("You want to break {name}'s nil.", name=name), why)
    return None


def _for_the_contract(view: SpadesView) -> Plan:
    has_spades = bool(view.pack.of_suit(view.hand, Suit.SPADES))
    dealt = len(view.pack.of_suit(_dealt(view), Suit.SPADES))
    if has_spades and dealt >= few_spades(view) + LONGER_BY:
        why = _("You began with {n} spades, which should outlast the others'.", n=dealt)
        return Plan(Aim.LONG_SPADES, _("You want tricks from your long spades."), why)
    if has_spades and (suit := suit_to_trump(view)) and view.pack.of_suit(view.outstanding, suit):
        held = view.pack.of_suit(view.hand, suit)
        why = _("You have {held}, and a spade to trump with.", held=suit_count(suit, len(held)))
        if held:
            aim = _("You want to empty {short}, then trump.", short=suit_name(suit))
        else:
            aim = _("You want tricks from trumping {short}.", short=suit_name(suit))
        return Plan(Aim.TRUMP, aim, why)
    out = view.outstanding
    best = (held[-1] for suit in view.pack.suits if (held := view.pack.of_suit(view.hand, suit)))
    tops = [
        c
        for c in best
        if all(view.pack.beats(c, o) for o in view.pack.of_suit(out, view.pack.suit(c)))
    ]
    if tops:
        why = _("Your contract is not made yet, and you can try {cards}.", cards=the_cards(tops))
    else:
        why = _("Your contract is not made yet, and each of your suits has a higher card out.")
    return Plan(Aim.CONTRACT, still_needed(view), why)


def why_tricks_are_bags(view: SpadesView) -> str:
    """A sentence that says why a seat that needs no more tricks should avoid bags."""
    if not view.ours.counts(view.seat):
        return _("After a broken nil, your tricks are bags, so duck.")
    if view.ours.needs:
        return _("Your spades guarantee the contract, so avoid bags.")
    return _("Your contract is made, so avoid bags.")


def why_extra_tricks() -> str:
    """A sentence that says why to play for tricks that no contract needs."""
    return _("Bags cost nothing, so keep winning tricks.")


def _with_no_use_for_tricks(view: SpadesView) -> Plan:
    if not (view.house.bag_penalty or (view.ours.is_set and view.theirs.is_set)):
        return Plan(Aim.EXTRA, why_extra_tricks(), _("This table has no bag penalty."))
    if view.house.bag_penalty and not (view.ours.is_set and view.ours.counts(view.seat)):
        return Plan(Aim.AVOID_BAGS, why_tricks_are_bags(view), _("Every tenth bag costs 100."))
    if view.theirs.is_set:
        return Plan(Aim.PLAY_OUT, _("You only have to finish the hand."), _("Both sides are set."))
    why = _("Your side is set, and they need no more tricks.")
    return Plan(Aim.GIVE_BAGS, _("Your contract is lost, so give them bags."), why)
