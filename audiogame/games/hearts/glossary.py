"""The words of Hearts."""

from audiogame.coach.glossary import COST, Term
from audiogame.narration.words import Phrase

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
        Phrase("pass|passes|passed|passing"),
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
            "A gain or a cost is an average over many possible deals, "
            "in points against the other players' average."
        ),
        in_hints=True,
    ),
)
