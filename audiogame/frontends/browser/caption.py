"""The words for the strip at the foot of the page, and for the browser's tab."""

from collections.abc import Sequence

from audiogame.frontends.browser.announcing import besides_focus
from audiogame.frontends.browser.updates import MenuView, TableView, TextItem
from audiogame.narration.message import Message
from audiogame.narration.words import capital, closed, sentences, unclosed, unsaid


def caption(messages: Sequence[Message], view: MenuView | TableView, before: str) -> str:
    """The messages' words, less what the page shows anyway. With no news, those from before."""
    words = " ".join(map(closed, filter(None, map(besides_focus, messages))))
    if not words:
        return before
    title, items = ([view.title], view.items) if isinstance(view, MenuView) else ([], view.actions)
    lines = (line for item in items if isinstance(item, TextItem) for line in item.lines)
    return unsaid(words, [*title, *lines])


def tab_title(title: str) -> str:
    """The first sentence of a screen's title."""
    return unclosed(sentences(capital(title))[0])
