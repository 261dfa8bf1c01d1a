"""The screen that holds the player during long work on their stored data, and tells how it goes."""

from collections import deque
from collections.abc import Callable, Generator

from audiogame.narration.message import Message, news, reply, say
from audiogame.narration.words import _
from audiogame.ui.controls import Control, Reader
from audiogame.ui.jobs import AT_ONCE, Progress
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu
from audiogame.ui.screen import Effect, Open, ToMainMenu

Work = Generator[float, None, ToMainMenu | Message]
"""Work that is done on a thread. It yields the share that is done, and may end in a refusal."""


def awaited(listener: Listener, title: str, work: Work, still: Callable[[float], str]) -> Effect:
    """The outcome of some work if it is quick, or else the screen on which to wait for it.

    `still` words the progress, given the share that is done.
    """
    screen = Waiting(listener, title, work, still)
    return screen.go_on(AT_ONCE) or Open(screen)


class Waiting(Menu):
    """A screen with nothing to do but wait. It leads to the main menu when the work ends."""

    ends_with_back = False

    def __init__(
        self, listener: Listener, title: str, work: Work, still: Callable[[float], str]
    ) -> None:
        super().__init__(listener)
        self.title, self._steps, self._still = title, work, still
        self._progress, self._share = Progress(listener.now), 0.0

    @property
    def busy(self) -> bool:
        return True

    def entries(self) -> list[Control]:
        """Only the word to wait."""
        wait = say(_("Please wait. You will hear when it is done."))
        return [Reader(id="wait", label=self.title, lines=[wait], cursor=0)]

    def back(self) -> list[Effect]:
        """Stay, since no other screen can be trusted until the work is done."""
        return [reply(self.whereabouts())]

    def closed(self) -> None:
        """See the work through, even if the player quits."""
        deque(self._steps, 0)

    def tick(self, attended: bool) -> list[Effect]:
        """Tell the outcome, or else the progress now and then."""
        if outcome := self.go_on(1):
            return [outcome, ToMainMenu()] if isinstance(outcome, Message) else [outcome]
        if self._progress.percent_to_tell(self._share, self.listener.now) is None:
            return []
        return [news(say(self._still(self._share)))]

    def go_on(self, steps: int) -> ToMainMenu | Message | None:
        """Wait a moment for the work, so many times. Returns its outcome, once it has one."""
        try:
            for _step in range(steps):
                self._share = next(self._steps)
        except StopIteration as end:
            outcome: ToMainMenu | Message = end.value
            return outcome
        return None
