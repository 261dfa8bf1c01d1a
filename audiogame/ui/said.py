"""What was said lately, and the keys that say it again, explain it or copy it."""

from itertools import islice

from audiogame.coach.glossary import SHARED, Term, terms_in
from audiogame.narration.message import SILENCE, Line, Message, Sound, join, reply, say, sound
from audiogame.narration.words import _, ngettext
from audiogame.ui import copying
from audiogame.ui.commands import Command
from audiogame.ui.controls import Reader
from audiogame.ui.listener import Listener
from audiogame.ui.screen import Screen
from audiogame.ui.table.screen import TableScreen

LOOK_BACK = 4
"""How many messages are searched for a word to explain.

A player may have had to open a menu or two to get here.
"""


class RecentMessages:
    """Remembers recent messages, and answers the keys that repeat, explain or copy them."""

    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._said_again = 0
        """How many messages back Say again has gone."""
        self._explained = 0
        """How many words of the last message have been explained."""
        self._answering = False

    def remember(self, messages: list[Message], table: TableScreen | None, typing: bool) -> None:
        """Add what has just been said to the recent messages.

        Typing, bare moves of the focus and this class's own answers are left out.
        """
        is_news = table and table.table.after_speech()
        answering, self._answering = self._answering, False
        if answering or typing or messages == [SILENCE]:
            return
        self._said_again = self._explained = 0
        if table and is_news and self._listener.settings.verbosity.terse:
            self._listener.said.append(table.table.last_news)
        elif told := [m for m in messages if m.speech and not _only_moved(m)]:
            self._listener.said.append(join(*(Line(m.speech, m.braille) for m in told)))

    def answer(self, command: str, screen: Screen, table: TableScreen | None) -> Message:
        """Answer Say again, Explain or Copy line. The answer is not itself remembered."""
        listener, self._answering = self._listener, True
        if command is Command.COPY_LINE:
            text = screen.line_in_focus()
            return reply(copying.copy(listener, text), say(text))
        if command is Command.EXPLAIN:
            self._explained += 1
            return _explain(listener, screen, table, self._explained - 1)
        if self._said_again >= len(listener.said):
            return reply(sound(Sound.EDGE), say(_("There is no earlier message.")))
        self._said_again += 1
        return reply(listener.said[-self._said_again])


def _only_moved(message: Message) -> bool:
    focus = message.focus
    return bool(focus and focus.only_names_it and focus.text == message.speech)


def _explain(listener: Listener, screen: Screen, table: TableScreen | None, before: int) -> Message:
    """Explain one word at each press, the least plain first. `before` counts earlier presses."""
    if not (terms := _words(listener, screen, table)[::-1]):
        return reply(say(_("The last message has no word to explain.")))
    if listener.front_end.prints:
        return reply(say("\n".join(term.entry for term in terms)))
    place = before % len(terms)
    left = len(terms) - place - 1
    more = ngettext("Again for {count} more word.", "Again for {count} more words.", left)
    return reply(say(terms[place].entry), say(more if left else "", ""))


def _words(listener: Listener, screen: Screen, table: TableScreen | None) -> list[Term]:
    """The glossary's terms in the latest message that has any.

    On a page, the line in focus is what was heard last.
    """
    terms = screen.terms or (table.guide.terms if table else _of_every_game(listener))
    reading = isinstance(screen.focused, Reader) and screen is not table
    texts = [line.speech for line in islice(reversed(listener.said), LOOK_BACK)]
    if reading:
        texts.insert(0, screen.line_in_focus())
    return next(filter(None, (terms_in(text, terms) for text in texts)), [])


def _of_every_game(listener: Listener) -> list[Term]:
    """The terms of all the games. A word keeps the first meaning that it has."""
    terms: dict[str, Term] = {}
    for term in (*SHARED, *(term for game in listener.games for term in game.glossary)):
        terms.setdefault(term.name, term)
    return list(terms.values())
