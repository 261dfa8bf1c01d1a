"""The process that holds the audio device. `mixer.py` starts it, and says why.

Each request is a line of JSON, and speech is followed by its WAV file. Once it has loaded, after
each request, and when speech ends, it writes three numbers: requests done, whether it has a device,
and whether it is speaking.
"""

import io
import itertools
import json
import os
import threading
import time
from collections import deque
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue
from typing import Any, BinaryIO

import pygame

from audiogame.children import take_the_pipes
from audiogame.speech.sdl import sdl

CUE_CHANNELS = range(4)
"""Enough for the longest cue to ring out under those that follow it."""
CUT_MILLISECONDS = 25
STALE = 1.5
"""Seconds. A cue that has waited this long for the device would only confuse."""
LONG_SILENCE = 600.0
"""Seconds until the device is let go. While it is open, the computer will not sleep."""
STALLED = 0.5
"""Seconds in which PipeWire has taken no sound, after which the connection counts as lost."""
SLOW_START = 5.0
"""Seconds for it to take the first sound. A wireless headset may have to wake."""
_DEVICE_IDS = range(1, 17)

MixerRequest = dict[str, Any]


class Heartbeat:
    """Plays a moment of silence again and again, to learn whether sound is still being taken.

    When PipeWire goes, SDL's driver for it reports a playing device for ever.
    """

    def __init__(self) -> None:
        self._channel = pygame.mixer.Channel(len(CUE_CHANNELS))
        self._silence = pygame.mixer.Sound(buffer=bytes(64))
        self._beat(SLOW_START)

    def has_stopped(self) -> bool:
        """Whether the sound server has stopped taking sound. Each call renews the silence."""
        if not self._channel.get_busy():
            self._beat(STALLED)
        return time.monotonic() > self._deadline

    def await_beat(self) -> None:
        """Wait until sound is taken once more, or until it is plain that it will not be."""
        self._channel.play(self._silence)
        while self._channel.get_busy() and time.monotonic() <= self._deadline:
            time.sleep(0.001)

    def _beat(self, timeout: float) -> None:
        self._channel.play(self._silence)
        self._deadline = time.monotonic() + timeout


class Device:
    """The audio device, as the child process holds it: it plays cues, and speech clips in turn."""

    def __init__(self) -> None:
        self.works = False
        self._heartbeat: Heartbeat | None = None
        self._channels = itertools.cycle(CUE_CHANNELS)
        self._clips: deque[MixerRequest] = deque()
        self._used_at = time.monotonic()

    @property
    def is_speaking(self) -> bool:
        """Whether a speech clip is playing now."""
        return bool(pygame.mixer.get_init() and pygame.mixer.music.get_busy())

    def handle(self, request: MixerRequest) -> None:
        """Carry out one request from the game: open the device, play a cue, speak, or hush."""
        self._used_at = time.monotonic()
        if request["do"] == "hush":
            self._clips.clear()
            if pygame.mixer.get_init():
                pygame.mixer.music.stop()
        elif self._open():
            if request["do"] == "speak":
                self._clips.append(request)
            elif request["do"] == "cue" and time.time() < request["at"] + STALE:
                self._cue(request)

    def tick(self) -> None:
        """Start the next speech clip if it is due, and release the device after a long silence.

        If the device has gone, this ends the process.
        """
        if not pygame.mixer.get_init():
            return
        # SDL never reopens a device that has gone, and may crash if asked to. A new process will.
        is_open = any(sdl().SDL_GetAudioDeviceStatus(number) for number in _DEVICE_IDS)
        if not is_open or (self._heartbeat and self._heartbeat.has_stopped()):
            os._exit(0)
        if self._clips and not self.is_speaking:
            clip = self._clips.popleft()
            # As music, it is converted while it plays. A `Sound` would be converted first.
            pygame.mixer.music.load(io.BytesIO(clip["wav"]), "wav")
            pygame.mixer.music.set_volume(clip["gain"])
            pygame.mixer.music.play()
        if self.is_speaking:
            self._used_at = time.monotonic()
        elif time.monotonic() > self._used_at + LONG_SILENCE:
            pygame.mixer.quit()

    def confirm(self) -> None:
        """Check that speech is reaching the sound server, and end the process if it is not.

        The game then says it again.
        """
        if self._heartbeat and self.is_speaking:
            self._heartbeat.await_beat()
            self.tick()

    def _open(self) -> bool:
        if not pygame.mixer.get_init():
            self.works = _start_mixer() or _start_with_any_driver()
            _sound.cache_clear()
            on_pipewire = self.works and pygame.mixer.get_driver() == "pipewire"
            self._heartbeat = Heartbeat() if on_pipewire else None
        return self.works

    def _cue(self, cue: MixerRequest) -> None:
        if cue["cuts"]:
            for number in CUE_CHANNELS:
                pygame.mixer.Channel(number).fadeout(CUT_MILLISECONDS)  # Stopping dead would click.
        with suppress(OSError, pygame.error):
            sound, channel = _sound(cue["path"]), pygame.mixer.Channel(next(self._channels))
            sound.set_volume(cue["gain"])
            channel.play(sound)
            channel.set_volume(*cue["ears"])  # Only now, because playing resets the balance.


def _start_mixer() -> bool:
    with suppress(pygame.error):
        # 512 frames are 12 ms. With no changes allowed, SDL converts for a device that is not
        # stereo, so panning means the same everywhere.
        pygame.mixer.init(44100, -16, channels=2, buffer=512, allowedchanges=0)
    return bool(pygame.mixer.get_init())


def _start_with_any_driver() -> bool:
    """Start the mixer with whichever driver SDL chooses, ignoring `SDL_AUDIODRIVER`.

    The driver that the player's profile names may be long gone.
    """
    if not (named := os.environ.pop("SDL_AUDIODRIVER", "")):
        return False
    started = _start_mixer()
    os.environ["SDL_AUDIODRIVER"] = named
    return started


@cache
def _sound(path: str) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(path)


def _listen(pipe: BinaryIO, requests: "SimpleQueue[MixerRequest]") -> None:
    """Read requests into the queue, and end the process when the pipe closes."""
    try:
        for line in pipe:
            request = json.loads(line)
            requests.put(request | {"wav": pipe.read(request["size"])})
    finally:
        os._exit(0)


def main() -> None:
    """Run the child process: carry out the game's requests, and report each change of state."""
    sdl().SDL_SetHint(b"SDL_AUDIO_DEVICE_APP_NAME", b"audiogame")
    requests: SimpleQueue[MixerRequest] = SimpleQueue()
    pipe_in, pipe_out = take_the_pipes()
    threading.Thread(target=_listen, args=(pipe_in, requests), daemon=True).start()
    device, done, reported = Device(), 0, b"0 0 0\n"
    os.write(pipe_out.fileno(), reported)
    while True:
        request: MixerRequest = {}
        with suppress(Empty):
            request = requests.get(timeout=0.01 if reported.endswith(b"1\n") else 0.25)
            device.handle(request)
            done += 1
        device.tick()
        if request.get("wav"):
            device.confirm()
        if (report := b"%d %d %d\n" % (done, device.works, device.is_speaking)) != reported:
            os.write(pipe_out.fileno(), reported := report)


if __name__ == "__main__":
    main()
