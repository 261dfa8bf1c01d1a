"""The kinds of mistake that cost score at Sheephead, each with the lesson that mends it.

A mistake is put down to the first kind that fits.
"""

from audiogame.coach.contract import Habit, Slip
from audiogame.engine.cards import Card
from audiogame.games.sheephead.model import CALL, CRACK, PASS, PICK, RECRACK, UNDER, SheepheadView
from audiogame.narration.words import Phrase

SheepheadSlip = Slip[SheepheadView]


def _of_taking(slip: SheepheadSlip) -> bool:
    pack, best = slip.view.pack, slip.view.board.trick.winning.card
    return any(pack.beats(Card(choice[0]), best) for choice in (slip.made, slip.better))


def _of_unknown_sides(slip: SheepheadSlip) -> bool:
    view = slip.view
    return view.picker_side is None and view.board.trick.winning.seat != view.picker


def _asked(slip: SheepheadSlip) -> str:
    return slip.view.prompt.phase if slip.view.prompt else ""


HABITS = (
    Habit(
        "calling",
        "sheephead.calling",
        Phrase("making the wrong call"),
        lambda slip: _asked(slip) in (CALL, UNDER),
    ),
    Habit(
        "cracking",
        "sheephead.cracking",
        Phrase("misjudging when to crack"),
        lambda slip: _asked(slip) in (CRACK, RECRACK),
    ),
    Habit(
        "picking",
        "sheephead.picking",
        Phrase("picking on weak cards"),
        lambda slip: slip.made == (PICK,),
    ),
    Habit(
        "passing",
        "sheephead.picking",
        Phrase("passing on strong cards"),
        lambda slip: slip.made == (PASS,),
    ),
    Habit(
        "burying",
        "sheephead.burying",
        Phrase("burying the wrong cards"),
        lambda slip: not slip.view.playing,
    ),
    Habit(
        "leaster",
        "sheephead.leaster",
        Phrase("misplaying a leaster"),
        lambda slip: slip.view.leaster,
    ),
    Habit(
        "leads",
        "sheephead.leading",
        Phrase("leading the wrong card"),
        lambda slip: not slip.view.board.trick.plays,
    ),
    Habit(
        "taking",
        "sheephead.points",
        Phrase("misjudging when to take a trick, and with what"),
        _of_taking,
    ),
    Habit(
        "sides",
        "sheephead.partner",
        Phrase("misreading who is on your side"),
        _of_unknown_sides,
    ),
    Habit(
        "points",
        "sheephead.points",
        Phrase("giving the wrong card to another's trick"),
        lambda _slip: True,
    ),
)
