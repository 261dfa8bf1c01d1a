"""The Settings menu, and its pages of choices."""

from dataclasses import replace

from audiogame.narration.options import SettingsPage
from audiogame.narration.words import Phrase
from audiogame.storage.settings import SETTINGS
from audiogame.ui.context import Context
from audiogame.ui.controls import Control
from audiogame.ui.menu import Choices, Menu
from audiogame.ui.menus.house_rules import HouseRules
from audiogame.ui.menus.keys import Keys
from audiogame.ui.menus.names import Names
from audiogame.ui.menus.reader_speed import ReaderSpeed
from audiogame.ui.menus.voices import InstalledVoices
from audiogame.ui.options import setting, why_fixed


class SpeechPage(Choices):
    """The choices for speech, and the two that are made by ear on screens of their own."""

    def entries(self) -> list[Control]:
        devices = self.context.devices
        why = "" if devices.has_voices else why_fixed(devices)
        voices = replace(self.link("voices", InstalledVoices), unavailable=why)
        return [*self.choices(), voices, self.link("speed", ReaderSpeed)]


def _page(context: Context, page: SettingsPage) -> Choices:
    names = (name for name, option in SETTINGS.items() if option.page is page)
    kind = SpeechPage if page is SettingsPage.SPEECH else Choices
    return kind(context, page.value(), [setting(context, name) for name in names])


class SettingsMenu(Menu):
    name = Phrase("Settings")

    def entries(self) -> list[Control]:
        return [
            *(self.link(p.name.lower(), _page, p, label=p.value()) for p in SettingsPage),
            self.link("names", Names),
            self.link("keys", Keys),
            *(self.link(g.name, HouseRules, g, label=g.title) for g in self.context.games),
        ]
