"""Checks of what the Sheephead coach says about the rules."""

from tests.coach.sheephead_claims.common import ACES, by_ace, made
from tests.coach.truth import WORTH


def pack(t):
    """The rules' own, which a rule of the game is checked against."""
    return t.state.board.pack


def trump_is_as_told(t):
    cards = pack(t).cards
    trump = [card for card in cards if card[0] in "QJ" or card[1] == "D"]
    fail = [card for card in cards if card not in trump]
    return all(pack(t).beats(one, other) for one in trump for other in fail)


def last_trick_has(t, *ranks):
    """The first rank won it, over the second of the same suit."""
    best = t.winner(t.tricks[-1])[1]
    beaten = [c for _, c in t.tricks[-1] if c != best and t.suit(c) == t.suit(best)]
    return best[0] == ranks[0] and any(card[0] == ranks[1] for card in beaten)


def is_rout(t):
    pickers = t.side() if t.picked else t.foes
    return not t.phase and not 30 < t.points_of(pickers) <= 90


def holder_is_partner(t, card):
    partner = t.state.partner
    has_it = [s for s, h in enumerate(t.hands) if card in h] + [s for s, c in t.plays if c == card]
    return [s for s in has_it if s != t.picker] == ([] if partner is None else [t.seat_of(partner)])


RULES = {
    "Queens, jacks and diamonds are trump, and beat all other cards.": trump_is_as_told,
    "Aces are 11 points, tens 10, kings 4, queens 3 and jacks 2.": lambda t: all(
        pack(t).points([c]) == WORTH.get(c[0], 0) for c in pack(t).cards
    ),
    "The picker gets two extra cards, the blind. The picker's side needs 61 of 120 points.": (
        lambda t: len(t.position.deal.blind) == 2 and t.worth(pack(t).cards) == 120
    ),
    "The partner is whoever holds the jack of diamonds, a secret until it is played.": lambda t: (
        t.players > 3 and not by_ace(t) and not t.called and holder_is_partner(t, "JD")
    ),
    "When everyone passes, the hand is a leaster, with no sides.": lambda t: (
        t.leaster and t.passes == t.players
    ),
    "Card points decide the hand. Game score is what you win or pay for it.": lambda t: (
        not t.phase and t.picker is not None
    ),
    "Schneider means that the losers took very few points.": is_rout,
    "You put two cards face down. Their points count for your side.": lambda t: (
        t.phase == "bury" and len(t.hand) == len(t.hands[1]) + 2
    ),
    "When you cannot follow suit, you may trump, but need not.": lambda t: (
        not t.of(t.hand, t.led) and t.trumps(t.legal)
    ),
    "You must play the suit that was led, if you can. Trump is a suit.": lambda t: all(
        t.suit(c) == t.led for c in t.legal
    ),
    "A queen or jack is trump only. It does not follow its own suit.": lambda t: any(
        c[0] in "QJ" and c[1] == t.led for c in t.hand
    ),
    "The highest trump takes a trick, or else the highest of the suit led.": lambda t: (
        t.winner(t.tricks[-1])[0] == t.seat_of(t.state.board.taken[-1].winning.seat)
    ),
    "The called 10 beats its ace.": lambda t: last_trick_has(t, "T", "A") and t.called[0] == "T",
    "The 10 beats the king.": lambda t: last_trick_has(t, "T", "K"),
    "Queens, then jacks, rank by suit: clubs, spades, hearts, diamonds.": lambda t: (
        last_trick_has(t, "Q", "Q") or last_trick_has(t, "J", "J")
    ),
    "You hold every fail ace. To call a 10, keep its ace.": lambda t: (
        by_ace(t) and set(t.hand) >= ACES
    ),
    "To call an ace, keep a fail card of its suit.": lambda t: (
        by_ace(t) and not set(t.hand) >= ACES
    ),
    "Whoever holds the called card is the picker's secret partner.": lambda t: (
        t.phase == "call" or holder_is_partner(t, t.called)
    ),
    "A card under lies face down for the called suit, and cannot win.": lambda t: (
        t.phase == "under"
    ),
    "The called card must be played when its suit is first led.": lambda t: t.awaited,
    "An opponent who had no chance to pick may crack, which doubles the stake.": lambda t: (
        t.house.crack
    ),
    "A recrack doubles the stake again.": lambda t: (
        t.phase == "recrack" and made(t, "crack", "crack")
    ),
}
