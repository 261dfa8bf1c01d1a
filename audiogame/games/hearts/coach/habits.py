"""The habits that cost points at Hearts, each with its lesson. A slip is the first that fits."""

from audiogame.coach.contract import Habit, Slip
from audiogame.engine.cards import Card, Suit, without
from audiogame.games.hearts.bots.jack import is_prized
from audiogame.games.hearts.coach.moon import is_in_sight
from audiogame.games.hearts.model import JACK, MOON, PACK, QUEEN, HeartsView
from audiogame.narration.words import Phrase

HeartsSlip = Slip[HeartsView]


def _of_the_moon(slip: HeartsSlip) -> bool:
    view = slip.view
    return slip.plan == MOON or (is_in_sight(view) and view.collector != view.seat)


def _of_the_queen(slip: HeartsSlip) -> bool:
    differing = set(slip.made) ^ set(slip.better)
    spades = QUEEN in slip.view.hand and PACK.of_suit(map(Card, differing), Suit.SPADES)
    return QUEEN in differing or bool(spades and not slip.view.playing)


def _of_the_jack(slip: HeartsSlip) -> bool:
    view, spent = slip.view, without(map(Card, slip.made), slip.better)
    lets_it_go = JACK in (*view.board.trick.cards, *slip.better) and view.playing
    return view.jack_at_stake and (lets_it_go or any(is_prized(view, card) for card in spent))


def _misses_a_void(slip: HeartsSlip) -> bool:
    view = slip.view
    if view.playing:
        return bool(view.board.trick.plays) and not PACK.of_suit(view.hand, view.board.trick.led)
    made, better = ({*map(PACK.suit, without(view.hand, c))} for c in (slip.made, slip.better))
    return len(better) < len(made)


def _plays_too_high(slip: HeartsSlip) -> bool:
    return PACK.beats(Card(slip.made[0]), Card(slip.better[0]))


HABITS = (
    Habit("moon", "hearts.moon", Phrase("misjudging a moon, yours or another's"), _of_the_moon),
    Habit("queen", "hearts.queen", Phrase("mishandling the queen of spades"), _of_the_queen),
    Habit("jack", "hearts.high_cards", Phrase("missing the jack of diamonds"), _of_the_jack),
    Habit("voids", "hearts.voids", Phrase("not making a void, or wasting one"), _misses_a_void),
    Habit(
        "passing",
        "hearts.passing",
        Phrase("passing the wrong cards"),
        lambda slip: not slip.view.playing,
    ),
    Habit(
        "leads",
        "hearts.listening",
        Phrase("leading a risky card"),
        lambda slip: not slip.view.board.trick.plays,
    ),
    Habit("taking", "hearts.tricks", Phrase("playing high when you should duck"), _plays_too_high),
    Habit(
        "hoarding",
        "hearts.high_cards",
        Phrase("keeping high cards too long"),
        lambda _slip: True,
    ),
)
