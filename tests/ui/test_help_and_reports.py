import json
from pathlib import Path
from urllib.parse import parse_qs, quote, urlsplit

import pytest

from audiogame.cli import GAMES, HEARTS, SHEEPHEAD
from audiogame.games.game import every_sound
from audiogame.narration.cards import card_name
from audiogame.table.host import Host
from audiogame.ui.commands import bindings
from audiogame.ui.help import tracker
from dev.windows.contents import tracker_file
from tests.players import Player
from tests.ui.scenes import following_clubs, passing


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_how_to_play_is_read_by_line_by_heading_or_with_enter_alone(game):
    player = Player(game)
    first, second, *_rest = game.help(game.house({}))
    assert player.press("shift+f1").endswith(f"{first.heading}, heading.")
    assert player.press("down") == first.lines[0]
    assert player.press("h") == f"{second.heading}, heading."
    assert player.press("shift+h") == f"{first.heading}, heading."
    read = " ".join(player.press("enter") for _ in game.help(game.house({})))
    assert all(line in read for part in game.help(game.house({})) for line in part.lines)
    assert "Can the bots see my cards" in read


def test_learn_the_sounds_plays_and_names_every_cue():
    player = Player()
    player.choose("help sounds")
    heard = []
    for _ in every_sound(GAMES):
        heard += player.sounds
        assert player.said
        player.press("down")
    assert heard == list(every_sound(GAMES))


def test_the_key_describer_says_what_every_key_does_and_does_none_of_it():
    player = following_clubs(pace="2")
    player.press("enter f12")
    view = player.view
    for binding in bindings(GAMES):
        for key in (key for key in binding.keys if key != "f12"):
            assert f": {binding.label()}." in player.press(key)
    assert player.press("z") == "Z: not used."
    assert player.press("q") == "After a suit's key, Q finds a card by its rank."
    assert player.press("shift+t").endswith("It has no use in this game.")
    assert player.press("f12") == "Key describer off."
    assert (player.view, player.settings.pace) == (view, "2")


def test_the_export_opens_finished_hands_and_keeps_the_one_under_way_closed():
    player = Player(SHEEPHEAD, mode="match").finish_hand()
    player.press("n")
    unseen = set(player.view.outstanding)
    player.press("e")
    assert player.choose("copy") == "Copied."
    assert player.choose("save").startswith("Saved as sheephead-2026-12-25-1.txt")
    assert player.choose("save").startswith("Saved as sheephead-2026-12-25-2.txt")
    (text,) = player.desk.copied
    assert (player.home.data / "sheephead-2026-12-25-1.txt").read_text("utf-8") == text
    finished, under_way = text.split("Sheephead, hand 2, so far, from your seat")
    assert "120" in finished
    assert all(card_name(card) in finished for card in unseen)
    assert not any(card_name(card) in under_way for card in unseen)


def reported(player, summary):
    player.write(summary)
    player.press("enter")
    preview = [line.speech for line in player.screen.focused.lines]
    said = player.choose("send")
    (text,) = player.desk.copied
    assert [line for line in text.splitlines() if line] == preview
    assert player.home.data.name not in text
    return said, text


@pytest.fixture(autouse=True)
def package(tmp_path, monkeypatch):
    """A copy that came from nowhere, whatever this clone's own origin."""
    monkeypatch.setattr(tracker, "PACKAGE", tmp_path / "audiogame")
    (tmp_path / "audiogame-9.dist-info").mkdir()
    (tmp_path / "audiogame-9.dist-info" / "METADATA").write_text("Name: audiogame\n")
    monkeypatch.syspath_prepend(tmp_path)
    return tmp_path


def test_with_no_tracker_a_report_is_copied_and_saved():
    player = Player(HEARTS, seed="a-secret-key")
    player.press("b")
    said, text = reported(player, "It skipped my turn")
    assert said.startswith("Copied.")
    assert "send the report to whoever gave you the game" in said
    assert "Saved as bug-report-1.txt" in said
    assert str(player.home.data) in said
    assert (player.home.data / "bug-report-1.txt").read_text("utf-8") == text
    assert "a-secret-key" not in text
    for fact in (
        "It skipped my turn",
        "audiogame 0.",
        "Python 3.",
        "Voice:",
        "pace:",
        "Pass three",
    ):
        assert fact in text
    assert player.desk.opened == []


