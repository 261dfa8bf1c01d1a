"""Seat a level at Spades against a plain Monte Carlo player, on which no bot was tuned.

Run it from the top of the checkout: python -m dev.benchmarks.spades_rival --level sharp

The rival tries each card on random deals that fit the voids, and takes the best mean score. From
there everyone plays greedily. It shares only the rules with Expert, and knows the classic house.
"""

from random import Random

import numpy as np

from audiogame.ai.kernels import Floats, Ints, step
from audiogame.ai.kernels.bitsets import Bits, lowest
from audiogame.ai.kernels.dice import Dice, any_card, dice_from, one_of
from audiogame.ai.kernels.sampler import Pile, any_deal
from audiogame.ai.search import Level
from audiogame.engine.prompts import Choice
from audiogame.games.spades.game import SPADES as GAME
from audiogame.games.spades.model import SEATS, TRICKS, SpadesView
from audiogame.games.spades.scoring import NIL
from audiogame.games.spades.search import bitboard as board
from audiogame.games.spades.search.bitboard import BEATEN_BY, LANE, SPADES, SpadesBitboard
from audiogame.games.spades.search.rollouts import SCORE, score
from audiogame.tools.arena.entrants import at_random
from dev.benchmarks import SEEDS
from dev.benchmarks.matches import bot_of, duplicate, figure, flags_for
from dev.training.pupil import compiled

DEALS = 200
SWAPS = 40
"""Tried between one deal and the next."""
SAFE_NIL = 0.9
"""It bids nil if that holds so often. Otherwise it bids its average tricks, rounded down."""


def monte_carlo(view: SpadesView, rng: Random) -> Choice:
    """The rival's bid or card."""
    assert view.prompt
    if view.prompt.forced:
        return at_random(view, rng)
    tables, pack = board.tables_of(view), view.pack
    unseen, gone = board.bits(pack, view.outstanding), [seat for seat, _card in view.board.plays]
    piles = [Pile(0, TRICKS - gone.count(s), unseen & ~int(tables[0].voids[s])) for s in range(4)]
    piles[view.seat] = Pile(board.bits(pack, view.hand), 0, 0)
    deals = _deals(
        dice_from(rng), np.array(any_deal(piles, rng)), np.array([p.possible for p in piles])
    )
    if not view.bidding:
        cards = np.array([board.place(pack, card) for card in view.prompt.cards])
        return (view.prompt.cards[_leads(dice_from(rng), tables, deals, cards).argmax()],)
    trying, ducking = (_tricks(dice_from(rng), tables, deals, view.seat, bid) for bid in (3, NIL))
    if (ducking == 0).mean() > SAFE_NIL and not view.ours.nil_bidders:
        return (str(NIL),)
    return (str(min(max(1, int(trying.mean())), int(view.prompt.legal[-1]))),)


@compiled
def _deals(dice: Dice, hands: Ints, possible: Ints) -> Ints:
    deals = np.zeros((DEALS, SEATS), np.int64)
    for n in range(DEALS * SWAPS):
        a, b = one_of(dice, SEATS), one_of(dice, SEATS)
        from_a, from_b = hands[a] & possible[a] & possible[b], hands[b] & possible[b] & possible[a]
        if a != b and from_a and from_b:
            both = 1 << any_card(dice, from_a) | 1 << any_card(dice, from_b)
            hands[a], hands[b] = hands[a] ^ both, hands[b] ^ both
        deals[n // SWAPS] = hands
    return deals


@compiled
def _leads(dice: Dice, tables: list[SpadesBitboard], deals: Ints, cards: Ints) -> Floats:
    leads, ends = np.zeros(len(cards)), np.zeros((2, 6), np.int64)
    for n in range(len(cards)):
        for hands in deals:
            tables[1] = tables[0]
            board.play(tables[1], cards[n])
            _play_out(dice, tables[1], hands)
            for side in range(2):
                score(tables[1], tables[0].turn ^ side, 0, ends[side])
            leads[n] += ends[0, SCORE] - ends[1, SCORE]
    return leads


@compiled
def _tricks(dice: Dice, tables: list[SpadesBitboard], deals: Ints, seat: int, bid: int) -> Ints:
    tricks = np.zeros(len(deals), np.int64)
    for n in range(len(deals)):
        tables[1] = tables[0]
        tables[1].bids[seat] = bid
        _play_out(dice, tables[1], deals[n])
        tricks[n] = tables[1].tricks[seat]
    return tricks


@compiled
def _play_out(dice: Dice, table: SpadesBitboard, hands: Ints) -> None:
    while table.tricks_left:
        legal = board.legal_cards(table, hands[table.turn] & table.unplayed)
        board.play(table, _greedy(dice, table, legal))


@step
def _greedy(dice: Dice, table: SpadesBitboard, legal: Bits) -> int:
    """Lead a top card or else any, and win as cheaply as possible. A nil ducks, and is covered."""
    me, over = table.turn, legal & BEATEN_BY[table.winning_card]
    if board.is_live_nil(table, me):
        return _extreme(legal ^ over, -1) if legal ^ over else _extreme(legal, 1)
    if not table.laid:
        top = _extreme(legal & ~SPADES or legal, -1)
        is_high = board.is_live_nil(table, me ^ 2) or not table.unplayed & board.ABOVE[top]
        return top if is_high else any_card(dice, legal)
    lets_it_stand = (table.winner == me ^ 2) != board.is_live_nil(table, table.winner)
    return _extreme(over if over and not lets_it_stand else legal, 1)


@step
def _extreme(cards: Bits, sign: int) -> int:
    """The weakest of these cards, or with a `sign` of -1 the strongest. Spades are above all."""
    choice, least = 0, 1000
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        strength = sign * (card if SPADES >> card & 1 else card % LANE)
        if strength < least:
            choice, least = card, strength
    return choice


def main() -> None:
    parser = flags_for(__doc__, deals=50)
    parser.add_argument("--level", type=Level, default=Level.SHARP)
    parser.add_argument("--seed", nargs="+", default=SEEDS, help="else the usual words")
    flags = parser.parse_args()
    tally = duplicate(GAME, bot_of(GAME, flags.level), monte_carlo, flags.deals, tuple(flags.seed))
    print(f"{flags.level} over the rival: {figure(tally)}")


if __name__ == "__main__":
    main()
