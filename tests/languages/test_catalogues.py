"""The catalogues that ship are whole, current, and can all be filled."""

import re
from string import Formatter

import pytest

from audiogame.cli import GAMES
from audiogame.frontends.terminal.at_table import read_entries, tidy
from audiogame.frontends.terminal.vocabulary import english_words, to_english
from audiogame.narration.grammar import fault_in, forms_in
from audiogame.narration.scene import BOT_NAMES
from audiogame.narration.words import TYPED, _, catalogue, speaking
from audiogame.storage.languages import FOLDER, Languages
from dev.catalogues import compiled, extracted
from tests.languages.catalogues import each_language, source_of, template

RUN = "run python -m dev.catalogues"


def keys(messages):
    return {(each.context, each.id) for each in messages if each.id}


def strings(message):
    return message.string if message.pluralizable else [message.string]


def places(text):
    return {name.lower() for _text, name, *_rest in Formatter().parse(text) if name}


@pytest.fixture
def spoken(language, tmp_path):
    with speaking(Languages(tmp_path).catalogue(language)):
        yield


def test_the_template_has_every_message_of_the_source_and_the_lessons():
    assert keys(template()) == keys(extracted()), RUN


@each_language
def test_a_catalogue_is_complete_compiled_and_says_who_translated_it(language):
    messages = source_of(language)
    assert keys(messages) == keys(template()), RUN
    assert [each.id for each in messages if each.fuzzy or not all(strings(each))] == []
    assert (FOLDER / f"{language}.mo").read_bytes() == compiled(messages), RUN
    assert "not yet checked by a native speaker" in messages.header_comment


@each_language
def test_every_translation_has_the_places_and_the_plural_forms_of_its_message(language):
    messages = source_of(language)
    assert messages.num_plurals == {"es": 2, "ru": 3}[language]
    forms = forms_in(text for each in messages for text in strings(each))
    for each in list(messages)[1:]:
        source = each.id[1] if each.pluralizable else each.id
        either = " ".join(each.id) if each.pluralizable else source
        counts = {"count", "n"} if each.pluralizable else set()
        assert len(strings(each)) == (messages.num_plurals if each.pluralizable else 1)
        for text in strings(each):
            assert not fault_in(either, text, messages.num_plurals, forms), text
            assert places(source) - counts <= places(text.partition("\n")[0]), text
            assert re.findall(r"%\S*[sr]", source) == re.findall(r"%\S*[sr]", text)


@each_language
@pytest.mark.usefixtures("spoken")
def test_each_typed_word_means_one_thing_and_english_keeps_its_meaning(language):
    for word in english_words(GAMES):
        assert to_english(word, GAMES) == word
        for own in catalogue().look_up(word, TYPED).split("|"):
            assert len(own) == 1 or to_english(tidy(own), GAMES) == word
    for card in GAMES[0].rules.terms(GAMES[0].house({}), 1, None).pack.cards:
        assert read_entries(to_english(tidy(card), GAMES)) == [card]


@each_language
@pytest.mark.usefixtures("spoken")
def test_braille_can_tell_the_usual_seats_apart_by_their_initials(language):
    names = [_("you"), *map(catalogue().value, BOT_NAMES)]
    assert len({name[0].upper() for name in names}) == len(names)
