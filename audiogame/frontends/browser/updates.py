"""What a page is sent. `page/wire.d.ts` declares the same for the page."""

from collections.abc import Sequence

from msgspec import Struct


class Part(Struct, omit_defaults=True):
    """A part of an update. A field at its default is left out."""


class Item(Part, tag_field="kind"):
    """A control. Its `kind` tells the page which element to make."""

    id: str
    label: str


class ButtonItem(Item, tag="button"):
    """A button."""

    key: str = ""
    why: str = ""
    """Why it is unavailable."""
    sign: str = ""
    """The name of its picture."""
    chosen: bool = False
    """It has had the first of two taps."""
    idle: bool = False
    """Pressing it would hurry nothing, since somebody else is waited for."""


class ListItem(Item, tag="list"):
    """A choice of one value from a list."""

    values: list[str]
    index: int
    why: str = ""
    about: str = ""


class SwitchItem(Item, tag="switch"):
    """A choice of on or off."""

    on: bool
    why: str = ""
    about: str = ""


class FieldItem(Item, tag="field"):
    """A field for one line of text."""

    text: str
    limit: int


class TextItem(Item, tag="text"):
    """Lines to read, of which some may be headings."""

    lines: list[str]
    headings: Sequence[int] = ()
    cursor: int = 0


class HeadingItem(Item, tag="heading"):
    """The heading of the controls that follow it."""


class Face(Part):
    """How to draw a card."""

    card: str
    index: str
    emblem: str
    field: str
    """The name of the drawing that fills it."""
    red: bool = False
    back: bool = False
    badge: str = ""


class CardItem(Item, tag="card"):
    """A card in the player's hand."""

    face: Face
    marked: bool | None = None
    """None unless cards are being marked."""
    chosen: bool = False
    barred: bool = False
    """The rules refuse it in this turn."""
    new: str = ""


class SeatView(Part):
    """A player's nameplate, and the same in `words` for a listener."""

    name: str
    words: str
    score: str = ""
    gain: str = ""
    taken: Sequence[str] = ()
    tags: Sequence[str] = ()
    due: bool = False


class TrickView(Part):
    """A trick. A place counts round the table, from 0 for the player."""

    number: int
    plays: list[tuple[int, Face]]
    best: int | None = None
    """The place whose card has the `mark`."""
    mark: str = ""
    taken: bool = False


class MenuView(Part, tag_field="kind", tag="menu"):
    """A screen that is one column of controls."""

    title: str
    items: list[Item]
    cover: Sequence[Face] = ()
    code: Sequence[str] = ()
    """The rows of a QR code."""


class TableView(Part, tag_field="kind", tag="table"):
    """The table, as one seat sees it."""

    title: str
    tools: list[Item]
    players: str
    """The id of the control that the seats stand for."""
    seats: list[SeatView]
    tricks: list[TrickView]
    """The last trick and then this one, so that the page can show each card in its turn."""
    lying: int | None
    """The number of the trick that stays on the felt. None if there is no place for one."""
    trick_words: str
    notes: list[str]
    chat: list[str]
    """The latest lines of chat."""
    question: str
    your_turn: bool
    hand: list[Item]
    actions: list[Item]
    log: list[Item]
    """Empty unless the log is open."""
    tab_returns: bool
    """Whether the next Tab is the game's, to go back to the player's card from a tool."""


class CueView(Part):
    """A sound file to play, and its volume in each ear."""

    file: str
    left: float
    right: float


class Telling(Part):
    """A message, for the browser's own speech and for the cues."""

    speech: str
    cues: list[CueView]
    interrupts: bool


class Preferences(Part):
    """The settings that the page applies itself. They are sent when they change."""

    keys: list[str]
    """The keys that have a command."""
    sounds: list[str]
    """The sound files to have ready."""
    spacing: float
    text_size: int
    plain: bool
    rate: int
    pitch: int
    volume: float
    language: str
    words: dict[str, str]
    """The page's own few words, in that language."""


class Update(Part):
    """The whole screen as it is now, and what to tell with it."""

    number: int
    screen: int
    """It changes whenever another screen comes to the top."""
    title: str
    """What the browser's tab calls the screen."""
    view: MenuView | TableView
    focus: str
    caption: str
    moves_focus: bool = False
    name: str = ""
    """What to call the control that takes the focus, so that the news is heard before it."""
    braille: str = ""
    """The short form of the `name`."""
    live: str = ""
    """The words for the live region."""
    told: Sequence[Telling] = ()
    curtain: str = ""
    """Words to cover the screen with, while it must be hidden from those who can see it."""
    preferences: Preferences | None = None
