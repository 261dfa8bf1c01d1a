"""The window's accessibility tree, kept in step with speech while a screen reader reads it."""

import platform
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import pygame

from audiogame.frontends.window.access import presenter
from audiogame.frontends.window.access.nodes import HAND, LATEST, ROOT, TRICK, Key, Tree, describe
from audiogame.frontends.window.access.presenter import Presenter
from audiogame.frontends.window.frame import wake
from audiogame.narration.message import FocusWords, Message
from audiogame.narration.words import Phrase, _
from audiogame.speech.screen_readers import ReaderBehaviour, ScreenReaderDetector, usual_reader
from audiogame.speech.speakers import Speakers
from audiogame.speech.voices.native import UNREAD, Native, PendingSpeech
from audiogame.speech.voices.printer import write_line
from audiogame.speech.voices.voice import cause_of, for_synthesiser, one_line
from audiogame.ui.app import App
from audiogame.ui.inputs import Click, Focus, ReaderStarted

if TYPE_CHECKING:
    from audiogame.frontends.window.access.adapter import Adapter, Bounds

ON_TRUST = Phrase(
    "No screen reader was found. If you hear nothing, start yours, or use --voice auto."
)
TEXT_HEIGHT = 10
"""Text that is not drawn gets a strip at the top of the window, where a click presses nothing."""


@dataclass
class Batch:
    """What one key or tick has for the screen reader: the new tree, and the words to say."""

    tree: Tree | None
    telling: PendingSpeech
    focus_words: FocusWords | None


