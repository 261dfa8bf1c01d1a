"""The list of unfinished games."""

from collections.abc import Sequence
from functools import partial

from audiogame.engine.standing import Mode
from audiogame.host.unfinished import Unfinished
from audiogame.narration.message import say
from audiogame.narration.words import Phrase, _, ngettext
from audiogame.ui import starting
from audiogame.ui.context import Context
from audiogame.ui.controls import Button, Control
from audiogame.ui.menu import Menu, Question
from audiogame.ui.screen import Back, Effect, Open, ToMainMenu


def _buttons(games: Sequence[Unfinished]) -> list[Control]:
    return [Button(id=each.saved.id, label=starting.described(each, fully=True)) for each in games]


def _removable(context: Context) -> list[Unfinished]:
    """Today's daily stays, or it could be started over with its cards known."""
    today = (Mode.DAILY, context.today.isoformat())
    return [each for each in context.unfinished.all() if (each.saved.mode, each.saved.key) != today]


def _remove(context: Context, game_ids: Sequence[str], screens: int) -> list[Effect]:
    for game_id in game_ids:
        context.store.discard(game_id)
    context.store.commit()
    removed = say(_("Removed. Finished hands are kept."))
    return [Back(removed, screens) if context.unfinished.all() else ToMainMenu(removed)]


class UnfinishedList(Menu):
    name = Phrase("Unfinished games")

    def entries(self) -> list[Control]:
        context, daily = self.context, _("today's daily deal can only be paused")
        removable, damaged = _removable(context), context.unfinished.damaged
        return [
            *_buttons(context.unfinished.all()),
            *(Button(id="remove", label=RemoveGame.name()) for _second in removable[1:2]),
            Button(
                id="clear",
                label=_("Clear this list"),
                unavailable="" if removable or damaged else daily,
            ),
        ]

    def press(self, button: str) -> list[Effect]:
        context = self.context
        if button == "remove":
            return [Open(RemoveGame(context))]
        if button != "clear":
            chosen = next(each for each in context.unfinished.all() if each.saved.id == button)
            return starting.resume(context, chosen)
        ids = [*(each.saved.id for each in _removable(context)), *context.unfinished.damaged]
        question = ngettext(
            "Remove {count} unfinished game, for good?",
            "Remove {count} unfinished games, for good?",
            len(ids),
        )
        clear = partial(_remove, context, ids, 1)
        return [Open(Question(context, question, _("Keep them"), _("Remove them"), clear))]


class RemoveGame(Menu):
    name = Phrase("Remove one game")

    def entries(self) -> list[Control]:
        return _buttons(_removable(self.context))

    def press(self, button: str) -> list[Effect]:
        question = _("Remove {game}, for good?", game=self.focused.label)
        remove = partial(_remove, self.context, [button], 2)
        return [Open(Question(self.context, question, _("Keep it"), _("Remove it"), remove))]
