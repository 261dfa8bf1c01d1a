"""Arguments for a card that are true in words, but that the coach must not give.

Another card does the same job better, or the card that is kept can do no good, or the argument
passes over what a player would think of first. Each argument is known here by its idea.
"""

from audiogame.engine.cards import Suit
from audiogame.games.sheephead.coach.arguments import FEW, RICH, CardPair
from audiogame.games.sheephead.coach.situation import Situation

SPARING = ("give less", "risk less", "add less")
"""The ideas about putting fewer points on the trick."""
GIVING = ("schmear", "give points", "unload", "lead points")
"""The ideas about putting more points on the trick."""
THRIFTY = ("go ahead cheaply", "draw cheaply", "win cheaply", "keep the stronger")
"""The ideas about doing the same job with a lower card."""
TO_WIN_LATER = ("keep the stronger", "keep a winner", "keep a trump", "lean trick", "likelier led")
"""The ideas that keep the rival so that it can win a later trick."""
TO_USE_LATER = (*THRIFTY, "leave it to a friend", "wait for a friend")
"""The ideas that keep the rival for its strength or for its points."""
FOR_THE_LAST = (*TO_WIN_LATER, "clear the way", "hold trump back", "nothing to draw")
"""The ideas that, with two cards left, count on the rival to win the last trick."""
CLASHES = (
    (GIVING, (*SPARING, "keep points", "as strong, and cheaper")),
    (("a friend may trump", "force the picker", "long suit"), ("others can follow", "top fail")),
    (("take it", "take one", "harder to beat"), ("get overtaken", "lead a loser", "unload")),
    (("hedge",), (*SPARING, "keep points")),
    (("guard a ten",), ("risk less", "keep points")),
    (("take one",), ("keep a winner",)),
    (("take it",), ("make sure", "clinch", "bank points")),
    (("trump the call",), ("win cheaply", "bank points")),
    (("lead points", "give points"), ("a friend may trump", "others can follow")),
    (("keep a trump",), ("it may be beaten", "lean trick", "leave it to a friend", "lead fail")),
)
"""Pairs of groups of ideas. An idea of one group would repeat or deny an idea of the other."""


def is_misleading(pair: CardPair, idea: str) -> bool:
    """Whether the argument with this idea would teach the wrong thing about these two cards."""
    if _is_outdone(pair, idea) or _counts_on_a_lost_last_trick(pair, idea):
        return True
    if pair.situation.view.leaster:
        return idea == "unload" and throws_its_best_hope(pair) and pair.card.points < RICH
    if _misses_the_point(pair, idea):
        return True
    if idea in TO_WIN_LATER or (idea in TO_USE_LATER and not pair.is_cheaper):
        return not _can_win_later(pair)
    return False


def can_follow(idea: str, other: str) -> bool:
    """Whether one argument can follow another without repeating it or seeming to deny it."""
    return idea != other and not any(
        (idea in ours and other in theirs) or (other in ours and idea in theirs)
        for ours, theirs in CLASHES
    )


def throws_its_best_hope(pair: CardPair) -> bool:
    """Whether, in a leaster with no trick yet, the card wastes the best chance of winning one."""
    situation, card = pair.situation, pair.card
    if card.goes_ahead or situation.view.board.tricks[situation.view.seat]:
        return False
    if not situation.trump:
        return not card.higher_out
    is_replaceable = any(
        situation.count_higher(other) == card.higher_out for other in situation.trump[:-1]
    )
    return card.card == situation.trump[-1] and not is_replaceable


def _counts_on_a_lost_last_trick(pair: CardPair, idea: str) -> bool:
    """Whether the argument needs a card to win the last trick, which that card cannot do."""
    situation, card, rival = pair.situation, pair.card, pair.rival
    if len(situation.view.hand) != 2:
        return False
    if idea == "shed a winner":
        return not situation.may_win_the_last(card, rival)
    is_for_its_strength = idea in TO_USE_LATER and not pair.is_cheaper
    return (idea in FOR_THE_LAST or is_for_its_strength) and not situation.may_win_the_last(
        rival, card
    )


def _is_outdone(pair: CardPair, idea: str) -> bool:
    """Whether another card, which fares the same in this trick, does better at what is argued."""
    card = pair.card
    alike = [o for o in pair.situation.playable if o.goes_ahead == card.goes_ahead]
    if idea in SPARING:
        return any(o.points + 1 < card.points for o in alike if not o.outranks(card))
    if idea in GIVING:
        return any(o.points > card.points + FEW for o in alike)
    if idea == "as strong, and richer":
        equals = (o for o in alike if o.suit is card.suit and o.higher_out == card.higher_out)
        return any(o.points > card.points + FEW for o in equals)
    if idea in THRIFTY:
        lower = (o for o in alike if o.suit is card.suit and o.is_sure == card.is_sure)
        return any(
            card.outranks(o) and (o.higher_out > card.higher_out or o.points + FEW < card.points)
            for o in lower
        )
    return False


def _can_win_later(pair: CardPair) -> bool:
    """Whether the rival is high enough to win a later trick, and may get the chance."""
    situation, rival = pair.situation, pair.rival
    is_the_last, trump_out = len(situation.view.hand) == 2, len(situation.out[Suit.TRUMP])
    if rival.is_trump:
        return not is_the_last or rival.higher_out < FEW
    if rival.higher_out or not rival.points or (is_the_last and trump_out >= FEW):
        return False
    keeps_trump = any(card != pair.card.card for card in situation.trump)
    return bool(situation.out[rival.suit]) or keeps_trump or pair.card.is_sure


def _misses_the_point(pair: CardPair, idea: str) -> bool:
    """Whether the argument passes over a card or a fact that a player would think of first."""
    situation, card, rival = pair.situation, pair.card, pair.rival
    playable = situation.playable
    if not situation.trick.plays:
        return False
    holder = situation.trick.winning.seat
    if idea == "keep points" and holder in situation.friends:
        return True
    if idea in ("leave it to a friend", "give points") and _a_foe_can_trump_a_friend(situation):
        return True
    if card.goes_ahead:
        return False
    if idea == "give points":
        return holder in situation.foes and any(o.is_sure for o in playable)
    if idea in ("it may be beaten", "wait for a friend", "lean trick"):
        return any(o.goes_ahead and o.points + FEW < rival.points for o in playable)
    if idea == "keep the stronger":
        return any(o.goes_ahead for o in playable)
    return idea == "keep points" and not any(each.goes_ahead for each in playable)


def _a_foe_can_trump_a_friend(situation: Situation) -> bool:
    """Whether a friend is winning with fail that an opponent still to play is known to lack."""
    holder, best = situation.trick.winning
    suit = situation.view.pack.suit(best)
    foes = (seat for seat in situation.after_you if seat in situation.foes)
    return holder in situation.friends and any(
        suit in situation.voids[seat] and situation.may_hold(seat, Suit.TRUMP) for seat in foes
    )
