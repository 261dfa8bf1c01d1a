"""Loading and saving `settings.json`.

The player may edit the file too, so the game writes only what it has changed, and leaves the rest
of the text as it was typed.
"""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import lru_cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from audiogame.narration.causes import reason
from audiogame.narration.words import _
from audiogame.storage import loose_json
from audiogame.storage.files import set_aside
from audiogame.storage.loose_json import JsonNode, LooseJsonError
from audiogame.storage.setting_kinds import Parts
from audiogame.storage.settings import KINDS, Settings
from audiogame.storage.settings_reader import HasOptions, SettingsReader, label_of
from audiogame.storage.text_files import MEGABYTE, TextFile

FORMAT = 1
"""The version of the file's layout, which the file states as "format"."""


class _FileOffLimitsError(Exception):
    """The settings file can be neither used nor replaced. The message is for the player."""


class SettingsFile:
    """Loads the player's settings from `settings.json`, and saves changes back into it.

    It never raises: whatever goes wrong is explained by `notices`, and play goes on.
    """

    def __init__(self, path: Path, games: Iterable[HasOptions], playing: bool = False) -> None:
        """Prepare to use the file at `path`, without reading it yet.

        Only while `playing` is a damaged file set aside, a lost one restored, or the backup
        updated.
        """
        self._path = path
        self._backup = backup_of(path)
        self._playing = playing
        self._was_there = False
        self._games = tuple(games)
        self._snapshot = Settings()
        """The settings as last loaded or saved, against which changes are found."""
        self._unsaved: dict[str, Parts] = {}
        """By setting, the changes that are not in the file yet."""
        self._last_good = self._blank()
        """The latest text that could be parsed. It stands in for a lost or wrecked file."""
        self._is_restored = False
        self._notices: dict[str, bool] = {}
        """Each sentence for the player, and whether it has been handed over."""
        self._trouble = ""

    def load(self) -> Settings:
        """Read the settings. Any that the file lacks, or gives wrongly, takes its default."""
        if backup := self._read_backup():
            self._last_good = backup
            if not os.path.lexists(self._path):
                self._tell(_("The settings file is missing."))
                self._fall_back()
        try:
            settings, notices = _read_settings(self._document()[1], self._games)
        except _FileOffLimitsError as refusal:
            settings, notices = Settings(), [str(refusal)]
        self._tell(*notices)
        self.pin(settings)
        return settings

    def pin(self, settings: Settings) -> None:
        """Treat these settings as already saved, so that only later changes reach the file.

        That keeps the command-line flags of one run out of the file.
        """
        self._snapshot = deepcopy(settings)

    def save(self, settings: Settings) -> None:
        """Write to the file whatever has changed since the last `load`, `pin` or `save`.

        It is cheap when nothing has changed. What cannot be written is tried again later.
        """
        if settings != self._snapshot:
            self._note_changes(settings)
            self.pin(settings)
            if self._unsaved:
                self._try_to_write()

    def forget(self, settings: Settings) -> None:
        """Drop all memory of a file that has been erased, and start again from these settings."""
        self._unsaved, self._last_good, self._was_there = {}, self._blank(), False
        self._is_restored = False
        self.pin(settings)

    def close(self) -> None:
        """Write any unsaved changes, and bring the backup of the settings up to date."""
        if self._unsaved or self._is_restored or (self._was_there and not self._path.exists()):
            self._try_to_write()
        file = self._last_good
        if self._playing and self._was_there and not file.is_guess:
            with suppress(OSError):  # The settings themselves have met the same fault, and said so.
                if (backup := TextFile(file.text)) != self._read_backup():
                    backup.save(self._backup)

    def _read_backup(self) -> TextFile | None:
        with suppress(OSError, UnicodeError, LooseJsonError):
            text = self._backup.read_bytes().decode()
            if isinstance(_tree_of(text).value, dict):
                return TextFile(text)
        return None

    def _fall_back(self) -> tuple[TextFile, JsonNode]:
        """The document to use in place of a wrecked file: the last good one, or else a new one."""
        if self._last_good == self._blank():
            self._tell(_("Using the usual settings."))
        else:
            self._tell(_("Your earlier settings have been restored."))
            self._is_restored = self._playing
        return _parsed(self._last_good)

    def _try_to_write(self) -> None:
        try:
            self._write()
        except _FileOffLimitsError as refusal:
            self._trouble = str(refusal)
        except OSError as error:
            self._trouble = _(
                "Settings cannot be saved: {cause}. Play goes on.", cause=_cause(error, self._path)
            )
        else:
            self._notices.pop(self._trouble, None)  # If it happens again, that is news.
            return
        self._tell(self._trouble)

    def notices(self) -> list[str]:
        """Take the sentences about problems with the file that the player has not yet been told."""
        fresh = [notice for notice, told in self._notices.items() if not told]
        self._notices = dict.fromkeys(self._notices, True)
        return fresh

    def _tell(self, *notices: str) -> None:
        for notice in notices:
            self._notices.setdefault(notice, False)

    def _write(self) -> None:
        file, root = self._document()
        if not file.is_exact:
            raise _FileOffLimitsError(
                _(
                    "Settings cannot be saved, as the file has letters that saving would change. "
                    "Save it as UTF-8 in your editor."
                )
            )
        file = replace(
            file, text=loose_json.patched(file.text, root, self._patch(root), file.spelled)
        )
        file.save(self._path)
        self._last_good, self._unsaved, self._was_there = file, {}, True
        self._is_restored = False

    def _note_changes(self, settings: Settings) -> None:
        """Add whatever differs from the snapshot to the unsaved changes."""
        for name, kind in KINDS.items():
            before = kind.parts(getattr(self._snapshot, name), self._games)
            after = dict.fromkeys(before) | kind.parts(getattr(settings, name), self._games)
            if changes := {keys: part for keys, part in after.items() if before.get(keys) != part}:
                self._unsaved.setdefault(name, {}).update(changes)

    def _patch(self, root: JsonNode) -> dict[str, object]:
        """The JSON Merge Patch that writes the unsaved changes into this document."""
        patch = {}
        for name, changes in self._unsaved.items():
            value, found = getattr(self._snapshot, name), root.named(name)
            patch[name] = KINDS[name].patch(
                changes, value, found[-1] if found else None, self._games
            )
        return patch

    def _blank(self) -> TextFile:
        """A new settings file, which shows the player what can be edited."""
        usual = vars(Settings())
        shown = {name: kind.for_new_file(usual[name], self._games) for name, kind in KINDS.items()}
        return TextFile(loose_json.dumps({"format": FORMAT, **shown}) + "\n")

    def _document(self) -> tuple[TextFile, JsonNode]:
        """The file's text and its parsed JSON object, or a stand-in if it is missing or wrecked."""
        data = self._bytes()
        if data is None:
            return _parsed(self._last_good)
        file = self._last_good
        if not (file.is_exact and file.data == data):  # Detecting takes 100 ms.
            file = TextFile.of(data)
        if not file.text.replace("\ufeff", "").replace("\x1a", "").strip():
            self._tell(_("The settings file is empty."))
            return self._fall_back()
        try:
            root = _tree_of(file.text)
            if not isinstance(root.value, dict):
                raise LooseJsonError(1)
        except LooseJsonError as error:
            self._set_aside(data, error.line)
            return self._fall_back()
        self._check_format(root)
        if file.is_guess:
            self._tell(
                _(
                    "The settings file is not Unicode, so a name may be misread. "
                    "Open it in your editor, choose Save As, and pick the encoding UTF-8."
                )
            )
        self._last_good, self._was_there = file, True
        return file, root

    def _bytes(self) -> bytes | None:
        try:
            with self._path.open("rb") as file:
                data = file.read(MEGABYTE + 1)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise _off_limits(
                _("The settings file cannot be read: {cause}.", cause=_cause(error, self._path))
            ) from error
        if len(data) > MEGABYTE:
            raise _off_limits(_("The settings file is over the limit of 1 megabyte."))
        return data

    def _check_format(self, root: JsonNode) -> None:
        for node in root.named("format"):
            version = 0
            with suppress(msgspec.ValidationError, UnicodeError):
                version = msgspec.convert(node.value, int, strict=False)
            if version > FORMAT:
                raise _off_limits(_("The settings file is from a later version of the game."))
            if version != FORMAT:
                self._tell(_("In the settings file, format should be {n}.", n=FORMAT))

    def _set_aside(self, data: bytes, line: int) -> None:
        """Rename a damaged file out of the way, or raise if it is not the game's to move."""
        damage = _("The settings file is damaged at line {line}.", line=line)
        if not (self._playing and _written_here(data)):
            raise _off_limits(damage)
        try:
            kept = set_aside(self._path)
        except OSError as error:
            raise _off_limits(damage) from error
        self._tell(_("{damage} It has been set aside as {name}.", damage=damage, name=kept.name))


