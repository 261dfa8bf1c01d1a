"""The `doctor` command, which runs the checks in the order that they are heard."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from typing import Any

from audiogame.ai.worker import SearchWorker
from audiogame.games.game import Game, every_sound
from audiogame.narration.words import _, ngettext
from audiogame.speech.mixer import Mixer
from audiogame.storage.files import Home
from audiogame.storage.settings import Settings
from audiogame.storage.settings_file import SettingsFile
from audiogame.tools.doctor.announcer import Finding, reinstall
from audiogame.tools.doctor.relay import check_relay


def run(
    voice: str | None, home: Home, games: Sequence[Game[Any]], relay: str | None = None
) -> None:
    """Run all of the doctor's checks, and print and speak what they find.

    `voice` is the one to test first. If `relay` is None, nothing touches the network. If it is
    empty, the relay in the settings is tested.
    """
    try:
        from audiogame.tools.doctor.announcer import LEFT, RIGHT, Announcer
        from audiogame.tools.doctor.checks import (
            check_display,
            check_expert,
            check_home,
            check_native,
            check_sound,
            check_voices,
        )
    except ImportError as error:
        fault = _("Only text mode works, as pygame does not load ({cause}).", cause=error)
        advice = reinstall(fault, "pygame-ce")
        print(f"{advice.words}\n    {advice.detail}".strip())
        return

    settings_file = SettingsFile(home.settings, games)
    settings = settings_file.load()
    wanted = voice or settings.voice
    settings.voice = "auto" if wanted == "native" else wanted
    with closing(Mixer()) as mixer:
        sound, native = check_sound(mixer, every_sound(games)), check_native(wanted)
        voices = check_voices(settings.voice, mixer, sound.works)
    native_first = wanted == "native" or (wanted == "auto" and native.works)
    findings = [native, *voices] if native_first else [*voices, native]
    findings += [sound, *_about_settings(settings, settings_file, home)]
    findings += [check_display(), *check_home(home)]
    if not any(finding.works for finding in voices):
        settings = replace(settings, voice="print")

    games = [game for game in games if game.search]
    with ExitStack() as stack:
        workers = [stack.enter_context(closing(SearchWorker(game.search))) for game in games]
        for worker in workers:
            worker.start()
        announcer = stack.enter_context(closing(Announcer(settings, sound.works, native.works)))
        announcer.speak(_("This is the test phrase."))
        if sound.works:
            announcer.play(_("A sound on your left."), LEFT)
            announcer.play(_("And on your right."), RIGHT)
        for finding in findings:
            announcer.tell(finding)
        if relay is not None:
            findings.append(check_relay(relay or settings.relay))
            announcer.tell(findings[-1])
        if not all(worker.ready for worker in workers):
            announcer.tell(Finding(_("Checking Expert. The first time can take a few minutes.")))
        for game, worker in zip(games, workers, strict=True):
            findings.append(check_expert(game.title, worker))
            announcer.tell(findings[-1])
        announcer.tell(_verdict(findings))
        if settings.voice != "print":
            announcer.write(
                _("If you heard no speech, check the volume, or try another voice with --voice.")
            )
        announcer.wait()


def _about_settings(settings: Settings, file: SettingsFile, home: Home) -> Iterator[Finding]:
    """Findings on faults in the settings, and on any that would differ from the test."""
    if not settings.sound_volume:
        yield Finding(_("Sounds are off in the game. Turn them up in Settings."))
    if settings.mono:
        yield Finding(_("Sounds are mono in the game. Change that in Settings."))
    for notice in file.notices():
        yield Finding(notice, works=False, detail=str(home.settings))


def _verdict(findings: list[Finding]) -> Finding:
    count = sum(finding.needs_mending for finding in findings)
    if not count:
        return Finding(_("Nothing needs mending."))
    return Finding(ngettext("{count} thing needs mending.", "{count} things need mending.", count))
