"""What to call, what to lay under, and whether to crack."""

from audiogame.ai.ranking import Move, Ranking, ranked
from audiogame.engine.cards import Card, Cards, Suit
from audiogame.games.sheephead.calling import callable_cards, goes_under
from audiogame.games.sheephead.house import House, Partner
from audiogame.games.sheephead.model import ALONE, CRACK, FULL_PACK, PASS, SheepheadView

TRUMP_WORTH = {"QC": 20, "QS": 16, "QH": 13, "QD": 12, "JC": 10, "JS": 9, "JH": 9, "JD": 9}
DIAMOND_WORTH = 8
"""Roughly the card points that each trump brings to its side."""
SIDE_ACE = 3.5
"""Kept in hand. Against a called ace, the opponents lead another suit first."""

# Trump worths, by the number of players.
ENOUGH_ALONE = {4: 70, 5: 68, 6: 60}
ENOUGH_TO_CRACK = {3: 50, 4: 48, 5: 38, 6: 31}
ENOUGH_TO_RECRACK = {3: 90, 4: 50, 5: 55, 6: 53}
EVEN_STAKES = 6.0
"""How much more a crack needs, and how much less a recrack, where a lost pick pays only single."""
LONE_PICKER = 18.0
"""Whoever chooses to go alone has the top trump."""
VOID_IN_THE_CALL = 5.0
POINT_BURIED = 0.55
USUAL_BURY = 15
SHORT_SUIT = 3.0
"""Each card of the called suit that the picker has seen is one fewer for the others to follow."""
NO_CALL = 40.0
GOING_UNDER = 4.0
"""Beside the card that it costs."""
POINT_UNDER = 0.3
"""The partner's ace usually takes it."""


def trump_worth(held: Cards) -> int:
    return sum(TRUMP_WORTH.get(card, DIAMOND_WORTH) for card in FULL_PACK.of_suit(held, Suit.TRUMP))


def price_of_the_call(house: House, kept: Cards, buried: Cards) -> float:
    """What a bury gives up by leaving only a card under, or nothing to call."""
    if house.partner_by is not Partner.CALLED_ACE:
        return 0.0
    alone = min(NO_CALL, max(0, 3 * (ENOUGH_ALONE[house.players] - trump_worth(kept))))
    if not (calls := callable_cards(house.partner_by, kept, buried)):
        return alone
    return min(alone, GOING_UNDER + min(map(_power, kept))) if goes_under(calls[0], kept) else 0.0


def price_of_the_suit(house: House, kept: Cards, buried: Cards) -> float:
    """What a bury gives up by shortening the suit to call, so that an opponent may trump it."""
    if house.partner_by is not Partner.CALLED_ACE:
        return 0.0
    calls = callable_cards(house.partner_by, kept, buried)
    gone = (len(FULL_PACK.of_suit(buried, card.printed_suit)) for card in calls)
    return SHORT_SUIT * min(gone, default=0)


def _power(card: Card) -> float:
    return 2 * trump_worth((card,)) or SIDE_ACE * (card.rank == "A")


def rank_calls(view: SheepheadView) -> Ranking:
    assert view.prompt
    alone = trump_worth(view.hand) - ENOUGH_ALONE[view.terms.players]
    calls = [_weigh_call(view, Card(entry)) for entry in view.prompt.legal if entry != ALONE]
    best = max((call.merit for call in calls), default=0.0)
    return ranked([*calls, Move((ALONE,), {"trump": alone, "the best call": best})])


def _weigh_call(view: SheepheadView, card: Card) -> Move:
    seen = view.pack.of_suit((*view.hand, *view.buried), view.pack.suit(card))
    return Move((card,), {"a short suit": -SHORT_SUIT * len(seen)})


def rank_unders(view: SheepheadView) -> Ranking:
    return ranked(
        Move(
            (card,),
            {"keep a winner": -_power(card), "points": POINT_UNDER * view.pack.points([card])},
        )
        for card in view.hand
    )


def rank_cracks(view: SheepheadView) -> Ranking:
    """And recracks."""
    assert view.prompt
    house, phase = view.terms.house, view.prompt.phase
    enough = (ENOUGH_TO_CRACK if phase == CRACK else ENOUGH_TO_RECRACK)[house.players]
    reasons = {
        "trump": trump_worth(view.hand) - enough,
        "even stakes": (not house.loss_doubles) * (-EVEN_STAKES if phase == CRACK else EVEN_STAKES),
    }
    if phase == CRACK:
        is_void = view.awaited is not None and not view.pack.of_suit(view.hand, view.awaited)
        reasons["a lone picker"] = -LONE_PICKER * view.went_alone
        reasons["trump the called suit"] = VOID_IN_THE_CALL * is_void
    else:
        reasons["points buried"] = POINT_BURIED * (view.pack.points(view.buried) - USUAL_BURY)
    moves = Move((PASS,), {}), Move((phase,), reasons)
    return ranked(move for move in moves if move.choice[0] in view.prompt.legal)
