"""The choice of language, each by its own name."""

from functools import partial
from typing import Any

from audiogame.narration.message import Message
from audiogame.narration.options import Option
from audiogame.narration.words import Phrase, Words, speaking, unaccented
from audiogame.storage.languages import AUTO, name_of
from audiogame.ui.listener import Listener
from audiogame.ui.options import Chooser


class LanguageChooser(Chooser, frozen=True):
    """The chooser of the language, which answers in the new one."""

    def choose(self, value: Any) -> Message:
        self.values[self.name] = value
        with speaking(self.listener.catalogue):
            return super().choose(value)

    def step(self, step: int, wrap: bool = False) -> Message:
        """Go to the next language. Text mode lists them instead, since one slip would strand it."""
        return (
            super().step(step, wrap) if self.listener.front_end.has_focus else self.set_by_word("")
        )

    def set_by_word(self, word: str) -> Message:
        """Set the language that a typed word names, in its own tongue, the player's or English."""
        for code in self.order:
            names = (name_of(code, tongue) for tongue in (self.listener.catalogue.code, "en"))
            if word in (unaccented(name.casefold()) for name in names):
                return self.choose(code)
        return super().set_by_word(word)


def language_chooser(listener: Listener) -> Chooser:
    """The chooser of the listener's language, among all that are on offer."""
    chosen = listener.settings.language
    names = listener.languages.offered()
    names.setdefault(chosen, names.get(chosen.split("-")[0], chosen))
    words: dict[str, Words] = {code: partial(str, name) for code, name in names.items()}
    # Translators: The language follows the system's, or on a phone, the browser's.
    words[AUTO] = Phrase("as the device")
    order = [AUTO, *(code for code in words if code != AUTO)]
    # Translators: Keep "Language" at the end, for someone who has come here by mistake.
    option = Option(Phrase("Language"), words)
    return LanguageChooser(listener, "language", option, vars(listener.settings), order)
