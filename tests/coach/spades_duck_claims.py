"""Checks of what the Spades coach says about losing tricks, and playing around a nil."""

from tests.coach.spades_follow_claims import is_discard, other_discards
from tests.coach.spades_lead_claims import foe_may_trump, only_its_suit_is_trumped, saves, shortens
from tests.coach.spades_plan_claims import led_suit
from tests.coach.spades_truth import FOES, NEXT, PARTNER, Open


def riskier(t):
    return t.is_higher or t.it.height > t.rv.height


def sheds_highest(t):
    return t.trick and not t.it.ahead and all(t.ahead(c) for c in t.it.held if t.beats(c, t.card))


DUCKING = {
    "Stay under {partner}, so {next} can still take this trick.": lambda t: (
        t.is_winning(PARTNER)
        and t.only_rival_wins
        and len(t.may_beat(NEXT, t.it.card)) > len(t.may_beat(NEXT, t.rv.card))
    ),
    "Discard, since trumping could win.": lambda t: (
        t.only_rival_wins and t.rv.trumps and t.it.suit not in (t.led, "S")
    ),
    "It ducks under {winner}'s {best}. {Rival} would take the trick.": lambda t: (
        t.only_rival_wins and (t.last or t.rv.sure)
    ),
    "It ducks under {winner}'s {best}. {Rival} might take the trick.": lambda t: (
        t.only_rival_wins and t.after
    ),
    "Shed it while it loses, and keep {rival} for ducking.": lambda t: t.both_lose and t.is_higher,
    "This spade cannot win now, and might if you kept it.": lambda t: (
        t.both_lose and t.it.spade and not t.rv.spade and t.may_win_later(t.it.card)
    ),
    "Nobody else can lead {rival_suits}, so throw high in {suits} instead.": lambda t: (
        t.both_lose and t.it.out and not any(t.of(hand, t.rv.suit) for hand in t.hands[1:])
    ),
    "It is likelier to win later than {rival}, so throw it.": lambda t: (
        t.both_lose and riskier(t) and not t.rv.spade and t.may_win_later(t.it.card)
    ),
    "Emptying your {suits} lets you discard when they are led.": lambda t: shortens(t, [0, 1]),
    "It is easier to beat than {rival}, so is likelier to lose.": lambda t: (
        t.after and t.it.height < t.rv.height and t.it.above
    ),
    "Both cards would win, so use up the higher and keep {rival}.": lambda t: (
        t.last and t.both_win and t.is_higher
    ),
    "{Rival} might win too, so risk the higher card now.": lambda t: (
        t.nil(0) and t.both_win and t.is_higher
    ),
    "{Rival} could win too, so spend high and keep it for ducking.": lambda t: (
        t.both_win and t.is_higher
    ),
    "Your side wins this trick anyway, so use up a likely winner.": lambda t: (
        t.last and t.is_winning(PARTNER) and t.only_it_wins and (t.it.spade or t.it.height >= 0.5)
    ),
    "This spade must win some trick, so use it now.": lambda t: (
        t.it.spade and t.it.sure and t.it.ahead and not (t.rv.top and t.rv.ahead)
    ),
    "Spend this winner now, and keep {rival} to lose the lead.": lambda t: (
        t.leading and t.it.top and t.rv.above and not t.nil(0)
    ),
    "{name} has no {suits}, and may trump it for you.": lambda t, name: (
        (t.is_higher and foe_may_trump(t, name, t.it)) or only_its_suit_is_trumped(t, name)
    ),
    "Lose this while higher {suits} are out, and keep {rival} for ducking.": lambda t: (
        t.leading and t.it.above and riskier(t)
    ),
    "Lose this spade while higher ones are out: later it might win.": lambda t: (
        t.leading and t.it.spade and t.it.above and not t.rv.spade
    ),
    "Let this trick go.": lambda t: t.only_rival_wins and not t.is_winning(PARTNER),
    "It is your easiest card to beat, so the likeliest to lose.": lambda t: (
        t.after
        and t.it.height < t.rv.height
        and all(t.it.height <= Open(t, card).height for card in t.legal)
    ),
    "Shed your highest {suit} that loses here, so it cannot win later.": lambda t: (
        sheds_highest(t) and t.it.under_it
    ),
    "Shed your highest {suit} before it can win.": lambda t: (
        is_discard(t)
        and sheds_highest(t)
        and t.it.under_it
        and not any(each.out for each in other_discards(t))
    ),
    "Of your discards, this is likeliest to win later, so shed it.": lambda t: (
        is_discard(t)
        and sheds_highest(t)
        and t.it.out
        and all(t.it.height > e.height for e in other_discards(t) if e.out)
    ),
    "Shed high {suits}: that suit is your worst for ducking.": lambda t: (
        is_discard(t)
        and sheds_highest(t)
        and t.it.out
        and all(
            Open(t, t.it.held[0]).height > Open(t, e.held[0]).height
            for e in other_discards(t)
            if e.out
        )
    ),
    "So few {suits} are out that someone may trump it for you.": lambda t: (
        t.leading
        and not t.it.spade
        and t.out_in("S")
        and len(t.it.out) < 3
        and (t.rv.spade or len(t.rv.out) > 2)
    ),
}


