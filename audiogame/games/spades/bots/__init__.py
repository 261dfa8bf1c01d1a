"""The opponents and partners at Spades, all but Expert."""

from collections.abc import Mapping
from random import Random

from audiogame.ai.memory import forgotten_cards
from audiogame.ai.ranking import Ranking, decisive, overlooking, wavering
from audiogame.ai.search import Level
from audiogame.engine.cards import Cards, without
from audiogame.engine.prompts import PLAY, Choice
from audiogame.engine.rules import Bot
from audiogame.games.spades.bots.bidding import chance_if_nil, count, rank_bids, rank_by_worth
from audiogame.games.spades.bots.blind import rank_blind
from audiogame.games.spades.bots.exchange import rank_gifts
from audiogame.games.spades.bots.playing import rank_plays
from audiogame.games.spades.model import (
    BID,
    BLIND,
    EXCHANGE,
    LOOK,
    SWAPPED,
    SpadesView,
    height,
    is_spade,
)

LOOKING_AHEAD = {"draw spades", "make a void", "keep low", "cheap trump for them"}
"""The reasons that Steady does not think of."""
DOUBTS_A_NIL = 0.03
"""What Steady takes off its chance of making a nil."""
ROUNDS_DOWN = 0.3
"""What Steady takes off its count of tricks. It counts its own cards, whatever others bid."""


def casual(view: SpadesView, _rng: Random) -> Choice:
    """Casual's move at Spades: bid its aces and kings, and take any trick that it can.

    It leaves a trick that its partner is winning, unless the partner has bid nil.
    """
    assert view.prompt
    pack, trick = view.pack, view.board.trick
    if view.phase == BLIND:
        return (LOOK,)
    if view.phase == BID:
        tops = max(1, len(set(view.hand) & set(_notable(view))))
        return (min(view.prompt.legal, key=lambda bid: abs(int(bid) - tops)),)
    legal = sorted(view.prompt.cards, key=lambda card: (is_spade(card), height(pack, card)))
    if view.phase == EXCHANGE:
        return tuple(legal[:SWAPPED] if view.got else legal[-SWAPPED:])
    if not trick.plays:
        return ((without(legal, pack.suits[pack.trump]) or legal)[-1],)
    seat, best = trick.winning
    is_safe = seat == view.partner and seat not in view.ours.live_nils
    winners = [card for card in legal if pack.beats(card, best) and not is_safe]
    return ((winners or legal)[0],)


def _notable(view: SpadesView) -> Cards:
    """The top two cards of each suit, which Steady remembers, and Casual counts as tricks."""
    return tuple(card for suit in view.pack.suits.values() for card in suit[-2:])


def rank(view: SpadesView) -> Ranking:
    """Rank the moves that the view's prompt allows, as Sharp does, best first."""
    ranks = {BLIND: rank_blind, BID: rank_bids, EXCHANGE: rank_gifts}
    return ranks[view.phase](view) if view.phase in ranks else rank_plays(view)


def rank_as_steady(view: SpadesView) -> Ranking:
    """Rank the moves as Steady does: like Sharp, with less memory and no looking ahead."""
    if view.phase == BID:
        holds = 0.0 if view.ours.nil_bidders else chance_if_nil(view) - DOUBTS_A_NIL
        return rank_by_worth(view, sum(count(view.pack, view.hand)) - ROUNDS_DOWN, holds)
    if view.phase != PLAY:
        return rank(view)[:1]
    ranking = rank_plays(view, forgotten_cards(view, _notable(view)), plans=False)
    return overlooking(ranking, LOOKING_AHEAD)


BOTS: Mapping[Level, Bot[SpadesView]] = {
    Level.CASUAL: casual,
    Level.STEADY: wavering(rank_as_steady, how_often=0.2, within=3.0),
    Level.SHARP: decisive(rank),
}
