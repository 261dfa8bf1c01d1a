"""The opponents at Sheephead, all but Expert."""

from collections.abc import Mapping
from random import Random

from audiogame.ai.memory import Memory as Memory
from audiogame.ai.memory import slips_the_mind
from audiogame.ai.ranking import GROAN as GROAN
from audiogame.ai.ranking import Move as Move
from audiogame.ai.ranking import Ranking, decisive, overlooking, wavering
from audiogame.ai.ranking import ranked as ranked
from audiogame.ai.search import Level
from audiogame.engine.cards import Card, Cards, Pack, Suit, without
from audiogame.engine.prompts import Choice
from audiogame.engine.rules import Bot
from audiogame.engine.tricks import Play as Play
from audiogame.engine.tricks import Seat as Seat
from audiogame.engine.tricks import Trick as Trick
from audiogame.games.sheephead.bots.manners import is_plainly_bad
from audiogame.games.sheephead.bots.picking import rank_buries, rank_pick_and_pass
from audiogame.games.sheephead.bots.playing import rank_plays
from audiogame.games.sheephead.model import BLIND_SIZE as BLIND_SIZE
from audiogame.games.sheephead.model import (
    BURY,
    FULL_PACK,
    PASS,
    PICK,
    Role,
    SheepheadView,
)
from audiogame.games.sheephead.model import JACK as JACK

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
    sound = tuple(card for card in legal if not is_plainly_bad(view, card))
    return (_play(view, _weakest_first(pack, sound or legal)),)


def _play(view: SheepheadView, legal: Cards) -> Card:
    pack, trick = view.pack, view.board.trick
    if view.leaster:
        return legal[0]
    if not trick.plays:
        fail = without(legal, pack.suits[Suit.TRUMP])
        return fail[-1] if fail and view.role is Role.OPPONENT else legal[-1]
    winners = [card for card in legal if pack.beats(card, trick.winning.card)]
    return winners[0] if winners and trick.winning.seat not in view.own_side else legal[0]


def _weakest_first(pack: Pack, held: Cards) -> Cards:
    return tuple(sorted(held, key=lambda c: (pack.suit(c) is Suit.TRUMP, pack.strength(c))))


def rank(view: SheepheadView, forgotten: Cards = ()) -> Ranking:
    """The answers to the view's prompt, as Sharp orders them."""
    assert view.prompt
    if view.prompt.phase == PICK:
        return rank_pick_and_pass(view)
    if view.prompt.phase == BURY:
        return rank_buries(view)
    return rank_plays(view, forgotten)


NOTABLE = tuple(card for card in FULL_PACK.cards if card.rank == "Q")
LOOKING_AHEAD = {"points to bury", "keep an ace", "make a void", "plan the trump", "shed a winner"}


def rank_as_steady(view: SheepheadView) -> Ranking:
    return overlooking(rank(view, slips_the_mind(view, NOTABLE)), LOOKING_AHEAD)


BOTS: Mapping[Level, Bot[SheepheadView]] = {
    Level.CASUAL: casual,
    Level.STEADY: wavering(rank_as_steady, how_often=0.3, within=4.0),
    Level.SHARP: decisive(rank),
}
