"""Deals of Sheephead for the rare cases of calling. Seat 0 is asked first, and leads."""

from random import Random

from msgspec.structs import replace

from audiogame.cli import SHEEPHEAD
from audiogame.engine.cards import Suit, cards, without
from audiogame.engine.deals import Deal
from audiogame.engine.position import Position
from audiogame.games.sheephead.model import FAIL_ACES
from tests.conformance.tables import some_house
from tests.hands import played, random_choice, start
from tests.players import staged

WISCONSIN = dict(SHEEPHEAD.houses["wisconsin"].rules)
PLAIN = staged(
    SHEEPHEAD,
    *("QC QS JC AD 7C KH", "AC 8C 7D 9H 7S 8S", "9C QH JS 8D AH 9S"),
    *("KC TC JH 9D 8H KS", "QD JD TD KD 7H AS"),
    blind="TH TS",
)
UNDER_HANDS = (
    *("QC QS JC AD KD AH", "AC 8C 7D 9H 7S 8S", "9C QH JS 8D 7C 9S"),
    *("KC TC JH 9D 8H KS", "QD JD TD KH 7H AS"),
)
UNDER = staged(SHEEPHEAD, *UNDER_HANDS, blind="TH TS")
TEN = staged(
    SHEEPHEAD,
    *("QC QS JC AC 7C AH", "TC 8C 7D 9H 7S 8S", "9C QH JS 8D KH 9S"),
    *("KC AD JH 9D 8H KS", "QD JD TD KD 7H TH"),
    blind="AS TS",
)
WENT_UNDER = "pick, TH TS, AC, KD"


def scripted(game, moves):
    """Its bots make these moves when they can, and otherwise pass."""
    script = moves.split()

    def bot(view, _rng):
        prompt = view.prompt
        if script and script[0] in prompt.legal:
            return tuple(script.pop(0) for _ in range(prompt.count))
        return prompt.legal[-prompt.count :]

    return replace(game, bots=dict.fromkeys(game.bots, bot))


def after(game, moves, **rules):
    return played(start(game, **{"partner": "called_ace", **rules}), moves)


def calling_hand(seed, players):
    """Every position of a random hand under any house rules, stacked so that rare calls come up."""
    rng, house = Random(seed), some_house(SHEEPHEAD, players, seed)
    first = start(SHEEPHEAD, str(seed), seed + 1, **house)
    pack, size = first.terms.pack, first.terms.hand_size
    trump = rng.sample(pack.suits[Suit.TRUMP], size - rng.randrange(2))
    favoured = rng.choice([(), FAIL_ACES, trump, cards("JD JH JS")[: rng.randrange(1, 4)]])
    deck = [*favoured, *without(sum(first.deal.hands, first.deal.blind), favoured)]
    hands = [tuple(deck[n * size : (n + 1) * size]) for n in range(players)]
    picker = rng.randrange(players)
    hands[0], hands[picker] = hands[picker], hands[0]
    positions = [Position.start(first.rules, first.terms, Deal(tuple(hands), tuple(deck[-2:])))]
    while turn := (position := positions[-1]).turn:
        legal = position.views[turn.seat].prompt.legal
        choice = (rng.choice(legal),) if turn.options else random_choice(position, rng)
        if turn.phase == "pick":
            choice = ("pick",) if turn.seat == picker and seed % 8 else legal[-1:]
        positions.append(position.after(choice))
    return positions


def rarities(view):
    """Of a finished hand."""
    found = {
        "under": view.went_under,
        "ten": view.called and view.called.rank == "T",
        "jack": view.called and view.called.rank == "J",
        "alone": view.went_alone,
        "recrack": view.cracks[1:],
    }
    return {name for name, came_up in found.items() if came_up}
