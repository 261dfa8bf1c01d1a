"""The languages on offer: those that come with the game, and any that a player has added."""

import locale
import os
import re
import struct
import sys
from collections.abc import Iterable, Sequence
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from audiogame.narration.causes import reason
from audiogame.narration.words import ENGLISH, Catalogue

AUTO = "auto"
SHIPPED = {"en": "English", "es": "Español", "ru": "Русский"}
"""Each by its own name."""
FOLDER = Path(__file__).parents[1] / "locale"
TEMPLATE = FOLDER / "audiogame.pot"


def code_of(name: str) -> str:
    """A language's code as the game spells it, such as "pt-br" for "pt_BR.UTF-8". Or nothing."""
    code = re.split(r"[.@]", name.strip())[0].lower().replace("_", "-")
    return code if code == AUTO or re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}", code) else ""


def of_the_system() -> list[str]:
    """The languages that the player has chosen for their system, the favourite first."""
    chosen = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    if names := next(filter(None, chosen), ""):
        return names.split(":")
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return [locale.getlocale()[0] or ""]


class Languages:
    """Finds each language's catalogue. One in the player's folder takes the place of the game's."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._loaded: dict[str, Catalogue] = {}
        self._notices: list[str] = []

    def offered(self) -> dict[str, str]:
        """Each language's own name, by its code."""
        added = sorted(self.added().keys() - SHIPPED.keys())
        return SHIPPED | {code: name_of(code, code) for code in added}

    def best_of(self, wanted: Iterable[str]) -> str:
        """The first of these languages that is on offer, in any region, or else English."""
        offered = [*SHIPPED, *self.added()]
        for code in map(code_of, wanted):
            alike = (each for each in offered if each.split("-")[0] == code.split("-")[0])
            if found := code if code in offered else next(alike, ""):
                return found
        return "en"

    def catalogue(self, code: str, preferred: Sequence[str] = ()) -> Catalogue:
        """The catalogue for a setting's value. For `auto`, it is the best of those `preferred`."""
        if code == AUTO:
            code = self.best_of(preferred)
        if code not in self._loaded:
            self._loaded[code] = self._load(code)
        return self._loaded[code]

    def notices(self) -> list[str]:
        """Take the sentences about catalogues that the player has not yet been told."""
        notices, self._notices = self._notices, []
        return notices

    def added(self) -> dict[str, Path]:
        """The player's catalogues. Poedit saves two files, and of those the `.po` is read."""
        try:
            files = [
                path for path in self.folder.iterdir() if path.suffix.lower() in (".mo", ".po")
            ]
        except OSError:
            return {}
        by_code = {code_of(p.stem): p for p in sorted(files, key=lambda path: path.suffix.lower())}
        return {code: path for code, path in by_code.items() if code not in ("", AUTO)}

    def _load(self, wanted: str) -> Catalogue:
        code, added = self.best_of([wanted]), self.added()
        if code == "en" and not wanted.startswith("en"):
            missing = "There is no catalogue for the language {code} in {folder}. Using English."
            self._notices.append(missing.format(code=wanted, folder=self.folder))
        if code == "en" and code not in added:
            return ENGLISH
        path = added.get(code, FOLDER / f"{code}.mo")
        try:
            return _checked(code, path, self._notices) if code in added else _shipped(path)
        except (OSError, ValueError, LookupError, ArithmeticError, struct.error) as error:
            damaged = "The catalogue {path} cannot be used: {cause}. The game goes on in English."
            self._notices.append(damaged.format(path=path, cause=reason(error)))
            return ENGLISH


@cache
def _shipped(path: Path) -> Catalogue:
    from audiogame.narration.grammar import Translation  # English never waits for it.

    with path.open("rb") as file:
        return Translation(path.stem, GNUTranslations(file))


def _checked(code: str, path: Path, notices: list[str]) -> Catalogue:
    """Read a player's catalogue, leaving out each translation whose places cannot be filled."""
    from babel.messages import Message, mofile

    from audiogame.narration.grammar import Translation, fault_in, forms_in
    from audiogame.storage.catalogue_file import read

    def texts(message: Message) -> Sequence[str]:
        return [message.string] if isinstance(message.string, str) else message.string or ()

    messages = read(path)
    if not len(messages):
        raise ValueError("it has no messages")
    faults, forms = [], forms_in(text for message in messages for text in texts(message))
    for message in list(messages)[1:]:
        source = message.id if isinstance(message.id, str) else " ".join(message.id)
        found = (fault_in(source, text, messages.num_plurals, forms) for text in texts(message))
        if fault := next(filter(None, found), ""):
            faults.append((fault, source))
            messages.delete(message.id, message.context)
    if faults:
        notices.append(
            f"In {path.name}, {len(faults)} of the translations cannot be used, and are said in "
            f"English. The first has {faults[0][0]}, and is for: {faults[0][1]}"
        )
    mofile.write_mo(compiled := BytesIO(), messages)
    translation = Translation(code, GNUTranslations(BytesIO(compiled.getvalue())))
    if not all(0 <= translation.plural_of(n) < messages.num_plurals for n in range(200)):
        raise ValueError("its rule for plurals gives a form that it does not have")
    return translation


def name_of(code: str, tongue: str) -> str:
    """What one language is called in another. It is the code itself, if Babel knows no name."""
    from babel import Locale, UnknownLocaleError

    try:
        name = Locale.parse(code, sep="-").get_display_name(Locale.parse(tongue, sep="-")) or code
    except (ValueError, UnknownLocaleError):
        return code
    return name[:1].upper() + name[1:]
