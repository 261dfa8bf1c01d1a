"""The list of unfinished games, where one is resumed or removed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from audiogame.engine.standing import Mode
from audiogame.narration.message import say
from audiogame.narration.words import Phrase, _, ngettext
from audiogame.ui import starting
from audiogame.ui.context import Context
from audiogame.ui.controls import Control
from audiogame.ui.menu import Menu, Question, button
from audiogame.ui.screen import Back, Effect, ToMainMenu


class UnfinishedList(Menu):
    """Every unfinished game. Enter resumes one, or offers to remove one that is damaged."""

    name = Phrase("Unfinished games")

    def entries(self) -> list[Control]:
        context = self.context
        entries: list[Control] = [
            button(
                left.saved.id,
                starting.described(left, fully=True),
                partial(starting.resume, context, left),
            )
            for left in context.unfinished.all()
        ]
        for game_id, label in _damaged(context).items():
            entries.append(self.link(game_id, _confirm, game_id, label, 1, label=label))
        ids = list(_removable(context))
        if len(ids) > 1:
            entries.append(self.link("remove", RemoveGame))
        question = ngettext(
            "Remove {count} unfinished game, for good?",
            "Remove {count} unfinished games, for good?",
            len(ids),
        )
        keep = ngettext("Keep it", "Keep them", len(ids))
        remove = ngettext("Remove it", "Remove them", len(ids))
        asking = question, keep, remove, partial(_remove, context, ids, 1)
        clear = self.link("clear", Question, *asking, label=_("Clear this list"))
        why = "" if ids else _("today's daily deal can only be paused")
        return [*entries, replace(clear, unavailable=why)]


class RemoveGame(Menu):
    """The games that may be removed."""

    name = Phrase("Remove one game")

    def entries(self) -> list[Control]:
        return [
            self.link(game_id, _confirm, game_id, label, 2, label=label)
            for game_id, label in _removable(self.context).items()
        ]


def _removable(context: Context) -> dict[str, str]:
    """Their labels, by id. Today's daily stays, or it could be restarted with its cards known."""
    today = (Mode.DAILY, context.today.isoformat())
    whole = {
        left.saved.id: starting.described(left, fully=True)
        for left in context.unfinished.all()
        if (left.saved.mode, left.saved.key) != today
    }
    return whole | _damaged(context)


def _damaged(context: Context) -> dict[str, str]:
    return {
        game_id: _("{game}, damaged", game=name) if name else _("A damaged game")
        for game_id, name in context.unfinished.damaged.items()
    }


def _confirm(context: Context, game_id: str, label: str, screens: int) -> Question:
    question = _("Remove {game}, for good?", game=label)
    remove = partial(_remove, context, [game_id], screens)
    return Question(context, question, _("Keep it"), _("Remove it"), remove)


def _remove(context: Context, game_ids: Sequence[str], screens: int) -> list[Effect]:
    context.store.erase(game_ids)
    removed = say(_("Removed. Finished hands are kept."))
    any_left = context.unfinished.all() or context.unfinished.damaged
    return [Back(removed, screens) if any_left else ToMainMenu(removed)]