class Access:
    """The window's link to a screen reader, through an accessibility tree.

    It looks for a screen reader, gives it the controls and messages, and takes its requests.
    """

    def __init__(self, window: pygame.Window, app: App, speakers: Speakers) -> None:
        """Make this before the window is first shown."""
        self._window = window
        self._app = app
        self._speakers = speakers
        self._lookout = ScreenReaderDetector()
        self._adapter: Adapter | None = None
        self._presenter: Presenter | None = None
        self._habits = ReaderBehaviour()
        self._done: deque[Batch | None] = deque()
        """From the speech thread. None stands for a batch that another voice took."""
        self._awaited = 0
        self._held: Batch | None = None
        self._shown = self._settled = Tree()
        """The tree with, and without, the controls that linger after they have gone."""
        self._now = self._settles_at = 0.0
        self._drawn: dict[str, Bounds] = {}
        self._has_keyboard = self._arrived = self._was_read = self._broken = False
        self._is_read = self._greets = False
        self._adapter_made_early: Adapter | None = None
        if platform.system() in ("Windows", "Darwin"):
            # There it cannot join a window that has shown, and a screen reader may start later.
            with self._guarded():
                self._adapter_made_early = self._make_adapter()

    def look(self, now: float, closely: bool) -> None:
        """Check whether a screen reader reads the tree, and open or shut that voice to match.

        Call it before each send, and `closely` when there is something to say.
        """
        self._now = now
        is_new, self._is_read = not self._is_read, False
        voice, outlet = self._app.listener.settings.voice, self._speakers.outlet
        if self._broken or voice not in ("auto", Native.name):
            return
        if not self._lookout.finds_reader(now, closely, insist=voice == Native.name):
            outlet.shut(_("No screen reader is running: start {name}.", name=usual_reader()))
            return
        with self._guarded():
            if self._adapter is None:
                if not self._lookout.has_found_one:
                    write_line(sys.stderr, ON_TRUST())
                outlet.expect()
                self._adapter = self._adapter_made_early or self._make_adapter()
            if self._adapter.is_active():
                if self._adapter.is_blank or self._lookout.habits != self._habits:
                    self._habits = self._lookout.habits
                    self._clear()
                outlet.open()
                self._was_read = self._is_read = True
                # A message that is on its way will give the screen reader a focus to read.
                idle = self._has_keyboard and not (closely or self._awaited)
                self._greets |= is_new and idle and self._speakers.owns_rate
            elif self._was_read:
                outlet.shut(UNREAD())

    def sent(self, messages: list[Message]) -> None:
        """Queue the tree update that goes with messages just sent to the speakers.

        Call it after each send. The tree changes only once the queue has chosen a voice.
        """
        if not (messages and self._adapter):
            return
        self._greets = False
        focus = next((message.focus for message in reversed(messages) if message.focus), None)
        if focus:
            focus = focus._replace(text=for_synthesiser(one_line(focus.text)))
        with self._guarded():
            # While Expert thinks, focus rests on a button that is about to go.
            tree = None if self._app.thinking and self._presenter else describe(self._app)
            self._awaited += 1
            self._speakers.then(partial(self._hand_over, tree, focus))

    def set_keyboard(self, has_keyboard: bool) -> None:
        """Note whether the window has the keyboard focus."""
        self._has_keyboard = has_keyboard
        if self._adapter and not has_keyboard:
            self._arrived = False
            with self._guarded():
                self._adapter.set_focused(False)

    def drew(self, controls: "dict[str, Bounds]") -> None:
        """Tell the screen reader where each control has been drawn, by the control's id."""
        self._drawn = controls
        with self._guarded():
            self._show(self._shown)

    @property
    def in_use(self) -> bool:
        """Whether the accessibility tree has been started, and has not failed."""
        return self._adapter is not None

    @property
    def trouble(self) -> str:
        """A warning that the tree is speaking though no screen reader was found, or else empty."""
        speaks = self._speakers.voice_name == Native.name
        return ON_TRUST() if self.in_use and speaks and not self._lookout.has_found_one else ""

    @property
    def is_about_to_speak(self) -> bool:
        """Whether words for the screen reader are still on their way from the speech thread."""
        return self._presenter is not None and self._awaited > 0 and not self._broken

    def take_request(self) -> Click | Focus | ReaderStarted | None:
        """Take the screen reader's next click or focus request, or word that it has started."""
        if self._greets:
            self._greets = False
            return ReaderStarted()
        return self._adapter.take_request() if self._adapter else None

    def present(self) -> None:
        """Show the screen reader the updates that are ready. Call it on every turn of the loop."""
        if self._adapter is None:
            return
        with self._guarded():
            while self._done:
                self._awaited -= 1
                self._hold(self._done.popleft())
            if self._awaited or not (self._has_keyboard and self._adapter):
                return
            if self._held:
                self._tell(self._held)
            elif self._shown is not self._settled and self._now >= self._settles_at:
                self._show(self._settled)
            if not self._arrived and not self._adapter.is_blank:
                self._arrived = True
                self._adapter.set_focused(True)

    def _make_adapter(self) -> "Adapter":
        from audiogame.frontends.window.access.adapter import Adapter

        return Adapter(self._window.handle, wake)

    def _hand_over(self, tree: Tree | None, focus_words: FocusWords | None) -> None:
        """Pass a batch to the window's thread. This runs on the speech thread."""
        telling, is_ours = self._speakers.outlet.take(), self._speakers.voice_name == Native.name
        self._done.append(Batch(tree, telling, focus_words) if is_ours else None)
        wake()

    def _hold(self, batch: Batch | None) -> None:
        if batch is None and self._presenter:
            self._clear()
        held, self._held = self._held, batch
        if batch and held:
            batch.tree = batch.tree or held.tree
            if not batch.telling.interrupts:
                batch.telling.speech[:0] = held.telling.speech
                batch.telling.interrupts = held.telling.interrupts
                batch.focus_words = batch.focus_words or held.focus_words

    def _tell(self, batch: Batch) -> None:
        self._held = None
        if self._presenter and self._arrived:
            frames = self._presenter.tell(batch.tree, batch.telling, batch.focus_words)
        else:
            self._presenter = self._presenter or Presenter(self._habits)
            tree = batch.tree or describe(self._app)
            frames = [self._presenter.arrive(tree, batch.telling, batch.focus_words)]
        before, self._settles_at = self._settled, self._now + presenter.LINGER_SECONDS
        for frame in frames:
            self._settled = frame
            self._show(presenter.with_remains(before, frame))

    def _clear(self) -> None:
        """Empty the tree, so that the screen reader finds no focus while another voice speaks."""
        if self._adapter and self._adapter.is_blank:
            self._arrived = False
        self._presenter = None
        self._settled = Tree()
        self._show(self._settled, first=True)

    def _show(self, tree: Tree, first: bool = False) -> None:
        if self._adapter and (first or not self._adapter.is_blank):
            self._shown = tree
            size = self._window.size
            self._adapter.set_place((*self._window.position, *size))
            self._adapter.show(tree, self._bounds(tree, size), self._habits.hears_only_gtk_keys)

    def _bounds(self, tree: Tree, size: tuple[int, int]) -> "dict[Key, Bounds]":
        bounds: dict[Key, Bounds] = {ROOT: (0, 0, *size)}
        for row, key in enumerate((LATEST, TRICK, HAND)):
            bounds[key] = (0, row * TEXT_HEIGHT, size[0], TEXT_HEIGHT)
        for key, node in tree.nodes.items():
            if node.control in self._drawn and node.line is None:
                bounds[key] = self._drawn[node.control]
            # Orca would take a lingering pane with these bounds for the one that follows it.
            elif node.children and not node.control and key in self._settled.nodes:
                bounds[key] = bounds[ROOT]
        return bounds

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """Catch any failure of the tree, so that the game goes on in another voice."""
        try:
            yield
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # A panic in AccessKit is not an `Exception`.
            self._broken, self._adapter = True, None
            fault = _("AccessKit failed ({cause}): install the game again.", cause=cause_of(error))
            self._speakers.outlet.shut(fault)
