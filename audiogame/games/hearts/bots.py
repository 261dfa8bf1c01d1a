"""The opponents at Hearts. Sharp weighs what a trick may cost against the danger left in hand."""

from collections.abc import Iterator, Mapping
from itertools import combinations_with_replacement
from math import prod
from random import Random

from audiogame.ai.memory import Memory
from audiogame.ai.ranking import Move, Ranking, decisive, ranked, wavering
from audiogame.ai.search import Level
from audiogame.engine.cards import Card, Cards, Suit, without
from audiogame.engine.prompts import Choice
from audiogame.engine.rules import Bot
from audiogame.engine.tricks import Play, Seat, Trick
from audiogame.games.hearts.model import (
    ALL_POINTS,
    HAND_SIZE,
    PACK,
    PASS,
    PASS_SIZE,
    QUEEN,
    HeartsView,
    Passed,
)

HeartsMemory = Memory[HeartsView]

# Costs are in points.
ANY_QUEEN = 0.5
BARE_QUEEN = 7.0
BARE_HIGH_SPADE = 4.0
"""The ace or king, while someone else has the queen."""
QUEEN_GUARD = 0.65
HIGH_SPADE_GUARD = 0.5
"""The share of each danger that is left after each spade that can be played instead."""
HEART_TRICK = 2.2
SIDE_TRICK = 1.7
QUEEN_DISCARD = 1.4
"""What a trick costs on top, while someone may throw the queen on it."""
LOW_GUARD = 0.6
"""How well a low card shelters the higher ones in its suit."""
ESCAPE = 0.3
"""How much a void, where bad cards can be thrown, eases the whole hand."""


def danger(memory: HeartsMemory, hand: Cards) -> float:
    holdings = {suit: PACK.of_suit(hand, suit) for suit in PACK.suits if memory.out[suit]}
    tricks = sum(
        _forced_tricks(memory, held) * _trick_cost(memory, suit) for suit, held in holdings.items()
    )
    escapes = sum(0.5 ** len(held) for held in holdings.values())
    return (tricks + _queen_danger(memory, hand)) / (1 + ESCAPE * escapes)


def queen_is_out(memory: HeartsMemory) -> bool:
    """Someone else has her."""
    return QUEEN in memory.out[Suit.SPADES]


def height(memory: HeartsMemory, card: Card) -> float:
    """From 0 for a card that ducks all those still out, to 1 for one that beats them all."""
    lower, higher = len(memory.below(card)), len(memory.above(card))
    return lower / (lower + higher) if higher else 1.0


def _forced_tricks(memory: HeartsMemory, held: Cards) -> float:
    """How many tricks these cards of one suit will have to take."""
    tricks, exposed = 0.0, 1.0
    for card in held:
        high = height(memory, card)
        tricks += exposed * high
        exposed *= 1 - LOW_GUARD * (1 - high * high)
    return tricks


def _trick_cost(memory: HeartsMemory, suit: Suit) -> float:
    if suit is Suit.HEARTS:
        return HEART_TRICK + QUEEN_DISCARD * queen_is_out(memory) / 2
    hearts = SIDE_TRICK * len(memory.out[Suit.HEARTS]) / HAND_SIZE
    # Nobody can throw the queen on a spade trick: she would be following suit.
    return hearts if suit is Suit.SPADES else hearts + QUEEN_DISCARD * queen_is_out(memory)


def _queen_danger(memory: HeartsMemory, hand: Cards) -> float:
    spades = PACK.of_suit(hand, Suit.SPADES)
    if QUEEN in spades:
        return BARE_QUEEN * QUEEN_GUARD ** (len(spades) - 1) + ANY_QUEEN
    high = sum(PACK.beats(spade, QUEEN) for spade in spades)
    if high and queen_is_out(memory):
        return BARE_HIGH_SPADE * (1 + high) / 2 * HIGH_SPADE_GUARD ** (len(spades) - high)
    return 0.0


MOON = 10.0
"""The most that is worth paying to stop one."""
STOPPER = 0.35
"""How often a high heart that is kept will stop it later."""
OVERTAKES = 0.25
"""How often another seat that could take the trick from the collector does so."""
UNREMARKABLE_TRICKS = 1
ALARMING_TRICKS = 4