def test_with_a_tracker_a_prefilled_issue_opens(monkeypatch):
    monkeypatch.setenv("AUDIOGAME_ISSUES_URL", "https://tracker.invalid/issues/")
    player = Player(HEARTS, mode="match")
    player.play_until(lambda: player.table.standing.hands_scored == 3).press("b")
    reported(player, "Ж & #1 = 100%")
    (url,) = player.desk.opened
    assert url.startswith("https://tracker.invalid/issues/new?")
    assert len(url) < 4000
    assert len(quote(url, safe="")) < 7500
    fields = parse_qs(urlsplit(url).query)
    assert fields["title"] == ["Ж & #1 = 100%"]
    assert fields["body"][0].endswith("from the clipboard.")


ISSUES = "https://github.com/OWNER/the.game/issues"


def cloned(folder, origin):
    (folder / ".git").mkdir(parents=True)
    (folder / ".git" / "config").write_text(
        f'[remote "other"]\n\turl = https://github.com/a/b\n[remote "origin"]\n\turl = {origin}\n'
    )
    return folder


@pytest.mark.parametrize(
    ("origin", "issues"),
    [
        ("https://github.com/OWNER/the.game.git", ISSUES),
        ("https://me:token@github.com/OWNER/the.game/", ISSUES),
        ("git@github.com:OWNER/the.game.git", ISSUES),
        ("ssh://git@github.com:22/OWNER/the.game", ISSUES),
        ("https://github.com/OWNER/the.game/archive/main.zip", ISSUES),
        ("https://github.com.invalid/OWNER/the.game", ""),
        ("/a/folder", ""),
    ],
)
@pytest.mark.parametrize("way", ["clone", "pip", "pip from a clone"])
def test_a_copy_from_github_knows_its_tracker(package, way, origin, issues):
    if way == "clone":
        cloned(package, origin)
    else:
        url = origin if way == "pip" else cloned(package / "a clone", origin).as_uri()
        (package / "audiogame-9.dist-info" / "direct_url.json").write_text(json.dumps({"url": url}))
    assert tracker.tracker() == issues


def test_a_release_knows_the_tracker_of_the_workflow_that_built_it(package, monkeypatch):
    monkeypatch.setenv("GITHUB_SERVER_URL", "https://github.com")
    monkeypatch.setenv("GITHUB_REPOSITORY", "OWNER/the.game")
    ((file, folder),) = tracker_file(package)
    (package / folder).mkdir()
    Path(file).rename(package / folder / Path(file).name)
    assert tracker.tracker() == ISSUES


def test_a_report_has_no_name_that_the_player_set():
    player = Player(HEARTS, mode="match")
    player.settings.name, player.settings.bot_names = "Zebedee", tuple(f"Kin{n}" for n in "abcde")
    player.finish_hand().press("n")
    player.move()
    player.press("b")
    _said, text = reported(player, "Oops")
    assert "so far" in text
    assert not any(name in text for name in ("Zebedee", *player.settings.bot_names))


@pytest.mark.parametrize("pace", ["instant", "2"])
def test_an_unexpected_error_is_spoken_logged_and_offers_a_report(pace, monkeypatch):
    player = following_clubs(pace=pace, seed="a-secret-key")
    player.expects_errors = True

    def broken(*_arguments):
        raise RuntimeError(f"no luck in {Path.home()} with a-secret-key")

    with monkeypatch.context() as patch:
        patch.setattr(Host, "move_on", broken)
        said = player.press("enter") + player.wait(2)
    assert "Sorry, the game hit an error. Your game is saved." in said
    assert "RuntimeError: no luck" in player.home.errors.read_text()
    _said, text = reported(player, "Oops")
    assert "RuntimeError: no luck in (hidden) with (hidden)" in text
    assert "test_help_and_reports.py" in text
    assert player.press("escape enter").startswith("Resumed.")


def test_help_never_piles_up():
    player = passing()
    player.press("f1 shift+f1 f1 shift+f1 f1")
    assert player.press("escape").startswith("Hearts, quick hand.")
