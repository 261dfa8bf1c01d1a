"""The last changes to text on its way to a voice."""

import re

# Control characters are commands to eSpeak and to terminals; a lone surrogate cannot be encoded.
# The last two are not allowed in XML.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]+")
_SHEEPHEAD = re.compile(r"\b(sheep)(head)(?!-\d)", re.IGNORECASE)  # Not in a file's name.


def one_line(text: str) -> str:
    return _NOT_TEXT.sub(" ", text).strip()


def for_synthesiser(text: str) -> str:
    """Respell what is misread: eSpeak takes the "ph" of Sheephead for an f."""
    respelled = _SHEEPHEAD.sub(r"\1 \2", text)
    # Double brackets open phonemes in eSpeak, and commands in the voices of macOS.
    return re.sub(r"\[(?=\[)", "[ ", respelled)
