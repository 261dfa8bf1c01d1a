"""All that narration may draw on: one seat's view, the public score, and the player's style."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum, auto
from typing import Generic

from msgspec import Struct, field
from msgspec.structs import replace

from audiogame.engine.cards import Card, Suit
from audiogame.engine.rules import V
from audiogame.engine.standing import Standing
from audiogame.engine.tricks import Seat
from audiogame.narration.cards import card_name, name_after, one_of
from audiogame.narration.message import Cue, Line, SoundName
from audiogame.narration.words import (
    Phrase,
    _,
    catalogue,
    commas,
    is_one_line,
    listed,
    number,
    points,
)

BOT_NAMES = ("Ben", "Cleo", "Otto", "Greta", "Wally")
"""Braille knows a seat by its initial, so these differ from each other and from Y, for you."""
SPARE_NAMES = ("Hazel", "Ida")
"""For when the player has taken one of those."""
HOST, FRIEND, PLAYER = "Host", "Friend", "Player"
"""What someone is called until they give a name. These are stored and sent in English."""
USUAL_NAMES = (*BOT_NAMES, *SPARE_NAMES, HOST, FRIEND, PLAYER)
"""The names that each listener hears in their own language."""


class Verbosity(StrEnum):
    """How much the game says, from minimal to full."""

    MINIMAL = auto()
    BRIEF = auto()
    STANDARD = auto()
    FULL = auto()

    @property
    def terse(self) -> bool:
        """Whether this is one of the two short levels, Minimal or Brief."""
        return self in (Verbosity.MINIMAL, Verbosity.BRIEF)


class Style(Struct, frozen=True):
    """The player's choices that shape narration, such as the verbosity and the seats' names."""

    verbosity: Verbosity = Verbosity.STANDARD
    bot_names: tuple[str, ...] = BOT_NAMES
    point_values: bool = False
    reverse_hand: bool = False
    own_name: str = ""
    """The player's name, for written accounts only. Speech says "you"."""
    cues: bool = False
    """Whether sound cues can be heard."""
    stereo: bool = True

    def among(self, names: object, seat: Seat) -> "Style":
        """This style with the other seats named from a table of friends, as heard from `seat`.

        `names` is by seat. Anything but a list of usable names changes nothing.
        """
        if not (isinstance(names, list | tuple) and names[seat:]):
            return self
        if not all(isinstance(name, str) and is_one_line(name, 100) for name in names):
            return self
        return replace(self, bot_names=(*names[seat + 1 :], *names[:seat], *self.bot_names))

    @property
    def brief(self) -> bool:
        """Whether the verbosity is Brief or Minimal."""
        return self.verbosity.terse

    @property
    def minimal(self) -> bool:
        """Whether the verbosity is Minimal, the shortest."""
        return self.verbosity is Verbosity.MINIMAL

    @property
    def by_cue(self) -> bool:
        """Whether sound cues stand in for words where they can: at Minimal, with cues audible."""
        return self.minimal and self.cues

    @property
    def standard(self) -> "Style":
        """This style at the Standard verbosity."""
        return replace(self, verbosity=Verbosity.STANDARD)

    @property
    def full(self) -> bool:
        """Whether the verbosity is Full, the longest."""
        return self.verbosity is Verbosity.FULL


