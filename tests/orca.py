"""A real Orca on the rig, and what it says and brailles."""

import html
import json
import os
import re
import subprocess
from contextlib import closing

from audiogame.speech.voices.ssip import SsipConnection
from tests.rig import end, require, wait_for

CUSTOMISATIONS = """\
import orca.braille

def refresh(*arguments, original=orca.braille.refresh, **options):
    original(*arguments, **options)
    with open({path!r}, "a") as file:
        print(orca.braille.getShowingLine().getLineInfo()[0], file=file)

orca.braille.refresh = refresh
"""


def is_orcas(line):
    """Of all that Speech Dispatcher is given, only Orca's comes as SSML."""
    return line.startswith("<speak>")


def words(ssml):
    return html.unescape(re.sub("<[^>]*>", "", ssml)).strip()


def hush(rig):
    """The backlog of a program that was killed would play on, into other tests."""
    with closing(SsipConnection(rig.speech.socket, timeout=20)) as server:
        server.ask("CANCEL all")


class Orca:
    """It has Orca's usual settings, except that it does not echo keys."""

    def __init__(self, rig):
        require("orca")
        self.rig = rig
        self.process = None
        self._folder = rig.folder / "orca"
        self._braille = self._folder / "braille"
        self._folder.mkdir(exist_ok=True)
        self._braille.write_text("")
        general = {"enableKeyEcho": False, "enableBraille": True}
        profile = {"profile": ["Default", "default"], **general}
        settings = {"general": general, "profiles": {"default": profile}}
        settings |= {"pronunciations": {}, "keybindings": {}}
        (self._folder / "user-settings.conf").write_text(json.dumps(settings))
        customisations = CUSTOMISATIONS.format(path=str(self._braille))
        (self._folder / "orca-customizations.py").write_text(customisations)
        # Orca asks pgrep for its twins on every desktop. The rig's is a desktop apart.
        (self._folder / "pgrep").write_text("#!/bin/sh\n")
        (self._folder / "pgrep").chmod(0o755)

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *error):
        self.stop()

    @property
    def is_running(self):
        return self.process is not None and self.process.poll() is None

    def start(self):
        earlier = len(self.rig.said())
        env = {
            **self.rig.env,
            "HOME": str(self.rig.folder),
            "PATH": f"{self._folder}{os.pathsep}{self.rig.env['PATH']}",
            "LANGUAGE": "en",
        }
        with (self._folder / "output").open("w") as output:
            self.process = subprocess.Popen(
                ["orca", "--user-prefs", self._folder],
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        wait_for(lambda: "Screen reader on." in self.said(earlier), "Orca to start", seconds=60)

    def stop(self):
        if self.process:
            self.process.kill()  # It notices a gentler signal only at its next event.
            end(self.process)
            hush(self.rig)

    def said(self, since=0):
        return [words(line) for line in self.rig.said()[since:] if is_orcas(line)]

    def brailled(self):
        """Each line that it has put on the braille display."""
        return self._braille.read_text().splitlines()
