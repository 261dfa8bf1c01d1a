"""The opponents and partners at Spades, all but Expert."""

from collections.abc import Mapping
from random import Random

from audiogame.ai.memory import forgotten_cards
from audiogame.ai.ranking import Ranking, decisive, overlooking, wavering
from audiogame.ai.search import Level
from audiogame.engine.cards import without
from audiogame.engine.prompts import Choice
from audiogame.engine.rules import Bot
from audiogame.games.spades.bots.bidding import count, nil_chance, rank_bids, rank_by_count
from audiogame.games.spades.bots.playing import rank_plays
from audiogame.games.spades.model import PACK, SpadesView, is_spade

NOTABLE = tuple(card for card in PACK.cards if card.rank in "AK")
"""The cards that Steady remembers, and that Casual counts as tricks."""
LOOKING_AHEAD = {"draw spades", "make a void", "keep low"}
"""The reasons that Steady does not think of."""
SURE_NIL = 0.65
"""The chance of success at which Steady bids nil."""
ROUNDS_DOWN = 0.3
"""What Steady takes off its count of tricks. It bids by its own cards, whatever others bid."""


def casual(view: SpadesView, _rng: Random) -> Choice:
    """Casual's move at Spades: bid its aces and kings, and take any trick that it can.

    It leaves a trick that its partner is winning, unless the partner has bid nil.
    """
    assert view.prompt
    if view.bidding:
        tops = sum(card in NOTABLE for card in view.hand)
        return (str(min(max(1, tops), int(view.prompt.legal[-1]))),)
    trick = view.board.trick
    legal = sorted(view.prompt.cards, key=lambda card: (is_spade(card), PACK.strength(card)))
    if not trick.plays:
        return ((without(legal, PACK.suits[PACK.trump]) or legal)[-1],)
    seat, best = trick.winning
    is_safe = seat == view.partner and seat not in view.ours.live_nils
    winners = [card for card in legal if PACK.beats(card, best) and not is_safe]
    return ((winners or legal)[0],)


def rank(view: SpadesView) -> Ranking:
    """Rank the bids or cards that the view's prompt allows, as Sharp does, best first."""
    return rank_bids(view) if view.bidding else rank_plays(view)


def rank_as_steady(view: SpadesView) -> Ranking:
    """Rank the moves as Steady does: like Sharp, with less memory and no looking ahead."""
    if view.bidding:
        margin = -1.0 if view.ours.nil_bidders else nil_chance(view.hand) - SURE_NIL
        return rank_by_count(view, sum(count(view.hand)) - ROUNDS_DOWN, margin)
    ranking = rank_plays(view, forgotten_cards(view, NOTABLE), plans=False)
    return overlooking(ranking, LOOKING_AHEAD)


BOTS: Mapping[Level, Bot[SpadesView]] = {
    Level.CASUAL: casual,
    Level.STEADY: wavering(rank_as_steady, how_often=0.2, within=3.0),
    Level.SHARP: decisive(rank),
}
