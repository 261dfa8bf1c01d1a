"""The page in a real Chromium. These are one file, so that they share one browser."""

import re
from contextlib import ExitStack, closing

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from audiogame.ai.search import Level
from audiogame.cli import GAMES, HEARTS, SHEEPHEAD, SPADES
from audiogame.coach.lessons import load
from audiogame.frontends.browser.inputs import Hello
from audiogame.narration.cards import card_name
from audiogame.narration.message import section
from audiogame.storage.languages import SHIPPED
from audiogame.table import setup
from audiogame.ui import requests
from audiogame.ui.controls import Button
from audiogame.ui.inputs import Click
from audiogame.ui.screen import Open, Run
from tests.frontends.browser.served import Kept, Seated
from tests.frontends.browser.tabs import (
    DESKTOP,
    PHONE,
    SIDEWAYS,
    Tab,
    chromium,
    host_moves,
    sit_down,
)
from tests.languages.test_fitting import longest_words
from tests.nginx import free_port, nginx

each_game = pytest.mark.parametrize("kind", GAMES, ids=lambda game: game.name)
STILL = {"reduced_motion": "reduce"}


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, serve):
    """Opens a tab on a new game, on a device of its own."""

    def visit(device, *game, script="", **flags):
        context = stack.enter_context(closing(browser.new_context(**STILL, **device)))
        context.add_init_script(script)
        return Tab(context, serve(*game, **{"no_sounds": True, **flags})).settle()

    with ExitStack() as stack:
        yield visit


AXE = """async () => {
  const options = { resultTypes: ["violations"], preload: false, selectors: false };
  const { violations } = await axe.run(options);
  document.getElementById("drawings").replaceChildren();
  return violations;
}"""
"""The drawings are most of the page's elements, and never change, so axe reads them only once."""


def violations(tab):
    if not tab.page.evaluate("window.axe !== undefined"):
        tab.page.evaluate(AXE_SCRIPT)
    found = tab.page.evaluate(AXE)
    return [(each["id"], node["html"]) for each in found for node in each["nodes"]]


def misfits(tab):
    """What a finger cannot reach without scrolling, or is too small for one."""
    return tab.page.evaluate("""[...document.querySelectorAll(".table button")].filter((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const isOnTop = (dx, dy) => button.contains(document.elementFromPoint(x + dx, y + dy));
      return Math.min(width, height) < 40 || !isOnTop(8, 8) || !isOnTop(34, 34);
    }).map((button) => button.dataset.id)""")


def sits_well(tab):
    tab.caught_up()
    assert misfits(tab) == []
    assert violations(tab) == []


@pytest.mark.parametrize(
    ("kind", "device"),
    [(HEARTS, PHONE), (SHEEPHEAD, SIDEWAYS), (SPADES, {**PHONE, "color_scheme": "dark"})],
    ids=["hearts", "sheephead", "spades"],
)
def test_a_whole_hand_by_touch(visit, kind, device):
    tab = visit(device, kind)
    game = tab.game
    sits_well(tab)
    tab.play_until(lambda: game.view.playing and game.view.board.trick.plays)
    sits_well(tab)
    laid = tab.page.evaluate(
        "[...document.querySelectorAll('.slot .face')].map((f) => f.dataset.card)"
    )
    assert sorted(laid) == sorted(game.view.board.trick.cards)
    tab.play_until(lambda: game.view.ended)
    sits_well(tab)
    assert tab.control("summary").inner_text().startswith(game.screen.table.summary()[0].speech)


def by_tab_and_enter(tab):
    game, prompt = tab.game, tab.game.view.prompt
    wanted = [*prompt.legal[: prompt.count], *["confirm"] * (prompt.face_down and prompt.of_cards)]
    for control in wanted:
        ids = [each.id for each in game.screen.controls()]
        steps = ids.index(control) - ids.index(tab.focus)
        tab.press(*["Tab" if steps > 0 else "Shift+Tab"] * abs(steps))
        assert tab.focus == control
        tab.press("Enter")
    if game.screen.guard.offering:
        tab.press("Enter")
    assert tab.focus == game.screen.focused.id


@each_game
def test_a_whole_hand_by_tab_and_enter_is_heard_once_and_in_order(visit, kind):
    tab = visit(DESKTOP, kind)
    game, heard = tab.game, []
    tab.play_until(lambda: game.view.playing, lambda: by_tab_and_enter(tab))
    tab.heard()
    told = len(game.screen.table.log)
    while not game.view.ended:
        by_tab_and_enter(tab)
        heard += tab.heard()
    news, place = " ".join(heard), 0
    plays = [line.speech for line in game.screen.table.log[told:]]
    for line in plays:
        place = news.index(line.removesuffix("."), place)
    card = card_name(game.view.board.cards[-1])
    assert news.count(last := next(line for line in plays[::-1] if card in line)) == 1, last
    assert tab.focus == "summary"


