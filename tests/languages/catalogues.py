"""The template and the catalogues, each read once."""

from functools import cache

import pytest

from audiogame.storage.catalogue_file import read
from audiogame.storage.languages import FOLDER, TEMPLATE

each_language = pytest.mark.parametrize("language", ["es", "ru"])


@cache
def template():
    return read(TEMPLATE)


@cache
def source_of(language):
    return read(FOLDER / f"{language}.po")
