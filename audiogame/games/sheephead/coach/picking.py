"""Why to pick or pass, and why to crack, recrack or let the stake be."""

from collections.abc import Iterator
from dataclasses import dataclass

from audiogame.coach.contract import Reason
from audiogame.engine.cards import Cards, Suit, without
from audiogame.games.sheephead.house import AllPass, Partner
from audiogame.games.sheephead.model import BLIND_SIZE, JACK, SheepheadView
from audiogame.narration.words import _, ngettext

PLENTY = {3: 7, 4: 4, 5: 5, 6: 5}
"""By the number of players: the trump that make a pick. With two queens, one fewer will do."""
RELIABLE = ("strong", "weak", "no partner", "passes")
"""The arguments for a pick or a pass that the search usually agrees with."""
TOP_THREE = frozenset(("QC", "QS", "QH"))
HEAD_START = 14
"""Points in the bury that make up for a thin pick."""


@dataclass(frozen=True)
class Strength:
    """A hand, measured by its trump."""

    view: SheepheadView

    @property
    def trump(self) -> Cards:
        return self.view.pack.of_suit(self.view.as_tabled.hand, Suit.TRUMP)

    @property
    def queens(self) -> int:
        return sum(card.rank == "Q" for card in self.view.hand)

    @property
    def to_bury(self) -> int:
        """The most points that its fail could put in the bury."""
        worth = sorted(self.view.pack.points([c]) for c in without(self.view.hand, self.trump))
        return sum(worth[-BLIND_SIZE:])

    @property
    def plenty(self) -> int:
        return PLENTY[self.view.terms.players]

    @property
    def is_sound(self) -> bool:
        """It is a pick by the rule of thumb."""
        return len(self.trump) + (self.queens > 1) >= self.plenty

    @property
    def would_be_alone(self) -> bool:
        return JACK in self.view.hand and self.view.terms.house.partner_by is Partner.JACK


def to_pick(view: SheepheadView) -> Iterator[Reason]:
    hand = Strength(view)
    n = len(hand.trump)
    if hand.would_be_alone:
        if hand.is_sound:
            yield Reason("strong", to_go_alone(view), serves_plan=False)
    elif hand.is_sound and n >= hand.plenty:
        yield Reason("strong", _("You have {n} trump, which should win plenty of tricks.", n=n))
    elif hand.is_sound:
        yield Reason(
            "strong", _("You have {n} trump, and {q} of them are queens.", n=n, q=hand.queens)
        )
    elif n:
        for idea, text in _for_a_thin_pick(hand):
            yield Reason(idea, text, serves_plan=False)


def close_pick(hand: Strength) -> str:
    """What speaks against a pick, and then what tips it. Empty if the cards do not show it."""
    n = len(hand.trump)
    if hand.would_be_alone or not n:
        return ""
    if hand.is_sound:
        text = _("It is close: you lack the top queen, but have {n} trump.", n=n)
        return "" if "QC" in hand.view.hand else text
    if hand.queens > 1:
        return _("It is close: only {n} trump, but {q} are queens.", n=n, q=hand.queens)
    passed = len(hand.view.declined)
    if n + 2 < hand.plenty and passed >= hand.view.terms.players / 2:
        return _(
            "It is close: only {n} trump, but {count} passes suggest trump in the blind.",
            n=n,
            count=passed,
        )
    if hand.to_bury >= HEAD_START and n + 2 >= hand.plenty:
        return _("It is close: only {n} trump, but {bury} points to bury.", n=n, bury=hand.to_bury)
    return _("It is close: only {n} trump, but the blind may bring more.", n=n)


def close_pass(hand: Strength) -> str:
    """What speaks for a pick, and then what it lacks. Empty if the cards do not show it."""
    n = len(hand.trump)
    if hand.would_be_alone and n + 1 >= hand.plenty:
        return _("It is close: {n} trump, but the jack of diamonds means no partner.", n=n)
    if hand.is_sound or not n:
        return ""
    if hand.queens > 1:
        return _("It is close: you have {q} queens, but only {n} trump.", n=n, q=hand.queens)
    if n + 1 == hand.plenty:
        return _("It is close: you have {n} trump, but fewer than two queens.", n=n)
    if hand.to_bury >= HEAD_START:
        return _("It is close: {bury} points to bury, but only {n} trump.", n=n, bury=hand.to_bury)
    return _("It is close: the blind may help, but you have only {n} trump.", n=n)


def to_go_alone(view: SheepheadView) -> str:
    hand = Strength(view)
    return _("Your {n} trump may well take 61 points with no partner.", n=len(hand.trump))


