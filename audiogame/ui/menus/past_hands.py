"""Stored hands, newest first, to choose one for a review."""

from audiogame.engine.records import Record, RecordError
from audiogame.narration.message import reply
from audiogame.narration.words import _, commas, number
from audiogame.table.replay import game_of
from audiogame.table.setup import YOU
from audiogame.ui.context import Context
from audiogame.ui.controls import Button, Control
from audiogame.ui.menu import Menu
from audiogame.ui.menus.review import open_review
from audiogame.ui.screen import Effect

AT_A_TIME = 20
_TURNS = {"older": AT_A_TIME, "newer": -AT_A_TIME}


class PastHands(Menu):
    title = _("Review a past hand")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._turn_to(0)

    def entries(self) -> list[Control]:
        hands = enumerate(self._hands[:AT_A_TIME])
        entries: list[Control] = [Button(id=str(n), label=self._label(each)) for n, each in hands]
        if self._hands[AT_A_TIME:]:
            entries.append(Button(id="older", label=_("Older hands")))
        if self._skipped:
            entries.append(Button(id="newer", label=_("Newer hands")))
        return entries

    def press(self, button: str) -> list[Effect]:
        if button not in _TURNS:
            return [open_review(self.context, self._hands[int(button)], None)]
        self._turn_to(self._skipped + _TURNS[button])
        return [reply(self.whereabouts())]

    def _turn_to(self, skipped: int) -> None:
        self._hands = self.context.store.latest_hands(AT_A_TIME + 1, skipped)
        self._skipped, self.focus = skipped, ""

    def _label(self, record: Record) -> str:
        try:
            game, score = game_of(record, self.context.games), int(record["score"][YOU])
        except (RecordError, LookupError, TypeError, ValueError):
            return _("A damaged hand")
        day = record.get("date", "")
        when = _("today") if day == self.context.today.isoformat() else str(day)[:10]
        return commas(filter(None, (game.title, _("you scored {n}", n=number(score)), when)))
