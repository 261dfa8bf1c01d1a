"""A listener's table among friends. News comes when it comes, and nothing moves for the player."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from audiogame.ai.search import SearchService
from audiogame.client.table import Table, Telling
from audiogame.engine.events import Asked, Event, Opened, Scored
from audiogame.engine.prompts import Answer, Choice
from audiogame.engine.view import View
from audiogame.engine.wire import News
from audiogame.friends.guest import Guest
from audiogame.friends.protocol import Move, Next
from audiogame.host.host import Wait
from audiogame.narration.message import Line, Sound, join, sound
from audiogame.narration.scene import Style
from audiogame.storage.settings import Settings


class SharedTable(Table):
    def __init__(
        self,
        guest: Guest,
        settings: Settings,
        search: SearchService,
        has_sound: Callable[[], bool],
        cue_early: Callable[[Line], None],
    ) -> None:
        super().__init__(guest, guest.setup.seat, settings, search, None, has_sound)
        self.guest = guest
        self._cue_early, self._cues_first = cue_early, False
        self._was_played_for = False
        self._called_on = guest.kept.asked is not None
        self._wants_next = isinstance(guest.kept.asked, Next)

    @property
    def view(self) -> View:
        """A question is not put while its answer is on the way, or later news waits."""
        return replace(self._view, prompt=None) if self._view.prompt and self.paused else self._view

    @property
    def paused(self) -> bool:
        guest = self.guest
        if isinstance(self._view.ended, Scored):
            return self._wants_next
        answered = isinstance(guest.kept.asked, Move) or self._view.prompt is None
        return answered or guest.closed or guest.untold(self.seat) > 0

    @property
    def running(self) -> bool:
        return False

    @property
    def is_last_hand(self) -> bool:
        return super().is_last_hand or (self.guest.closed and not self.guest.untold(self.seat))

    def deal(self, now: float) -> Line:
        if news := self.host.next_news(self.seat):
            return self._news(self._tell(news), now)
        self._wants_next = True
        self.host.deal()
        return self.go_on(now)

    def resume(self, untold: int, now: float) -> None:
        super().resume(untold, now)
        self.wait = Wait.FOR_A_PERSON if self.paused and not untold else None

    def answer(
        self, choice: Choice, now: float, made: Callable[[Line], None], unheard: bool = False
    ) -> tuple[Line, Line]:
        """A far host's word comes later, as news. Until then, a cue answers the key."""
        assert self._view.prompt
        self.host.submit(self.seat, Answer(self._view.prompt.number, choice))
        self._unasked = unheard
        if self.host.untold(self.seat):
            return self._confirm(now, made)
        made(sent := sound(Sound.TOUCH))
        self.kept.marks.clear()
        return sent, self.go_on(now)

    def tick(self, now: float, quiet: bool) -> Line:
        self._cues_first = True
        told = super().tick(now, quiet)
        self._cues_first = False
        return told

    def save(self) -> None:
        """The cues of news that has just come do not wait for the disk."""
        if self._cues_first and self._run:
            self._cue_early(join(*(each.said for each in self._run)))
        super().save()

    @property
    def _style(self) -> Style:
        return super()._style.among(self.guest.roster.names, self.seat)

    @property
    def _automatic(self) -> bool:
        """An answer that came at once would show that it was forced."""
        return False

    def _tell(
        self, news: News[Event] | None, aloud: bool = True, questions: bool = True
    ) -> list[Telling]:
        """A question that a bot has answered is not put. The next true one comes with the hand."""
        assert news
        assert self.guest.view
        asked = next((event.prompt for event in news.events if isinstance(event, Asked)), None)
        is_open = asked == self.guest.view.prompt
        told = super()._tell(news, aloud, questions and (is_open or not aloud))
        if asked and aloud:
            if is_open and self._was_played_for and self._view.playing:
                told.insert(-1, Telling(hand := self.narrator.hand(), hand))
                self.heard = None
            self._was_played_for = not is_open
        return told

    def _in_a_run(self, told: list[Telling]) -> list[Telling]:
        """Friends' cards come one at a time, so each has its cue, unless many have piled up."""
        return super()._in_a_run(told) if self.host.untold(self.seat) else told

    def _taking_in(self, news: News[Event]) -> Iterator[Event]:
        for event in super()._taking_in(news):
            self._wants_next &= not isinstance(event, Opened)
            yield event
        if self._view.prompt is None:
            self.kept.marks.clear()
