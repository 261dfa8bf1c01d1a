"""Help: its menu, the advice on screen readers, every key, and the sounds."""

from collections.abc import Callable
from functools import partial
from typing import Any

from audiogame.games.game import Game, every_sound
from audiogame.narration.message import (
    Line,
    Section,
    SoundName,
    join,
    reply,
    say,
    section,
    sound,
)
from audiogame.narration.words import Phrase, _
from audiogame.ui.commands import Command
from audiogame.ui.controls import Control
from audiogame.ui.help.reader_check import ReaderCheck
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, Page, button
from audiogame.ui.requests import OpenBugReport
from audiogame.ui.screen import Effect, Run, refuse


def advice(listener: Listener) -> list[Section]:
    """The sections of advice: on pace, and then the front end's own on screen readers."""
    return [_on_pace(listener), *listener.front_end.advice(listener.keymap)]


def _on_pace(listener: Listener) -> Section:
    has_keys, key = listener.front_end.has_keys, listener.keymap.name(Command.PACE)
    repeat, log = map(listener.doing, (Command.REPEAT, Command.LOG))
    return section(
        _("Pace"),
        _("At the instant pace, everything up to your next turn is one message."),
        _(
            "If that is too much at once, Pace, in the game menu, gives a pause before each play, "
            "or makes each wait for you."
        ),
        _("So does {key}.", key=key) if has_keys else "",
        _(
            "If the pauses drag, set your screen reader's speed in Settings, "
            "under Speech and braille."
        ),
        _("Cutting speech short loses nothing. To hear it again, {repeat}.", repeat=repeat),
        _("For all that has happened, {log}.", log=log),
        _("The table has a Repeat button and a Log too.") if has_keys else "",
    )


class AccessibilityHints(Menu):
    """The Accessibility hints menu: a page of advice, then each command with its keys."""

    name = Phrase("Accessibility hints")

    def __init__(self, listener: Listener, offers: Callable[[str], bool]) -> None:
        """`offers` tells which commands to list."""
        super().__init__(listener)
        self._offers = offers

    def entries(self) -> list[Control]:
        """A link to the advice, and a button for each command that is on offer."""
        keymap = self.listener.keymap
        # The prefix keeps the entry for Escape apart from this menu's own Back button.
        label = _("Advice on pace and screen readers")
        return [
            self.link("advice", Page, Phrase("Advice"), lambda: advice(self.listener), label=label),
            *(
                button(f"key_{name}", each.label(), Run(name), shortcut=keymap.name(name))
                for name, each in keymap.binding.items()
                if self._offers(name)
            ),
        ]


class LearnTheSounds(Menu):
    """A menu that plays each of the game's sounds with its name."""

    name = Phrase("Learn the sounds")

    def entries(self) -> list[Control]:
        """A button for each cue, which plays it."""
        return [button(cue, cue.label(), partial(self._play, cue)) for cue in self._sounds.values()]

    @property
    def _sounds(self) -> dict[str, SoundName]:
        return {each.value: each for each in every_sound(self.listener.games)}

    def read_focus(self) -> Line:
        """The line that names the focused entry, with its cue."""
        cue = self._sounds.get(self.focused.id)
        return join(super().read_focus(), sound(cue) if cue else Line())

    def _play(self, cue: SoundName) -> list[Effect]:
        if trouble := self.listener.devices.sound_trouble:
            return [refuse(say(trouble))]
        if not self.listener.settings.sound_volume:
            return [refuse(say(_("Sounds are off. Turn them up in Settings.")))]
        return [reply(sound(cue), say(cue.label()))]


def how_to_play(listener: Listener, game: Game[Any], house: Any = None) -> Page:
    """The page of a game's rules, under the given house rules or else those of the settings."""
    house = house or game.house(listener.settings.of_game(game))
    page = Page(
        listener, lambda: _("How to play {game}", game=game.title), lambda: game.help(house)
    )
    page.terms = game.glossary_under(house)
    return page


def said_lately(listener: Listener) -> Page:
    """The page of recent messages, newest first."""
    lines = [line.speech for line in reversed(listener.said)]
    return Page(listener, Phrase("Recent messages"), lambda: [section(_("Newest first"), *lines)])


def command_buttons(listener: Listener, *commands: Command) -> list[Control]:
    """A button for each command. Where there are no keys, those about keys are left out."""
    keyboard_only = () if listener.front_end.has_keys else (Command.DESCRIBE, Command.NEXT_GROUP)
    binding = listener.keymap.binding
    return [button(c, binding[c].label(), Run(c)) for c in commands if c not in keyboard_only]


class Help(Menu):
    """The Help menu: how to play, the keys, the sounds, the screen reader check and bug reports."""

    name = Phrase("Help")

    def entries(self) -> list[Control]:
        listener = self.listener
        return [
            *(
                self.link(
                    game.name, how_to_play, game, label=_("How to play {game}", game=game.title)
                )
                for game in listener.games
            ),
            *command_buttons(listener, Command.HINTS),
            self.link("sounds", LearnTheSounds),
            *command_buttons(listener, Command.DESCRIBE),
            self.link("said", said_lately, label=_("Recent messages")),
            self.link("check", ReaderCheck),
            button(Command.BUG, _("Report a bug"), OpenBugReport()),
        ]
