"""Checks of what the Spades coach says about which card follows best, to win tricks."""

from tests.coach.spades_bid_claims import holds
from tests.coach.spades_lead_claims import (
    is_longest,
    is_low,
    is_weakest,
    saves,
    waits,
    worth_saving,
)
from tests.coach.spades_plan_claims import cheapest_winner
from tests.coach.spades_truth import FOES, NEXT, PARTNER, Open


def foe_is_winning(t):
    return any(map(t.is_winning, FOES))


def guards(t, card):
    return waits(t, card, t.rv.suit) and len(t.rv.held) - 1 == len(Open(t, card.card).above)


def trumps_higher(t):
    return t.both_win and t.it.trumps and t.is_higher and t.rv.above and not t.lacks(NEXT, "S")


def is_discard(t):
    return t.trick and t.it.suit not in (t.led, "S")


def other_discards(t):
    return [Open(t, card) for card in t.hand if card[1] not in (t.it.suit, "S")]


def saves_a_spade(t):
    return t.only_rival_wins and t.rv.trumps and not t.it.spade


def partner_has_won(t):
    return t.last and t.possible_winners() == {PARTNER} and t.only_rival_wins


def partner_may_win(t):
    can_win = t.after[-1:] == [PARTNER] and t.may_beat(PARTNER, t.it.card) and not t.nil(PARTNER)
    return can_win and saves(t) and worth_saving(t)


