"""Plays a hand with real keys in a real browser window, while a real Orca reads the page.

It prints what Orca says, and fails unless every line of the hand's log was said, in order.
Run it from the top of the checkout: `python -m dev.browser_trial chromium`, or `firefox-esr`.
"""

import argparse
import os
import re
import subprocess
import time
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from audiogame.cli import GAMES
from tests.frontends.browser.served import Served
from tests.orca import Orca
from tests.rig import Rig, end

QUIET = 2.0
"""How many seconds Orca must have been given nothing to say, before the next key."""
MOST_TABS = 60
FIREFOX = {
    "browser.aboutwelcome.enabled": "false",
    "browser.preonboarding.enabled": "false",
    "browser.newtab.preload": "false",
    "browser.shell.checkDefaultBrowser": "false",
    "datareporting.policy.dataSubmissionEnabled": "false",
    "termsofuse.bypassNotification": "true",
    "network.captive-portal-service.enabled": "false",
    "network.connectivity-service.enabled": "false",
    "network.dns.disabled": "true",
}


def command(browser: str, profile: Path, address: str) -> list[str]:
    profile.mkdir()
    if browser == "firefox-esr":
        lines = (f'user_pref("{name}", {value});\n' for name, value in FIREFOX.items())
        (profile / "user.js").write_text("".join(lines))
        return [browser, "--no-remote", "--profile", str(profile), address]
    flags = ["--force-renderer-accessibility", "--no-first-run", "--disable-gpu", "--disable-sync"]
    flags += ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    flags += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    flags += ["--no-sandbox", "--test-type"] if os.geteuid() == 0 else []
    return [browser, *flags, f"--user-data-dir={profile}", address]


class Trial:
    """A player who has only Tab, Shift Tab and Enter, and waits for Orca after each."""

    def __init__(self, rig: Any, orca: Any, game: Any) -> None:
        self.rig, self.orca, self.game = rig, orca, game
        self.heard: list[str] = []

    def listen(self) -> None:
        until = time.monotonic() + QUIET
        while time.monotonic() < until:
            self.game.browser.turn(0.05)
            for line in self.orca.said()[len(self.heard) :]:
                print(f"    {line}")
                self.heard.append(line)
                until = time.monotonic() + QUIET

    def press(self, key: str) -> None:
        print(key)
        self.rig.press(key)
        self.listen()

    def find_a_move(self) -> None:
        """Tab on to a legal move. Orca's reading of a new page can leave the focus above them."""
        screen = self.game.screen
        for _step in range(MOST_TABS):
            before = screen.focus
            self.press("Tab")
            if screen.focus != before and screen.focus in self.game.view.prompt.legal:
                return
        raise SystemExit("Tab does not reach a move.")

    def choose(self, control: str) -> None:
        screen = self.game.screen
        ids = [each.id for each in screen.controls()]
        steps = ids.index(control) - ids.index(screen.focus)
        for _step in range(abs(steps)):
            self.press("Tab" if steps > 0 else "shift+Tab")
        self.press("Return")
        if screen.guard.offering:
            self.press("Return")

    def play_a_hand(self) -> None:
        while prompt := self.game.view.prompt:
            for control in prompt.legal[: prompt.count]:
                self.choose(control)
            if prompt.of_cards and prompt.face_down:
                self.choose("confirm")
            if self.game.view.prompt == prompt:
                raise SystemExit("The move was not made.")


def words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.lower()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("browser", choices=("chromium", "firefox-esr"))
    parser.add_argument("--game", default="sheephead", choices=[game.name for game in GAMES])
    flags = parser.parse_args()
    with ExitStack() as stack:
        rig = Rig()
        stack.callback(rig.stop)
        rig.start()
        orca = stack.enter_context(Orca(rig))
        game = stack.enter_context(closing(Served(next(g for g in GAMES if g.name == flags.game))))
        env = {**rig.env, "HOME": str(rig.folder), "ACCESSIBILITY_ENABLED": "1"}
        door = rig.folder / "open.html"  # The window needs the focus before the game is loaded.
        door.write_text(
            f'<title>audiogame</title><meta http-equiv=refresh content="6;{game.address}">'
        )
        env["GNOME_ACCESSIBILITY"] = "1"
        launch, quiet = (
            command(flags.browser, rig.folder / "profile", door.as_uri()),
            subprocess.DEVNULL,
        )
        stack.callback(end, subprocess.Popen(launch, env=env, stdout=quiet, stderr=quiet))
        window = rig.xdotool("search", "--sync", "--onlyvisible", "--name", "audiogame").split()[0]
        rig.xdotool("windowfocus", "--sync", window)
        game.until(lambda: game.browser.session.page)
        trial = Trial(rig, orca, game)
        trial.listen()
        trial.listen()
        trial.find_a_move()
        log = game.screen.table.log
        with rig.record() as sink:
            trial.play_a_hand()
        left, right = sink.samples.astype(int).T
        print(f"The ears differ by up to {abs(left - right).max()} of 32767.")
        heard, place = words(" ".join(trial.heard)), 0
        for line in log:
            if (place := heard.find(words(line.speech), place)) < 0:
                raise SystemExit(f"Not heard in its place: {line.speech}")
        print(f"All {len(log)} lines of the log were heard in order.")


if __name__ == "__main__":
    main()
