"""The whole game, which also says each batch of messages that arrives on standard input."""

import json
import sys
import threading
from queue import SimpleQueue

from audiogame import cli
from audiogame.narration.message import Kind, Message
from audiogame.ui.app import App

batches = SimpleQueue()


def listen():
    with open(0, closefd=False) as lines:
        for line in lines:
            batches.put([Message(Kind[kind], *forms, ()) for kind, *forms in json.loads(line)])


def tick(app, now, original=App.tick):
    return original(app, now) + ([] if batches.empty() else batches.get())


if __name__ == "__main__":
    App.tick = tick
    threading.Thread(target=listen, daemon=True).start()
    sys.exit(cli.main())
