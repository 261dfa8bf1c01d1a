"""The typing in a text field. It edits as the system's own do, and reads aloud in any script."""

import re
import unicodedata

from audiogame.narration.message import Message, Sound, of_focus, reply, say, sound
from audiogame.narration.words import Phrase, _, ngettext, without_overrides
from audiogame.ui.controls import TextField
from audiogame.ui.listener import Desktop
from audiogame.ui.screen import refuse

_MOVES = ("left", "right", "home", "end", "ctrl+left", "ctrl+right", "ctrl+home", "ctrl+end")
_DELETES = {
    "backspace": "left",
    "shift+backspace": "left",
    "delete": "right",
    "ctrl+backspace": "ctrl+left",
    "ctrl+delete": "ctrl+right",
}
"""The keys that delete, each with a move.

Each takes what lies between the caret and where that move would go.
"""
_ACTS = {
    "ctrl+a": "all",
    **dict.fromkeys(("ctrl+c", "ctrl+insert"), "copy"),
    **dict.fromkeys(("ctrl+x", "shift+delete"), "cut"),
    **dict.fromkeys(("ctrl+v", "shift+insert"), "paste"),
    "ctrl+z": "undo",
    **dict.fromkeys(("ctrl+y", "ctrl+shift+z"), "redo"),
}


