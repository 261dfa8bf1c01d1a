"""The screen readers and SAPI, through the real accessible-output2 over fake DLLs and COM."""

import time
from contextlib import closing

import pytest

from audiogame.narration.message import SILENCE, news, reply, say
from audiogame.speech import queue as queue_module
from audiogame.speech.mixer import Mixer
from audiogame.speech.queue import SpeechQueue
from audiogame.speech.voices.lineup import lineup
from audiogame.speech.voices.pyttsx import Pyttsx
from audiogame.speech.voices.reader import ScreenReader
from audiogame.speech.voices.voice import VoiceError
from audiogame.tools.doctor.checks import check_voices
from tests.rig import wait_for
from tests.speech import fake_windows
from tests.speech.fake_voices import STOP


@pytest.fixture
def windows():
    with fake_windows.windows() as windows:
        yield windows


@pytest.fixture
def queue(windows):
    # Without pyttsx3, whose child process would reach the real Windows.
    with closing(Mixer()) as mixer:
        queue = SpeechQueue([c for c in lineup("auto", mixer) if not isinstance(c.voice, Pyttsx)])
        yield queue
        queue.close()


def hear(queue, program, text):
    queue.say([reply(say(text))])
    wait_for(lambda: program.said and program.said[-1].endswith(text), repr(text))


def test_nvda_gets_every_message_in_speech_and_in_braille(windows, queue, capsys):
    windows.nvda.running = True
    queue.say([reply(say("You play the 5.", "5C")), news(say("Ben, king.", "B:KC"))])
    queue.say([news(say("Cleo, 9.", "C:9C"))])
    queue.close()
    assert windows.nvda.calls == [STOP, "You play the 5.", "Ben, king.", "Cleo, 9."]
    assert windows.nvda.brailled == ["5C B:KC", "C:9C"]
    assert not queue.owns_rate
    assert capsys.readouterr() == ("", "")


def test_with_no_screen_reader_the_windows_voice_speaks(windows, queue, capsys):
    hear(queue, windows.sapi, "Hearts.")
    queue.close()
    assert windows.sapi.said[-1] == "Hearts."
    assert queue.owns_rate
    assert capsys.readouterr() == ("", "")


def test_the_screen_reader_quits_then_comes_back(windows, queue):
    for running, text in [(True, "One."), (False, "Two."), (True, "Three.")]:
        windows.nvda.running = running
        hear(queue, windows.nvda if running else windows.sapi, text)
    assert windows.nvda.said == ["One.", "Three."]
    notice = ["The screen reader is not working.", "Using the Windows voice."]
    assert windows.sapi.said[-3:] == [*notice, "Two."]


@pytest.mark.parametrize(("broken", "working"), [("nvda", "jaws"), ("jaws", "nvda")])
def test_one_output_raises_in_its_constructor_and_the_others_work(windows, queue, broken, working):
    if broken == "nvda":
        windows.dlls.clear()
    else:
        windows.com["FreedomSci.JawsApi"] = lambda: 1 / 0
    windows.nvda.running = windows.jaws.running = True
    hear(queue, getattr(windows, working), "Hearts.")
    assert getattr(windows, broken).calls == []


def test_a_name_cannot_leave_its_string_in_a_jaws_script(windows, queue):
    windows.jaws.running = True
    queue.say([reply(say('A")\nBeep("\\'))])
    queue.close()
    assert windows.jaws.brailled == ["""BrailleString("A') Beep('/")"""]


@pytest.mark.parametrize(("default", "speaks"), [("409;9", "409;9"), ("407", "809")])
def test_sapi_keeps_the_players_voice_if_it_is_english(windows, queue, default, speaks):
    windows.sapi.default = default
    hear(queue, windows.sapi, "7 of hearts.")
    assert windows.sapi.voice.Voice.GetAttribute("Language") == speaks


def test_sapi_starts_from_the_players_own_rate(windows, queue):
    for step, rate in [(0, 5), (2, 7), (-5, -10), (0, 5)]:
        queue.set_rate(step)
        hear(queue, windows.sapi, f"Step {step}.")
        assert windows.sapi.voice.Rate == rate


def test_with_nothing_to_speak_through_it_says_what_to_mend(windows, queue, capsys):
    windows.com.clear()
    queue.say([reply(say("Hearts."))])
    queue.close()
    assert "start NVDA or JAWS" in queue.trouble
    assert capsys.readouterr() == ("Hearts.\n", queue.trouble + "\n")


