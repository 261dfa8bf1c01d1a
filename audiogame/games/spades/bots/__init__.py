"""The opponents and partners at Spades, all but Expert."""

from collections.abc import Mapping
from random import Random

from audiogame.ai.memory import slips_the_mind
from audiogame.ai.ranking import Ranking, decisive, overlooking, wavering
from audiogame.ai.search import Level
from audiogame.engine.cards import without
from audiogame.engine.prompts import Choice
from audiogame.engine.rules import Bot
from audiogame.games.spades.bots.bidding import count, nil_chance, rank_bids, rank_by_count
from audiogame.games.spades.bots.playing import rank_plays
from audiogame.games.spades.model import PACK, SpadesView, is_spade

NOTABLE = tuple(card for card in PACK.cards if card.rank in "AK")
LOOKING_AHEAD = {"draw spades", "make a void", "keep low"}
SURE_NIL = 0.65
ROUNDS_DOWN = 0.3
"""Steady bids by its own cards, whatever the others have bid."""


def casual(view: SpadesView, _rng: Random) -> Choice:
    """It bids its aces and kings, and takes any trick that its side is not already winning."""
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
    """The answers to the view's prompt, as Sharp orders them."""
    return rank_bids(view) if view.bidding else rank_plays(view)


def rank_as_steady(view: SpadesView) -> Ranking:
    if view.bidding:
        margin = -1.0 if view.ours.nil_bidders else nil_chance(view.hand) - SURE_NIL
        return rank_by_count(view, sum(count(view.hand)) - ROUNDS_DOWN, margin)
    ranking = rank_plays(view, slips_the_mind(view, NOTABLE), plans=False)
    return overlooking(ranking, LOOKING_AHEAD)


BOTS: Mapping[Level, Bot[SpadesView]] = {
    Level.CASUAL: casual,
    Level.STEADY: wavering(rank_as_steady, how_often=0.2, within=3.0),
    Level.SHARP: decisive(rank),
}
