"""The queue: what interrupts, what waits and what is dropped."""

import threading

import pytest

from audiogame.narration.message import SILENCE, Sound, news, reply, say, sound
from audiogame.speech import queue as queue_module
from audiogame.speech.queue import SpeechQueue
from audiogame.speech.voices.voice import VoiceRole
from tests.rig import wait_for
from tests.speech.fake_voices import STOP, FakeVoice, candidates


def opened(role=VoiceRole.SYNTHESISER, busy=False):
    """A queue whose opening has reached its voice. A busy voice stays in that call until freed."""
    voice = FakeVoice("fake", role)
    if busy:
        voice.free.clear()
    queue = SpeechQueue(candidates(voice))
    queue.say([news(say("Hearts.", ""))])
    wait_for(lambda: voice.said, "the opening")
    voice.calls.clear()
    return queue, voice


def test_a_reply_interrupts_and_news_waits():
    queue, voice = opened()
    queue.say([reply(say("You play the 5.")), news(say("Ben, king."))])
    queue.say([news(say("Cleo, 9."))])
    queue.close()
    assert voice.calls[:-1] == [STOP, "You play the 5.", "Ben, king.", "Cleo, 9."]


def test_a_message_that_kills_its_voice_is_heard_with_no_further_key():
    best, spare = FakeVoice("best"), FakeVoice("spare")
    best.speak = lambda *_: setattr(best, "starts", False)
    queue = SpeechQueue(candidates(best, spare))
    queue.say([reply(say("Hearts."))])
    assert wait_for(lambda: spare.said, "the spare") == [
        "Best is not working. Using spare. Hearts."
    ]
    queue.close()


def test_a_slow_voice_delays_no_key_and_stale_replies_are_dropped():
    queue, voice = opened(busy=True)
    for position in range(1, 14):
        queue.say([reply(say(f"Card {position}.")), news(say(f"News {position}."))])
    assert voice.calls == []
    voice.free.set()
    queue.close()
    assert voice.said == ["Card 13.", "News 13."]
    assert voice.brailled == ["Card 13. News 13."]


@pytest.mark.parametrize("role", [VoiceRole.SYNTHESISER, VoiceRole.SCREEN_READER])
def test_control_stops_speech_and_queued_speech_too(role):
    queue, voice = opened(role, busy=True)
    queue.say([news(say("Ben, king.")), news(say("Cleo, 9."))])
    queue.say([SILENCE])
    voice.free.set()
    wait_for(lambda: voice.calls, "the stop")
    assert voice.calls == [STOP]
    queue.close()
    assert voice.said == voice.brailled == []


def test_a_message_that_is_only_a_cue_says_nothing():
    queue, voice = opened(VoiceRole.SCREEN_READER)
    queue.say([news(sound(Sound.CARD))])
    queue.close()
    assert voice.calls == voice.brailled == []


def test_one_batch_is_one_braille_message():
    queue, voice = opened(VoiceRole.SCREEN_READER)
    queue.say([reply(say("You play the 5 of clubs.", "5C")), news(say("Ben, king.", "B:KC"))])
    queue.close()
    assert voice.brailled == ["5C B:KC"]


def test_braille_needs_no_speech():
    voice = FakeVoice("fake", VoiceRole.SCREEN_READER)
    queue = SpeechQueue(candidates(voice))
    queue.say([news(say("", "B:KC"))])
    queue.close()
    assert (voice.said, voice.brailled) == ([], ["B:KC"])


@pytest.mark.parametrize(
    ("role", "calls"), [(VoiceRole.SYNTHESISER, [STOP]), (VoiceRole.SCREEN_READER, [])]
)
def test_leaving_drops_what_waits_but_never_cuts_off_a_screen_reader(role, calls):
    queue, voice = opened(role, busy=True)
    queue.say([reply(say("You play the 5.")), news(say("Ben, king."))])
    queue.leave()
    queue.say([news(say("Later."))])
    voice.free.set()
    wait_for(lambda: voice.said, "the later news")
    assert voice.calls == [*calls, "Later."]
    queue.close()


def test_the_opening_is_spoken_whole_in_a_window_that_opens_in_the_background():
    voice = FakeVoice("fake")
    queue = SpeechQueue(candidates(voice))
    queue.say([news(say("Hearts."))])
    queue.leave()
    queue.say([news(say("Later."))])
    wait_for(lambda: "Later." in voice.said, "the later news")
    assert voice.calls == ["Hearts.", "Later."]
    queue.close()


def test_the_opening_survives_a_key_pressed_while_the_voice_loads():
    voice, loaded = FakeVoice("fake"), threading.Event()
    voice.prepare = loaded.wait
    queue = SpeechQueue(candidates(voice))
    queue.say([reply(say("Hearts.")), news(say("Pass three cards."))])
    queue.say([reply(say("9 of clubs."))])
    loaded.set()
    queue.close()
    assert voice.said == ["Hearts.", "Pass three cards.", "9 of clubs."]


def test_a_voice_runs_on_one_thread_that_is_not_the_callers():
    queue, voice = opened()
    queue.say([reply(say("Again."))])
    queue.close()
    assert len(voice.threads) == 1
    assert threading.current_thread() not in voice.threads


def test_closing_gives_up_on_a_hung_voice(monkeypatch):
    monkeypatch.setattr(queue_module, "CLOSING_TIMEOUT", 0.05)
    queue, voice = opened(busy=True)
    queue.close()
    assert voice.calls == []
    voice.free.set()


def test_the_rate_is_kept_within_its_steps():
    queue, voice = opened()
    queue.set_rate(9)
    queue.say([news(say("Faster."))])
    queue.close()
    assert voice.rates == [0, 5]


@pytest.mark.parametrize("role", VoiceRole)
def test_the_game_owns_the_rate_of_a_synthesiser_only(role):
    queue, _voice = opened(role)
    assert queue.owns_rate == (role is VoiceRole.SYNTHESISER)
    queue.close()


def test_sheephead_is_respelled_for_speech_alone():
    queue, voice = opened(VoiceRole.SCREEN_READER)
    queue.say([reply(say("Sheephead."))])
    queue.close()
    assert (voice.said, voice.brailled) == (["Sheep head."], ["Sheephead."])


def test_a_name_carries_no_commands_to_a_synthesiser():
    queue, voice = opened()
    queue.say([reply(say("Ann\x01450S\r\n[[[volm 0]] \ud800leads."))])
    queue.close()
    assert voice.said == ["Ann 450S [ [ [volm 0]]  leads."]
