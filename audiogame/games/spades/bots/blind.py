"""Whether to bid a blind nil: only when that is worth more than looking."""

from audiogame.ai.ranking import RankedMove, Ranking, ranked
from audiogame.games.spades.bots.prospects import worth_to
from audiogame.games.spades.model import BLIND, LOOK, SpadesView
from audiogame.games.spades.scoring import BLIND_NIL_WORTH

HOLDS, HOLDS_WITH_AN_EXCHANGE = 0.17, 0.78
"""How often a blind nil is made, among the search's imagined players."""
PARTNERS_SCORE = 20
"""What a blind nil's partner usually adds."""
USUAL_SCORES = ((0.14, -60), (0.76, 62), (0.1, 140))
"""What a side that looks may score, each with its chance: a set, a contract, and a nil."""


def rank_blind(view: SpadesView) -> Ranking:
    """Rank going blind and looking, by what each is worth on average."""
    bags = view.terms.bags[view.ours.team], view.terms.bags[view.theirs.team]
    holds = HOLDS_WITH_AN_EXCHANGE if view.house.has_exchange(is_blind=True) else HOLDS
    blind = (holds, PARTNERS_SCORE + BLIND_NIL_WORTH), (1 - holds, PARTNERS_SCORE - BLIND_NIL_WORTH)

    def average(scores: tuple[tuple[float, int], ...]) -> dict[str, float]:
        ends = ((p * q, (ours, theirs)) for p, ours in scores for q, theirs in USUAL_SCORES)
        return {"outlook": sum(chance * worth_to(view, both, bags) for chance, both in ends)}

    return ranked(
        [RankedMove((LOOK,), average(USUAL_SCORES)), RankedMove((BLIND,), average(blind))]
    )
