"""The list of unfinished games, where one is resumed or removed."""

from abc import abstractmethod
from collections.abc import Sequence
from datetime import date
from functools import partial

from msgspec.structs import replace

from audiogame.engine.standing import Mode
from audiogame.narration.message import say
from audiogame.narration.words import Phrase, _, catalogue, commas, ngettext, number
from audiogame.table.unfinished import Unfinished, UnfinishedGames
from audiogame.ui.archive import Archive
from audiogame.ui.controls import Control
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, Question, button
from audiogame.ui.requests import Resume
from audiogame.ui.screen import Back, Effect, ToMainMenu


def described(left: Unfinished, fully: bool = False) -> str:
    """An unfinished game in a few words. `fully` adds what tells it from others of its kind."""
    saved, standing = left.saved, left.standing
    if lesson := left.lesson:
        return _("the lesson {title}", title=Phrase(lesson.title)())
    parts = [left.game.title, left.game.mode_name(saved.mode, saved.rules)]
    if saved.friends:
        parts[0] = _("{game} with friends", game=left.game.title)
    if saved.mode is Mode.DAILY:
        parts[1] = _("daily deal of {day}", day=saved.key)
    elif standing.keeps_score and standing.hands_scored:
        n = standing.hands_scored
        parts += [
            _("after hand {n}", n=n) if left.tricks is None else _("hand {n}", n=n + 1),
            _("your score {score}", score=number(standing.totals[saved.seat])),
        ]
    if fully and left.tricks:
        parts.append(ngettext("{count} trick played", "{count} tricks played", left.tricks))
    if fully and len(left.game.table_sizes) > 1:
        parts.append(ngettext("{count} player", "{count} players", len(standing.totals)))
    if fully and saved.mode is not Mode.DAILY and not saved.friends:
        parts.append(_("against {level}", level=saved.level.word()))
    return commas(parts)


class _OfGames(Menu):
    """A menu with an entry for each unfinished game, which is worded again only if they change."""

    def __init__(self, listener: Listener, archive: Archive) -> None:
        super().__init__(listener)
        self._archive = archive
        self._kept: tuple[object, list[Control]] = None, []

    @abstractmethod
    def worded(self) -> list[Control]:
        """The entries, made afresh."""

    def entries(self) -> list[Control]:
        unfinished = self._archive.unfinished
        basis = unfinished.all(), [*unfinished.damaged], self.listener.today, catalogue()
        if basis != self._kept[0]:
            self._kept = basis, self.worded()
        return self._kept[1]


class UnfinishedList(_OfGames):
    """A menu of every unfinished game. Enter resumes one, or offers to remove a damaged one."""

    name = Phrase("Unfinished games")

    def worded(self) -> list[Control]:
        """A button to resume each unfinished game, and entries that remove games."""
        archive = self._archive
        entries: list[Control] = [
            button(left.saved.id, described(left, fully=True), Resume(left))
            for left in archive.unfinished.all()
        ]
        for game_id, label in _damaged(archive.unfinished).items():
            entries.append(self.link(game_id, _confirm, archive, game_id, label, 1, label=label))
        ids = list(_removable(archive.unfinished, self.listener.today))
        if len(ids) > 1:
            entries.append(self.link("remove", RemoveGame, archive))
        question = ngettext(
            "Remove {count} unfinished game, for good?",
            "Remove {count} unfinished games, for good?",
            len(ids),
        )
        keep = ngettext("Keep it", "Keep them", len(ids))
        remove = ngettext("Remove it", "Remove them", len(ids))
        asking = question, keep, remove, partial(_remove, archive, ids, 1)
        clear = self.link("clear", Question, *asking, label=_("Clear this list"))
        why = "" if ids else _("today's daily deal can only be paused")
        return [*entries, replace(clear, unavailable=why)]


class RemoveGame(_OfGames):
    """A menu of the unfinished games that may be removed."""

    name = Phrase("Remove one game")

    def worded(self) -> list[Control]:
        """A link for each game that can be removed, which asks first."""
        return [
            self.link(game_id, _confirm, self._archive, game_id, label, 2, label=label)
            for game_id, label in _removable(self._archive.unfinished, self.listener.today).items()
        ]


def _removable(unfinished: UnfinishedGames, today: date) -> dict[str, str]:
    """The labels of the games that may be removed, by id.

    Today's daily stays, or it could be restarted with its cards known.
    """
    whole = {
        left.saved.id: described(left, fully=True)
        for left in unfinished.all()
        if (left.saved.mode, left.saved.key) != (Mode.DAILY, today.isoformat())
    }
    return whole | _damaged(unfinished)


def _damaged(unfinished: UnfinishedGames) -> dict[str, str]:
    return {
        game_id: _("{game}, damaged", game=name) if name else _("A damaged game")
        for game_id, name in unfinished.damaged.items()
    }


def _confirm(
    listener: Listener, archive: Archive, game_id: str, label: str, screens: int
) -> Question:
    question = _("Remove {game}, for good?", game=label)
    remove = partial(_remove, archive, [game_id], screens)
    return Question(listener, question, _("Keep it"), _("Remove it"), remove)


def _remove(archive: Archive, game_ids: Sequence[str], screens: int) -> list[Effect]:
    archive.store.erase(game_ids)
    removed = say(_("Removed. Finished hands are kept."))
    any_left = archive.unfinished.all() or archive.unfinished.damaged
    return [Back(removed, screens) if any_left else ToMainMenu(removed)]
