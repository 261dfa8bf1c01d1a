"""Which screen or command each key, character and click goes to."""

from audiogame.narration.message import SILENCE, news, reply, say
from audiogame.narration.words import _, sentence
from audiogame.ui.commands import Command, Keymap, Use, key_name
from audiogame.ui.controls import TextField
from audiogame.ui.editor import Editor
from audiogame.ui.help.menu import AccessibilityHints, Help, advice, how_to_play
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
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, Page
from audiogame.ui.options import setting
from audiogame.ui.requests import OpenBugReport
from audiogame.ui.said import RecentMessages
from audiogame.ui.screen import Effect, Screen, only_at_the_table, refuse
from audiogame.ui.settings.keys import other_uses
from audiogame.ui.stack import Stack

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


class Dispatcher:
    """Turns an input into effects, by way of a text field, the key describer or the top screen.

    It answers the commands that work on every screen itself.
    """

    def __init__(self, listener: Listener, stack: Stack, said: RecentMessages) -> None:
        self.listener, self.stack, self._said = listener, stack, said
        self._foreground = True
        self._describing = False
        self._last: object = None
        """The latest command or click, so that a second of the same can be told."""
        self._used = False
        self._answer: list[Effect] = []
        """The effects of the last key."""

    @property
    def screen(self) -> Screen:
        """The top screen, which takes the keys."""
        return self.stack.top

    @property
    def is_attended(self) -> bool:
        """Whether the player is at the game, and not in another window or the key describer."""
        return self._foreground and not self._describing

    @property
    def wants_text(self) -> bool:
        """Whether the focus is in a text field, which takes characters in place of keys."""
        return self._editor is not None

    @property
    def _editor(self) -> Editor | None:
        screen = self.screen
        if not isinstance(screen, Menu) or screen.editor is None or self._describing:
            return None
        return screen.editor if isinstance(screen.focused, TextField) else None

    def offers(self, command: str) -> bool:
        """Whether help should list the command. At a table, only if it has a use there."""
        return self.stack.table is None or self.stack.table.offers(command)

    def stop_describing(self) -> None:
        """Turn the key describer off, without a word."""
        self._describing = False

    def run(self, name: str, again: bool) -> list[Effect]:
        """The effects of a command from a button, a list or a typed line."""
        command = self.listener.keymap.binding[name].command
        if command is Command.COPY_LINE:  # The line that is meant is not the list's own entry.
            table = self.stack.table
            return [self._said.answer(command, table or self.stack.screens[-2:][0], table)]
        if self.listener.keymap.binding[command].use is Use.ANYWHERE:
            return self._anywhere(command)
        if (table := self.stack.table) is None:
            if command is Command.BUG:
                return [OpenBugReport()]
            return [only_at_the_table()]
        self.stack.close_above(table)
        self._last = None
        return table.handle(Press(command, again=again))

    def take(self, event: Input) -> list[Effect]:
        """The effects of one input from the front end."""
        if isinstance(event, Key | Text | Click) and (lobby := self.stack.lobby):
            lobby.guest.note_key()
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
            case Key(name, held, letter):
                if (
                    letter
                    and not self._editor
                    and not self._describing
                    and self.screen.claims(letter)
                ):
                    name = letter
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
        """The effects of typed characters.

        Outside a field, a braille display or dictation has sent a key as its character.
        """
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
        keymap = self.listener.keymap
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
        command = self.listener.keymap.command(key)
        if (editor := self._editor) and (
            edited := _edit(editor, key, self.listener.keymap, held)
        ) is not None:
            self._last = None
            return edited
        if not self._describing and self.screen.claims(key):
            command = None
        if held is Held.YES and (self._describing or not self.screen.repeats(command)):
            return []
        binding = self.listener.keymap.binding.get(command or "")
        if held is Held.PERHAPS and binding and binding.plays and not self._describing:
            return [news(say(_("That may be a held key. Press it again.")))]
        if self._describing:
            return self._describe(key, command)
        again, self._last = command is self._last, command
        if binding and self.screen is self.stack.table:
            self.listener.note_key(binding)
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
        does = self.listener.keymap.binding[command].label() if command else _("not used")
        told = say(sentence(_("{key}: {does}", key=key_name(key), does=does)))
        if command and not self.offers(command):
            return [reply(told, say(_("It has no use in this game.")))]
        return [reply(told, other_uses(key))]

    def _anywhere(self, command: str) -> list[Effect]:
        listener = self.listener
        match command:
            case Command.HUSH:
                return [SILENCE]
            case Command.SAY_AGAIN | Command.EXPLAIN | Command.COPY_LINE:
                return [self._said.answer(command, self.screen, self.stack.table)]
            case Command.CHAT if not self.stack.lobby:
                return [refuse(say(_("Chat is for a table with friends.")))]
            case Command.HINTS | Command.RULES | Command.CHAT:
                return self.stack.visit(self._screen_for(command))
            case Command.USUAL_TEXT:
                return [setting(listener, "text_size").set_by_word("100")]
            case Command.DESCRIBE:
                self._describing, self._last = not self._describing, None
                key = listener.keymap.name(command)
                on = _(
                    "Key describer on: keys say what they do. {key} ends it, or Enter twice.",
                    key=key,
                )
                return [reply(say(on if self._describing else _("Key describer off.")))]
        name, step = _ADJUSTMENTS[command]
        return [setting(listener, name).step(step)]

    def _screen_for(self, command: str) -> Screen:
        listener, table = self.listener, self.stack.table
        if command is Command.CHAT and (lobby := self.stack.lobby):
            return lobby.chat_field()
        if command is Command.RULES and table:
            return how_to_play(listener, table.table.setup.game, table.table.view.terms.house)
        if command is Command.RULES:
            return Help(listener)
        if not listener.front_end.has_keys:
            return Page(listener, AccessibilityHints.name, lambda: advice(listener))
        return AccessibilityHints(listener, self.offers)


def _edit(editor: Editor, key: str, keymap: Keymap, held: Held) -> list[Effect] | None:
    """The effects of a key in a text field, or None for a key that is not the field's."""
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
