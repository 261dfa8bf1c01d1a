"""How Sharp chooses a card at Sheephead: a trick's points, against the card's worth later."""

from collections.abc import Mapping
from math import prod

from audiogame.ai.memory import Memory
from audiogame.ai.ranking import PLAINLY_BAD, RankedMove, Ranking, ranked
from audiogame.engine.cards import Card, Cards, Suit, without
from audiogame.engine.tricks import Play, Seat, Trick
from audiogame.games.sheephead.bots.experience import candidate, experience, standpoint
from audiogame.games.sheephead.bots.facts import Standpoint
from audiogame.games.sheephead.bots.manners import RICH, in_customary_order, is_plainly_bad
from audiogame.games.sheephead.model import (
    Role,
    SheepheadView,
)

SheepheadMemory = Memory[SheepheadView]

# How many times likelier the partner is to do each thing than an opponent is.
LEADS_TRUMP = 6.0
LEADS_FAIL = 0.2
FEEDS_THE_PICKER = 3.0
OVERTAKES_THE_PICKER = 0.4


def friends(memory: SheepheadMemory) -> dict[Seat, float]:
    """The chance that each seat is on this seat's side."""
    view = memory.view
    if view.picker_side is not None:
        return {seat: float(seat in view.own_side) for seat in range(view.board.seats)}
    partner = likely_partner(memory)
    if view.role is Role.PICKER:
        return {view.seat: 1.0} | partner
    return {view.seat: 1.0} | {
        seat: 0.0 if seat == view.picker else 1 - chance for seat, chance in partner.items()
    }


def likely_partner(memory: SheepheadMemory) -> dict[Seat, float]:
    """The chance that each other seat has the partner's card, going by how it has played.

    A picker who has it is alone.
    """
    view, card = memory.view, memory.view.partner_card
    assert card
    odds = {
        seat: memory.holds(seat, card) if view.may_be_partner(seat) else 0.0 for seat in view.others
    }
    for trick in (*view.board.taken, view.board.trick):
        for place, play in enumerate(trick.plays):
            if play.seat not in (view.seat, view.picker):
                odds[play.seat] *= _partner_odds(
                    Trick(view.pack, trick.plays[:place]), play, view.picker
                )
    total = sum(odds.values())
    return {seat: chance / total if total else 0.0 for seat, chance in odds.items()}


def _partner_odds(before: Trick, play: Play, picker: Seat | None) -> float:
    """How many times likelier the partner is to make this play than an opponent is."""
    pack = before.pack
    if not before.plays:
        return LEADS_TRUMP if pack.suit(play.card) is Suit.TRUMP else LEADS_FAIL
    if before.winning.seat != picker:
        return 1.0
    if pack.beats(play.card, before.winning.card):
        return OVERTAKES_THE_PICKER
    return FEEDS_THE_PICKER if pack.points([play.card]) >= RICH else 1.0


def can_overtake(memory: SheepheadMemory, seat: Seat, trick: Trick) -> float:
    """The chance that a seat has a legal card that beats the trick's best so far."""
    pack, best = trick.pack, trick.winning.card
    led = pack.suit(trick.cards[0])
    has_higher = 1 - memory.lacks(seat, memory.above(best))
    if led is Suit.TRUMP:
        return has_higher
    if pack.suit(best) is Suit.TRUMP:
        return memory.void(seat, led) * has_higher
    return has_higher + memory.void(seat, led) * (1 - memory.void(seat, Suit.TRUMP))


def points_to_come(memory: SheepheadMemory) -> float:
    """The card points that the seats still to play would add to the trick, on average."""
    out = [card for cards in memory.out.values() for card in cards]
    return len(memory.yet_to_play) * memory.view.pack.points(out) / max(1, len(out))


PICKERS_TRUMP = 3.0
"""How much likelier the picker is than another seat to hold a given trump."""
PICKERS_FAIL = 0.35

# Worths are in card points.
ANY_TRUMP = 3.0
TOP_TRUMP = 27.0
OUTRANKED = 0.6
"""The share of a top trump's worth that is left after each higher trump still out."""
TOP_FAIL = 4.0
LONG_TRUMP = 39.0
"""What each trump is worth on top in a hand of little else, which can take the last tricks."""
SHORT_TRUMP = 1.5
"""A holding of this many trump is neither long nor short."""
DRAWN = 1.5
"""Each trump still out makes it likelier that one which is kept will be drawn for nothing."""
LEAD_TRUMP = 6.0
LEAD_FAIL = 20.0
LEAD_AN_ACE = 9.0
LEADING_POINTS = 0.35
"""Against each point on a lead that can be beaten."""
VOID = 1.5
LEAD_THE_CALLED_SUIT = 14.0
"""For the opponents: the picker and the partner must both follow, so any trump takes the ace."""
EXPECTED = 24.0
"""What that lead gains besides, against Sharp's experience. Another lead often scores a shade
better, but the lessons teach this one, and a friend looks for it.
"""


