"""Cases, agreement, numbers and dates, by sentences of the test's own over the real names."""

from datetime import date

import pytest

from audiogame.engine.cards import Card, Suit, cards
from audiogame.games.spades.contracts import bags
from audiogame.narration.cards import card_name, suit_name, the_card, the_cards
from audiogame.narration.grammar import Filled, fault_in
from audiogame.narration.words import (
    _,
    average,
    capital,
    catalogue,
    either,
    listed,
    points,
    speaking,
    word_count,
)
from audiogame.storage.languages import Languages

QUEEN, KING = Card("QS"), Card("KH")
SENTENCES = [
    ("ru", "Возьмите {x:acc}.", lambda: the_card(QUEEN), "Возьмите даму пик."),
    (
        "ru",
        "Без {x:gen}.",
        lambda: the_cards(cards("2C QS KH")),
        "Без двойки треф, дамы пик и короля червей.",
    ),
    ("ru", "{x:f=Ваша|m=Ваш} {x}.", lambda: card_name(KING), "Ваш король червей."),
    ("ru", "{x} бьёт.", lambda: capital(card_name(QUEEN)), "Дама пик бьёт."),
    ("ru", "Бьёт {x}.", lambda: capital(card_name(QUEEN)), "Бьёт дама пик."),
    ("ru", "Так. {x:acc} бьют.", lambda: card_name(QUEEN), "Так. Даму пик бьют."),
    ("ru", "В {x:pre}.", lambda: suit_name(Suit.HEARTS), "В червях."),
    ("ru", "У {x:gen}.", lambda: "Ben", "У Бена."),
    ("ru", "У {x:gen}.", lambda: "Маша {x}", "У игрока Маша {x}."),
    ("ru", "У {x:gen}.", lambda: listed([_("you"), "Cleo"]), "У вас и Клео."),
    ("ru", "{x:you=берёте|pl=берут|one=берёт}", lambda: listed([_("you"), "Al"]), "берёте"),
    ("ru", "{x:you=берёте|pl=берут|one=берёт}", lambda: listed(["Bo", "Al"]), "Берут"),
    ("ru", "{x:you=берёте|pl=берут|one=берёт}", lambda: listed(["Al"]), "Берёт"),
    ("ru", "{x:f} {x:взятка|взятки|взяток}", lambda: 2, "две взятки"),
    ("ru", "{x} {x:взятка|взятки|взяток}", lambda: 11, "11 взяток"),
    ("ru", "{x} {x:очко|очка|очков}", lambda: average(-5, 2), "минус 2,5 очка"),
    ("ru", "{x}", lambda: points(21), "21 очко"),
    ("ru", "{x}", lambda: date(2027, 3, 8), "8 марта 2027 года"),
    ("es", "Gana a {x}.", lambda: the_card(KING), "Gana al rey de corazones."),
    ("es", "Gana a {x}.", lambda: the_card(QUEEN), "Gana a la reina de picas."),
    ("es", "Para {x}.", lambda: the_card(KING), "Para el rey de corazones."),
    ("es", "{x}", lambda: either(["7", "8"]), "7 u 8"),
    ("es", "{x}", lambda: listed(["Ben", "Ida"]), "Ben e Ida"),
    ("es", "con {x:obj}", lambda: _("you"), "contigo"),
    ("es", "{x}", lambda: "2027-03-08", "8 de marzo de 2027"),
    ("es", "{x:.1f}", lambda: 2.25, "2,2"),
]


@pytest.mark.parametrize(("language", "translation", "value", "said"), SENTENCES)
def test_a_translation_can_inflect_what_it_is_given(language, translation, value, said, tmp_path):
    with speaking(Languages(tmp_path).catalogue(language)):
        assert Filled.of(catalogue(), "{x}", translation, {"x": value()}) == said


@pytest.mark.parametrize(("source", "said"), [("{x}: 1.", "Una bolsa"), ("{x}: 1", "una bolsa")])
def test_a_number_that_is_spelt_out_has_a_capital_at_the_start_of_a_sentence(
    source, said, tmp_path
):
    with speaking(Languages(tmp_path).catalogue("es")):
        assert Filled.of(catalogue(), source, "{x}", {"x": bags(1)}) == said


def test_words_are_counted_in_english(tmp_path):
    with speaking(Languages(tmp_path).catalogue("ru")):
        assert (the_card(QUEEN), word_count(the_card(QUEEN))) == ("дама пик", 4)


@pytest.mark.parametrize(
    "translation", ["{carta}", "{card", "{card.__class__}", "{card[0]}", "{0}", "{card:a|b|c}"]
)
def test_a_place_that_cannot_be_filled_is_a_fault(translation):
    assert fault_in("Play {card}.", translation, plurals=2, forms={"acc"})
