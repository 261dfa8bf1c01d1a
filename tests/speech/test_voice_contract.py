"""What must hold of every voice."""

import pytest

from audiogame.narration.message import SILENCE, news, reply, say
from tests.end_to_end.window import running
from tests.orca import Orca
from tests.rig import wait_for
from tests.speech import stands
from tests.speech.fake_voices import STOP

ON_WINDOWS = ["nvda", "jaws", "zdsr", "pc_talker", "window_eyes"]
OVER_FAKES = {"sapi": stands.OnSapi, "say": stands.OnSay}
ON_THE_RIG = {"speechd": stands.Speechd, "espeak": stands.OnEspeak, "system": stands.System}
ALOUD = [*ON_WINDOWS, *OVER_FAKES, *ON_THE_RIG, "native"]
EVERY = [*ALOUD, "print"]
LONG = ("Ben leads the four of diamonds and Cleo follows " * 30).strip()


def voices(names):
    real = {name: pytest.param(name, marks=pytest.mark.slow) for name in (*ON_THE_RIG, "native")}
    return pytest.mark.parametrize("voice", [real.get(name, name) for name in names], indirect=True)


@pytest.fixture(scope="module")
def read_by_orca(rig, tmp_path_factory):
    with Orca(rig) as orca:
        folder = tmp_path_factory.mktemp("native")
        with running(rig, folder, program=stands.PROMPTED_GAME, opening=0) as window:
            wait_for(lambda: "help." in "".join(window.heard()), "the opening")
            yield window, orca


@pytest.fixture
def voice(request):
    """It has said its opening, which is the one message that is never dropped."""
    if request.param in ON_WINDOWS:
        stand = stands.OnWindows(request.param)
    elif request.param in OVER_FAKES:
        stand = OVER_FAKES[request.param]()
    elif request.param in ON_THE_RIG:
        stand = ON_THE_RIG[request.param](request.getfixturevalue("rig"))
    elif request.param == "native":
        stand = stands.Native(*request.getfixturevalue("read_by_orca"))
    else:
        stand = stands.Print()
    stand.name = request.param
    with stand:
        stand.say(reply(say("Go.")))
        hear(stand, "Go.")
        yield stand


def hear(voice, ending):
    wait_for(lambda: voice.heard().endswith(ending), f"{ending[:40]!r} in {voice.name}", 40)
    return voice.heard().removeprefix("Go. ")


def since_last_stop(voice):
    return " ".join(voice.events()).rpartition(STOP)[2].strip()


@voices(EVERY)
def test_news_is_heard_in_order_and_never_interrupts(voice):
    voice.say(news(say("One.")), news(say("Two.")))
    voice.say(news(say("Three.")))
    assert hear(voice, "Three.") == "One. Two. Three."
    assert since_last_stop(voice) == "Go. One. Two. Three."


@voices(EVERY)
def test_the_same_words_are_heard_again(voice):
    for times in (1, 2, 3):
        voice.say(reply(say("Two.")))
        assert hear(voice, " ".join(["Two."] * times)).count("Two.") == times


@voices(ALOUD)
@pytest.mark.parametrize("interruption", [reply(say("Ace.")), SILENCE], ids=["reply", "Control"])
def test_a_key_stops_speech_and_queued_speech_and_the_next_is_heard(voice, interruption):
    voice.say(news(say(LONG)), news(say(LONG)))
    hear(voice, LONG)
    voice.say(interruption)
    voice.say(news(say("Next.")))
    hear(voice, "Next.")
    assert since_last_stop(voice) == f"{interruption.speech} Next.".strip()


@voices(EVERY)
def test_braille_reaches_a_display_and_is_never_spoken(voice):
    voice.say(reply(say("You play the 5.", "5C")), news(say("Ben, king.", "B:KC")))
    assert hear(voice, "Ben, king.") == "You play the 5. Ben, king."
    expected = {
        "nvda": "5C B:KC",
        "jaws": 'BrailleString("5C B:KC")',
        "native": "You play the 5. Ben, king.",  # A tree has one text for speech and braille.
    }
    if voice.name in expected:
        wait_for(lambda: voice.brailled()[-1:] == [expected[voice.name]], "the braille")


@voices(EVERY)
def test_hostile_text_stays_text(voice):
    hostile = {
        ".": ".",
        ".Ann": ".Ann",
        "A\r\n.\r\nQUIT": "A . QUIT",
        '<break time="9s"/>&lt;': '<break time="9s"/>&lt;',
        "B\x00\x01\ud800\uffffC": "B C",
        "{0} %s 太郎": "{0} %s 太郎",
    }
    voice.say(*(news(say(text)) for text in [*hostile, "End."]))
    assert hear(voice, "End.") == " ".join([*hostile.values(), "End."])
    assert not voice.heard_elsewhere()


@voices(EVERY)
def test_empty_text_says_nothing_and_does_no_harm(voice):
    for text in ("", " ", "\n\x00"):
        voice.say(news(say(text)))
    voice.say(news(say("End.")))
    assert hear(voice, "End.") == "End."
    assert "" not in voice.events()
    assert not voice.heard_elsewhere()


@voices(EVERY)
def test_a_stalled_voice_holds_up_no_key_and_ends_on_the_newest_reply(voice):
    with voice.stalled():
        for position in range(1, 14):
            voice.say(reply(say(f"Card {position}.")))
        assert voice.heard() == "Go."
    said = hear(voice, "Card 13.").count("Card")
    if voice.name == "print":
        assert said == 13
    elif voice.name != "native":  # The tree never waits for Orca, so nothing there goes stale.
        assert said <= 2


@voices(ALOUD)
def test_a_voice_dies_and_another_says_so_and_it_returns(voice):
    voice.kill()
    # A mixer learns of its loss only when it next has sound to hand over.
    again = voice.name == "espeak"
    voice.say(reply(say("Lost.")))
    wait_for(
        lambda: "Lost." in voice.heard_elsewhere() or (again and voice.say(reply(say("Lost.")))),
        "another voice",
    )
    assert " is not working. Using " in voice.heard_elsewhere()
    voice.revive()
    voice.say(reply(say("Back.")))
    wait_for(lambda: "Back." in voice.heard(), "the voice to return")
    assert "Back." not in voice.heard_elsewhere()
