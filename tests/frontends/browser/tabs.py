"""A real Chromium, and its tabs on a served game."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from audiogame.ui.inputs import Click
from tests.frontends.browser.served import Seated
from tests.rig import require

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {**PHONE, "viewport": {"width": 640, "height": 360}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

SPY = """
window.heard = [];
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) { window.socket = this; send.call(this, text); };
addEventListener("focusin", ({ target }) => {
  heard.push(target.ariaLabel ?? (target.labels?.[0] ?? target).textContent.trim());
});
addEventListener("DOMContentLoaded", () => new MutationObserver((changes) => {
  for (const change of changes) for (const node of change.addedNodes) heard.push(node.textContent);
}).observe(document.getElementById("news"), { childList: true }));
"""
"""It keeps what a screen reader is given: each new focus, and each line of the live region."""
HURRY = """
const wait = setTimeout;
window.setTimeout = (then, time = 0) => wait(then, time < 1500 ? time / 10 : time);
"""
"""It shortens the pauses that are only for the eye, or for a screen reader to start."""


@contextmanager
def chromium(*flags, **options):
    require("chromium")
    with sync_playwright() as playwright:
        path, flags = shutil.which("chromium"), ["--disable-gpu", "--disable-quic", *flags]
        yield (browser := playwright.chromium.launch(executable_path=path, args=flags, **options))
        browser.close()


class Tab:
    """A page of a served game. Each action returns once the page shows the game's answer."""

    def __init__(self, context, game, address=None):
        self.game, self.page, self.faults = game, context.new_page(), []
        self.page.set_default_timeout(20_000)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note)
        self.page.add_init_script(SPY + HURRY)
        self.is_touch = self.page.evaluate("navigator.maxTouchPoints > 0")
        self.page.goto(address or game.address)

    def _note(self, message):
        if message.type == "error" and not ("WebSocket" in message.text or "net::" in message.text):
            self.faults.append(message.text)

    def settle(self):
        """Wait until the game has answered all that was sent, and the page has the answer."""

        def is_shown():
            self.game.browser.turn(0.004)
            shown = self.page.evaluate("[sessionStorage.heard, window.socket?.bufferedAmount]")
            before = self.game.updates
            self.game.browser.turn(0)
            return shown == [str(before), 0] and before == self.game.updates

        self.game.until(is_shown)
        if self.focus is None:
            self.game.until(
                lambda: self.page.locator(":focus:not(.gone, .gone *)").count(), "the focus"
            )
        assert self.faults == []
        return self

    @contextmanager
    def answered(self):
        before = self.game.updates
        yield
        self.game.until(lambda: self.game.updates > before, "an answer")
        self.settle()

    def control(self, name):
        return self.page.locator(f'[data-id="{name}"]')

    def tap(self, *names):
        """Touch or click each control near its corner, which no other card covers."""
        for name in names:
            with self.answered():
                x, y = self.page.evaluate(CORNER, str(name))
                (self.page.touchscreen.tap if self.is_touch else self.page.mouse.click)(x, y)
        return self

    def press(self, *keys):
        for key in keys:
            with self.answered():
                self.page.keyboard.press(key)
        return self

    @property
    def focus(self):
        return self.page.evaluate("document.activeElement.dataset.id")

    def heard(self):
        """What a screen reader has been given since this was last asked."""
        return self.page.evaluate("heard.splice(0)")

    def caught_up(self):
        """Wait until the felt has laid down every card, but not for what lingers to go."""
        self.page.evaluate("for (const gone of document.querySelectorAll('.gone')) gone.remove()")
        self.page.locator(".behind").wait_for(state="detached")
        return self

    def move(self):
        """Make the first legal move by touch or by mouse, or else go on."""
        prompt = self.game.view.prompt
        if prompt is None:
            return self.caught_up().tap(self.game.screen.focus)
        if prompt.face_down and prompt.of_cards:
            return self.tap(*prompt.legal[: prompt.count], "confirm")
        twice = prompt.of_cards or self.game.screen.wants_a_number
        return self.tap(*prompt.legal[:1] * (2 if twice else 1))

    def play_until(self, done, move=None):
        for _ in range(200):
            if done():
                return self
            (move or self.move)()
        raise AssertionError("the game never got there")


CORNER = """(id) => {
  const control = document.querySelector(`[data-id="${id}"]`);
  control.scrollIntoView({ block: "nearest" });
  const { x, y } = control.getBoundingClientRect();
  return [x + 18, y + 18];
}"""


def sit_down(context, host, name):
    tab = Tab(context, Seated(host)).settle()
    with tab.answered():
        tab.page.get_by_label("Your name").fill(name)
    tab.tap("join")
    host.until(lambda: tab.game.view, "the deal")
    return tab.settle()


def host_moves(host):
    if prompt := host.app.stack.table and host.view.prompt:
        for control in (*prompt.legal[: prompt.count], "confirm"):
            host.app.handle(Click(control))
