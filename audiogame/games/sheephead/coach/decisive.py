"""Which arguments decide nothing: another card gains more, or the kept card can do no good."""

from audiogame.engine.cards import Suit
from audiogame.games.sheephead.coach.duel import FEW, LEAN, Duel

SPARING = ("give less", "risk less", "add less")
GIVING = ("schmear", "give points", "unload")
THRIFTY = ("go ahead cheaply", "draw cheaply", "win cheaply", "keep the stronger")
TO_WIN_LATER = ("keep the stronger", "keep a winner", "keep a trump", "lean trick", "likelier led")
TO_USE_LATER = (*THRIFTY, "leave it to a friend", "wait for a friend")
FOR_THE_LAST = (*TO_WIN_LATER, "clear the way", "hold trump back", "nothing to draw")


def is_decisive(duel: Duel, idea: str) -> bool:
    if _is_outdone(duel, idea) or _counts_on_a_lost_last_trick(duel, idea):
        return False
    if duel.reading.view.leaster:
        return not (idea == "unload" and throws_its_best_hope(duel) and duel.card.points < LEAN)
    if _misses_the_point(duel, idea):
        return False
    if idea in TO_WIN_LATER:
        return _can_win_later(duel)
    if idea in TO_USE_LATER:
        return _can_win_later(duel) or duel.rival.points > duel.card.points
    return True


def throws_its_best_hope(duel: Duel) -> bool:
    """In a leaster with no trick yet, it wastes the card that is likeliest to win one."""
    reading, card = duel.reading, duel.card
    if card.takes or reading.view.board.tricks[reading.view.seat]:
        return False
    if not reading.trump:
        return not card.above
    is_replaceable = any(reading.above(other) == card.above for other in reading.trump[:-1])
    return card.card == reading.trump[-1] and not is_replaceable


def _counts_on_a_lost_last_trick(duel: Duel, idea: str) -> bool:
    """It speaks of a card winning later, when the only later trick is out of that card's reach."""
    reading, card, rival = duel.reading, duel.card, duel.rival
    if len(reading.view.hand) != 2:
        return False
    if idea == "shed a winner":
        return not reading.may_win_the_last(card, rival)
    is_for_its_strength = idea in TO_USE_LATER and not duel.is_cheaper
    return (idea in FOR_THE_LAST or is_for_its_strength) and not reading.may_win_the_last(
        rival, card
    )


def _is_outdone(duel: Duel, idea: str) -> bool:
    """Another card, which fares the same in this trick, does better at what is argued."""
    card = duel.card
    alike = [o for o in duel.reading.options if o.takes == card.takes]
    if idea in SPARING:
        return any(o.points < card.points for o in alike)
    if idea in GIVING:
        return any(o.points > card.points + FEW for o in alike)
    if idea in THRIFTY:
        lower = (o for o in alike if o.suit is card.suit and o.is_sure == card.is_sure)
        return any(
            card.outranks(o) and (o.above > card.above or o.points + FEW < card.points)
            for o in lower
        )
    return False


def _can_win_later(duel: Duel) -> bool:
    """The rival is high enough, and somebody may lead to it."""
    reading, rival = duel.reading, duel.rival
    is_the_last, trump_out = len(reading.view.hand) == 2, len(reading.out[Suit.TRUMP])
    if rival.is_trump:
        return not is_the_last or rival.above < FEW
    if rival.above > 1 or (is_the_last and trump_out >= FEW):
        return False
    keeps_trump = any(card != duel.card.card for card in reading.trump)
    return len(reading.out[rival.suit]) > rival.above or keeps_trump or duel.card.is_sure


def _misses_the_point(duel: Duel, idea: str) -> bool:
    """It passes over the card, or the fact, that a player would think of first."""
    reading, card, rival = duel.reading, duel.card, duel.rival
    options = reading.options
    if idea == "fresh winner":
        tops = (o for o in options if o.takes and not (o.above or o.is_trump))
        led = reading.times_led(card.suit)
        return any(o.suit is not card.suit and reading.times_led(o.suit) <= led for o in tops)
    if card.takes or not reading.trick.plays:
        return False
    holder = reading.trick.winning.seat
    if idea == "give points":
        return holder in reading.foes and any(o.is_sure for o in options)
    if idea in ("it may be beaten", "wait for a friend", "lean trick"):
        return any(o.takes and o.points + FEW < rival.points for o in options)
    if idea == "keep the stronger":
        return any(o.takes for o in options)
    return idea == "keep points"
