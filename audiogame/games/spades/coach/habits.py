"""The habits that cost points at Spades, each with its lesson. A slip is the first that fits."""

from audiogame.coach.contract import Habit, Slip
from audiogame.games.spades.model import BLIND, SpadesView
from audiogame.games.spades.scoring import NIL
from audiogame.narration.words import Phrase

SpadesSlip = Slip[SpadesView]


def _of_your_nil(slip: SpadesSlip) -> bool:
    return (
        not {(str(NIL),), (BLIND,)}.isdisjoint((slip.made, slip.better))
        or slip.view.seat in slip.view.ours.live_nils
    )


def _of_the_bid(slip: SpadesSlip) -> bool:
    return slip.view.bidding


def _of_anothers_nil(slip: SpadesSlip) -> bool:
    return bool(slip.view.ours.live_nils or slip.view.theirs.live_nils)


def _of_bags(slip: SpadesSlip) -> bool:
    return not slip.view.ours.needs


def _of_partners_trick(slip: SpadesSlip) -> bool:
    return slip.view.partner in (play.seat for play in slip.view.board.trick.plays)


HABITS = (
    Habit("nil", "spades.nil", Phrase("misjudging a nil of your own"), _of_your_nil),
    Habit("bidding", "spades.bidding", Phrase("bidding too high or too low"), _of_the_bid),
    Habit("cover", "spades.cover", Phrase("misplaying another player's nil"), _of_anothers_nil),
    Habit("bags", "spades.bags", Phrase("misplaying once your contract is made"), _of_bags),
    Habit("partner", "spades.partner", Phrase("not playing with your partner"), _of_partners_trick),
    Habit("tricks", "spades.contract", Phrase("letting a trick slip"), lambda _slip: True),
)
