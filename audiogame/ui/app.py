"""The whole interface: `handle(input)` and `tick(now)`, and both return messages."""

from dataclasses import replace
from functools import partial

from audiogame.engine.standing import Mode
from audiogame.narration.message import (
    SILENCE,
    Kind,
    Line,
    Message,
    news,
    reply,
    say,
)
from audiogame.narration.words import _, sentence
from audiogame.storage.files import log_error
from audiogame.storage.games_file import UnusableError
from audiogame.ui import sharing, starting
from audiogame.ui.commands import Command, Keymap, Use, key_name
from audiogame.ui.context import Context
from audiogame.ui.controls import TextField
from audiogame.ui.editor import Editor
from audiogame.ui.inputs import (
    Click,
    Focus,
    Foreground,
    Held,
    Input,
    Key,
    Press,
    ReaderStarted,
    Text,
)
from audiogame.ui.judging import Judging
from audiogame.ui.menu import Act, Menu, Page, Question
from audiogame.ui.menus.bug import BugReport
from audiogame.ui.menus.help import Help, Hints, advice, how_to_play
from audiogame.ui.menus.keys import other_uses
from audiogame.ui.menus.main import MainMenu
from audiogame.ui.menus.reader_speed import offer_speed
from audiogame.ui.options import setting
from audiogame.ui.said import Said
from audiogame.ui.screen import (
    Back,
    Effect,
    Open,
    PlayAgain,
    Quit,
    Replay,
    Run,
    Screen,
    ToMainMenu,
    only_at_the_table,
    refuse,
)
from audiogame.ui.table.screen import TableScreen
from audiogame.ui.table.teaching import TeachingGuide


class Stack:
    def __init__(self, context: Context) -> None:
        self.screens: list[Screen] = [MainMenu(context)]

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def table(self) -> TableScreen | None:
        return next((s for s in self.screens if isinstance(s, TableScreen)), None)

    def open(self, screen: Screen) -> list[Message]:
        self.screens.append(screen)
        return screen.opened()

    def close_above(self, screen: Screen) -> None:
        while self.top is not screen:
            self.screens.pop().closed()

    def back(self, first: Line, screens: int) -> Message:
        self.close_above(self.screens[-1 - screens])
        return reply(first, self.top.whereabouts())

    def clear(self) -> None:
        self.close_above(self.screens[0])
        # Its entries have changed, and Resume comes first.
        self.top.focus = ""


_ADJUSTMENTS: dict[str, tuple[str, int]] = {
    Command.PACE: ("pace", 1),
    Command.VERBOSITY: ("verbosity", 1),
    Command.QUIETER: ("sound_volume", -1),
    Command.LOUDER: ("sound_volume", 1),
    Command.SLOWER: ("voice_rate", -1),
    Command.FASTER: ("voice_rate", 1),
    Command.LARGER_TEXT: ("text_size", 1),
    Command.SMALLER_TEXT: ("text_size", -1),
}
_CHARACTER_KEYS = {
    "\r": "enter",
    "\n": "enter",
    "\t": "tab",
    "\b": "backspace",
    "\x1b": "escape",
}

CHORES = 2.0
"""Seconds between them. One is to try again a disk that has failed."""


