"""Reading the search's outlooks at Hearts: what a move gains, and how to say so."""

from collections.abc import Iterator

from audiogame.ai.search import Evaluations, Outlook
from audiogame.coach.contract import Comparison, Forecast
from audiogame.coach.figures import in_points, percent
from audiogame.engine.cards import Card, Suit
from audiogame.engine.prompts import Choice
from audiogame.games.hearts.coach import moon
from audiogame.games.hearts.coach.facts import Gain, Playable
from audiogame.games.hearts.coach.plans import PlanName
from audiogame.games.hearts.model import (
    ALL_POINTS,
    JACK,
    JACK_POINTS,
    MOON,
    OTHERS_MOON,
    PACK,
    QUEEN,
    HeartsView,
)
from audiogame.narration.scene import Scene
from audiogame.narration.words import Phrase, _

A_TRY = 0.15
"""A move that shoots the moon this much more often than its rival is a try for it."""
CREDIBLE = 0.4
"""With a smaller chance than this, a moon is spoken of only if the cards suggest it."""
UNLIKELY = 0.25
NEARLY_SURE = 0.9
WORTH_SAYING = 0.1
"""In points."""

_OUTCOMES = {
    Gain.OWN_MOON: (MOON, ALL_POINTS),
    Gain.NO_MOON: (OTHERS_MOON, -ALL_POINTS),
    Gain.QUEEN: (QUEEN, -PACK.values[QUEEN]),
    Gain.JACK: (JACK, -JACK_POINTS),
}
"""The name of each in an outlook, and roughly what it is worth."""
_WORDS = {
    Gain.OWN_MOON: (
        Phrase("On average, it shoots the moon more often."),
        Phrase("It raises your chance of the moon from {a} to {b} percent."),
    ),
    Gain.NO_MOON: (
        Phrase("On average, it stops another player's moon more often."),
        Phrase("It cuts the risk of another player's moon from {a} to {b} percent."),
    ),
    Gain.QUEEN: (
        Phrase("On average, it leaves you the queen less often."),
        Phrase("It cuts your risk of the queen's 13 points from {a} to {b} percent."),
    ),
    Gain.JACK: (
        Phrase("On average, it wins the jack of diamonds more often."),
        Phrase("It raises your chance of the jack of diamonds from {a} to {b} percent."),
    ),
}


def gains(ours: Outlook, theirs: Outlook) -> dict[Gain, float]:
    """Roughly how many points a move gains on its rival, in each way. The ways overlap."""
    return {Gain.NOW: theirs.now - ours.now, Gain.LATER: theirs.later - ours.later} | {
        gain: (ours.chances[name] - theirs.chances[name]) * worth
        for gain, (name, worth) in _OUTCOMES.items()
    }


def owes_most_to_a_moon(ours: Outlook, theirs: Outlook) -> bool:
    """Whether a better chance of shooting the moon is the move's chief gain on its rival."""
    worth = gains(ours, theirs)
    return worth[Gain.OWN_MOON] >= max(WORTH_SAYING, *worth.values())


def denies(gain: Gain, ours: Outlook, theirs: Outlook) -> bool:
    """Whether the rival does better in this way, by more than the luck of a small sample."""
    worth = abs(_OUTCOMES[gain][1]) if gain in _OUTCOMES else PACK.values[QUEEN]
    return gains(ours, theirs)[gain] < -worth * ours.margin / 2


def shoots(comparison: Comparison[HeartsView]) -> bool:
    """Whether the move is a try for the moon. With no search, the plan says."""
    if not (comparison.found and comparison.outlooks):
        return comparison.plan.name == PlanName.SHOOT
    ours, theirs = (outlook.chances[MOON] for outlook in comparison.outlooks)
    means_to = comparison.found[comparison.move].plan == MOON or ours - theirs >= A_TRY
    if not (means_to and moon.is_open(comparison.view)):
        return False
    is_credible = comparison.plan.name == PlanName.SHOOT or ours >= CREDIBLE
    return is_credible or moon.has_a_start(comparison.view)


def moon_remark(comparison: Comparison[HeartsView]) -> str:
    """A sentence on how the move leaves the moon that the plan is about.

    It goes with a reason that does not mention the moon. It is empty under any other plan.
    """
    if comparison.plan.name == PlanName.STOP_MOON:
        return _of_anothers_moon(comparison)
    both = comparison.outlooks
    if comparison.plan.name != PlanName.SHOOT or not both or shoots(comparison):
        return ""
    if both[0].chances[MOON] >= UNLIKELY or owes_most_to_a_moon(*both):
        return ""
    return _("Shooting the moon would probably fail, so play safe.")


