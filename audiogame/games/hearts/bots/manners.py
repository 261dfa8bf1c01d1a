"""Plainly bad cards at Hearts: those that anyone watching would know for mistakes.

No level below Expert plays one. They are judged by the true cards in view, so no lapse of memory
leads to one.
"""

from audiogame.engine.cards import Card, Cards
from audiogame.games.hearts.bots import jack, moon
from audiogame.games.hearts.model import JACK, PACK, QUEEN, HeartsView


def is_plainly_bad(view: HeartsView, card: Card) -> bool:
    """Whether playing this card is an obvious mistake, such as taking a trick with the queen."""
    assert view.prompt
    trick, suit, legal = view.board.trick, PACK.suit(card), view.prompt.cards
    if jack.takes_it(view, card):
        return False
    if not trick.plays:
        out = PACK.of_suit(view.outstanding, suit)
        if card == JACK and view.jack_at_stake:
            return True
        return not (_higher_than(card, out) if card == QUEEN else out)
    losers = tuple(other for other in legal if not PACK.beats(other, trick.winning.card))
    if card == JACK and view.jack_at_stake and card in losers:
        return len(losers) > 1
    if view.points_barred and suit is trick.led:
        return card != legal[-1]
    if QUEEN in legal and PACK.beats(QUEEN, trick.winning.card):
        return card == QUEEN
    higher_ducks = [duck for duck in _higher_than(card, losers) if not jack.is_prized(view, duck)]
    keeps_trouble = card != QUEEN if QUEEN in legal else suit is trick.led and bool(higher_ducks)
    # Against a likely moon, the queen or a high card may be worth keeping.
    return keeps_trouble and moon.alarm(view) <= moon.ALARM_PER_TRICK


def _higher_than(card: Card, cards: Cards) -> Cards:
    return tuple(other for other in cards if PACK.beats(other, card))
