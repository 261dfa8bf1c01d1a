"""What to call, what to lay under, and whether to crack."""

from audiogame.ai.ranking import Move, Ranking, ranked
from audiogame.engine.cards import Card, Cards, Suit
from audiogame.games.sheephead.calling import callable_cards, goes_under
from audiogame.games.sheephead.house import House, Partner
from audiogame.games.sheephead.model import ALONE, CRACK, FULL_PACK, PASS, SheepheadView

TRUMP_WORTH = {"QC": 20, "QS": 16, "QH": 13, "QD": 12, "JC": 10, "JS": 9, "JH": 9, "JD": 9}
DIAMOND_WORTH = 8
"""Roughly the card points that each trump brings to its side."""
FAIL_ACE = 13.0
"""Kept in hand, it may take a trick."""

# Trump worths, by the number of players.
ENOUGH_ALONE = {4: 70, 5: 68, 6: 60}
ENOUGH_TO_CRACK = {3: 50, 4: 47, 5: 37, 6: 29}
ENOUGH_TO_RECRACK = {3: 88, 4: 50, 5: 54, 6: 52}
EVEN_STAKES = 6.0
"""How much more a crack needs, and how much less a recrack, where a lost pick pays only single."""
SHORT_SUIT = 2.0
"""Each card of the called suit that the picker has seen is one fewer for the others to follow."""
NO_CALL = 40.0
GOING_UNDER = 10.0
"""Beside the card that it costs. It is no void, either."""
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


def _power(card: Card) -> float:
    return 2 * trump_worth((card,)) or FAIL_ACE * (card.rank == "A")


def rank_calls(view: SheepheadView) -> Ranking:
    assert view.prompt
    alone = trump_worth(view.hand) - ENOUGH_ALONE[view.terms.players]
    calls = [_weigh_call(view, Card(entry)) for entry in view.prompt.legal if entry != ALONE]
    best = max((call.merit for call in calls), default=0.0)
    return ranked([*calls, Move((ALONE,), {"trump": alone, "the best call": best})])


def _weigh_call(view: SheepheadView, card: Card) -> Move:
    pack, suit = view.pack, view.pack.suit(card)
    held, buried = pack.of_suit(view.hand, suit), pack.of_suit(view.buried, suit)
    return Move((card,), {"a short suit": -SHORT_SUIT * (2 * len(held) + len(buried))})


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
    moves = Move((PASS,), {}), Move((phase,), reasons)
    return ranked(move for move in moves if move.choice[0] in view.prompt.legal)
