"""Accessibility hints, and every key as a list whose entries run on Enter."""

from audiogame.narration.page import Section, section
from audiogame.narration.words import _
from audiogame.ui.commands import BINDINGS, Command
from audiogame.ui.controls import Button, Control
from audiogame.ui.keymap import Keymap
from audiogame.ui.menu import Menu
from audiogame.ui.menus.page import Page
from audiogame.ui.screen import Effect, Open, Run


def advice(keymap: Keymap) -> list[Section]:
    return [
        section(
            _("Pace"),
            _("At the instant pace, everything up to your next turn is one message."),
            _(
                "If that is too much at once, {key} gives a pause before each play, "
                "or makes each wait for you.",
                key=keymap.name(Command.PACE),
            ),
            _(
                "Cutting speech short loses nothing. {repeat} repeats it, and {log} opens the log.",
                repeat=keymap.name(Command.REPEAT),
                log=keymap.name(Command.LOG),
            ),
        ),
        section(
            _("Key echo"),
            _("If your screen reader speaks each key before the game answers, turn its echo off."),
            _("In NVDA that is NVDA plus 2. In JAWS it is Insert plus 2."),
        ),
        section(
            _("Sleep mode"),
            _("NVDA's sleep mode silences key echo in the game, and keeps the game's speech."),
            _("NVDA plus Shift plus S turns it on. On the laptop layout, use Z in place of S."),
            _("Leave it off if you type on a braille display, whose keys sleep too."),
        ),
        section(
            _("Arrow keys and Quick Nav"),
            _("VoiceOver's Quick Nav takes the arrows. Press Left and Right together to end it."),
            _("JAWS can take the arrows too. Insert plus 3 passes the next key to the game."),
            _("In Settings, under Keys, you can give each arrow's job to another key."),
            _("You never need them: Tab, Shift Tab and Enter alone play a whole game."),
        ),
        section(
            _("Reading a page"),
            _("Up and Down move by line. Left and Right, or H and Shift H, move by heading."),
            _("Enter reads on to the next heading. Escape goes back."),
        ),
        section(
            _("Braille"),
            _("With NVDA or JAWS, every message has a short form for your display."),
            _("If none arrives, turn on Report live regions, in NVDA's Advanced settings."),
            _("Text mode keeps every line in a terminal, where you can pan back over it."),
        ),
    ]


class Hints(Menu):
    title = _("Accessibility hints")

    def entries(self) -> list[Control]:
        keymap = self.context.keymap
        # The prefix keeps the entry for Escape apart from this menu's own Back button.
        return [
            Button(id="advice", label=_("Advice on pace and screen readers")),
            *(
                Button(id=f"key_{b.command}", label=b.label, shortcut=keymap.name(b.command))
                for b in BINDINGS
            ),
        ]

    def press(self, button: str) -> list[Effect]:
        if button == "advice":
            return [Open(Page(self.context, _("Advice"), advice(self.context.keymap)))]
        return [Run(Command(button.removeprefix("key_")))]
