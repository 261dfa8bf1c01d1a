"""The guided check of a screen reader, and the report that it ends with."""

from audiogame.ui.help.reader_steps import KEYS
from tests.players import Player


def started(**flags):
    player = Player(**flags)
    player.choose("help check start")
    return player


def report_of(player):
    player.choose("report send")
    return player.desk.copied[-1].splitlines()


def skip_to(player, topic):
    while not player.screen.title.endswith(topic):
        player.choose("skip")


def test_tab_and_enter_alone_take_every_step_and_the_report_has_each_answer():
    player, chosen = started(), []
    while player.screen.title != "The check is done":
        topic = player.screen.title.partition(": ")[2]
        if topic == "Keys":
            player.press("enter " * (1 + len(KEYS)))
            continue
        if player.focus == "try":
            player.press("enter")
            assert player.said or player.sounds
        player.go_to("answer_1")
        chosen.append(f"{topic}: {player.screen.focused.label}.")
        player.press("enter")
    report = report_of(player)
    assert len(chosen) == 12
    assert [line for line in report if line in chosen] == chosen
    assert any(line.startswith("Keys: Left did not come, Right did not") for line in report)
    assert "System" in report


def test_the_keys_that_arrive_are_noted_and_do_nothing_else():
    player = started()
    skip_to(player, "Keys")
    assert player.press("enter").startswith("Press Left.")
    assert player.press("4") == "That was 4. Press Right."
    assert "Key echo" in player.press(" ".join(["enter", *KEYS[2:]]))
    assert "Keys: Left came as 4 and Right did not come." in report_of(player)


def test_late_news_comes_by_itself_and_only_in_its_own_step():
    player = started()
    skip_to(player, "News with no key")
    player.press("enter")
    assert [player.wait(2.1) for _ in range(3)] == ["", "This message came by itself.", ""]
    player.press("enter")
    player.choose("skip")
    assert player.wait(5) == ""


def test_a_second_enter_answers_nothing_and_escape_asks_before_answers_are_lost():
    player = started()
    player.press("enter enter")
    assert player.screen.title.startswith("Step 1 of")
    player.choose("answer_0")
    assert player.press("escape").startswith("Leave the check?")
    player.press("enter")
    assert report_of(player)[3:6] == [
        "Screen reader check",
        "Your screen reader: NVDA.",
        "Speech: skipped.",
    ]


def test_text_mode_has_the_steps_that_a_terminal_can_take():
    player = Player(typed=True)
    player.type("12", "check", "start", "orca")
    assert player.type("try it").startswith("Ben takes")
    while "The check is done" not in player.said:
        assert "Tab" not in player.type("skip")
    player.type("open the report", "Orca 43", "copy and save")
    assert "Your screen reader: Orca." in player.desk.copied[-1]
