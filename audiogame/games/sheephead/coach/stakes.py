"""The figures that hang on the advised move at Sheephead."""

from collections.abc import Iterator

from audiogame.ai.search import Evaluations, Outlook
from audiogame.coach.figures import percent
from audiogame.engine.prompts import Choice
from audiogame.games.sheephead.coach.arguments import RICH
from audiogame.games.sheephead.coach.situation import Situation
from audiogame.games.sheephead.model import CRACK, PASS, PICK, RECRACK, WIN, SheepheadView
from audiogame.narration.scene import Scene
from audiogame.narration.words import _, either


def stakes(scene: Scene[SheepheadView], choice: Choice, found: Evaluations) -> str:
    """Sentences with the figures behind a move, such as how often a pick would win.

    It is empty where no figure is worth saying.
    """
    view = scene.view
    if view.prompt and view.prompt.phase == PICK:
        return _of_a_pick(view, choice, found)
    outlook = found[choice].outlook if found else None
    if not view.playing:
        return _before_play(view, choice, outlook) if outlook else ""
    situation = Situation(scene)
    if view.leaster or situation.is_called_trick or situation.trick.points < RICH:
        return ""
    if situation.facts_of(choice).goes_ahead or not situation.after_you:
        return ""
    return " ".join(_of_a_rich_trick(situation, outlook))


def _before_play(view: SheepheadView, choice: Choice, outlook: Outlook) -> str:
    assert view.prompt
    n = percent(outlook.chances[WIN])
    if view.prompt.phase in (CRACK, RECRACK) and (choice == (PASS,)) == (n >= 50):
        return _(
            "Your side wins {n} percent of the time, but the other choice scores no better.", n=n
        )
    return _("Your side wins {n} percent of the time.", n=n)


def _of_a_pick(view: SheepheadView, choice: Choice, found: Evaluations) -> str:
    if not (picking := found.get((PICK,))) or not picking.outlook:
        return ""
    chance = picking.outlook.chances[WIN]
    n = percent(chance)
    if choice == (PICK,):
        if chance >= 0.5:
            return _("A pick would win {n} percent of the time.", n=n)
        return _("A pick would win only {n} percent of the time, but a pass scores no better.", n=n)
    if n < 50:
        return _("A pick would win only {n} percent of the time.", n=n)
    if view.terms.house.loss_doubles and picking.value < 0:
        return _(
            "A pick would win {n} percent of the time, too seldom when a loss costs double.", n=n
        )
    return _("A pick would win {n} percent of the time, but a pass scores at least as well.", n=n)


def _of_a_rich_trick(situation: Situation, outlook: Outlook | None) -> Iterator[str]:
    """For a card that loses a rich trick: who has it, who can still save it, and how often."""
    scene, (seat, best) = situation.scene, situation.trick.winning
    words = {"winner": scene.name(seat), "n": situation.trick.points}
    able = [later for later in situation.after_you if situation.may_beat(later, best)]
    if seat in situation.friends:
        yield _("{winner} is winning {n} points for your side.", **words)
    elif friends := [later for later in able if later in situation.friends]:
        yield _(
            "{winner} is winning {n} points, but {name} is on your side, and is still to play.",
            name=scene.name(friends[0]),
            **words,
        )
    elif unknown := [later for later in able if later in situation.unknown]:
        yield _(
            "{winner} is winning {n} points, but {names} may be on your side, and still to play.",
            names=either(map(scene.name, unknown)),
            **words,
        )
    else:
        return
    if outlook and 0 < outlook.trick < 1:
        yield _("Your side takes this trick {n} percent of the time.", n=percent(outlook.trick))