class App:
    """Tick before handing it keys: it has no clock of its own."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.running = True
        self.stack = Stack(context)
        self._foreground = True
        self._describing = False
        self._last: object = None
        self._used = False
        self._answer: list[Effect] = []
        """To the last key."""
        self._chores_at = 0.0
        self._judging = Judging(context)
        self._said = Said(context)
        self._asked_to_quit: Screen | None = None

    @property
    def screen(self) -> Screen:
        return self.stack.top

    @property
    def wants_text(self) -> bool:
        return self._editor is not None

    @property
    def _editor(self) -> Editor | None:
        screen = self.screen
        if not isinstance(screen, Menu) or screen.editor is None or self._describing:
            return None
        return screen.editor if isinstance(screen.focused, TextField) else None

    @property
    def thinking(self) -> bool:
        return self.screen.busy

    def offers(self, command: str) -> bool:
        """Whether help should list the command. At a table, only if it has a use there."""
        return self.stack.table is None or self.stack.table.offers(command)

    def start(self, sit_down: Act = list) -> list[Message]:
        """Open at the main menu, or wherever `sit_down` leads."""
        self._chores_at = self.context.now + CHORES
        return self.act(partial(self._open, sit_down))

    def tick(self, now: float) -> list[Message]:
        self.context.now = now
        self.context.airtime.follow(self.context.devices.speaking, now)
        if now >= self._chores_at:
            self._chores_at = now + CHORES
            self.context.store.tend(now)
            self.context.chores()
        attended = self._foreground and not self._describing
        try:
            screens = self.stack.screens
            effects = [e for s in screens for e in s.tick(attended and s is self.screen)]
            told = [replace(message, kind=Kind.NEWS) for message in self._perform(effects)]
            self._judging.tick(self.stack.screens)
        except Exception as error:
            return self.failed(error)
        return self._told(told)

    def work(self) -> list[Message]:
        """One short step of a long job. The front end calls this while no key is waiting."""
        return self.act(self._work)

    def _work(self) -> list[Effect]:
        if (done := self.context.jobs.work()) and self.stack.table:
            self.stack.table.table.last_news = done
        return [news(done)] if done else []

    def handle(self, event: Input) -> list[Message]:
        return self.act(partial(self._take, event))

    def act(self, act: Act) -> list[Message]:
        """Every change comes through here, so that it is saved, and an error is caught."""
        pace = self.context.settings.pace
        try:
            messages = self._perform(act())
            messages += self._perform(offer_speed(self.context, pace))
            self.context.settings_file.save(self.context.settings)
        except UnusableError as error:
            messages = [refuse(sharing.unreadable(error))]
        except Exception as error:
            return self.failed(error)
        return self._told(messages)

    def failed(self, error: Exception) -> list[Message]:
        """The table cannot be trusted now, so it is left. Resume starts from the last save."""
        log_error(self.context.home, error)
        at_table, self.stack = self.stack.table, Stack(self.context)
        if at_table:
            at_table.table.search.close()
        self._describing = False
        report = BugReport(self.context, at_table.table if at_table else None, error)
        if lobby := self.context.lobby:
            lobby.hang_up()
        self.stack.open(report)
        is_saved = at_table and not self.context.store.database.trouble
        saved = _("Your game is saved.") if is_saved else ""
        return [reply(say(_("Sorry, the game hit an error.")), say(saved), report.whereabouts())]

    def close(self) -> str:
        """Whatever the player has still to be told."""
        context = self.context
        self.stack.clear()
        self._judging.close()
        context.jobs.close()
        context.settings_file.close()
        if not context.store.close():
            return self._unsaved
        return " ".join((*context.settings_file.notices(), *context.store.database.notices()))

    @property
    def _unsaved(self) -> str:
        cause = self.context.store.database.trouble
        return _("Your latest moves are not saved: {cause}.", cause=cause)

    def _quit(self) -> list[Message]:
        """It asks first if anything would be lost. Quitting again is an answer."""
        context, loss = self.context, ""
        if self._asked_to_quit is not self.screen and context.jobs:
            loss = _("An export is still under way.")
        if self._asked_to_quit is not self.screen and context.store.database.is_behind:
            loss = self._unsaved
        if loss:
            question = _("{loss} Quit anyway?", loss=loss)
            no, yes = _("Stay"), _("Quit")
            self._asked_to_quit = Question(context, question, no, yes, lambda: [Quit()])
            return self.stack.open(self._asked_to_quit)
        self.running = False
        return [SILENCE]

    def run(self, name: str) -> list[Effect]:
        """A command from a button, a list or a typed line."""
        command = self.context.keymap.binding[name].command
        if self.context.keymap.binding[command].use is Use.ANYWHERE:
            return self._anywhere(command)
        if (table := self.stack.table) is None:
            if command is Command.BUG:
                return [Open(BugReport(self.context, None))]
            return [only_at_the_table()]
        self.stack.close_above(table)
        self._last = None
        return table.handle(Press(command))

    def _open(self, sit_down: Act) -> list[Effect]:
        context, keymap = self.context, self.context.keymap
        try:
            opening = self._perform(sit_down())
        except UnusableError as error:
            opening = [refuse(sharing.unreadable(error))]
        if at_the_main_menu := self.screen is self.stack.screens[0]:
            opening.append((news if opening else reply)(self.screen.whereabouts()))
        lines = [
            _(
                "In the settings file, the key for {command} is taken or cannot be used. "
                "It stays {key}.",
                command=self.context.keymap.binding[c].label(),
                key=keymap.name(c),
            )
            for c in keymap.refused
        ]
        if context.typed:
            lines.insert(0, _("Type help for the commands."))
        elif not context.settings.introduced:
            context.settings.introduced = True
            key = key_name(min(keymap.keys(Command.HINTS), key=self.screen.claims))
            lines.insert(0, _("Arrows move, Enter chooses, {key} is help.", key=key))
            if at_the_main_menu:
                lines.insert(1, _("If you are new, choose Learn."))
        return [*opening, *(news(say(line)) for line in lines)]

    def _told(self, messages: list[Message]) -> list[Message]:
        context = self.context
        notices = (*context.settings_file.notices(), *context.store.notices())
        messages = [*messages, *(news(say(notice)) for notice in notices)]
        context.airtime.add(messages, context.now)
        if messages:
            self._said.remember(messages, self.stack.table, self.wants_text)
        return messages

    def _take(self, event: Input) -> list[Effect]:
        match event:
            case Foreground(has_keyboard):
                return self._attend(has_keyboard)
            case ReaderStarted():
                return [reply(self.screen.whereabouts())]
            case Text(characters):
                return self._text(characters)
            case Click(control):
                return self._click(control)
            case Focus(control, line):
                self._last = None
                return self.screen.take_focus(control, line)
            case Key(name, held):
                before, self._answer = self._answer, self._key(name, held)
                # At the end of a list, a held key would say the same for ever.
                stuck = held is Held.YES and self._answer == before and not self.wants_text
                return [] if stuck else self._answer

    def _attend(self, has_keyboard: bool) -> list[Effect]:
        returned, self._foreground = has_keyboard and not self._foreground, has_keyboard
        if not returned:
            return []
        # Focus can flicker while a window opens, and that must not cut the opening message.
        return [(reply if self._used else news)(self.screen.whereabouts())]

    def _click(self, control_id: str) -> list[Effect]:
        screen = self.screen
        control = next((c for c in screen.controls() if c.id == control_id), None)
        if control is None:
            return []
        again, self._last = self._last == Click(control_id), Click(control_id)
        arrival = screen.move_to(control)
        if not control.clickable:
            return [arrival]
        return screen.handle(Press(Command.ACTIVATE, "enter", again))

    def _text(self, characters: str) -> list[Effect]:
        """Outside a field, a braille display or dictation has sent a key as its character."""
        if characters in _CHARACTER_KEYS:
            return self._key(_CHARACTER_KEYS[characters])
        if editor := self._editor:
            return [editor.insert(characters)]
        if characters == " ":
            return self._key("space")
        sent = characters.strip()
        word = sent.removesuffix(".") or sent  # Dictation adds a period, and a capital.
        if len(word) != 1:
            return [refuse(say(_("Send one key at a time.")))]
        shifted = word.isupper() and self._means_shift(word.lower(), is_dictated=word != sent)
        return self._key(f"shift+{word.lower()}" if shifted else word.lower())

    def _means_shift(self, letter: str, is_dictated: bool) -> bool:
        """Whether a capital that came as a character stands for Shift and its letter."""
        keymap = self.context.keymap
        binding = keymap.binding.get(keymap.command(f"shift+{letter}") or "")
        if binding is None or self.screen.claims(letter):
            return False
        if isinstance(self.screen, Menu):
            return binding.use in (Use.ANYWHERE, Use.MOVE_ABOUT)
        in_doubt = is_dictated or binding.use is Use.SUIT
        return not (in_doubt and keymap.command(letter))

    def _key(self, key: str, held: Held = Held.NO) -> list[Effect]:
        # A key proves that the window has the keyboard, whatever the system last said.
        self._foreground = self._used = True
        command = self.context.keymap.command(key)
        if (editor := self._editor) and (
            edited := _edit(editor, key, self.context.keymap, held)
        ) is not None:
            self._last = None
            return edited
        if not self._describing and self.screen.claims(key):
            command = None
        if held is Held.YES and (self._describing or not self.screen.repeats(command)):
            return []
        binding = self.context.keymap.binding.get(command or "")
        if held is Held.PERHAPS and binding and binding.plays and not self._describing:
            return [news(say(_("That may be a held key. Press it again.")))]
        if self._describing:
            return self._describe(key, command)
        again, self._last = command is self._last, command
        everywhere = binding and binding.use is Use.ANYWHERE
        if command and everywhere and (command is Command.HUSH or not self.screen.takes_every_key):
            return self._anywhere(command)
        return self.screen.handle(Press(command, key, again))

    def _describe(self, key: str, command: str | None) -> list[Effect]:
        again, self._last = key == self._last, key
        # Enter can start it, from a button, so Enter must be able to end it.
        if command is Command.DESCRIBE or (key == "enter" and again):
            return self._anywhere(Command.DESCRIBE)
        if command is None and other_uses(key):
            return [reply(other_uses(key))]
        does = self.context.keymap.binding[command].label() if command else _("not used")
        told = say(sentence(_("{key}: {does}", key=key_name(key), does=does)))
        if command and not self.offers(command):
            return [reply(told, say(_("It has no use in this game.")))]
        return [reply(told, other_uses(key))]

    def _anywhere(self, command: str) -> list[Effect]:
        context = self.context
        match command:
            case Command.HUSH:
                return [SILENCE]
            case Command.SAY_AGAIN | Command.EXPLAIN | Command.COPY_LINE:
                return [self._said.answer(command, self.screen, self.stack.table)]
            case Command.CHAT if not context.lobby:
                return [refuse(say(_("Chat is for a table with friends.")))]
            case Command.HINTS | Command.RULES | Command.CHAT:
                return self._visit(self._screen_for(command))
            case Command.USUAL_TEXT:
                return [setting(context, "text_size").set_by_word("100")]
            case Command.DESCRIBE:
                self._describing, self._last = not self._describing, None
                key = context.keymap.name(command)
                on = _(
                    "Key describer on: keys say what they do. {key} ends it, or Enter twice.",
                    key=key,
                )
                return [reply(say(on if self._describing else _("Key describer off.")))]
        name, step = _ADJUSTMENTS[command]
        return [setting(context, name).step(step)]

    def _screen_for(self, command: str) -> Screen:
        context, table = self.context, self.stack.table
        if command is Command.CHAT and context.lobby:
            return context.lobby.chat_field()
        if command is Command.RULES and table:
            return how_to_play(context, table.table.setup.game, table.table.view.terms.house)
        if command is Command.RULES:
            return Help(context)
        if context.typed:
            return Page(context, Hints.name(), advice(context.keymap))
        return Hints(context, self.offers)

    def _replay(self, replay: Replay | PlayAgain) -> list[Effect]:
        if isinstance(replay, PlayAgain):
            setup = replay.setup
            return starting.new_game(self.context, setup.game, setup.mode, setup.players)
        if (table := self.stack.table) and isinstance(table.guide, TeachingGuide):
            self.stack.close_above(table)
            return [table.guide.undo(to_the_deal=True)]
        if self.context.lobby:
            later = _("That would take you from your friends. The Record keeps the hand for later.")
            return [refuse(say(later))]
        players = len(replay.script.deal.hands)
        return starting.new_game(self.context, replay.game, Mode.TEACHING, players, replay=replay)

    def _visit(self, screen: Screen) -> list[Effect]:
        """Go to the screen's twin if one is open, so that help never piles up on help."""
        for twin in self.stack.screens:
            if twin.title == screen.title:
                self.stack.close_above(twin)
                return [reply(twin.whereabouts())]
        return [Open(screen)]

    def _perform(self, effects: list[Effect]) -> list[Message]:
        messages = []
        for effect in effects:
            match effect:
                case Message():
                    messages.append(effect)
                case Open(screen, from_main_menu):
                    if from_main_menu:
                        self.stack.clear()
                    messages += self.stack.open(screen)
                case Back(first, screens):
                    messages.append(self.stack.back(first, screens))
                case ToMainMenu(farewell):
                    self.stack.clear()
                    messages.append(reply(farewell, self.screen.whereabouts()))
                case Run(command):
                    messages += self._perform(self.run(command))
                case Replay() | PlayAgain():
                    messages += self._perform(self._replay(effect))
                case Quit():
                    messages += self._quit()
        return messages


def _edit(editor: Editor, key: str, keymap: Keymap, held: Held) -> list[Effect] | None:
    """None for a key that is not the field's."""
    plain = key.removeprefix("shift+")
    if len(plain) == 1 or plain == "space":
        return []  # It comes again as text.
    if (command := keymap.command(key)) and not editor.takes(key):
        key = keymap.binding[command].keys[0]  # It may have been given an arrow's job.
    if not editor.takes(key):
        return None
    if held is Held.YES and not editor.repeats(key):
        return []
    before, answer = editor.control(), editor.press(key)
    return [] if held is Held.YES and editor.control() == before else [answer]
