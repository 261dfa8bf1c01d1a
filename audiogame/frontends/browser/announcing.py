"""Decides how a screen reader that reads the page hears each message, in order and once.

A screen reader speaks a new focus at once, ahead of a live region, and most then drop whatever was
being said. So news that comes with a move of the focus is put in the name of the control that takes
it. All other news goes to the live region.
"""

from collections.abc import Sequence
from typing import NamedTuple

from audiogame.frontends.focus_names import behind, joined
from audiogame.narration.airtime import Airtime
from audiogame.narration.message import AboutFocus, Kind, Message
from audiogame.storage.settings import Settings
from audiogame.ui.controls import Control, Reader


class Announcement(NamedTuple):
    """The words for the live region, or else the name for the control that takes the focus."""

    live: str = ""
    name: str = ""


class Announcer:
    """Words messages for a screen reader, and remembers those that it may still be saying."""

    def __init__(self, settings: Settings) -> None:
        self._airtime = Airtime(lambda: settings.reader_speed)
        self._under_way: list[tuple[float, str]] = []
        """Each message's words, with the time by which they should have been heard."""

    def in_place(
        self, messages: Sequence[Message], now: float, named: Control | None
    ) -> Announcement:
        """Announce messages while the focus stays. A screen reader may just have `named` it."""
        self._note(messages, now)
        if named is None:
            return Announcement(live=joined(*(each.speech for each in messages)))
        return Announcement(live=joined(*map(besides_focus, messages), _opening(named, messages)))

    def with_focus(self, messages: Sequence[Message], now: float, control: Control) -> Announcement:
        """Announce messages as the game moves the focus to a control.

        The move may cut earlier news short, so any that cannot have ended yet is told again.
        """
        self._note(messages, now)
        focus = next((each.focus for each in reversed(messages) if each.focus), None)
        news = joined(*(words for _ends_at, words in self._under_way))
        text = _opening(control, messages)
        name = joined(behind(news, control.label, focus), text)
        return Announcement(name=name if news or text else "")

    def _note(self, messages: Sequence[Message], now: float) -> None:
        self._under_way = [each for each in self._under_way if each[0] > now]
        for message in messages:
            if message.kind is Kind.REPLY:
                self._under_way.clear()
            self._airtime.add([message], now)
            self._airtime.follow(None, now)
            self._under_way.append((self._airtime.ends_at, besides_focus(message)))


def besides_focus(message: Message) -> str:
    """A message's speech, less the words that the focused control's own name and state tell."""
    focus = message.focus
    if not focus or focus.about is AboutFocus.MORE or focus.text not in message.speech:
        return message.speech
    before, _text, after = message.speech.rpartition(focus.text)
    return joined(before.strip(), after.lstrip(".,").strip())


def _opening(control: Control, messages: Sequence[Message]) -> str:
    """The line at a reader's cursor, if the messages arrive there. A heading brings its first line.

    A screen reader says only the name of a text that takes the focus.
    """
    arrives = any(each.focus and each.focus.about is AboutFocus.ARRIVAL for each in messages)
    if not (arrives and isinstance(control, Reader)):
        return ""
    end = control.cursor + (2 if control.cursor in control.headings else 1)
    return joined(*(line.speech for line in control.lines[control.cursor : end]))
