"""What both executables run. It also stands in for Python when the game starts a child."""

import ctypes
import io
import multiprocessing
import os
import runpy
import sys
import traceback
from pathlib import Path

import audiogame

CONSOLE = "audiogame-text.exe"
HAS_AVX2 = 40
"""Windows' number for a set of instructions that processors have had since about 2013."""


def child_module(words: list[str]) -> tuple[str, list[str]] | None:
    """The module and its arguments, if the words are `-P -m MODULE` or `-P SCRIPT`, and ours."""
    root = Path(audiogame.__file__).parents[1]
    match words:
        case ["-P", "-m", module, *rest]:
            pass
        case ["-P", script, *rest] if Path(script).is_relative_to(root):
            module = ".".join(Path(script).relative_to(root).with_suffix("").parts)
        case _:
            return None
    return (module, rest) if module.startswith("audiogame.") else None


def run_child(module: str, words: list[str]) -> int:
    # numba stamps its cache with the executable. With two, each would discard the other's work.
    sys.executable = str(Path(sys.executable).with_name(CONSOLE))
    sys.argv[1:] = words
    try:
        runpy.run_module(module, run_name="__main__")
    except Exception:
        # Left to PyInstaller, it would open a dialog, and the game would wait for the child.
        if sys.stderr:
            traceback.print_exc()
        return 1
    return 0


class LastLine(io.TextIOBase):
    """Standard error for a program that has none."""

    line = ""

    def write(self, text: str) -> int:
        self.line = text.strip() or self.line
        return len(text)


def run_windowed(words: list[str]) -> int:
    """Started from an icon, so a failure goes into a dialog, which a screen reader reads."""
    from audiogame import cli
    from audiogame.narration.words import _

    if "--text" in words:
        show(_("For text mode, start {program}.", program=CONSOLE))
        return 2
    sys.stdout = sys.stdout or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    sys.stdin = sys.stdin or io.StringIO()
    sys.stderr = errors = LastLine()
    try:
        status = cli.main(words, aloud=False)
    except SystemExit as stop:
        status = int(stop.code or 0)
    if status:
        show(errors.line.removeprefix("audiogame: "))
    return status


def show(notice: str) -> None:
    if sys.platform == "win32":
        warning_in_front = 0x30 | 0x10000
        ctypes.windll.user32.MessageBoxW(None, notice, "audiogame", warning_in_front)


def use_the_zips_searches() -> None:
    """Have numba ask for the common processor that the zip's searches were compiled for.

    On an older processor it asks for that very one, and so compiles them again.
    """
    if sys.platform == "win32" and ctypes.windll.kernel32.IsProcessorFeaturePresent(HAS_AVX2):
        os.environ.setdefault("NUMBA_CPU_NAME", "x86-64-v3")
        os.environ.setdefault("NUMBA_CPU_FEATURES", "")


def main(words: list[str]) -> int:
    use_the_zips_searches()
    if child := child_module(words):
        return run_child(*child)
    if sys.stderr is None:
        return run_windowed(words)
    from audiogame import cli

    return cli.main(["--text", *words] if Path(sys.executable).name.lower() == CONSOLE else words)


if __name__ == "__main__":
    multiprocessing.freeze_support()
    sys.exit(main(sys.argv[1:]))