class Scene(Struct, Generic[V], frozen=True):
    """All that narration may draw on at one moment: a seat's view, the standing and the style."""

    view: V
    standing: Standing
    style: Style
    heard: Card | None = None
    """The card that was named last, if no suit can have been heard since."""
    unasked: bool = False
    """The game has chosen your cards for you, so they must be named."""
    epilogue: Line = field(default_factory=Line)
    """What follows the result of the game."""
    after_pause: bool = False
    """A card would come after a wait of unknown length, so its player must be named."""

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Every seat, starting with yours and going round to the left."""
        return self.view.board.round_from(self.view.seat)

    @property
    def is_turn_spent(self) -> bool:
        """Whether the view shows your turn though no move is wanted: yours may be on its way."""
        turn = self.view.turn
        return turn is not None and self.is_you(turn.seat) and self.view.prompt is None

    def is_you(self, seat: Seat | None) -> bool:
        """Whether this is the listener's own seat."""
        return seat == self.view.seat

    def name(self, seat: Seat) -> str:
        """A seat's spoken name, which is "you" for your own."""
        if self.is_you(seat):
            # Translators: Give this the trait "you", so that a verb can agree with it.
            return _("you")
        return catalogue().value(self.style.bot_names[self.seats.index(seat) - 1])

    def about(self, seat: Seat, yours: Phrase, theirs: Phrase, /, **values: object) -> str:
        """A sentence about a seat: `yours` if it is you, or else `theirs`, with its `{name}`."""
        return (yours if self.is_you(seat) else theirs)(name=self.name(seat), **values)

    def names(self, seats: Iterable[Seat]) -> str:
        """These seats' names as a spoken list, such as "you and Ben"."""
        return listed(map(self.name, seats))

    def side_of(self, seat: Seat) -> tuple[Seat, ...]:
        """The seats of this seat's team, or the seat alone. You come first."""
        side = next(side for side in self.standing.sides if seat in side)
        return tuple(each for each in self.seats if each in side)

    def initial(self, seat: Seat) -> str:
        """A seat's initial, for braille. Its number is added where two names start alike."""
        letter = self.name(seat)[0].upper()
        alike = [other for other in self.seats if self.name(other)[0].upper() == letter]
        return letter if len(alike) == 1 or self.is_you(seat) else f"{letter}{seat}"

    def initials(self, seats: Iterable[Seat]) -> str:
        """These seats' braille initials, with spaces between them."""
        return " ".join(map(self.initial, seats))

    def tally(self, values: Sequence[int], order: Iterable[Seat] = ()) -> tuple[str, str]:
        """Each seat's name with its figure, as speech and as braille."""
        seats = tuple(order) or self.seats
        figures = (_("{name} {n}", name=self.name(s), n=number(values[s])) for s in seats)
        return commas(figures), " ".join(f"{self.initial(s)}{values[s]}" for s in seats)

    def tally_by_side(self, values: Sequence[int]) -> tuple[str, str]:
        """Each side's names with its figure, best first, as speech and as braille."""
        ranked, sides = self.standing.goal.ranked(tuple(values)), self.standing.sides
        sides = tuple(self.side_of(s[0]) for s in sorted(sides, key=lambda s: ranked.index(s[0])))
        figures = (_("{name} {n}", name=self.names(s), n=number(values[s[0]])) for s in sides)
        cells = ("".join(map(self.initial, side)) + str(values[side[0]]) for side in sides)
        return commas(figures), " ".join(cells)

    def cue(self, sound: SoundName, seat: Seat) -> Cue:
        """A cue that plays this sound from the seat's place at the table."""
        return Cue(sound, self.seats.index(seat) / len(self.seats))

    def short_name(self, card: Card, in_full: bool = False) -> str:
        """A card's name, cut to its rank if its suit was the last heard, unless `in_full`.

        A card that does not follow the lead is never cut, or it would sound as if it did.
        """
        pack = self.view.pack
        follows = self.view.board.trick.led in (None, pack.suit(card))
        before = self.heard if follows and not in_full else None
        return name_after(card, before, pack, self.style.minimal)

    def card_label(self, card: Card, name: Callable[[Card], str] = card_name) -> str:
        """A card's name, followed by "trump" and its points where the style asks for them."""
        pack, parts = self.view.pack, list[str]()
        if pack.suit(card) is Suit.TRUMP and not self.style.brief:
            parts.append(one_of(Suit.TRUMP))
        if self.style.point_values and card in pack.values and not self.style.brief:
            parts.append(points(pack.values[card]))
        if not parts:
            return name(card)
        # Translators: The notes, such as "trump, 3 points", must not take the card's form.
        return _("{card}, {notes}", card=name(card), notes=commas(parts))