def test_the_windows_keys_work_and_cards_are_updated_in_place(visit):
    tab = visit(DESKTOP, HEARTS)
    hand = tab.game.view.hand
    tab.page.evaluate("window.last = document.querySelector('.cards li:last-child button')")
    tab.heard()
    tab.press("End", "Home", "ArrowRight", "t")
    names = [card_name(hand[n]) for n in (-1, 0, 1)]
    assert tab.heard() == [*names, "Play has not begun."]
    tab.press("1", "2", "3")
    assert tab.page.get_by_role("button", pressed=True).count() == 3
    assert tab.page.evaluate("last.isConnected")
    tab.press(*["Shift+Tab"] * ([*tab.game.screen.cards].index(left := tab.focus) + 2))
    assert tab.focus == "repeat"
    assert tab.press("Enter", "Tab").focus == left
    tab.press("n")
    tab.press("g").caught_up()
    assert "You pass" in tab.page.get_by_role("group").filter(has_text="Pass three").inner_text()
    assert violations(tab) == []
    tab.press("Escape").page.get_by_role("region", name="Last message").focus()
    assert tab.page.evaluate("document.querySelectorAll('.gone p').length") == 0
    with tab.answered():
        tab.page.keyboard.press("Escape")
    assert tab.page.get_by_role("heading", level=1).inner_text() == "Game menu"
    tab.press("Escape")
    assert tab.page.locator(".gone :is(h1, button)").count() <= 1
    assert tab.page.locator("[aria-live], [role=application], [role=alert]").count() == 1


def test_a_finished_trick_lies_on_the_felt_before_the_next_begins(visit):
    tab = visit(PHONE, HEARTS)
    game = tab.game
    tab.play_until(lambda: game.view.playing).caught_up()
    tab.page.clock.install(time=0)
    tab.page.clock.pause_at(1000)
    by_tab_and_enter(tab)
    counts = []
    for _ in range(20):
        counts.append(tab.page.locator(".slot .face").count())
        tab.page.clock.run_for(250)
    assert counts.count(4) >= 5
    assert counts[-1] == len(game.view.board.trick.plays)


def screens_from(tab, seen):
    """Open each kind of screen that the top one leads to, and yield once it is shown."""
    app, session, screen = tab.game.app, tab.game.browser.session, tab.game.screen
    kind = type(screen), frozenset(map(type, screen.controls()))
    if kind in seen:
        return
    seen.add(kind)
    session.tell(app.act(screen.opened if screen is app.stack.screens[0] else list))
    yield tab.settle()
    for button in (each for each in screen.controls() if isinstance(each, Button)):
        for effect in screen._press(button) if screen is app.stack.table else button.act():
            if isinstance(effect, Open | Run | requests.Visit) and screen is app.screen:
                if getattr(effect, "command", "rules") not in (
                    "rules",
                    "hints",
                    "export",
                    "bug",
                    "chat",
                ):
                    continue
                above = app.stack.screens[:]
                session.tell(app.act(lambda effect=effect: [effect]))
                yield from screens_from(tab, seen)
                app.stack.screens[:] = above


def test_axe_finds_nothing_on_any_screen(visit):
    tab, seen = visit(PHONE, SHEEPHEAD, mode="match"), set()
    game, session = tab.game, tab.game.browser.session

    def check_all():
        for number, _shown in enumerate(screens_from(tab, seen)):
            tab.caught_up().page.emulate_media(color_scheme=("light", "dark")[number % 2])
            assert violations(tab) == [], game.screen.title
            assert tab.page.evaluate("document.documentElement.scrollWidth") == 360

    def go(*effects):
        session.tell(game.app.act(lambda: [*effects]))
        seen.difference_update([kind for kind in seen if kind[0].__name__ == "TableScreen"])
        check_all()

    tab.play_until(lambda: game.view.ended, lambda: host_moves(game))
    check_all()
    go(requests.StartGame(HEARTS, "teaching"))
    game.app.stack.clear()
    check_all()
    go(requests.StartLesson(HEARTS, load(HEARTS.lessons)[0]))
    game.app.stack.clear()
    go(requests.HostFriends(HEARTS, HEARTS.usual_mode, Level.SHARP, {}, phones=1))
    names = {kind.__name__ for kind, _controls in seen}
    assert {"GameMenu", "Rename", "RecordPage", "BugReport", "Lobby", "ChatField"} <= names


