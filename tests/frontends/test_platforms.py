"""Finding a screen reader, and the calls that Windows and macOS get. Neither runs here."""

import ctypes
import platform
from types import SimpleNamespace

import pygame
import pytest

from audiogame import cli
from audiogame.frontends.window.access import Access
from audiogame.narration.message import news, say
from audiogame.speech import screen_readers, speakers
from audiogame.speech.screen_readers import ReaderBehaviour, ScreenReaderDetector, habits_of_orca
from audiogame.speech.voices.lineup import LineupEntry
from audiogame.speech.voices.native import Native
from audiogame.ui.inputs import Click
from tests.players import Player
from tests.rig import wait_for
from tests.speech.fake_voices import FakeVoice

accesskit = pytest.importorskip("accesskit", exc_type=ImportError)


@pytest.fixture
def start_process(tmp_path, monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Linux")
    monkeypatch.setattr(screen_readers, "PROCESSES", tmp_path)
    monkeypatch.setenv("DISPLAY", ":1")
    (tmp_path / "self").mkdir()

    def start(pid, name, state="S", display=":1.0"):
        (tmp_path / str(pid)).mkdir(exist_ok=True)
        (tmp_path / str(pid) / "stat").write_text(f"{pid} ({name}) {state} 1")
        (tmp_path / str(pid) / "environ").write_text(f"A=b\0DISPLAY={display}\0")

    return start


def test_orca_is_found_after_it_takes_its_name_and_lost_when_it_ends(start_process):
    lookout = ScreenReaderDetector()
    start_process(7, "bash")
    start_process(8, "orca", display=":2")
    start_process(9, "orcas")
    assert not lookout.finds_reader(0, closely=True, insist=False)
    assert lookout.finds_reader(0, closely=True, insist=True)
    start_process(7, "orca")
    assert lookout.finds_reader(5, closely=False, insist=False)
    start_process(7, "orca", state="Z")
    assert not lookout.finds_reader(5, closely=True, insist=True)


@pytest.mark.parametrize(("text", "version"), [('version     = "48.1"', 48), ("", None)])
def test_orcas_version_is_read_from_its_files(tmp_path, monkeypatch, text, version):
    package = tmp_path / "lib64" / "python3.13" / "site-packages" / "orca"
    package.mkdir(parents=True)
    (package / "orca_platform.py").write_text(f"# Facts\n{text}\n")
    monkeypatch.setattr("shutil.which", lambda name: str(tmp_path / "bin" / name))
    assert screen_readers.orca_version() == version
    assert (habits_of_orca(version) == ReaderBehaviour()) == bool(version)


@pytest.mark.parametrize("handle", [None, 44])
def test_narrator_is_known_by_its_mutex(monkeypatch, handle):
    closed, mutexes = [], {"NarratorRunning": handle}
    kernel = SimpleNamespace(OpenMutexW=lambda *how: mutexes[how[2]], CloseHandle=closed.append)
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    monkeypatch.setattr(screen_readers, "_kernel", lambda: kernel)
    assert ScreenReaderDetector().finds_reader(0, closely=True, insist=False) == bool(handle)
    assert [each.value for each in closed] == ([handle] if handle else [])


@pytest.mark.parametrize("running", [False, True])
def test_voiceover_is_asked_about_through_the_workspace(monkeypatch, running):
    names = {b"NSWorkspace": 1, b"sharedWorkspace": 2, b"isVoiceOverEnabled": 3}
    answers = {(1, 2): 40, (40, 3): int(running)}
    signature = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p)
    send = signature(lambda *message: answers[message])
    runtime = SimpleNamespace(
        objc_msgSend=send, objc_getClass=names.get, sel_registerName=names.get
    )
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    monkeypatch.setattr(screen_readers, "_objective_c", lambda: runtime)
    assert ScreenReaderDetector().finds_reader(0, closely=True, insist=False) == running


class Subclassed:
    """Stands in for the platform's half of AccessKit. The nodes are real ones."""

    def __init__(self):
        self.nodes, self.calls, self.panics = {}, [], False

    def __call__(self, window, activate, act):
        self.act = act
        assert activate() is None
        return self

    def update_if_active(self, factory):
        if self.panics:
            raise BaseException("panic")
        update = factory()
        assert update.tree or self.nodes, "the first update must be the whole tree"
        self.nodes |= dict(update.nodes)
        return SimpleNamespace(raise_events=lambda: setattr(self, "focus", update.focus))

    def update_view_focus_state(self, focused):
        self.calls.append(focused)


