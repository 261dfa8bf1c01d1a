"""Ways in which a hint can argue against its own move, though each sentence of it is true.

Each is a pattern in the hint's words, and what must be so of the move wherever it is heard.
"""

import re

from tests.coach.hearing import CARD, Words
from tests.coach.spades_plan_claims import sure_spades
from tests.coach.spades_truth import Open


def suited(t, is_higher):
    """The legal cards of the move's suit that are higher than it, or else lower."""
    others = t.of(t.others, t.suit(t.card))
    return [card for card in others if t.beats(card, t.card) == is_higher]


def is_lowest(t, _hint):
    return not suited(t, is_higher=False)


def is_cheapest(t, _hint):
    return all(t.ahead(card) != t.ahead() for card in suited(t, is_higher=False))


def is_highest(t, _hint):
    return not suited(t, is_higher=True)


def needs_no_fight(t, hint):
    """The contract is made or certain, or your tricks cannot help it."""
    needs = t.needs() - ("trick makes your contract" in hint)
    return needs <= sure_spades(t) or not t.counts(0)


def loses_if_it_can(t, _hint):
    if not t.trick:
        may_be_trumped = (
            t.out_in("S")
            and not t.it.spade
            and (len(t.it.out) < 3 or any(t.may_trump(seat, t.it.suit) for seat in (1, 3)))
        )
        return t.it.above or may_be_trumped or all(Open(t, card).top for card in t.legal)
    is_ours_anyway = t.is_winning(2) and (t.last or t.best.sure)
    return not t.ahead() or is_ours_anyway or all(map(t.ahead, t.legal))


def can_still_set_them(t, _hint):
    is_lost = t.trick and not (t.ahead() or t.is_winning(2) or 2 in t.after)
    return not (is_lost and t.needs(1) == 1)


def keeps_nothing_that_it_would_empty(_t, hint):
    kept = {
        card[1] for words in re.findall(f"keeps the {CARD}", hint) for card in Words(words).cards
    }
    emptied = re.findall(r"(?:Fewer|Emptying(?: your)?) (\w+)", hint)
    return kept.isdisjoint(Words(suit).suit for suit in emptied)


IMPLIED = {
    r"(?i)(?<!then )\b(play|lead|throw) low\b|your lowest is": is_lowest,
    r"as (cheaply|low) as you can": is_cheapest,
    r"so play high|Play high": is_highest,
    r"so avoid bags|To avoid bags": needs_no_fight,
    r"so (avoid|give them) bags": loses_if_it_can,
    r"Win \d+ more tricks? to defeat": can_still_set_them,
    r"^(By rule of thumb: )?Pass the": keeps_nothing_that_it_would_empty,
}


def contradictions(truth, hint):
    """The names of what the hint implies of its move, and is not so."""
    heard = (holds for pattern, holds in IMPLIED.items() if re.search(pattern, hint))
    return [holds.__name__ for holds in heard if not holds(truth, hint)]
