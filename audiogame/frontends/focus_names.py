"""Putting news into the name of the control that takes the focus, so that it is heard first."""

from audiogame.narration.message import AboutFocus, FocusWords
from audiogame.narration.words import _, closed


def behind(news: str, name: str, focus_words: FocusWords | None) -> str:
    """The news, followed by the focused control's name.

    In one breath with the news, a bare card would sound like part of it, so "On" stays.
    """
    if news and focus_words and focus_words.about is AboutFocus.LEAD_IN:
        name = _("On {control}", control=name)
    return joined(news, name)


def joined(*parts: str) -> str:
    """The parts that are not empty, each closed as a sentence but for the last."""
    *leading, last = [part for part in parts if part] or [""]
    return " ".join([*map(closed, leading), last])
