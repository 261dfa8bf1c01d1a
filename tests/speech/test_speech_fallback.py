"""Which voice gets a message when some do not work, and what the player is told."""

import pytest

from audiogame.speech import fallback
from audiogame.speech.fallback import Fallback
from tests.speech.fake_voices import STOP, FakeVoice, candidates

NOTICE = "Best is not working. Using spare."


@pytest.fixture
def best():
    return FakeVoice("best")


@pytest.fixture
def spare():
    return FakeVoice("spare")


def answer(voices, *replies):
    for text in replies:
        voices.stop()
        voices.speak(text)


def test_the_chosen_voice_raises_on_start_and_another_says_so_once(best, spare, capsys):
    best.starts = False
    voices = Fallback(candidates(best, spare, asked_for=best))
    answer(voices, "One.", "Two.")
    assert spare.said == [f"{NOTICE} One.", "Two."]
    assert voices.trouble == f"{NOTICE} Install best."
    assert capsys.readouterr() == ("", voices.trouble + "\n")


def test_a_voice_that_dies_after_accepting_hands_on_what_no_reply_overtook(best, spare):
    voices = Fallback(candidates(best, spare))
    answer(voices, "Checked.")
    voices.poll()
    voices.speak("Overtaken.")
    answer(voices, "One.")
    voices.speak("Two.")
    best.starts = False
    voices.poll()
    voices.poll()
    assert best.said == ["Checked.", "Overtaken.", "One.", "Two."]
    assert spare.said == [f"{NOTICE} One.", "Two."]


def test_a_second_loss_is_blamed_on_the_second_voice(best, spare):
    voices = Fallback(candidates(best, spare, FakeVoice("last")))
    for voice in (best, spare):
        answer(voices, "Here.")
        voice.starts = False
    answer(voices, "Gone.")
    assert voices.trouble == "Spare is not working. Using last. Install spare."


def test_auto_passes_over_an_absent_voice_without_a_word(best, spare, capsys):
    best.starts = False
    voices = Fallback(candidates(best, spare))
    answer(voices, "One.")
    assert (spare.said, voices.trouble) == (["One."], "")
    assert capsys.readouterr() == ("", "")


def test_a_voice_that_starts_but_fails_to_speak_hands_on_the_same_message(best, spare):
    best.speaks = False
    voices = Fallback(candidates(best, spare, asked_for=best))
    answer(voices, "One.", "Two.")
    assert spare.said == [f"{NOTICE} One.", "Two."]
    assert "no breath" in voices.trouble


def test_the_notice_is_handed_on_with_the_message(best, spare):
    middle = FakeVoice("middle")
    best.starts = middle.speaks = False
    answer(Fallback(candidates(best, middle, spare, asked_for=best)), "One.")
    assert spare.said == [f"{NOTICE} One."]


def test_a_lost_voice_is_taken_up_again_and_each_loss_is_told(best, spare):
    voices = Fallback(candidates(best, spare))
    for best.starts, text in [(True, "1"), (False, "2"), (False, "3"), (True, "4")]:
        answer(voices, text)
    assert voices.trouble == ""
    best.starts = False
    answer(voices, "5")
    assert best.said == ["1", "4"]
    assert spare.said == [f"{NOTICE} 2", "3", f"{NOTICE} 5"]


def test_a_better_voice_waits_for_a_reply_so_that_two_never_talk_at_once(best, spare):
    best.starts = False
    voices = Fallback(candidates(best, spare))
    voices.speak("Ben, king.")
    best.starts = True
    voices.speak("Cleo, 9.")
    answer(voices, "Your hand.")
    assert spare.calls == ["Ben, king.", "Cleo, 9.", STOP]
    assert best.said == ["Your hand."]


def test_the_rate_is_kept_across_a_fallback(best, spare):
    voices = Fallback(candidates(best, spare))
    voices.rate = 3
    answer(voices, "One.")
    best.speaks = False
    answer(voices, "Two.")
    assert best.rates == spare.rates == [3]


def test_with_no_voice_it_prints_and_says_once_what_to_mend(best, spare, capsys):
    best.starts = spare.starts = False
    voices = Fallback(candidates(best, spare, asked_for=best))
    answer(voices, "One.", "Two.")
    assert voices.trouble == "No voice can speak. Install best. Install spare."
    assert capsys.readouterr() == ("One.\nTwo.\n", voices.trouble + "\n")
    best.starts = True
    voices.speak("Three.")
    assert (best.said, voices.trouble) == (["Three."], "")


def test_a_voice_that_keeps_failing_slowly_is_rested(best, spare, monkeypatch):
    now = [0.0]
    prepare = best.prepare

    def prepare_slowly():
        now[0] += 1
        prepare()

    monkeypatch.setattr(fallback, "monotonic", lambda: now[0])
    best.prepare, best.starts = prepare_slowly, False
    voices = Fallback(candidates(best, spare))
    answer(voices, *"12345")
    assert best.tries == 2
    best.starts = True
    now[0] += fallback.RETRY_DELAY
    answer(voices, "6")
    assert best.said == ["6"]


def test_while_nothing_is_heard_a_slow_voice_is_tried_at_every_key(best, monkeypatch):
    monkeypatch.setattr(fallback, "monotonic", lambda: best.tries)
    best.starts = False
    answer(Fallback(candidates(best)), *"12345")
    assert best.tries == 5


def test_a_failure_to_stop_or_to_braille_loses_no_speech(best, capsys):
    voices = Fallback(candidates(best))
    answer(voices, "One.")
    best.stop = best.braille = lambda *text: 1 / 0
    for text in ("Two.", "Three."):
        answer(voices, text)
        voices.braille(text)
    assert best.said == ["One.", "Two.", "Three."]
    assert capsys.readouterr().err.count("Braille is not working") == 1