def _of_anothers_moon(comparison: Comparison[HeartsView]) -> str:
    view = comparison.view
    outlook = comparison.outlooks[0] if comparison.outlooks else None
    move = Playable(comparison.scene, Card(comparison.move[0]))
    if moon.stops(move):
        return _("This trick stops the moon.")
    stoppers = moon.stoppers_passed_up(move)
    kept = (Playable(move.scene, card) for card in view.hand if card != move.card)
    winners = [each for each in kept if each.below and not each.above]
    hearts = len(move.memory.out[Suit.HEARTS])
    if outlook and any(each.suit is Suit.HEARTS for each in winners):
        return _("You keep a top heart to stop the moon.")
    if (
        not stoppers
        and outlook
        and outlook.chances[OTHERS_MOON] < UNLIKELY
        and hearts > len(view.others)
    ):
        return _("With {n} hearts out, the moon is unlikely.", n=hearts)
    if winners:
        return _("Another winner may stop the moon.")
    if not stoppers:
        return _("Nothing surely stops the moon yet.")
    if is_worth_the_risk(comparison, stoppers):
        if move.ducks and move.trick_points and _may_be_overtaken(move):
            return _("Someone after you may stop the moon.")
        if hearts > 1:
            return _("With {n} hearts out, stopping the moon can wait.", n=hearts)
    return _("This risks the moon.")


def _may_be_overtaken(move: Playable) -> bool:
    """Whether the moon's seat leads the trick so far, and someone still to play may beat it."""
    winning = move.trick.winning
    is_theirs = winning.seat == moon.threat(move.view)
    return is_theirs and move.may_come(move.memory.above(winning.card))


def is_worth_the_risk(comparison: Comparison[HeartsView], stoppers: list[Playable]) -> bool:
    """Whether the move does better than every card that would stop the moon.

    With no search, it is enough that it ducks where each of those would go over the trick.
    """
    if not (found := comparison.found):
        ducks = Playable(comparison.scene, Card(comparison.move[0])).ducks
        return ducks and not any(each.ducks for each in stoppers)
    best = max(found[each.card,].value for each in stoppers)
    return found[comparison.move].value - best >= WORTH_SAYING


def forecasts(comparison: Comparison[HeartsView]) -> Iterator[Forecast]:
    """Each way in which the search finds that the move does better than its rival."""
    assert comparison.outlooks
    ours, theirs = comparison.outlooks
    worth = gains(ours, theirs)
    for gain, (text, figures) in _WORDS.items():
        before, after = (percent(each.chances[_OUTCOMES[gain][0]]) for each in (theirs, ours))
        if worth[gain] >= WORTH_SAYING and before != after:
            yield _forecast(comparison, gain, worth[gain], text(), figures(a=before, b=after))
    # Points in general are the vaguer account, so they weigh less.
    if comparison.view.playing and worth[Gain.NOW] >= WORTH_SAYING:
        said = _("On average, it costs fewer points in this trick.")
        saved = _("It saves about {amount} in this trick.", amount=in_points(worth[Gain.NOW]))
        yield _forecast(comparison, Gain.NOW, worth[Gain.NOW] / 2, said, saved)
    if worth[Gain.LATER] >= WORTH_SAYING:
        said = _("On average, it costs fewer points in later tricks.")
        saved = _("It saves about {amount} in later tricks.", amount=in_points(worth[Gain.LATER]))
        yield _forecast(comparison, Gain.LATER, worth[Gain.LATER] / 2, said, saved)


def _forecast(
    comparison: Comparison[HeartsView], gain: Gain, weight: float, text: str, figures: str
) -> Forecast:
    aside = "" if gain in (Gain.OWN_MOON, Gain.NO_MOON) else moon_remark(comparison)
    return Forecast(weight, f"{text} {aside}".strip(), figures)


def is_gamble(_view: HeartsView, move: Choice, found: Evaluations) -> bool:
    """Whether the move is a try for the moon that may well fail."""
    outlook = found[move].outlook
    if outlook is None:
        return found[move].plan == MOON
    chance = outlook.chances[MOON]
    return (found[move].plan == MOON or chance >= A_TRY) and chance < NEARLY_SURE


def stakes(scene: Scene[HeartsView], move: Choice, found: Evaluations) -> str:
    """A sentence on the chance of the moon or of taking the queen, where either is notable."""
    if not (found and (outlook := found[move].outlook)):
        return ""
    if is_gamble(scene.view, move, found):
        return _(
            "The moon is a gamble that works in about {n} percent of the deals tried. "
            "Even counting the failures, no choice does clearly better.",
            n=percent(outlook.chances[MOON]),
        )
    if outlook.chances[QUEEN] >= UNLIKELY:
        return _(
            "You still take the queen in about {n} percent of the deals tried, "
            "but no choice does clearly better overall.",
            n=percent(outlook.chances[QUEEN]),
        )
    return ""
