"""The opponents at Sheephead. Sharp weighs a trick's points against what a card is worth later."""

from collections.abc import Mapping
from itertools import combinations
from math import prod
from random import Random

from audiogame.ai.memory import Memory
from audiogame.ai.ranking import Move, Ranking, decisive, ranked, wavering
from audiogame.ai.search import Level
from audiogame.engine.cards import Card, Cards, Pack, Suit, without
from audiogame.engine.prompts import Choice
from audiogame.engine.rules import Bot
from audiogame.engine.tricks import Play, Seat, Trick
from audiogame.games.sheephead.model import BLIND_SIZE, BURY, JACK, PASS, PICK, Role, SheepheadView

TRUMP_WORTH = {"QC": 20, "QS": 16, "QH": 13, "QD": 12, "JC": 10, "JS": 9, "JH": 9, "JD": 9}
DIAMOND_WORTH = 8
"""Roughly the card points that each trump brings to the picker's side."""
ENOUGH_TO_PICK = {3: 73, 4: 36, 5: 43, 6: 43}
"""By the number of players."""
NO_PARTNER = 24.0
"""Whoever picks with the jack of diamonds plays alone, and gives up being the partner."""
FIRST_LEAD = 6.0
EACH_PASS = 3.5
"""Those who passed are short of trump, which leaves more for the blind."""
POINT_TO_BURY = 0.3
VOID_TO_BURY = 6.0
FAIL_ACE = 9.0
"""Kept in hand, it may take a trick."""


def rank_pick_and_pass(view: SheepheadView) -> Ranking:
    pack, hand = view.pack, view.hand
    trump = pack.of_suit(hand, Suit.TRUMP)
    richest = sorted(pack.points([card]) for card in without(hand, trump))[-BLIND_SIZE:]
    reasons = {
        "trump": sum(map(_worth, trump)) - ENOUGH_TO_PICK[view.terms.players],
        "points to bury": POINT_TO_BURY * sum(richest),
        "first lead": FIRST_LEAD * (view.seat == view.terms.opener),
        "others have passed": EACH_PASS * len(view.declined),
        "no partner": -NO_PARTNER * (JACK in hand and view.terms.has_partners),
    }
    return ranked([Move((PASS,), {}), Move((PICK,), reasons)])


def rank_buries(view: SheepheadView) -> Ranking:
    buries = combinations(view.hand, BLIND_SIZE)
    return ranked(_weigh_bury(view.pack, view.hand, buried) for buried in buries)


def _weigh_bury(pack: Pack, hand: Cards, buried: Cards) -> Move:
    kept = without(hand, buried)
    fail = without(kept, pack.suits[Suit.TRUMP])
    reasons = {
        "bury points": pack.points(buried),
        "make a void": -VOID_TO_BURY * len({pack.suit(card) for card in fail}),
        "keep trump": -2 * sum(map(_worth, pack.of_suit(buried, Suit.TRUMP))),
        "keep an ace": FAIL_ACE * sum(card.rank == "A" for card in fail),
    }
    return Move(buried, reasons)


def _worth(trump: Card) -> int:
    return TRUMP_WORTH.get(trump, DIAMOND_WORTH)


SheepheadMemory = Memory[SheepheadView]

# How many times likelier the partner is to do each thing than an opponent is.
LEADS_TRUMP = 6.0
LEADS_FAIL = 0.2
FEEDS_THE_PICKER = 3.0
OVERTAKES_THE_PICKER = 0.4

RICH = 10
"""An ace or a 10."""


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
    """The chance that each other seat has the jack. A picker who has it is alone."""
    view = memory.view
    odds = {seat: memory.holds(seat, JACK) for seat in view.others}
    for trick in (*view.board.taken, view.board.trick):
        for place, play in enumerate(trick.plays):
            if play.seat not in (view.seat, view.picker):
                odds[play.seat] *= _tell(Trick(view.pack, trick.plays[:place]), play, view.picker)
    total = sum(odds.values())
    return {seat: chance / total if total else 0.0 for seat, chance in odds.items()}