@pytest.fixture(params=["Windows", "Darwin"])
def desk(request, monkeypatch):
    """The opening has been sent, with the platform's screen reader running."""
    system, spare = Subclassed(), FakeVoice("spare")
    macos = SimpleNamespace(
        SubclassingAdapter=SimpleNamespace(for_window=system),
        add_focus_forwarder_to_window_class=system.calls.append,
    )
    player = Player(cli.HEARTS)
    monkeypatch.setattr(accesskit, "windows", SimpleNamespace(SubclassingAdapter=system), False)
    monkeypatch.setattr(accesskit, "macos", macos, raising=False)
    monkeypatch.setattr(platform, "system", lambda: request.param)
    monkeypatch.setattr(screen_readers, "_narrator", lambda: True)
    monkeypatch.setattr(screen_readers, "_voiceover", lambda: True)
    monkeypatch.setattr(
        speakers,
        "lineup",
        lambda _name, outlet, **_: [LineupEntry(Native(outlet)), LineupEntry(spare)],
    )
    pygame.display.init()
    window = pygame.Window(size=(200, 100), hidden=True)
    out = speakers.Speakers("auto")
    access = Access(window, player.app, out)
    attached_early = hasattr(system, "act")
    access.set_keyboard(True)

    def send(messages):
        done = []
        access.look(0, closely=True)
        out.send(messages, player.settings, 0)
        access.sent(messages)
        out.then(lambda: done.append(True))
        wait_for(lambda: done, "the speech thread")
        access.present()

    send(player.last)
    yield SimpleNamespace(name=request.param, **locals())
    out.close()
    window.destroy()
    pygame.display.quit()


def test_the_window_is_taken_over_before_it_shows_and_focus_is_raised(desk):
    expected = {"Windows": [], "Darwin": ["SDLWindow", True]}
    assert desk.system.calls == expected[desk.name]
    assert desk.attached_early
    desk.player.press("right")
    desk.send(desk.player.last)
    focused = desk.system.nodes[desk.system.focus]
    assert (focused.role, focused.label, focused.value, focused.position_in_set) == {
        "Windows": (accesskit.Role.LIST_ITEM, "5 of clubs", None, 1),
        "Darwin": (accesskit.Role.LIST_BOX_OPTION, None, "5 of clubs, 2 of 13", 1),
    }[desk.name]
    desk.system.act(SimpleNamespace(action=accesskit.Action.CLICK, target=desk.system.focus))
    assert desk.access.take_request() == Click("5C")
    assert desk.spare.said == []


def test_voiceover_gets_no_role_that_it_has_no_word_for(desk):
    """AccessKit makes these an unknown element and a plain group on macOS."""
    roles = [node.role for node in desk.system.nodes.values()]
    for role in (accesskit.Role.PANE, accesskit.Role.LIST_ITEM):
        assert (role in roles) == (desk.name == "Windows")


def test_a_reply_is_assertive_and_news_is_polite(desk):
    desk.player.press("t")
    desk.send(desk.player.last)
    desk.send([news(say("Ben, king."))])
    live = [(node.value, node.live) for node in desk.system.nodes.values() if node.live is not None]
    assert live == [
        ("Play has not begun.", accesskit.Live.ASSERTIVE),
        ("Ben, king.", accesskit.Live.POLITE),
    ]


def test_what_focus_has_left_stays_a_moment_and_cannot_be_pressed(desk):
    left = desk.system.focus
    desk.player.press("enter")
    desk.send(desk.player.last)

    def hand():
        return next(node for node in desk.system.nodes.values() if node.label == "Your hand")

    assert (left in hand().children, left == desk.system.focus) == (True, False)
    desk.system.act(SimpleNamespace(action=accesskit.Action.CLICK, target=left))
    assert desk.access.take_request() is None
    desk.access.look(60, closely=False)
    desk.access.present()
    assert (left in hand().children, len(hand().children)) == (False, 13)


def test_after_a_panic_in_accesskit_another_voice_goes_on(desk):
    desk.system.panics = True
    desk.send([news(say("One."))])
    desk.send([news(say("Two."))])
    assert desk.spare.said == ["The screen reader is not working. Using spare. Two."]
    assert "AccessKit failed (panic)" in desk.out.trouble
