"""A lesson's question that is answered with a word, and not with a move."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec import Struct

from audiogame.narration.message import Line, say
from audiogame.narration.words import _, capital, either, sentence
from audiogame.ui.controls import Button
from audiogame.ui.front_end import FrontEnd
from audiogame.ui.screen import Effect


class Quiz(Struct, frozen=True):
    """A lesson's question with a choice of answers. While it is open, no card can be played."""

    words: Mapping[str, str]
    """What is said for each answer, by its spelling in the lesson's file."""
    choose: Callable[[str], list[Effect]]

    def buttons(self) -> list[Button]:
        """A button for each answer."""
        return [
            Button(id=answer, label=capital(word), act=partial(self.choose, answer))
            for answer, word in self.words.items()
        ]

    def offer(self, front_end: FrontEnd) -> Line:
        """The answers that can be given, and how."""
        return say(front_end.to_choose_among(either(self.words.values())))

    def hint(self, answer: str) -> Line:
        """The words of an answer as a sentence, to give it as a hint."""
        return say(sentence(self.words[answer]))

    @staticmethod
    def keys() -> str:
        """The tip on which keys choose an answer."""
        return _("Tab moves through the answers, and Enter chooses one.")
