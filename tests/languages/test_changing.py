"""A change of language reaches whatever is open at the time."""

import re
from functools import partial
from itertools import chain

import pytest

from audiogame.cli import HEARTS
from audiogame.narration.words import speaking
from audiogame.ui.menu import Question
from audiogame.ui.table.screen import TableScreen
from tests.coach.searches import Prompt
from tests.narration.test_translatable import shown, wander
from tests.players import Player
from tests.table.remote.parties import Party

AS_HEARD = ("Recent messages", "Report a bug", "Check your screen reader", "Your table")
"""The screens whose text is what was said or found earlier."""


def latin(*texts):
    return set(re.findall(r"\b[a-z]{3,}", " ".join(texts)))


def screens_from(key, path, language, look):
    """What `look` makes of each screen that a key or a menu leads to, after a hand."""
    player, seen = Player(HEARTS, mode="match", language=language, worker_for=Prompt), {}
    player.finish_hand()
    if key:
        player.press(key)
    else:
        player.app.stack.clear()
        player.choose(path)
    with speaking(player.listener.catalogue):
        wander(player, seen, partial(look, player))
    return seen


def in_russian(player, screen):
    if isinstance(screen, Question | TableScreen) or screen.title in AS_HEARD:
        return []
    player.settings.language = "ru"
    player.app.reword()
    with speaking(player.listener.catalogue):
        texts = list(shown(screen))
    player.settings.language = "en"
    player.app.reword()
    return texts


@pytest.mark.parametrize(
    ("key", "path"),
    [
        *((key, "") for key in ("e", "f1", "escape")),
        *(("", path) for path in ("record", "friends", "spades", "learn hearts", "unfinished")),
    ],
)
def test_an_open_screen_is_worded_afresh(key, path):
    fresh = screens_from(key, path, "ru", lambda _player, screen: shown(screen))
    allowed = latin(*chain(*fresh.values()))
    changed = screens_from(key, path, "en", in_russian)
    assert any(changed.values())
    left = {title: latin(*texts) - allowed for (_kind, title), texts in changed.items()}
    assert {title: words for title, words in left.items() if words} == {}


def after_a_change(start, lines):
    """What some lines bring in Spanish, for a player who began in English and one who did not."""
    heard = []
    for language in ("en", "es"):
        player = start(language)
        player.type("language es")
        heard.append([*map(player.type, lines)])
    return heard


def test_practice_keeps_its_position_and_words_its_hint_afresh(tmp_path):
    def start(language):
        slipped = Player(HEARTS, home=tmp_path / language, worker_for=Prompt).finish_hand()
        slipped.press("i"), slipped.app.close()
        player = Player(home=tmp_path / language, typed=True, language=language, worker_for=Prompt)
        player.type("learn", "practice", "hint")
        return player

    changed, fresh = after_a_change(start, ["", "hint", "why"])
    assert changed == fresh
    player = start("ru")
    player.type("language es")
    assert player.type("repeat").startswith("Práctica, posición 1 de")


def test_a_hint_among_friends_is_worded_afresh():
    def start(language):
        _host, guest = party = Party(
            guests={"typed": True, "language": language, "worker_for": Prompt}
        )
        party.room.allow_hints(True), party.settle()
        guest.type("hint")
        return guest

    changed, fresh = after_a_change(start, ["hint", "why"])
    assert changed == fresh


@pytest.mark.parametrize("steps", range(7))
def test_repeat_gives_a_lessons_own_words_in_the_new_language(steps):
    def start(language):
        player = Player(typed=True, language=language)
        player.type("learn", "spades lessons", "blind nil")
        for _step in range(steps):
            player.type("next" if player.table.resting else "take")
        return player

    changed = start("ru").type("language es", "repeat")
    assert not re.search("[а-я]", changed)
    assert changed.partition(".")[0] in start("es").said
