"""One listener's app, shown in whichever page holds its secret. It outlives any connection."""

from collections import deque

from msgspec.structs import replace

from audiogame.frontends.browser import inputs
from audiogame.frontends.browser.announcing import Announcer
from audiogame.frontends.browser.caption import caption, tab_title
from audiogame.frontends.browser.files import page_words
from audiogame.frontends.browser.front_end import ByTouch, InAPage
from audiogame.frontends.browser.pressing import Presses
from audiogame.frontends.browser.server import Closing, Page
from audiogame.frontends.browser.updates import CueView, Preferences, Telling, Update
from audiogame.frontends.browser.views import describe
from audiogame.games.game import every_sound
from audiogame.narration.message import Cue, Kind, Message, news
from audiogame.narration.words import speaking
from audiogame.speech import cues
from audiogame.speech.mixer import gain
from audiogame.storage.settings import CardStyle
from audiogame.table.remote.chat import in_words
from audiogame.ui.app import App
from audiogame.ui.inputs import Foreground, Held, Key
from audiogame.ui.menu import Act

KEPT = 50
"""How many messages are kept for a page that may have missed them."""


class Session:
    """Joins an app to its page: it takes the page's inputs, and sends it updates.

    The app starts with `sit_down` once the first page has come, since what it says depends on the
    device. With no page, the player is away, and the table keeps its news for their return.
    """

    def __init__(self, app: App, sit_down: Act = list) -> None:
        self.app = app
        self.page: Page | None = None
        self._sit_down: Act | None = sit_down
        self._presses, self._announcer = Presses(app), Announcer(app.listener.settings)
        self._told: deque[tuple[int, Message]] = deque(maxlen=KEPT)
        """Each with the number of the update that had it, or that was next."""
        self.updates = 0
        """How many updates have been sent."""
        self._screen_number = 0
        self._screen: object = None
        self._focus = self._caption = ""
        """Where the page has its focus, and the latest words that it shows."""
        self._settings_sent: object = None
        self._hear(inputs.Voice(on=False))

    @property
    def has_started(self) -> bool:
        """Whether a page has come, so that the app is running."""
        return self._sit_down is None

    def attach(self, page: Page, hello: inputs.Hello) -> None:
        """Show the game in this page in place of any other, and tell it what it has missed."""
        if self.page:
            self.page.close(Closing.ELSEWHERE)
        self.page, self._focus, self._settings_sent = page, "", None
        self._announcer = Announcer(self.app.listener.settings)  # Nothing is being said there yet.
        self._use_keys(not hello.touch)
        listener = self.app.listener
        is_new = not self.has_started or hello.languages != listener.preferred_languages
        if listener.is_visitor and is_new:
            listener.preferred_languages = hello.languages
            self.app.reword()
        if sit_down := self._sit_down:
            self._sit_down = None
            return self.tell(self.app.start(sit_down))
        heard = self.updates if hello.heard is None else min(hello.heard, self.updates)
        missed = [replace(message, cues=()) for number, message in self._told if number > heard]
        self.app.handle(Foreground(False))
        back = [*missed, *self.app.handle(Foreground(True))]
        return self._send([replace(message, kind=Kind.NEWS) for message in back])

    def detach(self) -> None:
        """Note that the page has gone."""
        self.page = None
        self.app.handle(Foreground(False))

    def take(self, event: inputs.FromPage) -> None:
        """Answer one input from the page."""
        match event:
            case _ if not self.app.running:
                pass
            case inputs.KeyPressed(name, held, letter):
                if not (self.app.listener.front_end.has_keys or self.app.wants_text):
                    self._use_keys(True)
                self._answer(self.app.handle(Key(name, Held.YES if held else Held.NO, letter)))
            case inputs.OnScreen(screen, control) if screen == self._screen_number:
                self._focus = control
                with speaking(self.app.listener.catalogue):
                    self._answer(self._presses.take(event), event)
            case inputs.Seen(visible):
                self.tell(self.app.handle(Foreground(visible)))
            case inputs.Voice():
                if self._hear(event):
                    self._answer([news(self.app.screen.whereabouts())] if event.on else [])

    def tell(self, messages: list[Message]) -> None:
        """Send any news, with the screen as it is now."""
        if messages:
            self._answer(messages)

    def _answer(self, messages: list[Message], event: inputs.OnScreen | None = None) -> None:
        if not isinstance(event, inputs.Focused):
            self._told.extend((self.updates + 1, each) for each in messages if each.speech)
        self._send(messages, event)

    def _send(self, messages: list[Message], event: inputs.OnScreen | None = None) -> None:
        if self.page:
            with speaking(self.app.listener.catalogue):
                self.page.send(self._update(messages, event))

    def _update(self, messages: list[Message], event: inputs.OnScreen | None) -> Update:
        screen, listener = self.app.screen, self.app.listener
        if screen is not self._screen:
            self._screen, self._focus, self._caption = screen, "", ""
            self._screen_number += 1
        control, is_arrival = screen.focused, isinstance(event, inputs.Focused)
        # The page's own buttons are no controls of the screen's, and the player may rest on one.
        moves = control.id != self._focus and not (is_arrival and not messages)
        if moves:
            told = self._announcer.with_focus(messages, listener.now, control)
        else:
            told = self._announcer.in_place(messages, listener.now, control if event else None)
        self.updates, self._focus = self.updates + 1, control.id
        view = describe(screen, self._presses.chosen, self._chat())
        self._caption = caption(messages, view, self._caption)
        curtain = self.app.curtain
        braille = " ".join(each.braille for each in messages if each.braille)
        return Update(
            number=self.updates,
            screen=self._screen_number,
            title=tab_title(screen.title),
            view=view,
            focus=str(control.id),
            caption="" if curtain else self._caption,
            moves_focus=moves,
            name=told.name,
            braille=braille if told.name and listener.settings.braille else "",
            live=told.live,
            told=[self._telling(message) for message in messages],
            curtain=curtain if curtain and screen.may_show_cards else "",
            preferences=self._new_preferences(),
        )

    def _chat(self) -> list[str]:
        """The table's last line of chat, unless it has been muted."""
        lobby = self.app.stack.lobby
        lines = (
            lobby.guest.saved.chat[-1:] if lobby and self.app.listener.settings.hear_chat else []
        )
        return [in_words(line).speech for line in lines]

    def _telling(self, message: Message) -> Telling:
        heard = message.cues if self.app.listener.settings.sound_volume else ()
        return Telling(message.speech, [*map(self._cue, heard)], message.kind is Kind.REPLY)

    def _cue(self, cue: Cue) -> CueView:
        settings = self.app.listener.settings
        left, right = cues.balance(0 if settings.mono else cue.place)
        volume = gain(settings.sound_volume)
        name = cues.file_name(cue.sound, far=cues.is_far(cue.place))
        return CueView(name, left * volume, right * volume)

    def _new_preferences(self) -> Preferences | None:
        listener, settings = self.app.listener, self.app.listener.settings
        keymap, is_plain = listener.keymap, settings.card_style is CardStyle.PLAIN
        voice = settings.voice_rate, settings.voice_pitch, gain(settings.voice_volume)
        basis = (
            keymap,
            settings.sound_volume > 0,
            settings.text_size,
            is_plain,
            voice,
            listener.catalogue,
        )
        if basis == self._settings_sent:
            return None
        self._settings_sent = basis
        keys = [key for command in keymap.binding for key in keymap.keys(command)]
        sounds = cues.file_names(every_sound(listener.games) if settings.sound_volume else ())
        usual = keys, sorted(sounds), cues.SPACING, settings.text_size, is_plain
        return Preferences(*usual, *voice, listener.catalogue.code, page_words())

    def _use_keys(self, has_keys: bool) -> None:
        """Word instructions for this device. Browse mode takes letters, so Tab is named too."""
        listener = self.app.listener
        listener.front_end, listener.uses_tab = InAPage() if has_keys else ByTouch(), has_keys

    def _hear(self, voice: inputs.Voice) -> bool:
        """Note what the browser's speech is doing. Returns whether it was turned on or off."""
        devices = self.app.listener.devices
        was_on, devices.owns_rate = devices.owns_rate, voice.on
        devices.voice = "browser" if voice.on else "reader"
        devices.speaking = voice.speaking if voice.on else None
        return was_on != voice.on
