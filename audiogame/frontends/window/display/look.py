"""Colours and measures: all that the settings and the window's size decide."""

from typing import NamedTuple

from audiogame.frontends.window.display.text import SMALLEST
from audiogame.storage.settings import CardStyle, Settings, Theme

BASE_EM = 18
ROOMY = (1280, 800)
"""The largest window that is drawn at the base size.

In a larger window everything grows in proportion.
"""
BASE_CARD = 118
CARD_GROWTH = 0.27
"""The power of the text size by which cards grow. They start large, so grow more slowly."""


class Palette(NamedTuple):
    """The colours of one theme."""

    ground: str
    panel: str
    felt: str
    lit: str
    """The table's cloth at its middle. Only `ink` is written straight on the cloth."""
    shade: str
    """The table's cloth at its corners."""
    inlay: str
    mat: str
    rail: str
    wood: str
    knob: str
    trim: str
    button: str
    rule: str
    edge: str
    ink: str
    quiet: str
    accent: str
    on_accent: str
    red: str
    warning: str
    on_warning: str


PALETTES = {
    Theme.DARK: Palette(
        ground="#0d1412",
        panel="#18231f",
        felt="#0f4a33",
        lit="#126440",
        shade="#06301f",
        inlay="#3f8a66",
        mat="#07231a",
        rail="#6a4526",
        wood="#2b190e",
        knob="#50331c",
        trim="#b8934f",
        button="#25352f",
        rule="#33463f",
        edge="#7f998e",
        ink="#ffffff",
        quiet="#c9dbd2",
        accent="#ffd84d",
        on_accent="#14110a",
        red="#ff9d9d",
        warning="#6b1414",
        on_warning="#ffffff",
    ),
    Theme.LIGHT: Palette(
        ground="#f4f1e8",
        panel="#ffffff",
        felt="#b9dfc4",
        lit="#c4e6ce",
        shade="#8cc4a0",
        inlay="#5c9673",
        mat="#f7fbf6",
        rail="#a9784a",
        wood="#e6cfa8",
        knob="#fffaf0",
        trim="#7a5528",
        button="#e9efe9",
        rule="#cfd4cb",
        edge="#55665d",
        ink="#101613",
        quiet="#303f37",
        accent="#10308f",
        on_accent="#ffffff",
        red="#a50d18",
        warning="#7d1010",
        on_warning="#ffffff",
    ),
}


class Look(NamedTuple):
    """The colours, card style and measures with which a page is drawn."""

    colours: Palette
    plain: bool
    em: int
    """The size of ordinary text, in pixels."""
    room: int
    """The height of the part of the window that scrolls."""
    card: int
    """The width of a card in your hand, in pixels."""

    @classmethod
    def of(cls, settings: Settings, size: tuple[int, int], scale: float = 1) -> "Look":
        """The look for these settings and this window size. `scale` is the desktop's scaling."""
        fit, zoom = min(size[0] / ROOMY[0], size[1] / ROOMY[1]), settings.text_size / 100
        em = round(BASE_EM * max(scale, fit) * zoom)
        card = round(BASE_CARD * max(0.6, fit) * zoom**CARD_GROWTH)
        plain = settings.card_style is CardStyle.PLAIN
        return cls(PALETTES[settings.theme], plain, em, size[1], card)

    @property
    def small(self) -> int:
        """The size of small text, in pixels."""
        return max(SMALLEST, round(self.em * 0.89))

    @property
    def ring(self) -> int:
        """The focus ring's thickness."""
        return 4 + self.em // 14

    @property
    def gap(self) -> int:
        """The space between controls, in pixels, which is enough for the focus ring.

        Space grows more slowly than text does.
        """
        return self.ring + 4

    @property
    def pad(self) -> int:
        """The padding inside a panel, and between the parts of a page, in pixels."""
        return self.gap + 3

    @property
    def tallest(self) -> int:
        """The greatest height that a focused control may have and still be seen whole."""
        return self.room - 2 * self.pad
