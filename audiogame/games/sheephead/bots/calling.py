"""How Sharp calls a partner, lays a card under, and cracks at Sheephead."""

from audiogame.ai.ranking import RankedMove, Ranking, ranked
from audiogame.engine.cards import Card, Cards, Suit
from audiogame.games.sheephead.calling import callable_cards, goes_under
from audiogame.games.sheephead.house import House, Partner
from audiogame.games.sheephead.model import ALONE, CRACK, FULL_PACK, PASS, SheepheadView

TRUMP_WORTH = {"QC": 20, "QS": 16, "QH": 13, "QD": 12, "JC": 10, "JS": 9, "JH": 9, "JD": 9}
DIAMOND_WORTH = 8
"""Roughly the card points that each trump brings to its side."""
SIDE_ACE = 3.5
"""The worth of a fail ace that is kept. Against a called ace, opponents lead another suit first."""

# Trump worths, by the number of players.
ENOUGH_ALONE = {4: 70, 5: 68, 6: 60}
ENOUGH_TO_CRACK = {3: 50, 4: 48, 5: 38, 6: 31}
ENOUGH_TO_RECRACK = {3: 90, 4: 50, 5: 55, 6: 53}
EVEN_STAKES = 6.0
"""How much more a crack needs, and how much less a recrack, where a lost pick pays only single."""
LONE_PICKER = 18.0
"""Against cracking a picker who chose to go alone, and so has the top trump."""
VOID_IN_THE_CALL = 5.0
POINT_BURIED = 0.55
USUAL_BURY = 15
SHORT_SUIT = 3.0
"""Each card of the called suit that the picker has seen is one fewer for the others to follow."""
NO_CALL = 40.0
GOING_UNDER = 4.0
"""What going under costs, beside the card that is laid under."""
POINT_UNDER = 0.3
"""The worth of each point that is laid under. The partner's ace usually takes it."""


def trump_worth(held: Cards) -> int:
    """The strength of the trump among these cards: roughly the card points that they will bring."""
    return sum(TRUMP_WORTH.get(card, DIAMOND_WORTH) for card in FULL_PACK.of_suit(held, Suit.TRUMP))


def price_of_the_call(house: House, kept: Cards, buried: Cards) -> float:
    """What a bury costs, in card points, by leaving no ace to call or only one to go under for."""
    if house.partner_by is not Partner.CALLED_ACE:
        return 0.0
    alone = min(NO_CALL, max(0, 3 * (ENOUGH_ALONE[house.players] - trump_worth(kept))))
    if not (calls := callable_cards(house.partner_by, kept, buried)):
        return alone
    return min(alone, GOING_UNDER + min(map(_power, kept))) if goes_under(calls[0], kept) else 0.0


def price_of_the_suit(house: House, kept: Cards, buried: Cards) -> float:
    """What a bury costs, in card points, by shortening the suit that the picker will call.

    An opponent is then likelier to trump the called ace.
    """
    if house.partner_by is not Partner.CALLED_ACE:
        return 0.0
    calls = callable_cards(house.partner_by, kept, buried)
    gone = (len(FULL_PACK.of_suit(buried, card.printed_suit)) for card in calls)
    return SHORT_SUIT * min(gone, default=0)


def _power(card: Card) -> float:
    """What a card is worth as a winner, if it is kept."""
    return 2 * trump_worth((card,)) or (SIDE_ACE if card.rank == "A" else 0.0)


def rank_calls(view: SheepheadView) -> Ranking:
    """Rank the cards that the picker may call, and going alone, as Sharp does."""
    assert view.prompt
    alone = trump_worth(view.hand) - ENOUGH_ALONE[view.terms.players]
    calls = [_weigh_call(view, Card(entry)) for entry in view.prompt.legal if entry != ALONE]
    best = max((call.merit for call in calls), default=0.0)
    return ranked([*calls, RankedMove((ALONE,), {"trump": alone, "the best call": best})])


def _weigh_call(view: SheepheadView, card: Card) -> RankedMove:
    seen = view.pack.of_suit((*view.hand, *view.buried), view.pack.suit(card))
    return RankedMove((card,), {"a short suit": -SHORT_SUIT * len(seen)})


def rank_unders(view: SheepheadView) -> Ranking:
    """Rank the picker's cards for laying under, face down, as Sharp does: points, but no winner."""
    return ranked(
        RankedMove(
            (card,),
            {"keep a winner": -_power(card), "points": POINT_UNDER * view.pack.points([card])},
        )
        for card in view.hand
    )


def rank_cracks(view: SheepheadView) -> Ranking:
    """Rank cracking (or, for the picker, recracking) against passing, as Sharp does."""
    assert view.prompt
    house, phase = view.terms.house, view.prompt.phase
    enough = (ENOUGH_TO_CRACK if phase == CRACK else ENOUGH_TO_RECRACK)[house.players]
    even = 0.0 if house.loss_doubles else EVEN_STAKES
    reasons = {
        "trump": trump_worth(view.hand) - enough,
        "even stakes": -even if phase == CRACK else even,
    }
    if phase == CRACK:
        is_void = view.awaited is not None and not view.pack.of_suit(view.hand, view.awaited)
        reasons["a lone picker"] = -LONE_PICKER if view.went_alone else 0.0
        reasons["trump the called suit"] = VOID_IN_THE_CALL if is_void else 0.0
    else:
        reasons["points buried"] = POINT_BURIED * (view.pack.points(view.buried) - USUAL_BURY)
    moves = RankedMove((PASS,), {}), RankedMove((phase,), reasons)
    return ranked(move for move in moves if move.choice[0] in view.prompt.legal)
