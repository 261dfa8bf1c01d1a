"""Everything that is heard: the speech queue, the voices and the sound cues.

A front end uses `Speakers`. `docs/developing/speech.md` explains the parts behind it.
"""
