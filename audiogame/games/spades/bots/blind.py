"""Whether to bid a blind nil: only when it is the likelier way to win the match."""

from audiogame.ai.ranking import RankedMove, Ranking, ranked
from audiogame.games.spades.bots.match import chance_to_win
from audiogame.games.spades.model import BLIND, LOOK, SpadesView
from audiogame.games.spades.scoring import BLIND_NIL_WORTH

HOLDS, HOLDS_WITH_AN_EXCHANGE = 0.17, 0.45
"""How often a blind nil is made."""
PARTNERS_SCORE = 20
"""What a blind nil's partner usually adds."""
USUAL_SCORES = ((0.14, -60), (0.76, 62), (0.1, 140))
"""What a side that looks may score, each with its chance: a set, a contract, and a nil."""


def rank_blind(view: SpadesView) -> Ranking:
    """Rank going blind and looking. Outside a match, looking scores more on average."""
    terms, team = view.terms, view.ours.team
    holds = HOLDS_WITH_AN_EXCHANGE if view.house.has_exchange(is_blind=True) else HOLDS
    blind = (holds, PARTNERS_SCORE + BLIND_NIL_WORTH), (1 - holds, PARTNERS_SCORE - BLIND_NIL_WORTH)

    def worth(ours: int, theirs: int) -> float:
        if not terms.in_match:
            return ours - theirs
        totals = terms.totals[team] + ours, terms.totals[1 - team] + theirs
        return 100 * chance_to_win(*totals, view.house.target)

    def average(scores: tuple[tuple[float, int], ...]) -> dict[str, float]:
        ends = ((p * q, ours, theirs) for p, ours in scores for q, theirs in USUAL_SCORES)
        return {"outlook": sum(chance * worth(ours, theirs) for chance, ours, theirs in ends)}

    return ranked(
        [RankedMove((LOOK,), average(USUAL_SCORES)), RankedMove((BLIND,), average(blind))]
    )
