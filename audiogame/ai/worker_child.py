"""The program that a search worker runs in its child process.

It writes a line when it has warmed up, and then one line of reply for each line of request. If it
cannot warm up, its only line is a `Loss`.
"""

import gc
import os
import signal
import sys
from queue import SimpleQueue
from random import Random
from typing import Any, BinaryIO, NoReturn

from audiogame.ai.search import Loss, SearchRequest, Trouble, for_the_coach, load_search
from audiogame.children import start_thread, take_the_pipes
from audiogame.engine import wire
from audiogame.narration.causes import reason

NICENESS = 10


def main(module_name: str) -> None:
    """Load the named search, and answer requests until the parent closes the pipe."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":  # There, the parent sets the priority.
        os.nice(NICENESS)
    pipe_in, pipe_out = take_the_pipes()
    lines: SimpleQueue[bytes] = SimpleQueue()
    try:
        start_thread("questions", _listen, pipe_in, lines)
    except OSError as error:
        _give_up(pipe_out, Loss(Trouble.REFUSED, reason(error)))
    gc.set_threshold(50_000)  # Loading and compiling make many objects, and little garbage.
    try:
        evaluate, view = load_search(module_name), sys.modules[module_name].VIEW
    except Exception as error:
        _give_up(pipe_out, Loss.of_loading(error))
    questions: Any = SearchRequest
    reply: object = "ready"
    while True:
        _send(pipe_out, reply)
        try:
            asked = wire.decode(lines.get(), questions[wire.events_of(view)])
            seen, rng = view.of(asked.seat, asked.events), Random(asked.seed)
            if asked.standing:
                reply = list(evaluate(seen, rng, standing=asked.standing).items())
            else:
                reply = list(for_the_coach(module_name, seen, rng).items())
        except Exception as error:
            reply = Loss(Trouble.RAISED, reason(error))


def _send(pipe: BinaryIO, reply: object) -> None:
    pipe.write(wire.encode(reply) + b"\n")
    pipe.flush()


def _give_up(pipe: BinaryIO, loss: Loss) -> NoReturn:
    _send(pipe, loss)
    os._exit(1)


def _listen(pipe: BinaryIO, lines: SimpleQueue[bytes]) -> None:
    """Queue each line from the parent, and end this process when the pipe closes.

    The pipe closes however the parent ends, so this works even amid a compile.
    """
    try:
        for line in pipe:
            lines.put(line)
    finally:
        os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1])