def _tell(before: Trick, play: Play, picker: Seat | None) -> float:
    """What one card gives away about whoever played it."""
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
    """What the seats still to play would add with an average card each."""
    out = [card for cards in memory.out.values() for card in cards]
    return len(memory.yet_to_play) * memory.view.pack.points(out) / max(1, len(out))


PICKERS_TRUMP = 3.0
"""How much likelier the picker is than another seat to hold a given trump."""
PICKERS_FAIL = 0.35

# Worths are in card points.
ANY_TRUMP = 7.0
TOP_TRUMP = 35.0
OUTRANKED = 0.6
"""The share of a top trump's worth that is left after each higher trump still out."""
TOP_FAIL = 3.0
TRICK = 4.0
"""What taking a trick is worth besides its points."""
LEAD_TRUMP = 13.0
LEAD_TOP_TRUMP = 9.0
"""On top of that: it keeps the lead, and a friend can safely give it points."""
LEAD_FAIL = 6.0
VOID = 4.0
POINTS_AT_RISK = 0.05
"""Points kept in hand are a little likelier to end with the other side than with ours."""


def rank_plays(view: SheepheadView, legal: Cards) -> Ranking:
    memory = remember(view)
    sides = friends(memory)
    return ranked(_weigh(memory, sides, card) for card in legal)


def remember(view: SheepheadView) -> SheepheadMemory:
    """The picker picked on trump, and buried fail."""
    assert view.picker is not None
    length = {(view.picker, suit): PICKERS_FAIL for suit in view.pack.suits}
    return Memory(view, length=length | {(view.picker, Suit.TRUMP): PICKERS_TRUMP})


def _weigh(memory: SheepheadMemory, sides: Mapping[Seat, float], card: Card) -> Move:
    view = memory.view
    trick = Trick(view.pack, (*view.board.trick.plays, Play(view.seat, card)))
    ours = _chance_it_is_ours(memory, sides, trick)
    at_stake = trick.points + points_to_come(memory) + TRICK
    reasons = {
        "points for our side": ours * at_stake,
        "points for their side": -(1 - ours) * at_stake,
        "save it for later": -_worth_later(memory, card),
        "lead for our side": _lead_for_our_side(memory, card),
        "make a void": VOID * _makes_a_void(view, card),
    }
    return Move((card,), reasons)


def _chance_it_is_ours(memory: SheepheadMemory, sides: Mapping[Seat, float], trick: Trick) -> float:
    threats = {seat: can_overtake(memory, seat, trick) for seat in memory.yet_to_play}
    friend = 1 - prod(1 - threat * sides[seat] for seat, threat in threats.items())
    foe = 1 - prod(1 - threat * (1 - sides[seat]) for seat, threat in threats.items())
    stands = prod(1 - threat for threat in threats.values())
    overtaken_by_us = (1 - stands) * friend / (friend + foe) if friend else 0.0
    return stands * sides[trick.winning.seat] + overtaken_by_us


def _worth_later(memory: SheepheadMemory, card: Card) -> float:
    pack, higher = memory.view.pack, len(memory.above(card))
    at_risk = POINTS_AT_RISK * pack.points([card])
    if pack.suit(card) is Suit.TRUMP:
        return ANY_TRUMP + TOP_TRUMP * OUTRANKED**higher - at_risk
    return TOP_FAIL if not higher else -at_risk


def _lead_for_our_side(memory: SheepheadMemory, card: Card) -> float:
    """The picker's side draws the others' trump; the others make the picker spend it."""
    view = memory.view
    if view.board.trick.plays or not memory.out[Suit.TRUMP]:
        return 0.0
    is_trump = view.pack.suit(card) is Suit.TRUMP
    if view.role is Role.OPPONENT:
        return 0.0 if is_trump else LEAD_FAIL
    return LEAD_TRUMP + LEAD_TOP_TRUMP * (not memory.above(card)) if is_trump else 0.0


