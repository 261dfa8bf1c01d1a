"""The Settings menu, and its pages of choices."""

from msgspec.structs import replace

from audiogame.narration.options import SettingsPage
from audiogame.narration.words import Phrase
from audiogame.storage.settings import SETTINGS
from audiogame.table.unfinished import UnfinishedGames
from audiogame.ui.controls import Control
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Choices, Menu
from audiogame.ui.options import Chooser, setting, why_fixed
from audiogame.ui.settings.house_rules import HouseRules
from audiogame.ui.settings.keys import Keys
from audiogame.ui.settings.language import language_chooser
from audiogame.ui.settings.names import Names
from audiogame.ui.settings.reader_speed import ReaderSpeed
from audiogame.ui.settings.voices import InstalledVoices


class SpeechPage(Choices):
    """The page of speech settings, with links to the installed voices and the reader's speed."""

    def entries(self) -> list[Control]:
        """The speech settings, with links to the installed voices and the screen reader's speed."""
        devices = self.listener.devices
        why = "" if devices.has_voices else why_fixed(devices)
        voices = replace(self.link("voices", InstalledVoices), unavailable=why)
        return [*self.choices(), voices, self.link("speed", ReaderSpeed)]


def _page(listener: Listener, page: SettingsPage) -> Choices:
    names = (name for name, option in SETTINGS.items() if option.page is page)
    kind = SpeechPage if page is SettingsPage.SPEECH else Choices
    return kind(listener, page.value, [setting(listener, name) for name in names])


class SettingsMenu(Menu):
    """The Settings menu: the pages of choices, names, keys and each game's house rules."""

    name = Phrase("Settings")

    def __init__(self, listener: Listener, unfinished: UnfinishedGames | None) -> None:
        super().__init__(listener)
        self._unfinished, self._language = unfinished, language_chooser(listener)

    def options(self) -> list[Chooser]:
        return [self._language]

    def entries(self) -> list[Control]:
        return [
            *(self.link(p.name.lower(), _page, p, label=p.value()) for p in SettingsPage),
            self.link("names", Names),
            self.link("keys", Keys),
            *(
                self.link(g.name, HouseRules, g, self._unfinished, label=g.title)
                for g in self.listener.games
                if not self.listener.is_visitor
            ),
            *self.choices(),
        ]
