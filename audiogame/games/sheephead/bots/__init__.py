"""The opponents at Sheephead, all but Expert."""

from collections.abc import Mapping
from itertools import combinations
from random import Random

from audiogame.ai.memory import forgotten_cards
from audiogame.ai.ranking import Ranking, decisive, overlooking, wavering
from audiogame.ai.search import Level
from audiogame.engine.cards import Card, Cards, Pack, Suit, without
from audiogame.engine.prompts import PLAY, Choice
from audiogame.engine.rules import Bot
from audiogame.games.sheephead.bots.calling import rank_calls, rank_cracks, rank_unders
from audiogame.games.sheephead.bots.manners import is_plainly_bad
from audiogame.games.sheephead.bots.picking import rank_buries, rank_pick_and_pass
from audiogame.games.sheephead.bots.playing import rank_plays
from audiogame.games.sheephead.calling import callable_cards, goes_under
from audiogame.games.sheephead.house import Partner
from audiogame.games.sheephead.model import (
    ALONE,
    BLIND_SIZE,
    BURY,
    CALL,
    CRACK,
    FULL_PACK,
    PASS,
    PICK,
    RECRACK,
    UNDER,
    Role,
    SheepheadView,
)

TRUMP_TO_PICK = {3: 6, 4: 4, 5: 4, 6: 3}
"""How many trump Casual needs to pick, by the number of players."""


def casual(view: SheepheadView, _rng: Random) -> Choice:
    """Casual's move at Sheephead: pick by counting trump, and win tricks as cheaply as it can."""
    prompt = view.prompt
    assert prompt
    if prompt.phase == PLAY:
        tabled = view.as_tabled
        legal = tuple(map(view.as_played, prompt.cards))
        sound = tuple(card for card in legal if not is_plainly_bad(tabled, card))
        return (view.as_held(_play(tabled, _weakest_first(view.pack, sound or legal))),)
    if prompt.phase == BURY:
        return _bury(view)
    if prompt.phase == UNDER:
        return _weakest_first(view.pack, view.hand)[:1]
    if prompt.forced:
        return prompt.legal
    if prompt.phase == CALL:
        return (next(entry for entry in prompt.legal if entry != ALONE),)
    trump = view.pack.of_suit(view.hand, Suit.TRUMP)
    enough = TRUMP_TO_PICK[view.terms.players] + (2 if prompt.phase == RECRACK else 0)
    return (prompt.phase if len(trump) >= enough else PASS,)


def _bury(view: SheepheadView) -> Cards:
    """Casual's bury: the weakest cards, but any other fail card to keep an ace that it can call."""
    rule = view.terms.house.partner_by

    def spoils_the_call(buried: Cards) -> bool:
        kept = without(view.hand, buried)
        return all(goes_under(card, kept) for card in callable_cards(rule, kept, buried))

    buries = list(combinations(_weakest_first(view.pack, view.hand), BLIND_SIZE))
    if rule is not Partner.CALLED_ACE:
        return buries[0]
    return min(buries, key=lambda b: (len(view.pack.of_suit(b, Suit.TRUMP)), spoils_the_call(b)))


def _play(view: SheepheadView, legal: Cards) -> Card:
    pack, trick = view.pack, view.board.trick
    if view.leaster:
        return legal[0]
    if not trick.plays:
        fail = pack.of_suit(legal, view.awaited) or without(legal, pack.suits[Suit.TRUMP])
        return fail[-1] if fail and view.role is Role.OPPONENT else legal[-1]
    winners = [card for card in legal if pack.beats(card, trick.winning.card)]
    return winners[0] if winners and trick.winning.seat not in view.own_side else legal[0]


def _weakest_first(pack: Pack, held: Cards) -> Cards:
    return tuple(sorted(held, key=lambda c: (pack.suit(c) is Suit.TRUMP, pack.strength(c))))


_BEFORE_PLAY = {
    PICK: rank_pick_and_pass,
    BURY: rank_buries,
    CALL: rank_calls,
    UNDER: rank_unders,
    CRACK: rank_cracks,
    RECRACK: rank_cracks,
}


def rank(view: SheepheadView, forgotten: Cards = (), experienced: bool = True) -> Ranking:
    """Rank the moves that the view's prompt allows, in any phase, as Sharp does, best first."""
    assert view.prompt
    phase = view.prompt.phase
    return rank_plays(view, forgotten, experienced) if phase == PLAY else _BEFORE_PLAY[phase](view)


NOTABLE = tuple(card for card in FULL_PACK.cards if card.rank == "Q")
"""The cards that Steady remembers."""
LOOKING_AHEAD = {
    "others have passed",
    "points to bury",
    "keep an ace",
    "make a void",
    "plan the trump",
    "shed a winner",
    "a short suit",
    "trump the called suit",
    "points buried",
}
"""The reasons that Steady does not think of."""


def rank_as_steady(view: SheepheadView) -> Ranking:
    """Rank the moves as Steady does: like Sharp, with less memory, foresight and experience."""
    return overlooking(rank(view, forgotten_cards(view, NOTABLE), experienced=False), LOOKING_AHEAD)


BOTS: Mapping[Level, Bot[SheepheadView]] = {
    Level.CASUAL: casual,
    Level.STEADY: wavering(rank_as_steady, how_often=0.3, within=4.0),
    Level.SHARP: decisive(rank),
}