def rank_plays(view: SheepheadView, forgotten: Cards, experienced: bool) -> Ranking:
    """Rank the legal cards as Sharp does. Any `forgotten` cards are taken to be still out."""
    view = view.as_tabled
    memory, cards = remember(view, forgotten), in_customary_order(view)
    if view.leaster:
        return ranked(_weigh_in_a_leaster(memory, card) for card in cards)
    sides = friends(memory)
    at = standpoint(memory, sides) if experienced else None
    return ranked(_weigh(memory, sides, at, card) for card in cards)


def remember(view: SheepheadView, forgotten: Cards = ()) -> SheepheadMemory:
    """Sharp's card memory for a view, which expects the picker to be long in trump."""
    if view.picker is None:
        return Memory(view, forgotten=forgotten)
    length = {(view.picker, suit): PICKERS_FAIL for suit in view.pack.suits}
    length[view.picker, Suit.TRUMP] = PICKERS_TRUMP
    return Memory(view, length=length, forgotten=forgotten)


def _weigh(
    memory: SheepheadMemory, sides: Mapping[Seat, float], at: Standpoint | None, card: Card
) -> RankedMove:
    view = memory.view
    trick = Trick(view.pack, (*view.board.trick.plays, Play(view.seat, card)))
    ours, called = _chance_it_is_ours(memory, sides, trick), _lead_the_called_suit(memory, card)
    at_stake = trick.points + points_to_come(memory)
    reasons = {
        "points for our side": ours * at_stake,
        "points for their side": -(1 - ours) * at_stake,
        "save it for later": -_worth_later(memory, card),
        "plan the trump": -_worth_to_the_plan(memory, card),
        "lead for our side": _lead_for_our_side(memory, card),
        "lead the called suit": called,
        "a friend expects it": EXPECTED if at and called else 0.0,
        "lead a winner": _lead_a_winner(memory, card),
        "make a void": VOID if _makes_a_void(view, card) else 0.0,
        "experience": experience(at, candidate(memory, card, ours)) if at else 0.0,
        "plainly bad": PLAINLY_BAD if is_plainly_bad(view, card) else 0.0,
    }
    return RankedMove((view.as_held(card),), reasons)


def _chance_it_is_ours(memory: SheepheadMemory, sides: Mapping[Seat, float], trick: Trick) -> float:
    if trick.led is memory.view.awaited:
        walks = _called_card_walks(memory, sides, trick)
        return 1 - walks if memory.view.role is Role.OPPONENT else walks
    threats = {seat: can_overtake(memory, seat, trick) for seat in memory.yet_to_play}
    friend = 1 - prod(1 - threat * sides[seat] for seat, threat in threats.items())
    foe = 1 - prod(1 - threat * (1 - sides[seat]) for seat, threat in threats.items())
    stands = prod(1 - threat for threat in threats.values())
    overtaken_by_us = (1 - stands) * friend / (friend + foe) if friend else 0.0
    return stands * sides[trick.winning.seat] + overtaken_by_us


def _called_card_walks(memory: SheepheadMemory, sides: Mapping[Seat, float], trick: Trick) -> float:
    """The chance that the called card takes its trick.

    The picker and the partner must follow, so only an opponent's trump can take the trick.
    """
    view, led = memory.view, trick.pack.suit(trick.cards[0])
    if trick.pack.suit(trick.winning.card) is Suit.TRUMP:
        return 0.0
    against = {
        seat: sides[seat] if view.role is Role.OPPONENT else 1 - sides[seat] for seat in sides
    }
    plain = without(memory.out[led], [view.called or ""])
    return prod(
        1 - against[seat] * memory.lacks(seat, plain) * (1 - memory.void(seat, Suit.TRUMP))
        for seat in memory.yet_to_play
    )


def _lead_the_called_suit(memory: SheepheadMemory, card: Card) -> float:
    view = memory.view
    leads_it = not view.board.trick.plays and view.pack.suit(card) is view.awaited
    return LEAD_THE_CALLED_SUIT if leads_it and view.role is Role.OPPONENT else 0.0


