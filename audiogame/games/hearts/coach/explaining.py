"""The rules of Hearts, each at the moment when it matters."""

from collections.abc import Iterator

from audiogame.coach.advice import Rule
from audiogame.engine.events import Asked, Event, Played, TrickTaken
from audiogame.engine.prompts import Prompt
from audiogame.games.hearts.coach import moon
from audiogame.games.hearts.model import (
    PACK,
    PASS,
    TWO_OF_CLUBS,
    HeartsBroken,
    HeartsScored,
    HeartsView,
)
from audiogame.narration.scene import Scene
from audiogame.narration.words import _


def rules(scene: Scene[HeartsView], event: Event) -> Iterator[Rule]:
    view = scene.view
    match event:
        case Asked(prompt=prompt):
            yield Rule("aim", _("Points are bad. Each heart is 1, and the queen of spades is 13."))
            yield from _on_your_turn(view, prompt)
        case Played(card=card) if card == TWO_OF_CLUBS and not scene.is_you(event.seat):
            yield _first_lead()
        case TrickTaken():
            yield Rule(
                "trick", _("The highest card of the suit led takes the trick, and leads next.")
            )
            if moon.is_in_sight(view):  # From here on, a hint may speak of stopping it.
                yield Rule("moon", _moon())
        case HeartsBroken():
            yield Rule("broken", _("That means that hearts may now be led."))
        case HeartsScored():
            yield Rule("score", _("The fewest points wins. They add up from hand to hand."))


def _first_lead() -> Rule:
    return Rule("first_lead", _("The 2 of clubs always leads the first trick."))


def _moon() -> str:
    return _(
        "One player has every point so far. Taking all 26 is called shooting the moon: "
        "the shooter scores 0, and everyone else 26."
    )


def _on_your_turn(view: HeartsView, prompt: Prompt) -> Iterator[Rule]:
    led, limited = view.board.trick.led, len(prompt.legal) < len(view.hand)
    if prompt.phase == PASS:
        yield Rule(
            "pass", _("First, everyone gives away three cards. High ones are the usual choice.")
        )
    elif not view.board.plays:
        yield _first_lead()
    elif led is None:
        if limited:
            yield Rule("unbroken", _("You may not lead a heart until one has been played."))
    elif PACK.of_suit(view.hand, led):
        if limited:
            yield Rule("follow", _("You must play the suit that was led, if you can."))
    elif limited:
        yield Rule("first_trick", _("On the first trick, you may not throw points."))
    else:
        yield Rule("discard", _("A card of another suit never wins, so throw away a bad one."))
