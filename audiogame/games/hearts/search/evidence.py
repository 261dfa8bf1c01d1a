"""What one seat knows of the other hands, and how well a guess at them explains their moves."""

from typing import Annotated, NamedTuple

from audiogame.ai.kernels import Floats, Ints, step
from audiogame.ai.kernels.bitsets import Bits, singly, size
from audiogame.ai.kernels.network import Weights
from audiogame.ai.kernels.sampler import Guess, Limits, Pile
from audiogame.games.hearts.model import HAND_SIZE, SEATS, HeartsView
from audiogame.games.hearts.search.bitboard import (
    DECK,
    PLACE,
    HeartsBitboard,
    after,
    bits,
    house_bits,
    legal,
    opening,
)
from audiogame.games.hearts.search.passing import chance_of_pass
from audiogame.games.hearts.search.rollouts import chance_of
from audiogame.games.hearts.search.styles import CAREFUL, NOVICE, SHOOTER, STYLES, share_of


class Evidence(NamedTuple):
    """What one seat's view proves about a hand of Hearts: the table, and who may hold what."""

    table: HeartsBitboard
    history: list[tuple[HeartsBitboard, int]]
    """For each card played: the table as it then stood, and the card."""
    known: list[int]
    """By seat: the cards it is known to have held after the pass, played or not."""
    possible: list[int]
    """By seat: which of the remaining cards it could hold."""

    @property
    def piles(self) -> list[Pile]:
        """The four hands after the pass, as the sampler takes them."""
        return [
            Pile(known, HAND_SIZE - size(known), possible)
            for known, possible in zip(self.known, self.possible, strict=True)
        ]


def gather(view: HeartsView) -> Evidence:
    """Replay a view's cards on bits, to work out what each seat must hold and may hold."""
    plays = view.board.plays
    known = [0] * SEATS
    known[view.seat] = bits(view.hand)
    known[view.passes_to] |= bits(view.passed)
    for seat, card in plays:
        known[seat] |= bits([card])
    unseen = singly(DECK ^ sum(known))
    possible = [0 if seat == view.seat else sum(unseen) for seat in range(SEATS)]

    table, history = opening(plays[0].seat if plays else view.seat, house_bits(view.house)), []
    for seat, card in plays:
        # Whatever would have made the play illegal was not in the hand. That covers voids,
        # points thrown on the first trick, and hearts led before they were broken.
        played = bits([card])
        if legal(table, played | possible[seat]) & played == 0:
            possible[seat] &= sum(c for c in unseen if legal(table, played | c) & played)
        history.append((table, PLACE[card]))
        table = after(table, PLACE[card])
    return Evidence(table, history, known, possible)


FAINT = 0.02
"""So slight a chance of a moon plan is not worth a thought, unless the seat has all the points."""
STYLE_COUNT = len(STYLES)


class HeartsGuess(Guess):
    """A guess at the four hands after the pass, and at which cards came to each in the pass."""

    received: Annotated[list[Bits], SEATS]
    passes: Annotated[list[float], SEATS * STYLE_COUNT]
    """By seat and then style: the chance of the pass that the seat made."""
    plays: Annotated[list[float], SEATS * STYLE_COUNT]
    """By seat and then style: the chance that the seat has that style, and plays as it did."""


class KernelEvidence(NamedTuple):
    """The pass and the plays that a guess must explain, in a form that a kernel can read."""

    steps: int
    """How far to the left the cards were passed."""
    collector: int
    plays: Ints
    """A row for each card played: the card, and then the table as it stood."""
    queen_unseen: bool
    habits: Floats
    weights: Weights


@step
def fit_of_passes(evidence: KernelEvidence, limits: Limits, trial: HeartsGuess) -> float:
    """Roughly how likely the other seats' passes are, if the guess is true.

    It is cheap, and turns most changes down before any play is replayed. It fills `trial.passes`.
    """
    fit = 1.0
    for seat in range(SEATS if evidence.steps else 0):
        if seat != limits.me:
            kept, row = trial.piles[seat] ^ trial.received[seat], seat * STYLE_COUNT
            gift = trial.received[(seat + evidence.steps) % SEATS]
            for style in range(STYLE_COUNT):
                trial.passes[row + style] = chance_of_pass(evidence.habits, style, kept, gift)
            fit *= trial.passes[row + NOVICE] + trial.passes[row + CAREFUL]
    return fit


@step
def fit_of_seat(evidence: KernelEvidence, now: HeartsGuess, trial: HeartsGuess, seat: int) -> float:
    """How likely a seat's pass and plays are, in any style, if the trial guess is true.

    It fills `trial.plays`, unless the seat's hand is as it is `now`.
    """
    hand, row, fit = trial.piles[seat], seat * STYLE_COUNT, 0.0
    for style in range(STYLE_COUNT):
        if hand != now.piles[seat] or not now.is_judged:
            chance = share_of(style, hand)
            if style == SHOOTER and chance < FAINT and seat != evidence.collector:
                chance = 0.0
            for turn in range(len(evidence.plays) if chance else 0):
                card, table = evidence.plays[turn, 0], _table(evidence.plays[turn, 1:])
                if table.seat == seat:
                    chance *= chance_of(evidence.weights, table, hand & ~table.gone, style, card)
            trial.plays[row + style] = chance
        fit += trial.passes[row + style] * trial.plays[row + style]
    return fit


@step
def _table(row: Ints) -> HeartsBitboard:
    first = row[0], row[1], row[2], row[3], row[4], row[5]
    return HeartsBitboard(*first, row[6], row[7], row[8], row[9], row[10], row[11])
