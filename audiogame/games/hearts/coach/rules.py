"""The rules of Hearts, each at the moment when it first matters."""

from collections.abc import Iterator

from audiogame.coach.contract import Rule
from audiogame.engine.events import Asked, Event, Played, TrickTaken
from audiogame.engine.prompts import Prompt
from audiogame.games.hearts.coach.moon import is_in_sight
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
    """The rules of Hearts that this event has just made matter to the seat."""
    view = scene.view
    match event:
        case Asked(prompt=prompt):
            yield _scoring(view)
            yield from _on_your_turn(view, prompt)
        case Played(card=card) if card == TWO_OF_CLUBS and not scene.is_you(event.seat):
            yield _first_lead()
        case TrickTaken():
            yield Rule(
                "trick", _("The highest card of the suit led takes the trick, and leads next.")
            )
            # From here on, a hint may speak of stopping it.
            if view.collector is not None and is_in_sight(view):
                yield _moon(scene, view.collector)
        case HeartsBroken():
            yield Rule("broken", _("That means that hearts may now be led."))
        case HeartsScored():
            yield Rule("score", _("The fewest points wins. They add up from hand to hand."))


def _scoring(view: HeartsView) -> Rule:
    """The rule of what the cards score. It includes the jack, so that both are heard together."""
    points = _("Points are bad. Each heart is 1, and the queen of spades is 13.")
    if not view.house.jack_of_diamonds:
        return Rule("aim", points)
    jack = _("One card is good to take: the jack of diamonds is minus 10.")
    return Rule("jack", f"{points} {jack}")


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
