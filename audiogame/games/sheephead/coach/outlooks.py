"""What the search foresees at Sheephead, in words, and what hangs on a move."""

from collections.abc import Iterator

from audiogame.ai.search import Evaluations, Outlook
from audiogame.coach.contract import Forecast
from audiogame.coach.figures import percent
from audiogame.engine.prompts import Choice
from audiogame.games.sheephead.coach.reasons import LEAN, Sided
from audiogame.games.sheephead.model import CRACK, PICK, RECRACK, WIN, SheepheadView
from audiogame.narration.scene import Scene
from audiogame.narration.words import _, either, points

NOTABLE = 2
"""Card points. Fewer are not worth a sentence."""
A_HAND = 30
"""Winning the hand weighs about as much as this many card points."""


def losses(scene: Scene[SheepheadView], good: Outlook, bad: Outlook) -> Iterator[Forecast]:
    view = scene.view
    if view.prompt and view.prompt.phase == PICK:
        return
    before, after = bad.chances[WIN], good.chances[WIN]
    if after - before >= good.margin:
        words = _(
            "It raises your chance of winning the hand from {a} to {b} percent.",
            a=percent(before),
            b=percent(after),
        )
        yield loss((after - before) * A_HAND, words)
    if view.leaster:
        if (more := bad.now + bad.later - good.now - good.later) >= NOTABLE:
            yield loss(more, _("It spares you about {n} points.", n=round(more)))
        return
    now = (good.now - good.given - bad.now + bad.given) / 2 if view.playing else 0.0
    if now >= NOTABLE:
        yield loss(2 * now, _in_this_trick(good, bad))
    elif view.playing and (later := good.later - bad.later) >= NOTABLE:
        words = _("It brings your side about {n} more points later.", n=round(later))
        yield loss(later, words)


def _in_this_trick(good: Outlook, bad: Outlook) -> str:
    if good.trick - bad.trick >= good.margin:
        return _(
            "It raises your side's chance of this trick from {a} to {b} percent.",
            a=percent(bad.trick),
            b=percent(good.trick),
        )
    given, missed = round(bad.given - good.given), round(good.now - bad.now)
    if given >= missed:
        return _("It keeps about {n} points in this trick from the other side.", n=given)
    return _("It brings your side about {n} more points in this trick.", n=missed)


def stakes(scene: Scene[SheepheadView], choice: Choice, found: Evaluations) -> str:
    view = scene.view
    if view.prompt and view.prompt.phase == PICK:
        if not (picking := (PICK,) in found and found[PICK,].outlook):
            return ""
        if not view.terms.house.loss_doubles:
            return _("A pick would win {n} percent of the time.", n=percent(picking.chances[WIN]))
        return _(
            "A pick would win {n} percent of the time, and a lost pick pays double.",
            n=percent(picking.chances[WIN]),
        )
    if view.prompt and view.prompt.phase in (CRACK, RECRACK):
        if not (outlook := found[choice].outlook if found else None):
            return ""
        return _("Your side wins {n} percent of the time.", n=percent(outlook.chances[WIN]))
    if view.leaster or not view.board.trick.plays:
        return ""
    play = Sided.of(scene, choice)
    if play.hangs_on_the_call:
        return ""
    if play.overtakes or play.trick.points + play.points < LEAN or not play.after_you:
        return ""
    return " ".join(_a_rich_trick(play, found[choice].outlook if found else None))


def _a_rich_trick(play: Sided, outlook: Outlook | None) -> Iterator[str]:
    """That this card does not take: who has it, who can still save it, and how often they do."""
    scene, (seat, best) = play.scene, play.trick.winning
    words = {"winner": scene.name(seat), "points": points(play.trick.points)}
    friends = [later for later in play.after_you if play.friend(later)]
    if play.friend(seat):
        yield _("{winner} is winning {points} for your side.", **words)
    elif not any(play.view.pack.beats(card, best) for card in play.view.outstanding):
        yield _("{winner} is winning {points}.", **words)
    elif friends:
        yield _(
            "{winner} is winning {points}, but {name} is on your side, and is still to play.",
            name=scene.name(friends[0]),
            **words,
        )
    elif play.view.picker_side is None:
        yield _(
            "{winner} is winning {points}, but a friend may be still to play: {names}.",
            names=either(map(scene.name, play.after_you)),
            **words,
        )
    else:
        yield _("{winner} is winning {points}, and no friend is still to play.", **words)
    if outlook and 0 < outlook.trick < 1:
        yield _("Your side takes this trick {n} percent of the time.", n=percent(outlook.trick))


def loss(weight: float, text: str) -> Forecast:
    return Forecast(weight, text, text)
