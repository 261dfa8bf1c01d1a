"""The house rules of Sheephead."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Struct

from audiogame.narration.options import NamedHouse, Option
from audiogame.narration.words import Phrase, Words, ngettext, phrase_in

HAND_SIZES = {3: 10, 4: 7, 5: 6, 6: 5}


class Partner(StrEnum):
    """The house rule for finding the picker's partner: jack of diamonds, call up or called ace."""

    JACK = auto()
    CALL_UP = auto()
    CALLED_ACE = auto()


class Payouts(StrEnum):
    """The house rule for the scale of payments: a plain win pays 2 (classic) or 1 (standard)."""

    CLASSIC = auto()
    STANDARD = auto()


class AllPass(StrEnum):
    """The house rule for when nobody picks: a leaster, a redeal, or the dealer must pick."""

    LEASTER = auto()
    REDEAL = auto()
    FORCED = auto()


def _size(players: int) -> Words:
    return lambda: ngettext("{count} player", "{count} players", players)


_PLAYERS = Option(
    Phrase("Table size"),
    {n: _size(n) for n in HAND_SIZES},
    about=Phrase("With three, the picker is always alone."),
)
_PARTNER = Option(
    Phrase("Partner"),
    {
        Partner.JACK: Phrase("jack of diamonds"),
        Partner.CALL_UP: Phrase("call up"),
        Partner.CALLED_ACE: Phrase("called ace"),
    },
    about=Phrase(
        "The card that makes the partner. Call up lets a picker with the jack call another."
    ),
    applies=lambda rules: rules["players"] > 3,
)
_PAYOUTS = Option(
    Phrase("Payouts"),
    {
        Payouts.CLASSIC: phrase_in("payouts", "classic"),
        Payouts.STANDARD: phrase_in("payouts", "standard"),
    },
    about=Phrase("Classic pays 2 for a plain win and 4 for a loss. Standard pays 1 for either."),
    scoring=True,
)
_BUMP = Option(
    Phrase("Double on the bump"),
    about=Phrase("With standard payouts, a picker's side that loses pays double."),
    scoring=True,
    only_with=("payouts", Payouts.STANDARD),
)
_CRACK = Option(
    Phrase("Cracking"),
    about=Phrase("An opponent who had no chance to pick may double the stake."),
)
_ALL_PASS = Option(
    Phrase("When everyone passes"),
    {
        AllPass.LEASTER: Phrase("leaster"),
        AllPass.REDEAL: Phrase("redeal"),
        AllPass.FORCED: Phrase("forced pick"),
    },
    flag=Phrase("when everyone passes"),
    about=Phrase("Play for the fewest points, deal again, or make the dealer pick."),
)
_BLACK_QUEENS = Option(
    Phrase("Black queens double"),
    about=Phrase("A hand counts double if one player holds both."),
)
_RED_QUEENS = Option(Phrase("Red queens double"), about=_BLACK_QUEENS.about)
_REDEAL = Option(
    Phrase("A redeal doubles"),
    about=Phrase("The hand after one that is thrown in counts double."),
)


class House(Struct, frozen=True, kw_only=True):
    """The house rules of Sheephead, with a field for each."""

    players: Annotated[int, _PLAYERS] = 5
    partner: Annotated[Partner, _PARTNER] = Partner.JACK
    payouts: Annotated[Payouts, _PAYOUTS] = Payouts.CLASSIC
    double_on_bump: Annotated[bool, _BUMP] = False
    crack: Annotated[bool, _CRACK] = False
    all_pass: Annotated[AllPass, _ALL_PASS] = AllPass.LEASTER
    double_black_queens: Annotated[bool, _BLACK_QUEENS] = False
    double_red_queens: Annotated[bool, _RED_QUEENS] = False
    double_redeal: Annotated[bool, _REDEAL] = False

    @property
    def partner_by(self) -> Partner | None:
        """The partner rule that is in force. None at a table of three, which has no partners."""
        return self.partner if self.players > 3 else None

    @property
    def pays_standard(self) -> bool:
        """Whether the standard payouts are in force, and not the classic ones."""
        return self.payouts is Payouts.STANDARD

    @property
    def loss_doubles(self) -> bool:
        """Whether a plain loss costs the picker's side twice what a plain win brings."""
        return self.double_on_bump or not self.pays_standard


NAMED_HOUSES = {
    "wisconsin": NamedHouse(
        Phrase("Wisconsin"),
        {
            "players": 5,
            "partner": Partner.CALLED_ACE,
            "payouts": Payouts.STANDARD,
            "double_on_bump": True,
            "crack": True,
        },
    )
}
