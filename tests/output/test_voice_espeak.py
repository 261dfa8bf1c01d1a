"""What eSpeak makes of text, with no sound server."""

import sys

import pytest

from audiogame.output.voices.libespeak import renderer

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="eSpeak comes with Linux installs")


def test_markup_is_read_out_and_not_obeyed():
    assert len(renderer().render("<!-- Ben leads -->", 175)) > len(renderer().render("Ben", 175))


def test_a_faster_rate_is_shorter():
    slow, fast = (len(renderer().render("Queen of spades.", rate)) for rate in (175, 440))
    assert fast < slow / 2
