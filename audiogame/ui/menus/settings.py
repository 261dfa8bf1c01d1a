"""The Settings menu, and its pages of choices."""

from audiogame.narration.options import SettingsPage
from audiogame.narration.words import Phrase
from audiogame.storage.settings import SETTINGS
from audiogame.ui.context import Context
from audiogame.ui.controls import Control
from audiogame.ui.menu import Choices, Menu
from audiogame.ui.menus.house_rules import HouseRules
from audiogame.ui.menus.keys import Keys
from audiogame.ui.menus.names import Names
from audiogame.ui.options import setting


def _page(context: Context, page: SettingsPage) -> Choices:
    names = (name for name, option in SETTINGS.items() if option.page is page)
    return Choices(context, page.value(), [setting(context, name) for name in names])


class SettingsMenu(Menu):
    name = Phrase("Settings")

    def entries(self) -> list[Control]:
        return [
            *(self.link(p.name.lower(), _page, p, label=p.value()) for p in SettingsPage),
            self.link("names", Names),
            self.link("keys", Keys),
            *(self.link(g.name, HouseRules, g, label=g.title) for g in self.context.games),
        ]
