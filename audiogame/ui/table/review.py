"""The review keys. None of them changes the game or moves focus."""

from audiogame.client.client import Table
from audiogame.narration.message import Line, Message, Sound, reply, say, sound
from audiogame.narration.words import _
from audiogame.ui.commands import Command


def answer(table: Table, command: Command) -> Line:
    if command is Command.REPEAT:
        return table.last_news
    narrator = table.narrator
    return {
        Command.HAND: narrator.hand,
        Command.TRICK: narrator.this_trick,
        Command.LAST_TRICK: narrator.last_trick,
        Command.SCORE: narrator.score,
        Command.SIDES: narrator.sides,
        Command.COUNT: narrator.count,
        Command.VOIDS: narrator.voids,
        Command.ORDER: narrator.order,
    }[command]()


class LogWalk:
    """Comma and period. The place counts from the oldest entry, so a new one never moves it."""

    def __init__(self) -> None:
        self._place: int | None = None

    def step(self, log: list[Line], step: int) -> Message:
        if self._place is None:
            self._place = len(log) - 1
        elif self._place + step in range(len(log)):
            self._place += step
        else:
            end = say(_("Oldest.") if step < 0 else _("Newest."), "")
            return reply(sound(Sound.EDGE), end, log[self._place])
        return reply(log[self._place])
