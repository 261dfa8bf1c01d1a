"""Taking a move back. The narrator's view is the one from just before it."""

from typing import Any

from audiogame.engine.cards import Card
from audiogame.engine.prompts import Ask, Choice
from audiogame.narration.cards import card_list
from audiogame.narration.message import Line, join, say
from audiogame.narration.narrator import Narrator
from audiogame.narration.words import _


def undone(narrator: Narrator[Any], choice: Choice) -> Line:
    prompt = narrator.view.prompt
    if prompt.ask is Ask.PICK:
        speech = _("Pick undone.") if choice[0] == prompt.legal[0] else _("Pass undone.")
    else:
        speech = _("You take back the {cards}.", cards=card_list(map(Card, choice)))
    return join(say(speech, _("Undo {move}", move=" ".join(choice))), as_it_stands(narrator))


def started_over(narrator: Narrator[Any]) -> Line:
    return join(say(_("The same deal again.")), narrator.hand(), as_it_stands(narrator))


def as_it_stands(narrator: Narrator[Any]) -> Line:
    view = narrator.view
    if view.prompt.ask is not Ask.PLAY:
        return narrator.prompt()
    trick = say(_("Trick {n}.", n=len(view.board.taken) + 1), "")
    return join(trick, narrator.this_trick() if view.board.trick.plays else narrator.prompt())
