"""The conformance listener, given a few dozen words of each language, and whole hands as heard."""

import re
from functools import partial

import pytest

from audiogame.cli import GAMES, HEARTS
from audiogame.narration.grammar import PLAIN, Filled, Translation
from audiogame.narration.scene import Verbosity
from tests.coach.searches import Prompt
from tests.conformance.test_by_ear import follow_a_hand
from tests.languages.catalogues import each_language
from tests.narration.test_transcripts import Text, script, steady_handed
from tests.players import REVIEW_KEYS, Player

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)

# Written out here, and not read from the catalogues, which are what is being tested.
NUMBERS = "двойк тройк четвёрк пятёрк шестёрк семёрк восьмёрк девятк десятк"
WORDS = {
    "es": {
        "[jJ]ota": "jack",
        "[rR]eina": "queen",
        "[rR]ey": "king",
        "[aA]s": "ace",
        "[tT]réboles": "clubs",
        "[dD]iamantes": "diamonds",
        "[cC]orazones": "hearts",
        "[pP]icas": "spades",
        "de": "of",
        "Foco": "On",
        "Juegas|Sales con|Cortas con": "You",
        "sale con (el|la)": "leads the",
    },
    "ru": {
        **{rf"(?i:{stem})\w+": str(n) for n, stem in enumerate(NUMBERS.split(), 2)},
        r"[вВ]алет\w*": "jack",
        r"[дД]ам\w+": "queen",
        r"[кК]орол\w+": "king",
        r"[тТ]уз\w*": "ace",
        r"[тТ]реф\w*": "clubs",
        r"[бБ]уб\w+": "diamonds",
        r"[чЧ]ерв\w+": "hearts",
        r"[пП]ик\w*": "spades",
        "Фокус": "On",
        "Вы": "You",
        r"Бен\w*": "Ben",
        "Клео": "Cleo",
        "Отто": "Otto",
        r"Грет\w": "Greta",
        "Уолли": "Wally",
        "заходит со?": "leads the",
    },
}
NO_PLAYS = {
    "es": r"Para |Va ganando|(\w+ se|Te)( la)? lleva"
    r"|\w+ (es (la|tu) pareja|toma|pasa|juega en solitario)"
    r"|\w+ te (da|pasa)|Tienes|Recibes|Eres|Tu pareja|Juegas (en|contra)|Pasas|Entierras|Tomas",
    "ru": r"Пока берёт|Вам |\w+ (берёт|берёте|получаете|пасует|отдаёт|передаёте|сносите)\b"
    r"|\w+ игра(ет|ете)\b|\w+ — (ваш )?напарник|У вас (?!нет)|У вашего напарника|Ваш напарник",
}
"""How the sentences start that name a player, a card or a number, and yet tell of no play."""


def understood(language, speech):
    speech = re.sub(r"\d+ (puntos?|очк\w+)\b", "", speech)
    speech = re.sub("(Foco|Фокус):", r"\1", speech)
    speech = re.sub(rf"\b(?={NO_PLAYS[language]})", "Your partner ", speech)
    for own, english in WORDS[language].items():
        speech = re.sub(rf"\b(?:{own})\b", english, speech)
    return speech


@each_language
@each_game
@pytest.mark.parametrize("verbosity", Verbosity)
def test_every_card_and_its_player_can_be_recovered(language, game, verbosity):
    for seed in range(4 if verbosity.terse else 1):
        hears = partial(understood, language)
        follow_a_hand(game, game.usual_size, verbosity, seed, language, hears)


@each_language
@each_game
@pytest.mark.parametrize(
    ("verbosity", "form"), [("minimal", "speech"), ("standard", "speech"), ("standard", "braille")]
)
def test_a_whole_hand(language, game, verbosity, form, snapshot):
    player = Player(steady_handed(game), verbosity=verbosity, language=language)
    player.play_until(lambda: len(player.view.board.taken) == 3, pick=True)
    player.press(REVIEW_KEYS)
    assert script(player.finish_hand(), form) == snapshot.use_extension(Text)


@each_game
def test_in_russian_every_name_has_the_case_that_is_asked_of_it(game, monkeypatch):
    lacking, inflected = set(), Translation.inflected

    def checking(language, text, form):
        if form in ("gen", "dat", "acc", "ins", "pre") and not text.isdigit():
            forms = text.message.forms if isinstance(text, Filled) else {form: ()}
            hands_it_on = form in forms or any(p.name and not p.asks for p in forms[PLAIN])
            is_glued = type(text) is str and " " in text
            if is_glued or not (hands_it_on or "fixed" in text.traits):
                lacking.add((str(text), form))
        return inflected(language, text, form)

    monkeypatch.setattr(Translation, "inflected", checking)
    player = Player(game, mode="teaching", verbosity="full", language="ru", worker_for=Prompt)
    while player.focus != "summary":
        player.press(f"{REVIEW_KEYS} i shift+i")
        player.move(pick=True)
    player.press("i tab enter" + " right" * 16)
    assert lacking == set()


def test_at_minimal_each_card_that_is_received_has_its_suit():
    for seed in "abcd":
        player = Player(HEARTS, verbosity="minimal", language="es", seed=seed)
        player.move()
        received = " ".join(m.speech for m in player.heard).partition("Recibes ")[2].split(".")[0]
        assert [" de " in card for card in received.split(", ")] == [True] * 3
