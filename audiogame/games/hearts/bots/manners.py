"""The cards that would make an onlooker groan. No level below Expert plays one.

It goes by the cards as they are, so that no lapse of memory leads to one.
"""

from audiogame.engine.cards import Card, Cards, without
from audiogame.games.hearts.bots import moon
from audiogame.games.hearts.model import PACK, QUEEN, HeartsView


def is_plainly_bad(view: HeartsView, card: Card) -> bool:
    assert view.prompt
    trick, suit, legal = view.board.trick, PACK.suit(card), view.prompt.cards
    if not trick.plays:
        out = PACK.of_suit(view.outstanding, suit)
        return not (_higher_than(card, out) if card == QUEEN else out)
    if not view.board.taken and suit is trick.led:
        return card != legal[-1]
    if QUEEN in legal and PACK.beats(QUEEN, trick.winning.card):
        return card == QUEEN
    higher_ducks = without(_higher_than(card, legal), _higher_than(trick.winning.card, legal))
    keeps_trouble = card != QUEEN if QUEEN in legal else suit is trick.led and bool(higher_ducks)
    # Against a likely moon, the queen or a high card may be worth keeping.
    return keeps_trouble and moon.alarm(view) <= moon.EACH_HAUL


def _higher_than(card: Card, cards: Cards) -> Cards:
    return tuple(other for other in cards if PACK.beats(other, card))
