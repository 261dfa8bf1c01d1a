"""A script that says one message through pyttsx3, and ends.

It loads the engine first and only then reads its request, so it can be started ahead of need.
"""

import json
import os
import sys
import threading


def main() -> None:
    """Load pyttsx3, speak the one JSON request on standard input, and exit."""
    import pyttsx3

    engine = pyttsx3.init()
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **details: finished.set())
    engine.connect("error", lambda **details: os._exit(1))
    request = json.load(sys.stdin)
    engine.setProperty("rate", request["rate"])
    engine.setProperty("volume", request["volume"])
    if (language := request["language"]) != "en":
        for voice in engine.getProperty("voices"):
            if any(str(each).lower().startswith(language) for each in voice.languages):
                engine.setProperty("voice", voice.id)
                break
    engine.say(request["text"])
    engine.runAndWait()
    finished.wait()  # With eSpeak, runAndWait returns before the speech has begun.
    os._exit(0)  # eSpeak's thread may still call back into Python while it shuts down.


if __name__ == "__main__":
    main()