def keeps_cover(t):
    is_weaker = not t.it.spade and (t.rv.spade or t.it.height < t.rv.height)
    return t.nil(PARTNER) and (t.is_lower if t.same else is_weaker)


def keeps_low(t, seat):
    is_lower = (
        t.is_higher if t.same else t.rv.height < min(0.5, t.it.height) and t.rv.rank < t.it.rank
    )
    return seat in FOES and t.nil(seat) and is_lower and t.rv.above and not t.lacks(seat, t.rv.suit)


def has_ducked(t, seat):
    return seat not in t.after and seat not in t.possible_winners() and keeps_low(t, seat)


def leads_at(t, name):
    seat = name.seat
    return t.leading and seat in FOES and t.nil(seat) and not t.lacks(seat, t.it.suit)


NILS = {
    "{partner} is safely under, so keep {rival} to cover later.": lambda t: (
        keeps_cover(t) and PARTNER not in (*t.after, *t.possible_winners())
    ),
    "{partner} is winning, so cover: {rival} would not beat their card.": lambda t: (
        t.nil(PARTNER) and t.is_winning(PARTNER) and t.only_it_wins
    ),
    "It covers {partner}'s {best} cheaply, and keeps {rival} for later.": lambda t: (
        keeps_cover(t) and t.is_winning(PARTNER) and t.both_win
    ),
    "{Rival} cannot cover {partner} now, but may later.": lambda t: keeps_cover(t) and t.both_lose,
    "{partner} has no {suits}, so can throw away a risky card.": lambda t: (
        t.nil(PARTNER) and t.lacks(PARTNER, t.it.suit) and not t.lacks(PARTNER, t.rv.suit)
    ),
    "{partner} cannot follow suit, so keep {rival} to cover later.": lambda t: (
        keeps_cover(t) and PARTNER in t.after and t.lacks(PARTNER, led_suit(t))
    ),
    "It gives {partner} more room to play under than {rival} does.": lambda t: (
        t.nil(PARTNER)
        and PARTNER in t.after
        and t.it.ahead
        and t.it.height > t.rv.height
        and not t.lacks(PARTNER, t.it.suit)
        and not (t.leading and t.lacks(PARTNER, t.rv.suit))
    ),
    "Emptying your {suits} lets you trump them to cover {partner}.": lambda t: (
        t.nil(PARTNER) and t.spades and shortens(t, [0, 1])
    ),
    "{partner} may get under this one, so keep {rival} to cover later.": lambda t: (
        keeps_cover(t) and PARTNER in t.after and not t.lacks(PARTNER, led_suit(t))
    ),
    "More {suits} than {rival_suits} are out, so {partner} may have a low one.": lambda t: (
        t.nil(PARTNER) and len(t.it.out) > len(t.rv.out) and not t.lacks(PARTNER, t.it.suit)
    ),
    "Once you trump, {partner} can safely play any of their {led}.": lambda t: (
        t.nil(PARTNER) and t.it.trumps and t.only_it_wins and not t.lacks(PARTNER, t.led)
    ),
    "{winner} is winning, so stay under: {rival} would rescue the nil.": lambda t, winner: (
        winner.seat in FOES and t.nil(winner.seat) and t.only_rival_wins
    ),
    "{name} will probably cover anyway, so keep {rival} for later.": lambda t, name: (
        name.seat in t.after and t.is_winning(name.seat ^ 2) and keeps_low(t, name.seat ^ 2)
    ),
    "{name} cannot win this trick, so win it, then lead low at them.": lambda t, name: (
        has_ducked(t, name.seat) and t.it.ahead
    ),
    "{name} cannot win this trick, so spend high: {rival} may trap them later.": lambda t, name: (
        has_ducked(t, name.seat)
    ),
    "{name} has no {suits}, so only other suits can catch them.": lambda t, name: (
        name.seat in FOES
        and t.nil(name.seat)
        and t.lacks(name.seat, t.it.suit)
        and not t.lacks(name.seat, t.rv.suit)
    ),
    "Spend the higher card: {rival} is harder for the nil to duck under later.": lambda t: any(
        keeps_low(t, seat) for seat in FOES
    ),
    "{name} plays after you, and could duck under {rival} more easily.": lambda t, name: (
        t.nil(name.seat)
        and name.seat in t.after
        and not t.lacks(name.seat, t.led)
        and t.rv.ahead
        and not (t.it.trumps and t.it.ahead)
        and saves(t)
    ),
    "Avoid {rival_suits}: {name} has none, and could throw a risky card.": lambda t, name: (
        leads_at(t, name) and t.lacks(name.seat, t.rv.suit) and t.it.above
    ),
    "Lead low, so {name} may have to win: {rival} is easier to duck under.": lambda t, name: (
        leads_at(t, name) and t.it.height < t.rv.height and t.it.above
    ),
    "Avoid {rival_suits}: {name}'s partner has none, and may trump to cover.": lambda t, name: (
        leads_at(t, name)
        and t.may_trump(name.seat ^ 2, t.rv.suit)
        and not t.lacks(name.seat ^ 2, t.it.suit)
    ),
    "Fewer {suits} than {rival_suits} are out, so {name} may lack low ones.": lambda t, name: (
        leads_at(t, name) and len(t.it.out) < len(t.rv.out)
    ),
    "Try to win this first, then lead {rival}, which is hard to duck under.": lambda t: (
        t.leading and t.it.top and any(keeps_low(t, seat) for seat in FOES)
    ),
    "No higher {suit} is out, so {partner} can follow with any of theirs.": lambda t: (
        t.leading
        and t.nil(PARTNER)
        and t.it.top
        and not t.rv.top
        and not t.lacks(PARTNER, t.it.suit)
    ),
    "A low trump should cover {partner}, so keep {rival} to cover later.": lambda t: (
        keeps_cover(t) and t.it.trumps and t.both_win and PARTNER in t.after
    ),
    "{partner} may get under {winner}'s {best}, so keep {rival} to cover later.": lambda t: (
        keeps_cover(t) and t.only_rival_wins and PARTNER in t.after and not t.lacks(PARTNER, t.led)
    ),
    "Do not trump: {name} could then safely shed a high card.": lambda t, name: (
        name.seat in t.after
        and t.nil(name.seat)
        and t.only_rival_wins
        and t.rv.trumps
        and not t.it.spade
    ),
    "Try this first, saving {rival} until {name} has fewer low cards.": lambda t, name: (
        t.leading and t.it.height < 0.5 and keeps_low(t, name.seat)
    ),
}
