"""The written account of the game at the table."""

from audiogame.narration.message import reply
from audiogame.narration.page import as_text
from audiogame.narration.words import _
from audiogame.table.table import Table
from audiogame.ui import sharing
from audiogame.ui.context import Context
from audiogame.ui.controls import Button, Control
from audiogame.ui.menus.page import Page
from audiogame.ui.screen import Effect


class Export(Page):
    def __init__(self, context: Context, table: Table) -> None:
        super().__init__(context, _("Export"), table.account())
        self._stem = f"{table.setup.game.name}-{context.today}"

    def buttons(self) -> list[Control]:
        return [Button(id="copy", label=_("Copy")), Button(id="save", label=_("Save to a file"))]

    def press(self, button: str) -> list[Effect]:
        text = as_text(self.sections)
        if button == "copy":
            return [reply(sharing.copy(self.context, text))]
        return [reply(sharing.save(self.context, self._stem, text))]
