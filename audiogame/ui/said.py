"""What was said lately, and the keys that say it again, explain it or copy it."""

from itertools import islice

from audiogame.coach.glossary import SHARED, Term, terms_in
from audiogame.narration.message import SILENCE, Line, Message, Sound, join, reply, say, sound
from audiogame.narration.words import _, ngettext
from audiogame.ui import sharing
from audiogame.ui.commands import Command
from audiogame.ui.context import Context
from audiogame.ui.controls import Reader
from audiogame.ui.screen import Screen
from audiogame.ui.table.screen import TableScreen

LOOK_BACK = 4
"""Messages. A player may have had to open a menu or two to get here."""


class Said:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._said_again = 0
        """How many messages back that has gone."""
        self._explained = 0
        """How many words of the last message have been."""
        self._answering = False

    def remember(self, messages: list[Message], table: TableScreen | None, typing: bool) -> None:
        is_news = table and table.table.after_speech()
        answering, self._answering = self._answering, False
        if answering or typing or messages == [SILENCE]:
            return
        self._said_again = self._explained = 0
        if table and is_news and self._context.settings.verbosity.terse:
            self._context.said.append(table.table.last_news)
        elif told := [m for m in messages if m.speech and not (m.focus and m.focus == m.speech)]:
            self._context.said.append(join(*(Line(m.speech, m.braille) for m in told)))

    def answer(self, command: str, screen: Screen, table: TableScreen | None) -> Message:
        """The answer is not itself remembered."""
        context, self._answering = self._context, True
        if command is Command.COPY_LINE:
            text = screen.line_in_focus()
            return reply(sharing.copy(context, text), say(text))
        if command is Command.EXPLAIN:
            self._explained += 1
            return _explain(context, screen, table, self._explained - 1)
        if self._said_again >= len(context.said):
            return reply(sound(Sound.EDGE), say(_("There is no earlier message.")))
        self._said_again += 1
        return reply(context.said[-self._said_again])


def _explain(context: Context, screen: Screen, table: TableScreen | None, before: int) -> Message:
    """One word at each press, the least plain first. It has been pressed `before` times."""
    if not (terms := _words(context, screen, table)[::-1]):
        return reply(say(_("The last message has no word to explain.")))
    if context.typed:
        return reply(say("\n".join(term.entry for term in terms)))
    place = before % len(terms)
    left = len(terms) - place - 1
    more = ngettext("Again for {count} more word.", "Again for {count} more words.", left)
    return reply(say(terms[place].entry), say(more if left else "", ""))


def _words(context: Context, screen: Screen, table: TableScreen | None) -> list[Term]:
    """On a page, the line in focus is what was heard last."""
    terms = screen.terms or (table.guide.terms if table else _of_every_game(context))
    reading = isinstance(screen.focused, Reader) and screen is not table
    texts = [
        *[screen.line_in_focus()] * reading,
        *(line.speech for line in islice(reversed(context.said), LOOK_BACK)),
    ]
    return next(filter(None, (terms_in(text, terms) for text in texts)), [])


def _of_every_game(context: Context) -> list[Term]:
    """With no game in view, a word keeps the first meaning that it has."""
    terms: dict[str, Term] = {}
    for term in (*SHARED, *(term for game in context.games for term in game.glossary)):
        terms.setdefault(term.name, term)
    return list(terms.values())
