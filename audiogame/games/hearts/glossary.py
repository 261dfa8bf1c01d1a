"""The words of Hearts."""

from audiogame.coach.glossary import COST, Term
from audiogame.games.hearts.model import House, Moon
from audiogame.narration.words import Phrase, phrase_in

GLOSSARY = (
    Term(
        "points",
        Phrase("points|point"),
        Phrase(
            "In Hearts, points are bad. Each heart that you take in a trick is 1 point, "
            "and the queen of spades is 13."
        ),
    ),
    Term(
        "broken",
        Phrase("broken|breaks hearts|break hearts|breaking hearts"),
        Phrase(
            "Nobody may lead a heart until one has been thrown on another suit. "
            "From then on, hearts are broken."
        ),
    ),
    Term(
        "pass",
        phrase_in("Hearts", "pass|passes|passed|passing"),
        Phrase(
            "In Hearts, to pass is to give three of your cards to another player, "
            "before the first trick. You get three from someone too."
        ),
    ),
    Term(
        "mark",
        Phrase("mark|marks|marked|unmark|unmarks|unmarked"),
        Phrase("To mark a card is to choose it for the pass. You can unmark it again."),
    ),
    Term(
        "guard",
        Phrase("guard|guards|guarded"),
        Phrase(
            "A guard is a low spade that you hold with the queen. "
            "When spades are led, you can play it in her place."
        ),
        in_hints=True,
    ),
    Term(
        "moon",
        Phrase("moon|shooter"),
        Phrase(
            "Taking all 26 points is shooting the moon. "
            "The shooter scores 0, and everyone else scores 26."
        ),
        in_hints=True,
    ),
    Term(
        "cost",
        COST,
        Phrase(
            "A gain or a cost is an average over many possible deals. It marks down your own "
            "moon, which others often stop, and is in points against the other players' average."
        ),
        in_hints=True,
    ),
)


def house_words(house: House) -> tuple[Term, ...]:
    """The glossary's words whose meanings these house rules change, with the new meanings."""
    meanings = {}
    if house.jack_of_diamonds:
        meanings["points"] = Phrase(
            "In Hearts, points are bad. Each heart that you take in a trick is 1 point, "
            "the queen of spades is 13, and the jack of diamonds is minus 10."
        )
    if house.queen_breaks_hearts:
        meanings["broken"] = Phrase(
            "Nobody may lead a heart until one has been played, or the queen of spades has. "
            "From then on, hearts are broken."
        )
    if house.moon is Moon.SUBTRACT:
        meanings["moon"] = Phrase(
            "Taking all 26 points is shooting the moon. "
            "The shooter scores minus 26, and everyone else scores 0."
        )
    return tuple(t._replace(meaning=meanings[t.name]) for t in GLOSSARY if t.name in meanings)
