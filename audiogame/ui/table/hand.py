"""Moving through your hand, and marking cards in it."""

from collections.abc import Collection

from audiogame.engine.cards import Card, Cards, Pack
from audiogame.engine.prompts import Ask, Prompt
from audiogame.narration.cards import card_name
from audiogame.narration.message import Line, Message, Sound, reply, say, sound
from audiogame.narration.words import _
from audiogame.ui.commands import Command
from audiogame.ui.screen import refuse

TO_PLAYABLE = (Command.PREVIOUS_PLAYABLE, Command.NEXT_PLAYABLE)
FORWARD = (Command.RIGHT, Command.DOWN, Command.NEXT_PLAYABLE, Command.LAST, Command.PAGE_DOWN)
BACKWARD = (Command.LEFT, Command.UP, Command.PREVIOUS_PLAYABLE, Command.FIRST, Command.PAGE_UP)


def stops(hand: Cards, pack: Pack, legal: Collection[str], command: Command) -> Cards:
    """The cards that this command can land on."""
    if command in (Command.UP, Command.DOWN):
        suits = dict.fromkeys(pack.suit(card) for card in hand)
        return tuple(pack.of_suit(hand, suit)[0] for suit in suits)
    if command in TO_PLAYABLE:
        return tuple(card for card in hand if card in legal)
    if command in (Command.LEFT, Command.RIGHT):
        return hand
    return hand[-1:] if command in FORWARD else hand[:1]


def step(hand: Cards, pack: Pack, start: Card, landings: Cards, command: Command) -> Card | None:
    """The nearest landing in the command's direction. None at an edge."""
    here = hand.index(start)
    if command is Command.UP:
        here = hand.index(pack.of_suit(hand, pack.suit(start))[0])
    ahead = hand[here + 1 :] if command in FORWARD else hand[:here][::-1]
    return next((card for card in ahead if card in landings), None)


def toggle(marks: list[Card], card: Card, prompt: Prompt, name_it: bool, key: str) -> Message:
    """Mark or unmark. A card that was not just heard is named. `key` confirms the marks."""
    if card in marks:
        marks.remove(card)
        speech = _("{card}, unmarked.", card=card_name(card)) if name_it else _("Unmarked.")
        return reply(sound(Sound.UNMARK), say(speech, card))
    if len(marks) == prompt.count:
        return refuse(
            say(_("{card}.", card=card_name(card)), card) if name_it else Line(),
            say(
                _("{n} are marked already. Unmark one first.", n=prompt.count),
                _("Unmark one first"),
            ),
        )
    marks.append(card)
    speech = _("{card}, marked.", card=card_name(card)) if name_it else _("Marked.")
    return reply(sound(Sound.MARK), say(speech, f"[{card}]"), ready(marks, prompt, key))


def ready(marks: Collection[Card], prompt: Prompt, key: str) -> Line:
    if len(marks) < prompt.count:
        return Line()
    count = prompt.count
    if prompt.ask is Ask.PASS:
        return say(_("That is {n}: {key} passes them.", n=count, key=key), _("{k} passes", k=key))
    return say(_("That is {n}: {key} buries them.", n=count, key=key), _("{k} buries", k=key))
