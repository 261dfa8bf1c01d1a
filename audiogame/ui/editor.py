"""The typing in a text field. It echoes, and reads by character, in any script."""

import unicodedata

from audiogame.narration.message import Message, Sound, of_focus, reply, say, sound
from audiogame.narration.words import _
from audiogame.ui.controls import TextField
from audiogame.ui.screen import refuse


class Editor:
    def __init__(self, label: str, limit: int, text: str = "") -> None:
        self.label, self.limit = label, limit
        self.text, self._caret = text, len(text)

    def control(self) -> TextField:
        return TextField(id="field", label=self.label, text=self.text, caret=self._caret)

    def insert(self, typed: str) -> Message:
        typed = "".join(c for c in typed if unicodedata.category(c) not in ("Cc", "Cs", "Zl", "Zp"))
        if len(self.text) + len(typed) > self.limit:
            return refuse(say(_("The limit is {n} characters.", n=self.limit)))
        self.text = self.text[: self._caret] + typed + self.text[self._caret :]
        self._caret += len(typed)
        return self._echo(_spelled(typed))

    def replace(self, text: str) -> Message | None:
        """The refusal, if there is one."""
        if len(text) > self.limit:
            return self.insert(text)
        self.text, self._caret = "", 0
        self.insert(text)
        return None

    def press(self, key: str) -> Message | None:
        """None if the key is not one that edits."""
        if key in ("backspace", "delete"):
            return self._delete(self._caret - (key == "backspace"))
        places = {"left": self._caret - 1, "right": self._caret + 1, "home": 0}
        if (place := {**places, "end": len(self.text)}.get(key)) is None:
            return None
        inside = 0 <= place <= len(self.text)
        self._caret = place if inside else self._caret
        here = _spelled(self.text[self._caret : self._caret + 1])
        return self._echo(here) if inside else reply(sound(Sound.EDGE), say(here))

    def _delete(self, place: int) -> Message:
        if place not in range(len(self.text)):
            return reply(sound(Sound.EDGE), say(_("Nothing to delete.")))
        gone = self.text[place]
        self.text, self._caret = self.text[:place] + self.text[place + 1 :], place
        return self._echo(_("{character} deleted", character=_spelled(gone)))

    def _echo(self, speech: str) -> Message:
        return reply(of_focus(say(speech, self.text or speech)))


def _spelled(text: str) -> str:
    """A synthesiser says nothing for a lone space or mark, and a capital sounds like any letter."""
    if len(text) != 1:
        return text or _("blank")
    if text.isupper():
        return _("capital {letter}", letter=text)
    if text.isalnum():
        return text.upper() if text.isascii() else text
    return unicodedata.name(text, text).lower()