def _worth_later(memory: SheepheadMemory, card: Card) -> float:
    higher = len(memory.above(card))
    if memory.view.pack.suit(card) is Suit.TRUMP:
        return ANY_TRUMP + TOP_TRUMP * OUTRANKED**higher
    return 0.0 if higher else TOP_FAIL


def _worth_to_the_plan(memory: SheepheadMemory, card: Card) -> float:
    """What keeping a trump is worth for the length of the holding.

    Long trump is kept for the last tricks. Short trump is used before it is drawn.
    """
    hand = memory.view.hand
    trump = memory.view.pack.of_suit(hand, Suit.TRUMP)
    length = LONG_TRUMP * (len(trump) - SHORT_TRUMP) / len(hand)
    return length - DRAWN * len(memory.out[Suit.TRUMP]) if card in trump else 0.0


def _lead_a_winner(memory: SheepheadMemory, card: Card) -> float:
    pack = memory.view.pack
    if memory.view.board.trick.plays:
        return 0.0
    if memory.above(card):
        return -LEADING_POINTS * pack.points([card])
    return 0.0 if pack.suit(card) is Suit.TRUMP else LEAD_AN_ACE


def _lead_for_our_side(memory: SheepheadMemory, card: Card) -> float:
    """The worth of leading trump for the picker's side, or fail for the opponents.

    The picker's side draws the others' trump; the others make the picker spend it.
    """
    view = memory.view
    if view.board.trick.plays or not memory.out[Suit.TRUMP]:
        return 0.0
    is_trump = view.pack.suit(card) is Suit.TRUMP
    if view.role is Role.OPPONENT:
        return 0.0 if is_trump else LEAD_FAIL
    return LEAD_TRUMP if is_trump else 0.0


def _makes_a_void(view: SheepheadView, card: Card) -> bool:
    """Whether the card is the last of its fail suit, in a hand that could then trump that suit."""
    return _is_last_fail(view, card) and bool(view.pack.of_suit(view.hand, Suit.TRUMP))


def _is_last_fail(view: SheepheadView, card: Card) -> bool:
    suit = view.pack.suit(card)
    return suit is not Suit.TRUMP and view.pack.of_suit(view.hand, suit) == (card,)


FIRST_TRICK = 19.0
"""Only a seat that takes a trick can win."""
LAST_CHANCE = 21.0
"""On top of that, for a hand with no winner to spend on it, now or later."""
OVERTAKES = 0.4
"""How often a seat that could take the trick has to, or wants to."""
HIGH_TRUMP = 8.0
RICH_CARD = 0.3
LEASTER_VOID = 2.5


def _weigh_in_a_leaster(memory: SheepheadMemory, card: Card) -> RankedMove:
    view, pack = memory.view, memory.view.pack
    trick = Trick(pack, (*view.board.trick.plays, Play(view.seat, card)))
    takes, power = _chance_of_taking(memory, trick), _power(memory, card)
    power_kept = max((_power(memory, kept) for kept in without(view.hand, [card])), default=0.0)
    has_a_trick = bool(view.board.tricks_of(view.seat))
    need = 0.0 if has_a_trick else FIRST_TRICK + LAST_CHANCE * (1 - power_kept - power)
    # At three, a high card that is shed so often takes its trick that this loses.
    sheds = has_a_trick and view.terms.players > 3
    reasons = {
        "points in this trick": -takes * (trick.points + points_to_come(memory)),
        "take one trick": takes * need,
        "shed a winner": HIGH_TRUMP * power if sheds else 0.0,
        "unload points": RICH_CARD * pack.points([card]),
        "make a void": LEASTER_VOID if _is_last_fail(view, card) else 0.0,
    }
    return RankedMove((card,), reasons)


def _chance_of_taking(memory: SheepheadMemory, trick: Trick) -> float:
    if trick.winning.seat != memory.view.seat:
        return 0.0
    return prod(1 - OVERTAKES * can_overtake(memory, seat, trick) for seat in memory.yet_to_play)


def _power(memory: SheepheadMemory, card: Card) -> float:
    """From 0 to 1: how likely the card is to take a later trick, wanted or not."""
    suit = memory.view.pack.suit(card)
    height = (1 + len(memory.below(card))) / (1 + len(memory.out[suit]))
    return height if suit is Suit.TRUMP else height / 4
