"""Tests, builds and checks the Windows version on Linux: `python3 run.py wine`."""

import argparse
import os
import select
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

ROOT = Path(__file__).parents[2]
PYTHON = "3.11"
STEPS = {"test": "pytest", "build": "dev.windows.build", "check": "dev.windows.check"}
LINKER = "x86_64-w64-mingw32-ld"
TOOLS = ("wine", "wineserver", "Xvfb", "micromamba", LINKER)


def install(python: Path) -> None:
    """uv, because pip would pick the dependencies of the system that it runs on."""
    if not (python / "python.exe").exists():
        create = ["micromamba", "create", "--quiet", "--yes", "--platform=win-64"]
        channel = ["--override-channels", "--channel=conda-forge"]
        subprocess.run([*create, *channel, f"--prefix={python}", f"python={PYTHON}"], check=True)
    uv = [sys.executable, "-m", "uv", "pip", "install", "--quiet", f"--python={sys.executable}"]
    target = [f"--python-version={PYTHON}", "--python-platform=x86_64-pc-windows-msvc"]
    wanted = ["--requirements=pyproject.toml", "--extra=test", "--extra=windows"]
    wanted.append("espeakng-loader")  # For `wine_sapi`. The zip leaves it out.
    packages = python / "Lib" / "site-packages"
    subprocess.run([*uv, *target, f"--target={packages}", *wanted], cwd=ROOT, check=True)
    (packages / "audiogame.pth").write_text(on_windows(ROOT))


def on_windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@contextmanager
def display() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]
    quiet = subprocess.DEVNULL
    with subprocess.Popen([*command, "-noreset"], stdout=subprocess.PIPE, stderr=quiet) as server:
        try:
            assert server.stdout
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def environment(folder: Path, screen: str) -> dict[str, str]:
    python = folder / "python"
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "WAYLAND"))}
    return inherited | {
        "DISPLAY": screen,
        "LC_ALL": "C.UTF-8",
        "WINEPREFIX": str(folder / "prefix"),
        "WINEPATH": f"{on_windows(python)};{on_windows(python / 'Library' / 'bin')}",
        "WINEDEBUG": "-all",
        # No prompts to download or debug, no menu entries, and Microsoft's C library.
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d;ucrtbase=n,b",
        # A sound device that plays nowhere.
        "PULSE_SERVER": f"unix:{os.devnull}",
        "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
        # SDL's usual driver crashes on closing, under Wine alone.
        "SDL_AUDIODRIVER": "directsound",
    }


def prepare(folder: Path, env: dict[str, str]) -> None:
    (folder / "alsa.conf").write_text("pcm.default { type null }\n")
    system = folder / "prefix" / "drive_c" / "windows" / "system32"
    if not system.exists():
        subprocess.run(["wine", "wineboot", "--init"], env=env, check=True)
    subprocess.run(["wineserver", "--wait"], env=env, check=True)
    # Wine's own lacks functions that numpy calls.
    shutil.copy(folder / "python" / "ucrtbase.dll", system)
    # Libraries written in Rust get random bytes here. Wine 8 has the call only by its older name.
    if not (random := system / "bcryptprimitives.dll").exists():
        (names := folder / "random.def").write_text(
            "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
        )
        subprocess.run([LINKER, "--shared", "--entry=0", "-o", random, names], check=True)


def run_module(words: list[str], folder: Path, env: dict[str, str]) -> int:
    """Through a pipe, as Windows Python cannot start on every kind of Linux file."""
    command = ["wine", str(folder / "python" / "python.exe"), "-u", "-m", *words]
    with subprocess.Popen(
        command,
        env=env,
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        assert process.stdout
        # A stray console of Wine's can hold the pipe open long after the step has ended.
        while True:
            ended = process.poll() is not None
            if select.select([process.stdout], [], [], 0.5)[0]:
                if not (output := os.read(process.stdout.fileno(), 4096)):
                    break
                os.write(sys.stdout.fileno(), output)
            elif ended:
                break
    return process.returncode


def main() -> int:
    parser = argparse.ArgumentParser(prog="run.py wine", description=__doc__)
    parser.add_argument("step", nargs="?", choices=STEPS, help="all three, unless one is named")
    parser.add_argument("flags", nargs=argparse.REMAINDER, help="for pytest")
    flags = parser.parse_args()
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        sys.exit(f"Not installed: {', '.join(missing)}. See docs/developing/releasing.md.")
    # Not in the checkout: Wine's folder has a link to the root, which other tools would follow.
    folder = platformdirs.user_cache_path("audiogame-wine", ensure_exists=True)
    install(folder / "python")
    with display() as screen:
        env = environment(folder, screen)
        try:
            prepare(folder, env)
            for step in [flags.step] if flags.step else STEPS:
                if run_module([STEPS[step], *flags.flags], folder, env):
                    sys.exit(f"The {step} step failed.")
        finally:
            subprocess.run(["wineserver", "--kill"], env=env, check=False)  # Of this prefix alone.
    return 0


if __name__ == "__main__":
    sys.exit(main())
