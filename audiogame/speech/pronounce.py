"""The last changes to text on its way to a voice."""

import re

# Control characters are commands to eSpeak and to terminals; a lone surrogate cannot be encoded.
# The last two are not allowed in XML.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]+")
_HEAD_AFTER_P = re.compile(r"(?<=[a-z]p)(head)\b(?!-\d)", re.IGNORECASE)  # Not in a file's name.


def one_line(text: str) -> str:
    return _NOT_TEXT.sub(" ", text).strip()


def for_synthesiser(text: str) -> str:
    """Respell what is misread: in a compound that ends in "head", eSpeak takes "ph" for an f."""
    respelled = _HEAD_AFTER_P.sub(r" \1", text)
    # Double brackets open phonemes in eSpeak, and commands in the voices of macOS.
    return re.sub(r"\[(?=\[)", "[ ", respelled)
