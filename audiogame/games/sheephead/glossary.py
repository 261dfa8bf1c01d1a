"""The words of Sheephead."""

from audiogame.coach.glossary import COST, Term
from audiogame.games.sheephead.house import House, Partner
from audiogame.narration.words import Phrase, phrase_in

GLOSSARY = (
    Term(
        "points",
        Phrase("points|point"),
        Phrase(
            "In Sheephead you want points. An ace is worth 11, a 10 is worth 10, "
            "a king 4, a queen 3 and a jack 2. That makes 120 in all."
        ),
    ),
    Term(
        "trump",
        phrase_in("Sheephead", "trump|trumps|trumped|trumping"),
        Phrase(
            "Trump is a suit that beats the others. "
            "In Sheephead it is made of every queen, every jack and every diamond."
        ),
    ),
    Term(
        "fail",
        Phrase("fail"),
        Phrase("The clubs, hearts and spades that are not trump are called fail."),
        in_hints=True,
    ),
    Term(
        "blind",
        phrase_in("Sheephead", "blind"),
        Phrase("The blind is two spare cards. They are dealt face down, so nobody knows them."),
    ),
    Term(
        "pick",
        Phrase("pick|picks|picked|picking|picker"),
        Phrase(
            "To pick is to take the blind into your hand. "
            "The player who does is the picker, and must try for 61 of the 120 points."
        ),
    ),
    Term(
        "pass",
        phrase_in("Sheephead", "pass|passes|passed|passing"),
        Phrase(
            "In Sheephead, to pass is to say no to picking. "
            "You give no cards away, and the next player is asked."
        ),
    ),
    Term(
        "partner",
        Phrase("partner|partners|alone"),
        Phrase(
            "Whoever holds the jack of diamonds is the picker's secret partner. "
            "A picker who holds it has no partner, and is alone."
        ),
    ),
    Term(
        "side",
        Phrase("side|sides|opponent|opponents"),
        Phrase(
            "The picker and the partner are one side, and add their points together. "
            "The rest are the other side, the picker's opponents."
        ),
    ),
    Term(
        "game_score",
        Phrase("game score|pay|pays|paid"),
        Phrase(
            "Points only decide who wins a hand. "
            "The losers then pay the winners in game score, which adds up from hand to hand."
        ),
    ),
    Term(
        "bury",
        Phrase("bury|buries|buried|burying"),
        Phrase(
            "To bury is to put two cards away, face down, after picking. "
            "Their points count for the picker's side."
        ),
    ),
    Term(
        "mark",
        Phrase("mark|marks|marked|unmark|unmarks|unmarked"),
        Phrase("To mark a card is to choose it for the bury. You can unmark it again."),
    ),
    Term(
        "schmear",
        Phrase("schmear|schmearing"),
        Phrase("To schmear is to play an ace or a 10 on a trick that your side is winning."),
    ),
    Term(
        "draw",
        Phrase("draw|draws"),
        Phrase("To draw trump is to lead it, so that the others must use theirs up."),
        in_hints=True,
    ),
    Term(
        "leaster",
        phrase_in("Sheephead", "leaster"),
        Phrase(
            "A leaster is a hand in which everyone has passed. There are no sides. "
            "The fewest points wins, but you must take a trick."
        ),
    ),
    Term(
        "schneider",
        Phrase("schneider|schneidered"),
        Phrase(
            "Schneider is a win by a wide margin, which pays more: "
            "the picker's side has 91 points or more, or else 30 or fewer."
        ),
        in_hints=True,
    ),
    Term(
        "redeal",
        Phrase("redeal|thrown in"),
        Phrase("By one house rule, a hand that nobody picks is thrown in, and dealt again."),
    ),
    Term(
        "call",
        Phrase("call|calls|calling|called ace|called card|called suit"),
        Phrase(
            "At some tables, the picker calls: names a card after the bury, usually a fail ace. "
            "Whoever holds it is the secret partner."
        ),
    ),
    Term(
        "under",
        Phrase("card under|lay under|laid under|hidden card"),
        Phrase(
            "A picker with no card of the called suit lays one card under, face down, for it. "
            "That hidden card cannot win, and only the trick's taker sees it."
        ),
    ),
    Term(
        "crack",
        Phrase("crack|cracks|cracked|cracking|stake"),
        Phrase(
            "At some tables, an opponent who had no chance to pick may crack. "
            "That doubles the stake: what the losers pay."
        ),
    ),
    Term(
        "recrack",
        Phrase("recrack|recracks|recracked|recracking"),
        Phrase("After a crack, the picker may recrack. That doubles it again, to four times."),
    ),
    Term(
        "cost",
        COST,
        Phrase(
            "A gain or a cost is an average over many possible deals. "
            "It is in game score, which you win or pay for a hand, and not in card points."
        ),
        in_hints=True,
    ),
)
_CALLED_PARTNER = {
    Partner.CALL_UP: Phrase(
        "Whoever holds the jack of diamonds is the picker's secret partner. "
        "A picker who holds it may call a higher jack instead, or go alone, with no partner."
    ),
    Partner.CALLED_ACE: Phrase(
        "Whoever holds the card that the picker calls is the picker's secret partner. "
        "A picker who calls none has no partner, and is alone."
    ),
}
_BUMP = Term(
    "bump",
    Phrase("bump"),
    Phrase("Double on the bump means that a picker's side that loses pays double."),
)


def house_words(house: House) -> tuple[Term, ...]:
    """The glossary's words that depend on the house rules: "partner", and "bump" if it applies."""
    (partner,) = (term for term in GLOSSARY if term.name == "partner")
    meaning = _CALLED_PARTNER.get(house.partner, partner.meaning)
    partner = partner._replace(meaning=meaning)
    return (partner, _BUMP) if house.double_on_bump else (partner,)
