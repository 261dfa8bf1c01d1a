"""What a page may send. `page/wire.d.ts` declares the same for the page."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, json

Short = Annotated[str, Meta(max_length=200)]


class Hello(Struct, tag="hello"):
    """The first message on a connection. Until its secret is accepted, nothing is answered."""

    secret: Short
    key: Annotated[str, Meta(pattern=r"\A([0-9a-f]{32})?\Z")] = ""
    """The browser's own random key. Once it has used a guest's link, this stands for the link."""
    heard: int | None = None
    """The number of the latest update that this tab has had, if it has had any."""
    touch: bool = False
    """Whether the device is worked by touch."""
    languages: Annotated[tuple[Short, ...], Meta(max_length=20)] = ()
    """The browser's languages, the favourite first."""


class OnScreen(Struct):
    """An input about one control. It is dropped if that control's screen has gone."""

    screen: int
    id: Short


class Pressed(OnScreen, tag="press"):
    """A control was clicked or tapped, or pressed by a screen reader."""

    pointed: bool = False
    """Whether a finger or a mouse did it, which may have slipped."""


class Focused(OnScreen, tag="focus"):
    """The player moved the browser's focus to a control."""

    step: Literal[-1, 0, 1] = 0
    """1 if Tab did it, and -1 if Shift Tab did."""


class Selected(OnScreen, tag="select"):
    """One of a list's values was selected."""

    index: Annotated[int, Meta(ge=0)]


class Typed(OnScreen, tag="type"):
    """A text field now holds this text."""

    text: str


class KeyPressed(Struct, tag="key"):
    """A key was pressed. It is spelled as in the table of commands."""

    name: Annotated[str, Meta(pattern=r"\A[\w+,.?]{1,24}\Z")]
    held: bool = False
    letter: Annotated[str, Meta(max_length=1)] = ""


class Seen(Struct, tag="seen"):
    """The page was hidden, as when a phone is locked, or is shown again."""

    visible: bool


class Voice(Struct, tag="voice"):
    """Whether the browser's own speech is on, and whether it is speaking now."""

    on: bool
    speaking: bool = False


FromPage = Hello | Pressed | Focused | Selected | Typed | KeyPressed | Seen | Voice
DECODER: json.Decoder[FromPage] = json.Decoder(FromPage)
