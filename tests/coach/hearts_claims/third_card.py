"""Checks of what the coach says at Hearts about a card beside the move and its rival."""

from tests.coach.hearts_claims.common import is_lowest


def hides(t, card):
    high = t.with_card(card.card)
    lowest, ours = t.with_card(high.held[0]), t.with_card(t.held[0])
    is_tempting = card.card in t.kept and high.share > t.share
    return t.is_discard and is_tempting and lowest.share < min(1 / 2, ours.share)


THIRD_CARD = {
    "Keep {card} to catch the jack.": lambda t, card: (
        t.jack_counts and "JD" in t.unseen and card.card in t.kept and t.beats(card.card, "JD")
    ),
    "Your lead is sure to lose.": lambda t: not t.trick and 0 not in t.possible_winners(),
    "Most {suits} still out beat your lead.": lambda t, suits: (
        not t.trick and suits.suit == t.card[1] and len(t.higher) > len(t.lower)
    ),
    "This one is sure to lose.": lambda t: t.ducks,
    "Duck as high as you can.": lambda t: (
        t.cover and [t.card] == [card for card in t.held if not t.ahead(card)][-1:]
    ),
    "Spend your highest spade below the queen.": lambda t: (
        t.cover and [t.card] == t.guards(t.held)[-1:]
    ),
    "Your lower ones are no safer.": lambda t: t.cover and is_lowest(t),
    "Your lowest is likeliest to lose.": lambda t: not t.cover and t.may_lose,
    "{card} can hide behind a low one.": hides,
}
