"""Whether Expert's search runs, in the same worker that a table would start."""

import platform
import sys
import time
from importlib.util import find_spec

from audiogame.ai.search import Worker, WorkerLostError
from audiogame.host.opponents import PATIENCE_TO_WARM_UP
from audiogame.narration.words import _
from audiogame.tools.doctor.finding import Finding, reinstall


def numba_has_a_wheel(system: str, machine: str, python: tuple[int, int]) -> bool:
    """As in `pyproject.toml`."""
    if (system, machine) == ("darwin", "x86_64"):
        return python < (3, 14)
    if (system, machine) == ("win32", "ARM64"):
        return python >= (3, 12)
    return f"{system} {machine}" in ("linux x86_64", "linux aarch64", "win32 AMD64", "darwin arm64")


def check_expert(title: str, worker: Worker) -> Finding:
    if _warms_up(worker):
        return Finding(_("Expert works at {game}.", game=title))
    fault = _("Expert does not work at {game}, so Sharp plays in its place.", game=title)
    if find_spec("numba") or numba_has_a_wheel(
        sys.platform, platform.machine(), sys.version_info[:2]
    ):
        return reinstall(fault, "numba")
    words = _(
        "{fault} It needs numba, which has no ready-made package for this kind of computer. "
        "Build numba from source, or choose another level.",
        fault=fault,
    )
    return Finding(words, works=False)


def _warms_up(worker: Worker) -> bool:
    """Warming up runs a real search."""
    deadline = time.monotonic() + PATIENCE_TO_WARM_UP
    try:
        while not worker.ready and time.monotonic() < deadline:
            worker.answer()  # Nothing was asked, but this raises once the worker has gone.
            time.sleep(0.05)
    except WorkerLostError:
        return False
    return worker.ready