@pytest.mark.parametrize("name", ["nvda", "jaws", "zdsr"])
def test_a_screen_reader_runs_but_refuses_speech(windows, queue, name):
    reader = getattr(windows, name)
    reader.running, reader.takes_speech = True, False
    hear(queue, windows.sapi, "Hearts.")
    assert reader.said == []


def test_a_zdsr_library_of_the_wrong_version_is_not_a_running_screen_reader(windows, queue):
    windows.zdsr.idle_state = 1
    with pytest.raises(VoiceError, match="No supported screen reader"):
        ScreenReader().prepare()


def test_zdsr_says_when_it_has_finished_and_nvda_cannot(windows, queue):
    windows.zdsr.running, windows.zdsr.state = True, 3
    hear(queue, windows.zdsr, "One.")
    assert queue.speaking
    windows.zdsr.state = 4
    wait_for(lambda: queue.speaking is False, "its end")
    windows.zdsr.running, windows.nvda.running = False, True
    hear(queue, windows.nvda, "Two.")
    wait_for(lambda: queue.speaking is None, "no word either way")


def test_jaws_that_runs_but_cannot_be_reached_is_named_with_the_cause(windows, queue, monkeypatch):
    windows.jaws.running, jaws = True, windows.com.pop("FreedomSci.JawsApi")
    hear(queue, windows.sapi, "Hearts.")
    fault = "JAWS is running, but cannot be reached (Invalid class string): repair JAWS."
    assert queue.trouble.endswith(fault)
    monkeypatch.setattr(Pyttsx, "prepare", lambda _self: None)
    with closing(Mixer()) as mixer:
        finding = check_voices("auto", mixer, has_sound=True)[0]
    assert (finding.words.endswith(fault), finding.needs_mending) == (True, True)
    windows.com["FreedomSci.JawsApi"] = jaws
    hear(queue, windows.jaws, "Mended.")


def test_a_missing_library_for_nvda_is_named(windows):
    windows.dlls.clear()
    with pytest.raises(VoiceError, match=r"NVDA does not load \(cannot load"):
        ScreenReader().prepare()


OPENING = [reply(say("Main menu.", "Menu")), news(say("F1 is help.", ""))]


@pytest.fixture
def nvda(windows, queue):
    """On seeing a window, NVDA cancels its speech and says the title. It takes a moment to."""

    def notice_the_window():
        time.sleep(0.2)
        windows.nvda.calls += [STOP, "audiogame"]

    windows.nvda.running, windows.nvda.notice_the_window = True, notice_the_window
    return windows.nvda


def settled(queue):
    done = []
    queue.then(lambda: done.append(True))
    wait_for(lambda: done, "the speech thread")


def test_a_greeting_follows_the_readers_own_and_cuts_nothing(nvda, queue):
    queue.greet(OPENING)
    queue.greet([])  # The window gets the keyboard just after it opens.
    queue.say([news(say("Ben, king."))])
    nvda.notice_the_window()
    settled(queue)
    assert nvda.calls == [STOP, "audiogame", "Main menu.", "F1 is help.", "Ben, king."]
    assert nvda.brailled == ["Menu", "Ben, king."]


@pytest.mark.parametrize("key", [reply(say("Sheep.")), SILENCE], ids=["arrow", "Control"])
def test_a_key_drops_a_greeting_and_does_not_wait_for_it(nvda, queue, key, monkeypatch):
    monkeypatch.setattr(queue_module, "WINDOW_TITLE_DELAY", 600)
    queue.greet(OPENING)
    queue.say([key])
    queue.greet([])
    settled(queue)
    assert nvda.said == [key.speech] * bool(key.speech)


def test_an_opening_in_the_background_is_said_again_when_the_window_comes_forward(nvda, queue):
    queue.greet(OPENING)
    settled(queue)
    queue.greet([])
    nvda.notice_the_window()
    settled(queue)
    assert nvda.calls[-4:] == [STOP, "audiogame", "Main menu.", "F1 is help."]


def test_a_voice_of_the_games_own_greets_once_and_without_waiting(windows, queue, monkeypatch):
    monkeypatch.setattr(queue_module, "WINDOW_TITLE_DELAY", 600)
    queue.greet(OPENING)
    queue.greet([])
    wait_for(lambda: not queue.speaking, "the end")
    assert windows.sapi.said == ["a", "Main menu.", "F1 is help."]
