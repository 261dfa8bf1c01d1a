"""Checks of what the coach says at Hearts about the jack of diamonds."""

from tests.coach.hearts_claims.common import is_rival, may_win_last, riskier, same_suit


def jack_here(t):
    return t.jack_counts and "JD" in t.table


def has_threatened_jack(t):
    return t.jack_counts and "JD" in t.kept and t.with_card("JD").higher


JACK = {
    "It wins the lead, and no diamond still out beats your jack.": lambda t: (
        t.jack_counts and "JD" in t.kept and not t.with_card("JD").higher and not t.may_lose
    ),
    "The jack of diamonds would lose here, and give away minus 10.": lambda t: (
        t.jack_counts and t.rival == ("JD",) and t.other.ducks
    ),
    "It is sure to win, and the jack of diamonds scores minus 10.": lambda t: (
        jack_here(t) and t.wins and not (jack_here(t.other) and not t.other.may_lose)
    ),
    "It may win this trick, and the jack's minus 10 with it.": lambda t: (
        jack_here(t)
        and t.may_win
        and not (jack_here(t.other) and t.other.may_win and not riskier(t))
    ),
    "It beats the jack of diamonds, which may have to fall under it.": lambda t: (
        t.jack_counts
        and t.may_win
        and "JD" in t.lower
        and t.may_come(["JD"])
        and (t.other.ducks or "JD" not in t.other.lower)
    ),
    "{card} is still out, and could take your jack here.": lambda t, card: (
        t.jack_counts
        and t.rival == ("JD",)
        and card.card in t.other.higher
        and t.may_come([card.card])
    ),
    "It keeps {rival}, which could catch the jack later.": lambda t, rival: (
        is_rival(t, rival) and t.jack_counts and "JD" in t.other.lower and may_win_last(t.other)
    ),
    "It keeps {rival}, so your jack can outwait the higher diamonds.": lambda t, rival: (
        is_rival(t, rival) and has_threatened_jack(t) and t.beats("JD", rival.card)
    ),
    "It may draw out the diamonds that can beat your jack.": lambda t: (
        has_threatened_jack(t) and not t.trick and t.card[1] == "D" and not same_suit(t)
    ),
}
