"""The `translate` command, which makes the file that a translator opens in Poedit."""

from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, pofile

from audiogame.narration.words import _
from audiogame.storage.catalogue_file import read
from audiogame.storage.files import make_folder, replacing
from audiogame.storage.languages import FOLDER, TEMPLATE, Languages, code_of


def start(name: str, folder: Path) -> str:
    """Make a language's catalogue in the folder, or add the game's new messages to the one there.

    Returns a sentence that says where it is. Raises `ValueError` or `OSError` with the cause.
    """
    try:
        locale = Locale.parse(code_of(name), sep="-")
    except (ValueError, UnknownLocaleError) as error:
        unknown = _("{code} is not the code of a language, such as fr or pt-BR", code=name[:20])
        raise ValueError(unknown) from error
    added = Languages(folder).added().get(code_of(name))
    path = added if added and added.suffix.lower() == ".po" else folder / f"{locale}.po"
    earlier = added or FOLDER / path.name
    try:
        catalogue = read(earlier) if earlier.exists() else _blank(locale)
    except ValueError as error:
        damaged = _("{file} is damaged, and has been left as it is", file=earlier)
        raise ValueError(damaged) from error
    catalogue.update(read(TEMPLATE), no_fuzzy_matching=True)
    make_folder(folder)
    with replacing(path) as draft:
        write(catalogue, draft)
    return _("Open this file in Poedit: {path}", path=path)


def _blank(locale: Locale) -> Catalog:
    return Catalog(locale, project="audiogame", fuzzy=False)


def write(catalogue: Catalog, path: Path) -> None:
    """Write a catalogue with no flags of format, since Poedit would refuse a form in a place."""
    for message in catalogue:
        message.flags -= {"python-brace-format", "python-format"}
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=0, include_lineno=False)
