"""The worker's process. It writes True when it is warm, and then a reply to each question."""

import os
import pickle
import signal
import sys
from queue import SimpleQueue
from random import Random
from threading import Thread
from typing import BinaryIO

from audiogame.ai.search import load_search
from audiogame.children import take_the_pipes
from audiogame.engine.view import View

NICENESS = 10


def main(module_name: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":  # There, the parent sets the priority.
        os.nice(NICENESS)
    pipe_in, pipe_out = take_the_pipes()
    questions: SimpleQueue[tuple[View, Random]] = SimpleQueue()
    Thread(target=_listen, args=(pipe_in, questions), daemon=True).start()

    def send(reply: object) -> None:
        pipe_out.write(pickle.dumps(reply))
        pipe_out.flush()

    search = load_search(module_name)
    send(True)
    while True:
        view, rng = questions.get()
        try:
            send(search(view, rng))
        except Exception as error:
            send(repr(error))


def _listen(pipe: BinaryIO, questions: SimpleQueue[tuple[View, Random]]) -> None:
    """However the parent ends, the pipe closes. That ends this process, even amid a compile."""
    try:
        while True:
            questions.put(pickle.load(pipe))
    finally:
        os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1])
