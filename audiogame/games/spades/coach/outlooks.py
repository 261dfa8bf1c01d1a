"""What the search foresees at Spades, in words."""

from collections.abc import Iterator

from audiogame.ai.search import Evaluations, Outlook
from audiogame.coach.contract import Forecast
from audiogame.coach.figures import percent
from audiogame.engine.prompts import Choice
from audiogame.games.spades.model import TRICKS, Outcome, SpadesView
from audiogame.games.spades.scoring import NIL, NIL_WORTH, TRICK
from audiogame.narration.scene import Scene
from audiogame.narration.words import Phrase, _

A_BAG = 0.3
"""Of the bags expected, less than this is not worth a sentence."""
_BETTER = {
    Outcome.MADE: Phrase("It raises the chance of your contract from {a} to {b} percent."),
    Outcome.THEY_ARE_SET: Phrase("It raises the chance that they are set from {a} to {b} percent."),
    Outcome.NIL_MADE: Phrase("It raises the chance of your side's nil from {a} to {b} percent."),
    Outcome.THEIR_NIL_BROKEN: Phrase(
        "It raises the chance of breaking their nil from {a} to {b} percent."
    ),
}


def losses(scene: Scene[SpadesView], good: Outlook, bad: Outlook) -> Iterator[Forecast]:
    view = scene.view
    for name, words in _BETTER.items():
        is_nil = name in (Outcome.NIL_MADE, Outcome.THEIR_NIL_BROKEN)
        before, after = percent(bad.chances[name]), percent(good.chances[name])
        gap = good.chances[name] - bad.chances[name]
        # Among bids, a nil that one of them does not try has no chance to speak of.
        if gap >= good.margin and before != after and not (is_nil and view.bidding):
            yield loss(2 * gap * (NIL_WORTH if is_nil else 6 * TRICK), words(a=before, b=after))
    if view.playing and view.ours.in_doubt:
        return  # A learner who still needs tricks would not follow a word of bags.
    if (bags := TRICKS * (bad.chances[Outcome.BAG] - good.chances[Outcome.BAG])) >= A_BAG:
        yield loss(bags * TRICK / 2, _("It leaves your side with fewer bags."))


def stakes(scene: Scene[SpadesView], choice: Choice, found: Evaluations) -> str:
    """Not of a nil, whose chance the rollouts overstate."""
    outlook = found[choice].outlook if choice in found else None
    if not (outlook and scene.view.bidding) or choice == (str(NIL),):
        return ""
    chance = percent(outlook.chances[Outcome.MADE])
    return _("Your side would make its contract about {n} percent of the time.", n=chance)


def loss(weight: float, text: str) -> Forecast:
    return Forecast(weight, text, text)
