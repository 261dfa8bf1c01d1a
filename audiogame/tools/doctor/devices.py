"""Whether there is sound, and a window."""

import os
import sys
from collections.abc import Iterable

from audiogame.frontends.window import frame
from audiogame.narration.message import Sound, SoundName
from audiogame.narration.words import _
from audiogame.speech.cues import CuePlayer
from audiogame.speech.mixer import Mixer
from audiogame.tools.doctor.finding import Finding

_UNHEARD = ("dummy", "disk")


def check_sound(mixer: Mixer, sounds: Iterable[SoundName] = Sound) -> Finding:
    has_device = mixer.open() is not None
    trouble, driver = CuePlayer(mixer, sounds).trouble, os.environ.get("SDL_AUDIODRIVER", "")
    if driver in _UNHEARD:
        return Finding(_("Sound goes nowhere: unset SDL_AUDIODRIVER."), works=False)
    if not trouble:
        return Finding(_("Sound works."))
    if has_device:
        return Finding(_("Sound does not work. {trouble}", trouble=trouble), works=False)
    words = _("Sound does not work, as there is no audio device. Connect speakers or headphones.")
    if sys.platform == "linux":
        words = _("{advice} Check that PipeWire or PulseAudio is running.", advice=words)
    if driver:
        words = _("{advice} If that does not help, unset SDL_AUDIODRIVER.", advice=words)
    return Finding(words, works=False)


def check_display() -> Finding:
    if opened := frame.open_window():
        opened.show()
        opened.destroy()
    if opened:
        return Finding(_("The window works."))
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
        fix = _("Start the game from a desktop session.")
    elif os.environ.get("SDL_VIDEODRIVER"):
        fix = _("Unset SDL_VIDEODRIVER.")
    else:
        fix = _("The desktop does not answer: log in to it, and start the game from there.")
    return Finding(_("No window opens, so only text mode works. {fix}", fix=fix), works=False)
