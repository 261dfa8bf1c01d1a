"""The glossary: no lesson runs ahead of it, a key reads from it, and How to play stands alone."""

import pytest

from audiogame.cli import GAMES, HEARTS, SHEEPHEAD
from audiogame.coach import lessons
from audiogame.coach.glossary import BASICS, terms_in
from audiogame.coach.lessons import Subject
from audiogame.narration.message import as_text
from tests.coach.test_lessons import LESSONS, answer, begin, stray
from tests.players import Player
from tests.ui.scenes import asked_to_pick, following_clubs

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
FIRST = [
    (game, lesson) for game, lesson in LESSONS if lesson.subject in (Subject.CARDS, Subject.KEYS)
]


def heard_in(game, lesson, typed):
    """From its title to its closing, with every hint and every correction."""
    player = begin(game, lesson, typed=typed)
    for step in player.screen.guide.steps:
        if not step.key:
            player.type("hint") if typed else player.press("i")
            stray(player, step)
        answer(player, step)
    said = [message.speech for message in player.heard]
    start = next(n for n, speech in enumerate(said) if speech.startswith(f"{lesson.title}. "))
    return [said[start].removeprefix(lesson.title), *said[start + 1 : -1], lesson.closing]


def early_words(course, terms, typed=False):
    """Those heard before their meaning was. A title may name what its own lesson teaches."""
    known, early = set(), []
    for game, lesson in course:
        of_game = lesson.subject is Subject.GAME
        for speech in [*heard_in(game, lesson, typed), lesson.title]:
            known |= {term.name for term in (*BASICS, *terms) if term.meaning() in speech}
            used = terms_in(speech, terms if of_game else BASICS)
            early += [(lesson.name, t.name, speech) for t in used if t.name not in known]
    return early


@each_game
@pytest.mark.parametrize("typed", [False, True], ids=["keys", "text"])
def test_no_lesson_uses_a_word_before_it_is_explained(game, typed):
    course = [*FIRST, *((game, lesson) for lesson in lessons.of_the_game(game.lessons))]
    assert early_words(course, list(game.terms.values()), typed) == []


def test_the_check_catches_a_lesson_out_of_its_turn():
    assert "trick" in {name for _lesson, name, _speech in early_words(FIRST[3:4], BASICS)}


def test_the_first_lessons_teach_all_that_a_game_takes_for_granted_and_no_games_words():
    steps = [step for _game, lesson in FIRST for step in lesson.steps]
    assert lessons.terms_taught(steps) == {term.name for term in BASICS}
    own = [
        t for game in GAMES for t in game.terms.values() if t.name not in {b.name for b in BASICS}
    ]
    heard = " ".join(speech for each in FIRST for speech in heard_in(*each, typed=False))
    assert [term.name for term in terms_in(heard, own)] == []


@pytest.mark.parametrize(("game", "lesson"), LESSONS, ids=[each.name for _game, each in LESSONS])
def test_one_idea_comes_at_a_time(game, lesson):
    meanings = {f"={t.name}": t.meaning() for t in game.terms.values()}
    for step in lesson.steps:
        assert all(len(meanings.get(idea, idea).split()) <= 30 for idea in step.teach)
        assert len(f"{step.say} {step.ask}".split()) <= 36
    assert len(heard_in(game, lesson, typed=False)[0].split()) <= 60


def test_an_idea_waits_can_be_repeated_and_takes_no_move():
    player = Player()
    player.choose("learn sheephead sheephead.trump")
    idea = player.press("enter").removesuffix(" Enter for more.")
    assert player.wait(600) == ""
    assert player.press("r") == idea
    assert player.press("home enter").startswith("Press N to go on.")


def test_a_key_explains_the_last_message_a_word_at_a_time():
    player = asked_to_pick()
    said = player.press("w")
    assert said.endswith("Pick or pass? On Pass.")
    assert player.press("ctrl+d").startswith("Pass. In Sheephead, to pass is to say no")
    assert player.said.endswith("Again for 2 more words.")
    assert player.press("ctrl+d").startswith("Pick. To pick is")
    assert player.press("ctrl+r") == said


def test_pass_has_the_meaning_of_the_game_at_the_table():
    assert "Pass. In Hearts, to pass is to give" in Player(HEARTS, typed=True).type("explain")


def test_the_words_can_be_explained_with_tab_and_enter_in_any_mode():
    plain, taught = following_clubs(), following_clubs(mode="teaching")
    for player, path in (plain, "menu explain"), (taught, "explain"):
        player.choose("voids")
        assert player.choose(path).startswith("Void. A player with no cards of a suit")


def test_on_a_page_it_explains_the_line_in_focus():
    player = Player()
    assert player.press("ctrl+c ctrl+d").startswith("Suit.")
    player.choose("help sheephead")
    while "schneider" not in player.press("down"):
        pass
    assert player.press("ctrl+d").startswith("Schneider.")


def test_the_glossary_is_in_the_game():
    said = Player(typed=True).type("learn", "glossary")
    assert all(term.meaning() in said for game in GAMES for term in game.terms.values())


def test_a_key_that_the_player_chose_is_not_taken():
    player = following_clubs(mode="teaching")
    player.settings.keys = {"hand": "ctrl+d", "trick": "shift+w", "score": "shift+k"}
    assert player.listener.keymap.refused == []
    assert player.press("ctrl+d").startswith("Clubs:")


@each_game
def test_how_to_play_explains_its_words_and_counts_the_cards(game):
    text = as_text(game.help(game.house({})))
    assert all(term.meaning() in text for term in (*BASICS, *game.glossary))
    for players in game.table_sizes:
        terms = game.rules.terms(game.house({"players": players}), 1, None)
        (cards,) = [
            as_text([part]) for part in game.help(game.house({})) if part.heading == "The cards"
        ]
        assert f"has {len(terms.pack.cards)}" in cards
        assert f" {terms.hand_size}" in cards


@pytest.mark.parametrize("verbosity", ["standard", "brief", "minimal"])
def test_a_lone_card_does_not_sound_like_a_count(verbosity):
    assert "Clubs: the 9." in Player(SHEEPHEAD, seed="s1", verbosity=verbosity).press("h")