def _for_a_thin_pick(hand: Strength) -> Iterator[tuple[str, str]]:
    view, n = hand.view, len(hand.trump)
    house, passed = view.terms.house, len(view.declined)
    if hand.queens > 1:
        yield (
            "queens",
            _("Your {n} queens are high trump, which makes up for having few.", n=hand.queens),
        )
    if passed >= view.terms.players / 2:
        yield (
            "passes",
            _(
                "{n} players passed, likely lacking trump, so the blind may hold some.",
                n=passed,
            ),
        )
    yield from _for_a_rich_bury(hand)
    if view.terms.players == 4:
        yield "even sides", _("With four players the sides are even, so {n} trump may do.", n=n)
    if not house.loss_doubles:
        yield "cheap loss", _("A lost pick does not pay double here, so {n} trump may do.", n=n)
    if n > 1 and "QC" in view.hand:
        yield (
            "top queen",
            _("Your {n} trump include the queen of clubs, which nothing can beat.", n=n),
        )
    if n > 1 and not passed:
        yield (
            "first lead",
            _("You would lead first, so your {n} trump can draw theirs at once.", n=n),
        )
    if n + 1 == hand.plenty:
        yield "blind", _("You have {n} trump, and the blind often brings another.", n=n)
    if passed == view.terms.players - 1 and house.all_pass is AllPass.LEASTER:
        yield (
            "leaster",
            _("A pass would start a leaster, where your trump may win unwanted points."),
        )


def _for_a_rich_bury(hand: Strength) -> Iterator[tuple[str, str]]:
    """Points to bury do not make a pick by themselves."""
    n, bury = len(hand.trump), hand.to_bury
    if bury < HEAD_START:
        return
    if "QC" in hand.view.hand:
        text = _("Your queen of clubs is a sure trick, and you can bury {bury} points.", bury=bury)
        yield "bury", text
    elif n + 2 >= hand.plenty:
        text = _(
            "Besides {n} trump, you have {bury} points to bury, a start toward 61.", n=n, bury=bury
        )
        yield "bury", text


def to_pass(view: SheepheadView) -> Iterator[Reason]:
    hand = Strength(view)
    n = len(hand.trump)
    alone = Reason(
        "no partner",
        _("You hold the jack of diamonds, so you would have no partner."),
        serves_plan=False,
    )
    if hand.would_be_alone and n + 1 >= hand.plenty:
        yield alone
    if not n:
        yield Reason("weak", _("You have no trump at all."))
    elif n + 1 < hand.plenty:
        yield Reason("weak", _("You have only {n} trump, too few to control the hand.", n=n))
    elif not hand.is_sound:
        yield Reason("weak", _("You have {n} trump, but fewer than two queens.", n=n))
    elif "QC" not in view.hand:
        yield Reason("outranked", _outranked(view), serves_plan=False)
    if hand.would_be_alone and n + 1 < hand.plenty:
        yield alone


def _outranked(view: SheepheadView) -> str:
    best = Strength(view).trump[-1]
    return ngettext(
        "Even your best trump loses to {count} card that others may hold.",
        "Even your best trump loses to {count} cards that others may hold.",
        sum(view.pack.beats(card, best) for card in view.outstanding),
    )


def to_double(view: SheepheadView) -> Iterator[Reason]:
    """To crack, or to recrack."""
    hand = Strength(view)
    n, is_picker = len(hand.trump), view.seat == view.picker
    if (tops := len(TOP_THREE.intersection(view.hand))) > 1:
        text = _("You hold {n} of the three highest trump, which should win tricks.", n=tops)
        yield Reason("queens", text, False)
    if not is_picker and n and view.awaited and not view.pack.of_suit(view.hand, view.awaited):
        yield Reason(
            "void", _("You have none of the called suit, so you may trump the called card."), False
        )
    if n + (1 if is_picker else 2) >= hand.plenty:
        yield Reason(
            "length", _("You hold {n} trump, which leaves fewer for the other side.", n=n), False
        )
    if is_picker and (buried := view.pack.points(view.buried)) >= HEAD_START:
        yield Reason(
            "bury", _("You have buried {n} points, a good start toward 61.", n=buried), False
        )
    if not is_picker and view.terms.house.loss_doubles:
        yield Reason(
            "odds", _("A losing picker pays double, so a crack gains more than it risks."), False
        )


def not_to_double(view: SheepheadView) -> Iterator[Reason]:
    hand = Strength(view)
    n, is_picker = len(hand.trump), view.seat == view.picker
    if view.went_alone and not is_picker:
        yield Reason(
            "alone", _("The picker chose to go alone, and so probably has the top trump."), False
        )
    if is_picker:
        yield Reason(
            "cracked",
            _("A crack shows strong trump against you, and a recrack would double any loss."),
            False,
        )
    elif not n:
        yield Reason(
            "weak",
            _("With no trump you can hardly hurt the picker, so do not double the stake."),
            False,
        )
    elif not hand.is_sound:
        yield Reason(
            "weak",
            _("A crack needs a hand fit to pick on, and you have only {n} trump.", n=n),
            False,
        )
    if n and not any(card == "QC" for card in (*view.hand, *view.buried)):
        yield Reason("outranked", _outranked(view), False)
