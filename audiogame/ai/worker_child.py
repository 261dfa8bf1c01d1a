"""The worker's process. It writes a line when it is warm, and then one for each question."""

import os
import signal
import sys
from queue import SimpleQueue
from random import Random
from threading import Thread
from typing import Any, BinaryIO

from audiogame.ai.search import Question, for_the_coach, load_search
from audiogame.children import take_the_pipes
from audiogame.engine import wire

NICENESS = 10


def main(module_name: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":  # There, the parent sets the priority.
        os.nice(NICENESS)
    pipe_in, pipe_out = take_the_pipes()
    lines: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(pipe_in, lines), daemon=True).start()
    evaluate, view = load_search(module_name), sys.modules[module_name].VIEW
    questions: Any = Question
    reply: object = "ready"
    while True:
        pipe_out.write(wire.encode(reply) + b"\n")
        pipe_out.flush()
        try:
            asked = wire.decode(lines.get(), questions[wire.events_of(view)])
            seen, rng = view.of(asked.seat, asked.events), Random(asked.seed)
            if asked.standing:
                reply = list(evaluate(seen, rng, standing=asked.standing).items())
            else:
                reply = list(for_the_coach(module_name, seen, rng).items())
        except Exception as error:
            reply = repr(error)


def _listen(pipe: BinaryIO, lines: SimpleQueue[bytes]) -> None:
    """However the parent ends, the pipe closes. That ends this process, even amid a compile."""
    try:
        for line in pipe:
            lines.put(line)
    finally:
        os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1])
