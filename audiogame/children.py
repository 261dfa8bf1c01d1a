"""Starting one of the game's own modules as a process, and the threads that wait on it."""

import errno
import os
import subprocess
import sys
from collections.abc import Callable
from threading import Thread
from typing import BinaryIO


def start_child(
    module: str, *words: str, low_priority: bool = False, **variables: str
) -> "subprocess.Popen[bytes]":
    """Start a module, with pipes to and from it. Raises `OSError` if the system refuses.

    It does not hear Ctrl+C, nor a terminal that closes.
    `low_priority` takes effect only on Windows. Elsewhere a child must lower its own priority.
    Not multiprocessing, whose child imports the program's main module and shares its stderr.
    """
    flags, group = 0, 0
    if sys.platform == "win32":
        flags, group = subprocess.CREATE_NO_WINDOW, None
        if low_priority:
            flags |= subprocess.BELOW_NORMAL_PRIORITY_CLASS
    return subprocess.Popen(
        [sys.executable, "-P", "-m", module, *words],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={
            **os.environ,
            "PYTHONPATH": os.pathsep.join(sys.path),
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            **variables,
        },
        creationflags=flags,
        process_group=group,
    )


def start_thread(name: str, work: Callable[..., object], *arguments: object) -> Thread:
    """Start a daemon thread. Raises `OSError` if the system refuses, as for a process.

    A limit on processes counts threads too, so either may be the one that meets it.
    """
    thread = Thread(target=work, args=arguments, name=name, daemon=True)
    try:
        thread.start()
    except RuntimeError as error:
        raise OSError(errno.EAGAIN, str(error)) from error
    return thread


def take_the_pipes() -> tuple[BinaryIO, BinaryIO]:
    """For the child: its input and output, moved off the standard streams.

    There a library's stray print would spoil a reply. And on Windows, a library that is loading
    hangs while another thread waits on standard input.
    """
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return pipes
