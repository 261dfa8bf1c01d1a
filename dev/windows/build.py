"""Makes the Windows zip in `dist`. It runs on Windows: `py run.py build`."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from audiogame import __version__
from dev.windows.launcher import CONSOLE

ROOT = Path(__file__).parents[2]
ZIP = ROOT / "dist" / f"audiogame-{__version__}-windows.zip"


def build() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        recipe, folder = ROOT / "dev" / "windows" / "audiogame.spec", Path(scratch, "audiogame")
        places = (f"--distpath={scratch}", f"--workpath={Path(scratch, 'work')}")
        command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", *places, str(recipe)]
        if subprocess.call(command, cwd=ROOT):
            sys.exit("PyInstaller failed.")
        if subprocess.call([folder / CONSOLE, "prepare"]):
            sys.exit("The searches did not compile.")
        shutil.copy(ROOT / "dev" / "windows" / "README.txt", folder)
        shutil.copy(ROOT / "CHANGELOG.md", folder)
        shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
        shutil.copytree(ROOT / "docs", folder / "docs")
        shutil.make_archive(str(ZIP.with_suffix("")), "zip", scratch, folder.name)
    print(f"Made {ZIP}, {ZIP.stat().st_size / 1e6:.0f} MB.")


if __name__ == "__main__":
    if sys.platform != "win32":
        sys.exit("The zip is built on Windows. On Linux, use: python3 run.py wine")
    build()