def stop_the_moon(memory: HeartsMemory, trick: Trick) -> float:
    """The worth of the trick's last card as a defence: a point taken now, or the means kept."""
    alarm = _moon_alarm(memory.view)
    if not alarm:
        return 0.0
    stops = _escapes_the_collector(memory, trick) if trick.points else 0.0
    keeps = 0.0 if _spends_the_stopper(memory, trick) else STOPPER
    return MOON * alarm * (stops + (1 - stops) * keeps)


def _moon_alarm(view: HeartsView) -> float:
    """From 0 to 1. One bad trick can happen to anyone; several in one place look like a plan."""
    collector = view.collector
    if collector in (None, view.seat):
        return 0.0
    tricks = sum(trick.points > 0 for trick in view.board.taken)
    return min(1.0, (tricks - UNREMARKABLE_TRICKS) / (ALARMING_TRICKS - UNREMARKABLE_TRICKS))


def _escapes_the_collector(memory: HeartsMemory, trick: Trick) -> float:
    collector, winning = memory.view.collector, trick.winning
    higher = memory.above(winning.card)
    if winning.seat == collector:
        return OVERTAKES * (1 - prod(memory.lacks(seat, higher) for seat in memory.yet_to_play))
    if collector in memory.yet_to_play:
        return memory.lacks(collector, higher)
    return 1.0


def _spends_the_stopper(memory: HeartsMemory, trick: Trick) -> bool:
    """The best heart in hand can take a point later, if there are lower ones for it to beat."""
    card = trick.cards[-1]
    hearts = PACK.of_suit(memory.view.hand, Suit.HEARTS)
    return hearts[-1:] == (card,) and len(memory.below(card)) > len(memory.above(card))


LOW_SPADE = 2.5
"""Worth keeping even with nothing to guard, since the queen may arrive in the pass."""


def rank_passes(view: HeartsView) -> Ranking:
    return ranked(_weigh_pass(view, passed) for passed in _from_the_top(view.hand))


def _weigh_pass(view: HeartsView, passed: Cards) -> Move:
    # The passed cards are out from now on: passing the queen puts a kept king of spades in danger.
    after = view.after(Passed(view.seat, passed))
    low_spades = sum(PACK.beats(QUEEN, card) for card in PACK.of_suit(passed, Suit.SPADES))
    reasons = {
        "danger left in hand": -danger(Memory(after), after.hand),
        "keep low spades": -LOW_SPADE * low_spades,
    }
    return Move(passed, reasons)


def _from_the_top(hand: Cards) -> Iterator[Cards]:
    """Every pass that takes the worst cards of some suits. No other is worth a thought."""
    worst_first = sorted(hand, key=lambda card: (card == QUEEN, PACK.strength(card)), reverse=True)
    for suits in combinations_with_replacement(PACK.suits, PASS_SIZE):
        passed = tuple(
            card
            for suit in PACK.suits
            for card in PACK.of_suit(worst_first, suit)[: suits.count(suit)]
        )
        if len(passed) == PASS_SIZE:
            yield passed


QUEEN_POINTS = PACK.points([QUEEN])
HEART_DISCARD = 0.7
"""How often a player who cannot follow throws a heart."""
FLUSH_THE_QUEEN = 1.0
STUCK_ON_LEAD = 5.5
UNLOAD = 0.15
"""What it is worth to see a point go to someone else."""


def rank_plays(view: HeartsView, legal: Cards) -> Ranking:
    memory = Memory(view, placed=dict.fromkeys(view.passed, view.passes_to))
    return ranked(_weigh(memory, card) for card in legal)


def _weigh(memory: HeartsMemory, card: Card) -> Move:
    view = memory.view
    trick = Trick(PACK, (*view.board.trick.plays, Play(view.seat, card)))
    kept = without(view.hand, [card])
    takes, points = _forecast(memory, trick)
    reasons = {
        "points in this trick": -takes * points,
        "danger left in hand": -danger(memory, kept),
        "stuck on lead": -takes * _cost_of_leading(memory, kept),
        "unload points": (1 - takes) * UNLOAD * PACK.points([card]),
        "flush out the queen": FLUSH_THE_QUEEN * _flushes_the_queen(memory, card),
        "stop the moon": stop_the_moon(memory, trick),
    }
    return Move((card,), reasons)