def test_settings_are_lists_and_switches_and_a_name_stays_text(visit):
    tab, name = visit(PHONE), "<img src=x onerror=alert(1)>"
    settings = tab.game.settings
    tab.tap("settings", "display")
    with tab.answered():
        tab.page.get_by_role("combobox", name="Text size").select_option(label="200 percent")
    assert settings.text_size == 200
    tab.tap("back", "sounds", "mono")
    assert tab.page.get_by_role("switch", name="Mono").is_checked()
    tab.tap("back", "names", "1")
    with tab.answered():
        tab.page.get_by_role("textbox").fill(name)
    tab.press("Enter").tap("back", "back", "hearts", "start")
    assert settings.bot_names[0] == tab.page.locator(".name").nth(1).text_content() == name
    assert tab.page.locator("img").count() == 0
    sizes = "[getComputedStyle(document.body).fontSize, document.documentElement.scrollWidth]"
    assert tab.page.evaluate(sizes) == ["32px", 360]


def test_a_reload_a_dropped_connection_and_a_second_tab_lose_nothing(visit):
    tab = visit(PHONE, HEARTS)
    game, marked = tab.game, tab.game.view.hand[4]
    tab.tap(marked)
    assert game.secret not in tab.page.url
    for lose in (tab.page.reload, lambda: tab.page.evaluate("socket.close()")):
        with tab.answered():
            lose()
        assert tab.control(marked).get_attribute("aria-pressed") == "true"
        assert tab.focus == marked
        assert f"Marked: {card_name(marked)}" in tab.heard()[-1]
    with tab.page.context.new_page() as page:
        page.goto(game.url)
        game.until(tab.page.get_by_text("now open in another tab").is_visible)
        assert tab.page.locator("[data-id]").count() == 0
        assert violations(tab) == []
        page.locator(".card").first.wait_for()
        page.keyboard.press("t")
        game.until(page.locator("#caption", has_text="Play has not begun.").is_visible)
        with tab.answered():
            tab.page.get_by_role("button", name="Play here").click()
        game.until(page.get_by_text("now open in another tab").first.is_visible)
    assert tab.focus == marked
    assert "Play has not begun." not in tab.heard()[-1]
    game.close()
    tab.page.locator("#notice :focus", has_text="The game has been closed.").wait_for()
    assert tab.page.locator("[data-id]").count() == 0


def test_a_text_gives_up_the_news_in_its_name_when_its_words_change(visit):
    tab = visit(DESKTOP).tap("record")
    assert tab.control("page").get_attribute("aria-label").endswith("No hands recorded yet.")
    tab.game.screen._sections = lambda: [section("Done")]
    tab.game.screen.show()
    tab.press("Control+r")
    assert tab.control("page").get_attribute("aria-label") == "Record"


def test_a_wrong_address_says_so(browser, serve):
    game = serve(HEARTS)
    with closing(browser.new_context()) as context:
        tab = Tab(context, game, f"{game.url}/#wrong")
        game.until(tab.page.locator("#notice", has_text="does not open a game").is_visible)
        assert violations(tab) == []


EARS = """
window.ears = [];
window.GainNode = class extends GainNode {
  constructor(context, options) { super(context, options); ears.push(options.gain); }
};
window.started = 0;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (at) {
  started += this.buffer.length > 0;
  start.call(this, at);
};
"""


def test_cues_come_from_their_seats_and_nothing_is_asked_of_another_host(visit):
    tab = visit(DESKTOP, HEARTS, script=EARS, no_sounds=None, pace="manual")
    game = tab.game
    tab.play_until(lambda: len(game.view.board.plays) > 4)
    game.until(lambda: tab.page.evaluate("started > 4"), "the cues")
    gains = tab.page.evaluate("ears")
    sides = {
        (left > right) - (left < right) for left, right in zip(gains[::2], gains[1::2], strict=True)
    }
    assert sides == {-1, 0, 1}
    fetched = tab.page.evaluate("performance.getEntriesByType('resource').map((r) => r.name)")
    assert all(re.match(re.escape(game.url), each) for each in fetched)


VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [
  { name: "far", lang: "en-US", localService: false, default: true },
  ...(window.hasLocal ? [{ name: "near", lang: "en-GB", localService: true }] : []),
];
speechSynthesis.speak = ({ text, voice }) => text.trim() && spoken.push([voice.name, text]);
"""
"""Headless Chromium has no voices, so these stand in for them."""


def test_the_browsers_own_speech_uses_only_a_local_voice(visit):
    tab = visit(DESKTOP, HEARTS, script=VOICES)
    switch = tab.page.get_by_role("switch", name="Speak aloud")
    switch.click()
    assert "no voice of its own" in tab.heard()[-1]
    assert (switch.is_checked(), tab.page.evaluate("spoken")) == (False, [])
    with tab.answered():
        tab.page.evaluate("hasLocal = 1; speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
    assert switch.is_checked()
    tab.press("t")
    assert tab.page.evaluate("spoken")[-1] == ["near", "Play has not begun."]
    assert tab.game.app.listener.devices.speaking


def test_a_guest_plays_a_hand_by_touch_through_nginx_with_tls(
    browser, serve, tmp_path, monkeypatch
):
    monkeypatch.setattr(setup, "AMONG_FRIENDS", setup.AMONG_FRIENDS._replace(beat=0.001))
    listen = ("127.0.0.1", free_port())
    with (
        nginx(tmp_path, "phones.md", listen[1]) as port,
        closing(browser.new_context(**STILL, **PHONE, ignore_https_errors=True)) as context,
    ):
        url = f"https://127.0.0.1:{port}"
        host = serve(SHEEPHEAD, command="host", phones=1, listen=listen, public_url=url)
        tab = sit_down(context, host, "<i>Bo</i>")
        assert re.fullmatch(rf"{url}/#[0-9a-f]{{32}}", tab.game.address)
        host.app.stack.lobby.talk.say("<b>Hello</b>")
        host.until(tab.page.locator(".chat", has_text="Host says: <b>Hello</b>").is_visible)
        while not tab.game.view.ended:
            host.until(lambda: host_moves(host) or tab.game.view.prompt or tab.game.view.ended)
            if tab.settle().game.view.prompt:
                tab.move()
        sits_well(tab.settle())
        assert tab.page.locator("main :is(b, i)").count() == 0
        assert "<i>Bo</i>" in tab.page.locator(".seats").inner_text()


def test_a_phone_comes_back_by_itself_when_the_host_resumes(browser, serve, tmp_path):
    with closing(browser.new_context(**STILL, **PHONE)) as context:
        host = serve(HEARTS, home=tmp_path, command="host", phones=1)
        tab = sit_down(context, host, "Bo")
        tab.tap(card := tab.game.view.hand[3])
        host.close()
        tab.page.locator("#notice", has_text="The game has been closed.").wait_for()
        host = serve(home=tmp_path, command="resume")
        host.browser.session.attach(Kept(), Hello(""))
        host.until(tab.page.locator("#notice").is_hidden)
        host.until(tab.page.locator(f'[data-id="{card}"][aria-pressed=true]').is_visible)


def test_a_guest_with_no_camera_types_the_number(browser, serve):
    host = serve(HEARTS, command="host", phones=1)
    seat = Seated(host)
    host.app.handle(Click("number"))
    with closing(browser.new_context(**STILL, **PHONE)) as context:
        tab = Tab(context, seat, seat.phones.door.url)
        host.until(tab.page.get_by_label("The host's number").is_visible)
        assert violations(tab) == []
        tab.control("name").fill("Di")
        tab.control("number").fill(seat.phones.links.number)
        tab.page.keyboard.press("Enter")
        host.until(tab.control("waiting").is_visible)
        host.app.handle(Click("let_in"))
        host.until(tab.control("confirm").is_visible, "the deal")


STICKING_OUT = """[...document.querySelectorAll("#screen :is(h1, button, label, p, .name)")]
  .filter((each) => !each.closest(".unseen, .card, .gone"))
  .filter((each) => each.scrollWidth > each.clientWidth + 1)
  .filter((each) => each.clientWidth > 1).map((each) => each.textContent)"""


@pytest.mark.parametrize(
    ("language", "speak"), [("es", "Leer en voz alta"), ("ru", "Говорить вслух")]
)
def test_the_page_changes_language_at_once_and_still_fits_a_phone(visit, language, speak):
    tab = visit(PHONE, SHEEPHEAD, mode="teaching")

    def fits():
        assert tab.page.evaluate("document.documentElement.scrollWidth") == 360
        assert tab.page.evaluate(STICKING_OUT) == []

    tab.tap("menu", "settings")
    with tab.answered():
        tab.control("language").select_option(label=SHIPPED[language])
    assert tab.page.evaluate("document.documentElement.lang") == language
    assert tab.page.get_by_role("switch", name=speak).count() == 1
    for control in ("speech", "back", "sheephead", "back", "back", "back"):
        tab.tap(control)
        fits()
    tab.page.evaluate("document.querySelector('#caption').replaceChildren()")
    for word in longest_words(language, 3):
        tab.page.locator("#caption").evaluate(
            "(caption, word) => { caption.append(`${word} `) }", word
        )
        fits()


def test_a_phone_follows_its_browsers_language_and_the_host_keeps_their_own(browser, serve):
    host = serve(HEARTS, command="host", phones=1)
    with closing(browser.new_context(**STILL, **PHONE, locale="ru-RU")) as context:
        tab = Tab(context, Seated(host)).settle()
        with tab.answered():
            tab.page.get_by_label("Ваше имя").fill("Маша")
        tab.tap("join")
        host.until(lambda: tab.game.view, "the deal")
        tab.settle()
        assert tab.page.evaluate("document.documentElement.lang") == "ru"
        assert tab.page.get_by_role("button", name="треф").count() > 0
        assert host.app.listener.catalogue.code == "en"