class Editor:
    """The state of a text field, with selection, clipboard and undo. Each edit is spoken."""

    def __init__(self, label: Phrase, limit: int, desktop: Desktop) -> None:
        self._label, self.limit = label, limit
        self._desktop = desktop
        self.text = ""
        self._caret = self._anchor = 0
        """The two ends of the selection."""
        self._earlier: list[str] = []
        self._undone: list[str] = []
        self._run: tuple[int, int] | None = None
        """The last edit, as how many characters it added, and where it left the caret."""

    def control(self) -> TextField:
        """The text field that shows this editor as it is now."""
        return TextField(
            id="field", label=self._label(), text=self.text, caret=self._caret, anchor=self._anchor
        )

    def insert(self, typed: str, too_long: str = "") -> Message:
        """Type text in place of the selection, and echo it. Text over the limit is refused."""
        room = self.limit - len(self.text) + len(self._selected)
        typed = typed.strip("\r\n").replace("\r\n", "\n")
        if len(typed) > room:
            return refuse(
                say(too_long),
                say(
                    ngettext(
                        "The limit is {n} character.",
                        "The limit is {n} characters.",
                        self.limit,
                        n=self.limit,
                    )
                ),
            )
        typed = re.sub(r"[\t\r\n]", " ", typed)  # A pasted line break parts two words.
        typed = "".join(c for c in typed if unicodedata.category(c) not in ("Cc", "Cs", "Zl", "Zp"))
        typed = without_overrides(typed)
        self._put(typed)
        return self._echo(_spelled(typed))

    def replace(self, text: str) -> Message | None:
        """Replace the whole text. Returns the refusal if it is too long, and otherwise None."""
        self._anchor, self._caret = 0, len(self.text)
        answer = self.insert(text)
        return answer if len(text) > self.limit else None

    @staticmethod
    def takes(key: str) -> bool:
        """Whether a key is one that a text field handles: a move, a deletion or a shortcut."""
        return key in _ACTS or Editor.repeats(key)

    @staticmethod
    def repeats(key: str) -> bool:
        """Whether an editing key acts again while it is held, as moves and deletions do."""
        return key in _DELETES or (key not in _ACTS and key.replace("shift+", "") in _MOVES)

    def press(self, key: str) -> Message:
        """Act on an editing key, which must be one that it `takes`, and return what is said."""
        if key in _DELETES:
            if not self._selected:
                self._anchor = self._place(_DELETES[key])
            return self._delete(_("{text} deleted", text=_spelled(self._selected)))
        if key not in _ACTS:
            return self._move(key.replace("shift+", ""), selecting="shift+" in key)
        match _ACTS[key]:
            case "all":
                self._anchor, self._caret = 0, len(self.text)
                return self._echo(_("{text} selected", text=self.text) if self.text else _("blank"))
            case "paste":
                return self._paste()
            case "undo":
                return self._restore(self._earlier, self._undone, _("Nothing to undo."))
            case "redo":
                return self._restore(self._undone, self._earlier, _("Nothing to redo."))
        return self._copy(cut=_ACTS[key] == "cut")

    @property
    def _span(self) -> slice:
        return slice(*sorted((self._anchor, self._caret)))

    @property
    def _selected(self) -> str:
        return self.text[self._span]

    def _place(self, move: str) -> int:
        text = self.text
        if move.endswith(("home", "end")):
            return 0 if move.endswith("home") else len(text)
        if move.startswith("ctrl"):
            stops = [word.start() for word in re.finditer(r"\S+", text)]
        else:  # An accent goes with its letter.
            stops = [n for n, c in enumerate(text) if not unicodedata.category(c).startswith("M")]
        if move.endswith("left"):
            return max((stop for stop in stops if stop < self._caret), default=0)
        return min((stop for stop in stops if stop > self._caret), default=len(text))

    def _move(self, move: str, selecting: bool) -> Message:
        start, span, had = self._caret, self._span, len(self._selected)
        self._caret = self._place(move)
        if had and not selecting and move in ("left", "right"):
            self._caret = span.start if move == "left" else span.stop
        if selecting and (passed := self.text[slice(*sorted((start, self._caret)))]):
            if len(self._selected) < had:
                return self._echo(_("{text} unselected", text=_spelled(passed)))
            return self._echo(_("{text} selected", text=_spelled(passed)))
        self._anchor = self._anchor if selecting else self._caret
        ahead = self.text[self._caret : self._place(move.replace("left", "right"))]
        here = _spelled(ahead if move.endswith(("left", "right")) else self.text[self._caret :][:1])
        stuck = self._caret == start and not had and move.endswith(("left", "right"))
        return reply(sound(Sound.EDGE), say(here)) if stuck else self._echo(here)

    def _paste(self) -> Message:
        if not (pasted := self._desktop.paste()):
            return refuse(say(_("Nothing to paste.")))
        return self.insert(pasted, too_long=_("Not pasted."))

    def _copy(self, cut: bool) -> Message:
        if not self._selected:
            return refuse(say(_("Nothing is selected.")))
        if not self._desktop.copy(self._selected):
            return refuse(say(self._desktop.copy_trouble))
        if cut:
            return self._delete(_("{text} cut", text=_spelled(self._selected)))
        return reply(say(_("Copied.")))

    def _delete(self, words: str) -> Message:
        if not self._selected:
            return reply(sound(Sound.EDGE), say(_("Nothing to delete.")))
        self._put("")
        return self._echo(words)

    def _put(self, text: str) -> None:
        """Replace the selection with text.

        A run of single characters, typed or deleted, is undone as one.
        """
        span, added = self._span, len(text) - len(self._selected)
        if abs(added) != 1 or self._run != (added, self._caret):
            self._earlier.append(self.text)
        self._undone, self._run = [], (added, span.start + len(text))
        self.text = self.text[: span.start] + text + self.text[span.stop :]
        self._caret = self._anchor = span.start + len(text)

    def _restore(self, source: list[str], keep: list[str], none: str) -> Message:
        if not source:
            return reply(sound(Sound.EDGE), say(none))
        keep.append(self.text)
        self.text, self._run = source.pop(), None
        self._caret = self._anchor = len(self.text)
        return self._echo(self.text or _("blank"))

    def _echo(self, speech: str) -> Message:
        return reply(of_focus(say(speech, self.text or speech)))


def _spelled(text: str) -> str:
    """Text as it is echoed, with a lone character named.

    A synthesiser says nothing for a lone space or mark, and a capital sounds like any letter.
    """
    if len(text) != 1:
        return text.strip() or (_("space") if text else _("blank"))
    if text.isupper():
        return _("capital {letter}", letter=text)
    if text.isalnum():
        return text.upper() if text.isascii() else text
    return unicodedata.name(text, text).lower()