def _forecast(memory: HeartsMemory, trick: Trick) -> tuple[float, float]:
    """The chance of taking the trick, and the points that it would then hold."""
    seat, card = trick.winning
    if seat != memory.view.seat:
        return 0.0, trick.points
    stays_under = [_stays_under(memory, later, card) for later in memory.yet_to_play]
    added = sum(_points_added(memory, later, card) for later in memory.yet_to_play)
    return prod(stays_under), trick.points + added


def _stays_under(memory: HeartsMemory, seat: Seat, card: Card) -> float:
    """The chance that a seat can duck the card or discard, as anyone will who can."""
    return 1 - memory.lacks(seat, memory.below(card)) + memory.void(seat, PACK.suit(card))


def _points_added(memory: HeartsMemory, seat: Seat, card: Card) -> float:
    """What a seat is likely to put in the trick, given that it stays under the card."""
    stays_under = _stays_under(memory, seat, card)
    if not memory.view.board.taken or not stays_under:
        return 0.0
    suit = PACK.suit(card)
    discards = memory.void(seat, suit) / stays_under
    queen = QUEEN_POINTS * memory.holds(seat, QUEEN)
    heart = HEART_DISCARD * (1 - memory.void(seat, Suit.HEARTS))
    if suit is Suit.HEARTS:
        return 1 - discards + discards * queen
    if suit is Suit.SPADES:
        return discards * heart + queen * PACK.beats(card, QUEEN)
    return discards * (heart + queen)


def _cost_of_leading(memory: HeartsMemory, kept: Cards) -> float:
    """Whoever takes a trick must lead, which is dear without a low card to get out with."""
    lowest = min((height(memory, card) for card in without(kept, [QUEEN])), default=1.0)
    points_left = PACK.points((*kept, *memory.out[Suit.HEARTS], *memory.out[Suit.SPADES]))
    return STUCK_ON_LEAD * lowest * points_left / ALL_POINTS if kept else 0.0


def _flushes_the_queen(memory: HeartsMemory, card: Card) -> bool:
    """Low spade leads use up her guards, and cannot hurt a hand with no spade above her."""
    spades = PACK.of_suit(memory.view.hand, Suit.SPADES)
    leads_a_spade = card in spades and not memory.view.board.trick.plays
    return leads_a_spade and queen_is_out(memory) and PACK.beats(QUEEN, spades[-1])


def casual(view: HeartsView, _rng: Random) -> Choice:
    assert view.prompt
    legal, trick = view.prompt.cards, view.board.trick
    if view.prompt.phase == PASS:
        return tuple(sorted(legal, key=_alarm, reverse=True)[: view.prompt.count])
    if not trick.plays:
        return (min(legal, key=_alarm),)
    if PACK.of_suit(legal, trick.led):
        return (_follow(trick, legal),)
    return (max(legal, key=_alarm),)


def _follow(trick: Trick, legal: Cards) -> Card:
    ducks = [card for card in legal if not PACK.beats(card, trick.winning.card)]
    if ducks:
        return QUEEN if QUEEN in ducks else min(ducks, key=PACK.strength)
    return max(without(legal, [QUEEN]) or legal, key=PACK.strength)


def _alarm(card: Card) -> tuple[bool, int, int]:
    """The queen looks worst, then whatever is highest, a heart before the others."""
    return card == QUEEN, PACK.strength(card), PACK.points([card])


def rank(view: HeartsView) -> Ranking:
    """The answers to the view's prompt, as Sharp orders them."""
    assert view.prompt
    if view.prompt.phase == PASS:
        return rank_passes(view)
    return rank_plays(view, view.prompt.cards)


BOTS: Mapping[Level, Bot[HeartsView]] = {
    Level.CASUAL: casual,
    Level.STEADY: wavering(rank, how_often=0.3, within=1.25),
    Level.SHARP: decisive(rank),
}
