"""Which voices can speak here."""

from contextlib import suppress
from dataclasses import replace
from importlib import import_module

from audiogame.narration.words import _
from audiogame.speech.mixer import Mixer
from audiogame.speech.screen_readers import Lookout, usual_reader
from audiogame.speech.voices.lineup import Candidate, lineup
from audiogame.speech.voices.native import Native
from audiogame.speech.voices.speechd import NO_ANSWER
from audiogame.speech.voices.voice import Role, Unreachable, Voice, VoiceError, cause_of
from audiogame.tools.doctor.finding import Finding, reinstall

RESTART_SPEECHD = "pkill -9 speech-dispatch; sleep 1; spd-say hello"
"""Linux cuts a process's name at 15 letters. `spd-say` starts a new server."""


def check_voices(wanted: str, mixer: Mixer, has_sound: bool) -> list[Finding]:
    """In the order that the game tries them. One that works makes the others spare."""
    candidates = [
        candidate
        for candidate in lineup("auto" if wanted == "print" else wanted, mixer)
        if candidate.voice.role is not Role.TRANSCRIPT
    ]
    faults = [_fault(candidate.voice) for candidate in candidates]
    silent = all(faults)
    findings = [
        _finding(c, fault, silent, has_sound) for c, fault in zip(candidates, faults, strict=True)
    ]
    if silent:
        findings.insert(0, Finding(_("No voice can speak. Mend any one of these."), works=False))
    return findings


def check_native(wanted: str) -> Finding:
    """It speaks only in the game's window, so this looks for what it needs."""
    has_reader = Lookout().finds_reader(0, closely=True, insist=False)
    needed = has_reader or wanted == Native.name
    try:
        import_module("accesskit")
    except ImportError:
        fault = _("Voice native is not available, as AccessKit does not load.")
        return replace(reinstall(fault, "accesskit"), spare=not needed)
    if has_reader:
        return Finding(_("Voice native is ready. Your screen reader will read the game's window."))
    name = usual_reader()
    if needed:
        words = _("Voice native does not work without a screen reader: start {name}.", name=name)
    else:
        words = _("Voice native is not in use. To use it, start {name}.", name=name)
    return Finding(words, works=False, spare=not needed)


def _finding(
    candidate: Candidate, error: VoiceError | None, silent: bool, has_sound: bool
) -> Finding:
    fault, wanted = str(error or ""), candidate.asked_for or isinstance(error, Unreachable)
    names = {"name": candidate.voice.name, "title": candidate.voice.title}
    if not fault and not has_sound and candidate.voice.role is Role.SYNTHESISER:
        return Finding(_("Voice {name}, {title}, answers, but may have no sound.", **names))
    if not fault:
        return Finding(_("Voice {name}, {title}, works.", **names))
    if silent or wanted:
        words = _("Voice {name}, {title}, is not available. {fault}", fault=fault, **names)
    else:
        words = _(
            "Voice {name}, {title}, is not available, but the game can do without it. {fault}",
            fault=fault,
            **names,
        )
    command = RESTART_SPEECHD if fault == NO_ANSWER else ""
    return Finding(words, works=False, detail=command, spare=silent or not wanted)


def _fault(voice: Voice) -> VoiceError | None:
    try:
        voice.prepare()
    except VoiceError as error:
        return error
    except Exception as error:
        cause = cause_of(error)
        return VoiceError(_("It failed to load ({cause}): install the game again.", cause=cause))
    finally:
        with suppress(Exception):
            voice.close()
    return None
