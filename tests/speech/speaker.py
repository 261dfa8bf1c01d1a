"""A speech queue in a process of its own, as in the game: its own mixer, streams and exit."""

import json
import subprocess
import sys
from contextlib import contextmanager
from functools import partial

from audiogame.narration.message import news, reply, say
from audiogame.speech.mixer import Mixer
from audiogame.speech.queue import SpeechQueue
from audiogame.speech.voices.lineup import lineup


class Speaker:
    def __init__(self, process):
        self.process = process
        self.reply = partial(self._send, "reply")
        self.news = partial(self._send, "news")
        self.set_rate = partial(self._send, "rate")

    def _send(self, command, value):
        self.process.stdin.write(json.dumps([command, value]) + "\n")
        self.process.stdin.flush()


@contextmanager
def speaker(voice, env):
    """Afterwards, `out` and `err` hold what it wrote. It must have exited cleanly."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    process = subprocess.Popen([sys.executable, __file__, voice], env=env, text=True, **pipes)
    child = Speaker(process)
    try:
        yield child
        child.out, child.err = process.communicate(timeout=60)
    finally:
        process.kill()
        process.wait()
    assert process.returncode == 0, child.err


if __name__ == "__main__":
    queue = SpeechQueue(lineup(sys.argv[1], Mixer()))
    for command, value in map(json.loads, sys.stdin):
        if command == "rate":
            queue.set_rate(value)
        else:
            queue.say([{"reply": reply, "news": news}[command](say(value))])
    queue.close()
