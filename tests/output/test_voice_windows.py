"""The screen readers and SAPI, through the real accessible-output2 over fake DLLs and COM."""

import threading

import pytest

from audiogame.narration.message import news, reply, say
from audiogame.output.speech import SpeechQueue
from audiogame.output.voices.lineup import lineup
from audiogame.output.voices.pyttsx import Pyttsx
from audiogame.output.voices.reader import ScreenReader
from audiogame.output.voices.voice import VoiceError
from tests.output import fake_windows
from tests.output.fake_voices import STOP
from tests.rig import wait_for


@pytest.fixture
def windows():
    with fake_windows.windows() as windows:
        yield windows


@pytest.fixture
def queue(windows):
    # Without pyttsx3, whose child process would reach the real Windows.
    queue = SpeechQueue([each for each in lineup("auto") if not isinstance(each.voice, Pyttsx)])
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
    assert windows.sapi.said == ["Hearts."]
    assert queue.owns_rate
    assert capsys.readouterr() == ("", "")


def test_the_screen_reader_quits_then_comes_back(windows, queue):
    for running, text in [(True, "One."), (False, "Two."), (True, "Three.")]:
        windows.nvda.running = running
        hear(queue, windows.nvda if running else windows.sapi, text)
    assert windows.nvda.said == ["One.", "Three."]
    assert windows.sapi.calls[-2:] == [
        "The screen reader is not working. Using the Windows voice. Two.",
        STOP,
    ]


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


def test_sapi_is_turned_down_from_the_players_own_volume(windows, queue):
    for step, volume in [(10, 80), (7, 40), (1, 10), (10, 80)]:
        queue.set_volume(step)
        hear(queue, windows.sapi, f"Volume {step}.")
        assert windows.sapi.voice.Volume == volume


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


def test_text_mode_loses_no_line_while_the_outputs_load(windows, capsys):
    def printed_meanwhile():
        elsewhere = threading.Thread(target=print, args=["Main menu."])
        elsewhere.start()
        elsewhere.join()
        return windows.jaws.com_object()

    windows.com["FreedomSci.JawsApi"], windows.jaws.running = printed_meanwhile, True
    ScreenReader().prepare()
    assert capsys.readouterr().out == "Main menu.\n"