FOLLOWING = {
    "{partner} is losing, so play high: you are your side's last chance.": lambda t: (
        t.only_it_wins and foe_is_winning(t) and PARTNER not in t.after
    ),
    "Try to win: it beats {winner}'s {best}, and equals your highest {suit}.": lambda t: (
        t.it.ahead
        and t.it.card != t.it.held[-1]
        and all(t.beats(each, t.it.held[-1]) for each in t.it.above)
    ),
    "{next} plays last and may beat {partner}'s {best}, so go higher.": lambda t: (
        t.after == [NEXT]
        and t.is_winning(PARTNER)
        and t.only_it_wins
        and t.best.above
        and not t.lacks(NEXT, t.best.suit)
    ),
    "Winning it yourself lets you lead {card} next.": lambda t, card: (
        t.only_it_wins
        and t.possible_winners() == {0}
        and card.card in t.kept
        and card.card[1] != "S"
        and Open(t, card.card).top
    ),
    "{partner}'s {best} may win without help, so save {rival}.": lambda t: (
        t.is_winning(PARTNER)
        and t.only_rival_wins
        and len(t.best.above) < 3
        and t.best.height > 0.5
        and (t.nil(NEXT) or not t.may_trump(NEXT, t.best.suit))
    ),
    "Whatever beats {partner}'s {best} beats {rival} too, so play low.": lambda t: (
        t.is_winning(PARTNER)
        and t.only_rival_wins
        and all(t.beats(c, t.rv.card) for c in t.unseen if t.beats(c, t.best.card))
    ),
    "{Rival} will win a trick anyway, so lose a weak card now.": lambda t: (
        t.only_rival_wins and t.rv.spade and t.rv.sure and t.it.above
    ),
    "You play last, so win cheaply and keep {rival} for later.": lambda t: (
        t.last and t.both_win and t.is_lower
    ),
    "A cheap trump may be enough, so keep {rival} for later.": lambda t: (
        t.both_win and t.it.trumps and t.is_lower
    ),
    "{next} has no {suits}, so win cheaply and keep {rival}.": lambda t: (
        t.both_win and t.is_lower and t.lacks(NEXT, t.it.suit)
    ),
    "You have fewer {suits} than {rival_suits}, so can trump them sooner.": lambda t: (
        t.both_lose and t.spades and t.it.out and len(t.it.held) < len(t.rv.held)
    ),
    "Nobody else can lead {suits}, so it is unlikely ever to win.": lambda t: (
        t.both_lose and not t.spades and not t.it.out and t.rv.out
    ),
    "{next} has no {led} either, and could overtrump {rival}.": lambda t: (
        (trumps_higher(t) or saves_a_spade(t))
        and t.lacks(NEXT, t.led)
        and t.may_beat(NEXT, t.rv.card)
    ),
    "Few {led} are out, so {next} may overtrump {rival}.": lambda t: (
        trumps_higher(t) and len(t.out_in(t.led)) < 6
    ),
    "{partner} is winning, so play low and keep {rival}.": lambda t: (
        t.is_winning(PARTNER)
        and t.both_lose
        and t.is_lower
        and (t.last or t.nil(NEXT) or not t.may_trump(NEXT, t.best.suit))
    ),
    "You cannot beat {winner}'s {best}, so play low and keep {rival}.": lambda t: (
        not any(map(t.ahead, t.legal)) and t.is_lower
    ),
    "Throw a loser, and keep {rival}: no higher one is out.": lambda t: (
        t.both_lose and t.rv.top and t.it.above
    ),
    "Keep your low {rival_suits}: {card} needs them, to outlast higher cards.": lambda t, card: (
        t.both_lose and guards(t, card) and card.card != t.rv.card
    ),
    "Throw your weaker card: {rival} is nearer to being a winner.": lambda t: (
        t.both_lose and len(t.rv.above) < len(t.it.above) and t.rv.height >= 0.5
    ),
    "You have no {led}, so trump as cheaply as you can to beat {winner}.": lambda t: (
        t.only_it_wins and t.it.trumps and not t.of(t.hand, t.led) and cheapest_winner(t, t.it)
    ),
    "You have no {led}, and only this spade beats {winner}'s {best}.": lambda t: (
        t.it.trumps and not t.of(t.hand, t.led) and [*filter(t.ahead, t.legal)] == [t.card]
    ),
    "You play last, and only this card beats {winner}'s {best}, so take it.": lambda t: (
        t.last and foe_is_winning(t) and [*filter(t.ahead, t.legal)] == [t.card]
    ),
    "You play last, so take the trick from {winner} as cheaply as you can.": lambda t: (
        t.last and foe_is_winning(t) and t.only_it_wins and cheapest_winner(t, t.it)
    ),
    "It beats {winner}'s {best} cheaply, and may win or force out a high card.": lambda t: (
        t.only_it_wins and t.after and cheapest_winner(t, t.it)
    ),
    "It beats {winner}'s {best} cheaply, and keeps {rival} for later.": lambda t: (
        t.both_win and t.is_lower and cheapest_winner(t, t.it)
    ),
    "It beats {winner}'s {best}, and {rival} will be just as good later.": lambda t: (
        t.only_it_wins and t.same and t.it.above == t.rv.above
    ),
    "Play high, so that {next} must spend a high card to beat you.": lambda t: (
        t.it.ahead and t.is_higher and t.it.height >= 0.5 and not t.lacks(NEXT, t.it.suit)
    ),
    "{next} could still beat {partner}'s {best}, so trump, as low as you can.": lambda t: (
        t.is_winning(PARTNER)
        and t.only_it_wins
        and t.it.trumps
        and t.best.above
        and cheapest_winner(t, t.it)
    ),
    "{partner} has already won this trick, so play low rather than overtake.": lambda t: (
        partner_has_won(t) and is_low(t)
    ),
    "{partner} has already won this trick, so save your spades.": lambda t: (
        partner_has_won(t) and saves_a_spade(t)
    ),
    "Only a trump can beat {partner}'s {best}, so save your spades.": lambda t: (
        t.is_winning(PARTNER) and t.best.top and saves_a_spade(t)
    ),
    "{partner} plays last and may win this, so play low and save {rival}.": lambda t: (
        partner_may_win(t) and is_low(t)
    ),
    "{partner} plays last and may win this, so save your spades.": lambda t: (
        partner_may_win(t) and saves_a_spade(t)
    ),
    "Your {held} may win later anyway, so do not trump yet.": lambda t, held: (
        saves_a_spade(t) and held.suit == "S" and holds(t, held) and held.n > 3
    ),
    "No spade of yours can win this trick, so save them, and discard.": lambda t: (
        t.rv.spade and is_discard(t) and not any(map(t.ahead, t.spades))
    ),
    "Throw your weakest card: it is the least likely to win later.": lambda t: (
        is_discard(t) and is_weakest(t)
    ),
    "Throw low from your longest suit outside spades, which can spare one.": lambda t: (
        is_discard(t) and is_longest(t) and not t.it.under_it
    ),
    "It is sure to win.": lambda t: t.only_it_wins and t.it.sure and t.possible_winners() == {0},
}
