import os
import sys

from audiogame.narration.message import SILENCE, news, reply, say
from audiogame.speech.mixer import Mixer
from audiogame.speech.queue import SpeechQueue
from audiogame.speech.voices.lineup import lineup
from tests.speech.speaker import speaker


def test_a_transcript_drops_nothing_and_has_one_line_per_message(capsys):
    queue = SpeechQueue(lineup("print", Mixer()))
    for number in range(500):
        queue.say([reply(say(f"Sheephead {number}.", "S")), news(say("Two\nlines."))])
        queue.say([SILENCE])
        queue.leave()
    queue.close()
    expected = "".join(f"Sheephead {number}.\nTwo lines.\n" for number in range(500))
    assert capsys.readouterr() == (expected, "")
    assert (queue.trouble, queue.owns_rate) == ("", False)


def test_each_line_is_flushed_and_ascii_output_takes_any_name():
    with speaker("print", {**os.environ, "PYTHONIOENCODING": "ascii"}) as child:
        child.reply("Zoë leads.")
        assert child.process.stdout.readline() == "Zo? leads.\n"
    assert child.err == ""


def test_a_closed_pipe_is_no_error():
    with speaker("print", os.environ) as child:
        child.process.stdout.close()
        child.process.stdout = None
        child.reply("One.")
        child.reply("Two.")
    assert child.err == ""


def test_a_windowed_program_has_no_standard_output(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    queue = SpeechQueue(lineup("print", Mixer()))
    queue.say([reply(say("One."))])
    queue.close()
    assert (queue.trouble, capsys.readouterr().err) == ("", "")
