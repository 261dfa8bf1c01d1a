"""The opponents at Sheephead. Casual counts the trump in hand, and takes what tricks come."""

from collections.abc import Mapping
from random import Random

from audiogame.ai.ranking import Ranking, decisive, wavering
from audiogame.ai.search import Level
from audiogame.engine.cards import Card, Cards, Pack, Suit
from audiogame.engine.prompts import Choice
from audiogame.engine.rules import Bot
from audiogame.games.sheephead.bots.leaster import rank_leaster_plays
from audiogame.games.sheephead.bots.picking import rank_buries, rank_pick_and_pass
from audiogame.games.sheephead.bots.playing import rank_plays
from audiogame.games.sheephead.model import BURY, PASS, PICK, SheepheadView

TRUMP_TO_PICK = {3: 6, 4: 4, 5: 4, 6: 3}
"""By the number of players."""


def casual(view: SheepheadView, _rng: Random) -> Choice:
    assert view.prompt
    pack, legal = view.pack, view.prompt.cards
    if view.prompt.phase == PICK:
        trump = pack.of_suit(view.hand, Suit.TRUMP)
        return (PICK if len(trump) >= TRUMP_TO_PICK[view.terms.players] else PASS,)
    if view.prompt.phase == BURY:
        return _weakest_first(pack, legal)[: view.prompt.count]
    return (_play(view, _weakest_first(pack, legal)),)


def _play(view: SheepheadView, legal: Cards) -> Card:
    pack, trick = view.pack, view.board.trick
    if view.leaster:
        return legal[0]
    if not trick.plays:
        return legal[-1]
    winners = [card for card in legal if pack.beats(card, trick.winning.card)]
    return winners[0] if winners and trick.winning.seat not in view.own_side else legal[0]


def _weakest_first(pack: Pack, held: Cards) -> Cards:
    return tuple(sorted(held, key=lambda c: (pack.suit(c) is Suit.TRUMP, pack.strength(c))))


def rank(view: SheepheadView) -> Ranking:
    """The answers to the view's prompt, as Sharp orders them."""
    assert view.prompt
    if view.prompt.phase == PICK:
        return rank_pick_and_pass(view)
    if view.prompt.phase == BURY:
        return rank_buries(view)
    if view.leaster:
        return rank_leaster_plays(view, view.prompt.cards)
    return rank_plays(view, view.prompt.cards)


BOTS: Mapping[Level, Bot[SheepheadView]] = {
    Level.CASUAL: casual,
    Level.STEADY: wavering(rank, how_often=0.5, within=8.0),
    Level.SHARP: decisive(rank),
}