def _read_settings(root: JsonNode, games: Sequence[HasOptions]) -> tuple[Settings, list[str]]:
    """The settings that a document gives, and a sentence about each value that cannot be used."""
    reader, values = SettingsReader(games), vars(Settings())
    reader.check_spelling(root, KINDS)
    for name, kind in KINDS.items():
        if node := reader.member(root, name, label_of(name)):
            values[name] = kind.read(node, label_of(name), reader)
        else:
            values[name] = kind.if_left_out(values[name])
    for name, kind in KINDS.items():
        values[name] = kind.reconcile(values[name], values, reader)
    return Settings(**values), reader.notices


def _parsed(file: TextFile) -> tuple[TextFile, JsonNode]:
    return file, _tree_of(file.text)


@lru_cache(maxsize=2)
def _tree_of(text: str) -> JsonNode:
    """A file's text, parsed. A launch reads the same text several times, and so does each save."""
    return loose_json.parse(text)


def _cause(error: OSError, path: Path) -> str:
    """Why the file cannot be used: the system's own reason, unless that would mislead."""
    if os.path.isdir(path):  # noqa: PTH112 - unlike Path's, it never raises
        return _("a folder has its name")
    if isinstance(error, FileExistsError | NotADirectoryError):
        return _("a file is in the way of its folder")
    return reason(error)


def _written_here(data: bytes) -> bool:
    """Whether a file's bytes look like settings that the game wrote.

    The game's own keys show it. A file of zeros counts too, as one that a failing disk has lost.
    """
    narrow = data.replace(b"\0", b"")
    return not narrow or all(key in narrow for key in (b'"format"', b'"bot_names"', b'"level"'))


def backup_of(settings: Path) -> Path:
    """The path of a settings file's backup, which is written as UTF-8 at each quit."""
    return settings.with_name("audiogame-settings.backup")


def is_our_settings(path: Path) -> bool:
    """Whether this is a settings file that the game wrote, and so one that Reset may erase."""
    return path.is_file() and path.stat().st_size <= MEGABYTE and _written_here(path.read_bytes())


def _off_limits(cause: str) -> _FileOffLimitsError:
    return _FileOffLimitsError(
        _("{cause} It is not used or changed, so settings last only until you quit.", cause=cause)
    )
