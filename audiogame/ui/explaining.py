"""The key that explains the words of the last message."""

from itertools import islice

from audiogame.coach.glossary import SHARED, Term, terms_in
from audiogame.narration.message import Message, reply, say
from audiogame.narration.words import _, ngettext
from audiogame.ui.context import Context
from audiogame.ui.controls import Reader
from audiogame.ui.screen import Screen
from audiogame.ui.table.screen import TableScreen

LOOK_BACK = 4
"""Messages. A player may have had to open a menu or two to get here."""


def explain(context: Context, screen: Screen, table: TableScreen | None, before: int) -> Message:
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
