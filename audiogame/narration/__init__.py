"""Turns what one seat knows into speech, braille and cues."""
