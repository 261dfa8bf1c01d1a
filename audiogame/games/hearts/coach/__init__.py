"""The coach at Hearts: each rule at the moment when it matters, and the reasons for a move."""

from collections.abc import Iterable, Iterator

from audiogame.ai.ranking import Ranking
from audiogame.ai.search import Evaluation
from audiogame.coach.candidate import Candidate
from audiogame.coach.contract import Coach, Plan, Reason, Rule
from audiogame.coach.figures import in_points
from audiogame.engine.cards import Card
from audiogame.engine.events import Asked, Event, Played, TrickTaken
from audiogame.engine.prompts import Choice, Prompt
from audiogame.games.hearts.bots import rank
from audiogame.games.hearts.coach import jack, moon, outlooks, reasons
from audiogame.games.hearts.coach.habits import HABITS
from audiogame.games.hearts.model import (
    PACK,
    PASS,
    TWO_OF_CLUBS,
    HeartsBroken,
    HeartsScored,
    HeartsView,
    Moon,
)
from audiogame.narration.scene import Scene
from audiogame.narration.words import Phrase, _


def rules(scene: Scene[HeartsView], event: Event) -> Iterator[Rule]:
    view = scene.view
    match event:
        case Asked(prompt=prompt):
            yield Rule("aim", _("Points are bad. Each heart is 1, and the queen of spades is 13."))
            if view.house.jack_of_diamonds:
                yield Rule("jack", _("One card is good to take: the jack of diamonds is minus 10."))
            yield from _on_your_turn(view, prompt)
        case Played(card=card) if card == TWO_OF_CLUBS and not scene.is_you(event.seat):
            yield _first_lead()
        case TrickTaken():
            yield Rule(
                "trick", _("The highest card of the suit led takes the trick, and leads next.")
            )
            # From here on, a hint may speak of stopping it.
            if view.collector is not None and moon.is_in_sight(view):
                yield _moon(scene, view.collector)
        case HeartsBroken():
            yield Rule("broken", _("That means that hearts may now be led."))
        case HeartsScored():
            yield Rule("score", _("The fewest points wins. They add up from hand to hand."))


def _first_lead() -> Rule:
    return Rule("first_lead", _("The 2 of clubs always leads the first trick."))


def _moon(scene: Scene[HeartsView], collector: int) -> Rule:
    words = Phrase("You have every point so far."), Phrase("{name} has every point so far.")
    name = "moon"
    rule = _("Taking all 26 is called shooting the moon: the shooter scores 0, and the rest 26.")
    if scene.view.house.moon is Moon.SUBTRACT:
        name = "moon_subtracts"
        rule = _("Taking all 26 is called shooting the moon: the shooter scores minus 26.")
    return Rule(name, f"{scene.about(collector, *words)} {rule}")


def _on_your_turn(view: HeartsView, prompt: Prompt) -> Iterator[Rule]:
    led, limited = view.board.trick.led, len(prompt.legal) < len(view.hand)
    if prompt.phase == PASS:
        yield Rule(
            "pass", _("First, everyone gives away three cards. High ones are the usual choice.")
        )
    elif not view.board.plays:
        yield _first_lead()
    elif led is None:
        if limited and view.house.queen_breaks_hearts:
            rule = _("You may not lead a heart until a heart or the queen has been played.")
            yield Rule("queen_breaks", rule)
        elif limited:
            yield Rule("unbroken", _("You may not lead a heart until one has been played."))
    elif PACK.of_suit(view.hand, led):
        if limited:
            yield Rule("follow", _("You must play the suit that was led, if you can."))
    elif limited:
        yield Rule("first_trick", _("On the first trick, you may not throw points."))
    else:
        if view.house.first_trick_points and not view.board.taken:
            yield Rule("first_trick_points", _("You may throw points, even on the first trick."))
        yield Rule("discard", _("A card of another suit never wins, so throw away a bad one."))


def highest_first(view: HeartsView) -> Ranking:
    """Of a 7 and an 8, Sharp plays either. A learner should hear the habit of playing the 8."""
    return tuple(sorted(rank(view), key=lambda m: (-m.merit, -PACK.strength(Card(m.choice[0])))))


def why(scene: Scene[HeartsView], choice: Choice, found: Evaluation | None) -> Iterable[str]:
    view, cards = scene.view, tuple(map(Card, choice))
    if len(cards) > 1:
        return (
            moon.for_a_pass(view, cards)
            if moon.is_on(view, found)
            else [*reasons.to_pass(view, cards), *jack.keeping(view, cards)]
        )
    candidate = Candidate(scene, cards[0])
    if view.all_taken:
        return [_("Every point has been taken, so any card will do.")]
    if equals := candidate.equals():
        return [equals]
    if moon.is_on(view, found):
        return moon.shooting(candidate)
    if jack.decides(candidate):
        return [*jack.going_for_it(candidate), *moon.stopping(candidate)]
    usual = reasons.to_follow if view.board.trick.plays else reasons.to_lead
    return [*moon.stopping(candidate), *usual(candidate), *jack.keeping(view, cards)]


COACH = Coach(
    rank=highest_first,
    plan=lambda _scene: Plan("", "", ""),
    reasons=lambda c: (Reason(t, t) for t in why(c.scene, c.move, (c.found or {}).get(c.move))),
    sameness=lambda _c: "",
    forecasts=lambda c: outlooks.losses(c.scene, *c.outlooks) if c.outlooks else (),
    alarm=outlooks.alarm,
    rules=rules,
    habits=HABITS,
    amount=in_points,
    slight=0.2,
    mistake=1.5,
    blunder=3.0,
)