def _makes_a_void(view: SheepheadView, card: Card) -> bool:
    """A void is of use only with a trump to play on it."""
    pack, suit = view.pack, view.pack.suit(card)
    last_of_its_suit = suit is not Suit.TRUMP and pack.of_suit(view.hand, suit) == (card,)
    return last_of_its_suit and bool(pack.of_suit(view.hand, Suit.TRUMP))


FIRST_TRICK = 12.0
"""Only a seat that takes a trick can win."""
OVERTAKES = 0.4
"""How often a seat that could take the trick has to, or wants to."""
HIGH_TRUMP = 7.0
RICH_CARD = 0.3


def rank_leaster_plays(view: SheepheadView, legal: Cards) -> Ranking:
    memory = Memory(view)
    return ranked(_weigh_in_a_leaster(memory, card) for card in legal)


def _weigh_in_a_leaster(memory: SheepheadMemory, card: Card) -> Move:
    view = memory.view
    trick = Trick(view.pack, (*view.board.trick.plays, Play(view.seat, card)))
    takes = _chance_of_taking(memory, trick)
    has_a_trick = bool(view.board.tricks_of(view.seat))
    safe = 1.0 if has_a_trick else takes
    reasons = {
        "points in this trick": -takes * (trick.points + points_to_come(memory)),
        "take one trick": 0.0 if has_a_trick else takes * FIRST_TRICK,
        "shed a winner": safe * HIGH_TRUMP * _power(memory, card),
        "unload points": RICH_CARD * view.pack.points([card]),
    }
    return Move((card,), reasons)


def _chance_of_taking(memory: SheepheadMemory, trick: Trick) -> float:
    if trick.winning.seat != memory.view.seat:
        return 0.0
    return prod(1 - OVERTAKES * can_overtake(memory, seat, trick) for seat in memory.yet_to_play)


def _power(memory: SheepheadMemory, card: Card) -> float:
    """From 0 to 1: how likely the card is to take a later trick, wanted or not."""
    suit = memory.view.pack.suit(card)
    height = (1 + len(memory.below(card))) / (1 + len(memory.out[suit]))
    return height if suit is Suit.TRUMP else height / 4


TRUMP_TO_PICK = {3: 6, 4: 4, 5: 4, 6: 3}
"""By the number of players."""


def casual(view: SheepheadView, _rng: Random) -> Choice:
    assert view.prompt
    pack, legal = view.pack, view.prompt.cards
    if view.prompt.phase == PICK:
        trump = pack.of_suit(view.hand, Suit.TRUMP)
        return (PICK if len(trump) >= TRUMP_TO_PICK[view.terms.players] else PASS,)
    if view.prompt.phase == BURY:
        return _weakest_first(pack, legal)[: view.prompt.count]
    return (_play(view, _weakest_first(pack, legal)),)


def _play(view: SheepheadView, legal: Cards) -> Card:
    pack, trick = view.pack, view.board.trick
    if view.leaster:
        return legal[0]
    if not trick.plays:
        return legal[-1]
    winners = [card for card in legal if pack.beats(card, trick.winning.card)]
    return winners[0] if winners and trick.winning.seat not in view.own_side else legal[0]


def _weakest_first(pack: Pack, held: Cards) -> Cards:
    return tuple(sorted(held, key=lambda c: (pack.suit(c) is Suit.TRUMP, pack.strength(c))))


def rank(view: SheepheadView) -> Ranking:
    """The answers to the view's prompt, as Sharp orders them."""
    assert view.prompt
    if view.prompt.phase == PICK:
        return rank_pick_and_pass(view)
    if view.prompt.phase == BURY:
        return rank_buries(view)
    if view.leaster:
        return rank_leaster_plays(view, view.prompt.cards)
    return rank_plays(view, view.prompt.cards)


BOTS: Mapping[Level, Bot[SheepheadView]] = {
    Level.CASUAL: casual,
    Level.STEADY: wavering(rank, how_often=0.5, within=8.0),
    Level.SHARP: decisive(rank),
}
