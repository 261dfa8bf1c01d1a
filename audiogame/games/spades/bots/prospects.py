"""What each way that a hand could end is worth to a seat, by the rules' own scoring."""

from collections.abc import Collection, Iterator, Mapping

from msgspec import Struct

from audiogame.engine.tricks import Seat
from audiogame.games.spades.bots import match
from audiogame.games.spades.model import TEAMS, TRICKS, SpadesView
from audiogame.games.spades.scoring import NIL, Result, result


def worth_to(view: SpadesView, scores: match.Pair, bags: match.Pair) -> float:
    """What it is worth to a seat that the hand ends with these scores and bags, its own first."""
    terms, team = view.terms, view.seat % len(TEAMS)
    before = terms.totals[team], terms.totals[1 - team]
    return match.worth(scores, bags, before, view.house.target if terms.in_match else 0)


def spread(mean: float, width: float, least: int, most: int) -> Iterator[tuple[int, float]]:
    """Each likely number of tricks, with its chance. None is further than `width` from the mean."""
    mean = min(max(mean, least), most)
    gaps = {n: (n - mean) / width for n in range(least, most + 1) if abs(n - mean) < width}
    weights = {n: (1 - gap * gap) * (1 - gap * gap) for n, gap in gaps.items()}
    total = sum(weights.values())
    return ((n, weight / total) for n, weight in weights.items())


class Prospects(Struct, frozen=True):
    """The endings of a hand under one set of bids, which may include guesses."""

    view: SpadesView
    bids: Mapping[Seat, int]

    def worth(self, tricks: int, broken: Collection[Seat] = ()) -> float:
        """The worth of taking so many of the tricks that remain, if just these nils are broken."""
        view, team = self.view, self.view.seat % len(TEAMS)
        left = TRICKS - len(view.board.taken)
        ours, theirs = (
            self._result(team, tricks, broken),
            self._result(1 - team, left - tricks, broken),
        )
        return worth_to(view, (ours.score, theirs.score), (ours.carried, theirs.carried))

    def average(self, tricks: float, width: float, holds: Mapping[Seat, float]) -> float:
        """The mean worth of a whole hand, in which the side can take about so many tricks.

        `holds` has the chance of each nil. A side that is well over its contract sheds some bags.
        """
        contract = sum(self.bids[seat] for seat in self.view.ours.seats)
        endings: list[tuple[tuple[Seat, ...], float]] = [((), 1.0)]
        for seat, chance in holds.items():
            endings = [
                each
                for broken, so_far in endings
                for each in ((broken, so_far * chance), ((*broken, seat), so_far * (1 - chance)))
            ]
        return sum(
            likely * chance * self.worth(n - max(0, n - contract) // 3, broken)
            for n, likely in spread(tricks, width, 0, TRICKS)
            for broken, chance in endings
        )

    def _result(self, team: int, more: int, broken: Collection[Seat]) -> Result:
        view, house = self.view, self.view.house
        low, high = sorted(TEAMS[team], key=self.bids.__getitem__)
        tricks = [max(view.board.tricks[seat], seat in broken) for seat in (low, high)]
        tricks[1] += 0 if self.bids[high] == NIL else more
        return result(
            (self.bids[low], self.bids[high]),
            (tricks[0], tricks[1]),
            view.terms.bags[team],
            house.nil_tricks_help,
            (low in view.blind, high in view.blind),
            house.bag_penalty,
        )
