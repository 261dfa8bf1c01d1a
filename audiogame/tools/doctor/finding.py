"""What one check found."""

import os
import shlex
import subprocess
import sys
from dataclasses import dataclass

from audiogame.narration.words import _


@dataclass(frozen=True)
class Finding:
    words: str
    """Said and printed. For something that is missing, it ends with the fix."""
    works: bool = True
    detail: str = ""
    """A path or a command. It is only printed, on a line of its own, where it can be copied."""
    spare: bool = False
    """The game is whole without it."""

    @property
    def needs_mending(self) -> bool:
        return not (self.works or self.spare)


def reinstall(fault: str, package: str) -> Finding:
    """For a library that is missing or damaged."""
    if getattr(sys, "frozen", False):
        return Finding(_("{fault} Unzip the whole game again.", fault=fault), works=False)
    words = [sys.executable, "-m", "pip", "install", "--force-reinstall", package]
    command = subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
    advice = _("{fault} Run the printed command to install {name}.", fault=fault, name=package)
    return Finding(advice, works=False, detail=command)
