"""Why to pick or pass, and why to crack, recrack or let the stake be."""

from collections.abc import Iterator

from msgspec import Struct

from audiogame.coach.contract import Reason
from audiogame.engine.cards import Cards, Suit, without
from audiogame.games.sheephead.house import AllPass, Partner
from audiogame.games.sheephead.model import BLIND_SIZE, JACK, SheepheadView
from audiogame.narration.words import _, ngettext

TRUMP_NEEDED = {3: 7, 4: 4, 5: 5, 6: 5}
"""How many trump make a pick, by the number of players. With two queens, one fewer will do."""
RELIABLE = ("strong", "weak", "no partner", "passes")
"""The ideas for a pick or a pass that the search usually agrees with."""
TOP_THREE = frozenset(("QC", "QS", "QH"))
HEAD_START = 14
"""Points in the bury that make up for a thin pick."""


class HandStrength(Struct, frozen=True):
    """One seat's hand, measured as a player does before picking or cracking."""

    view: SheepheadView

    @property
    def trump(self) -> Cards:
        """The trump in the hand, the weakest first."""
        return self.view.pack.of_suit(self.view.as_tabled.hand, Suit.TRUMP)

    @property
    def queens(self) -> int:
        """How many queens the hand has."""
        return sum(card.rank == "Q" for card in self.view.hand)

    @property
    def points_to_bury(self) -> int:
        """The most points that two of its fail cards could put in the bury."""
        worth = sorted(self.view.pack.points([c]) for c in without(self.view.hand, self.trump))
        return sum(worth[-BLIND_SIZE:])

    @property
    def trump_needed(self) -> int:
        """How many trump make a pick at this table, without two queens."""
        return TRUMP_NEEDED[self.view.terms.players]

    @property
    def is_a_pick(self) -> bool:
        """Whether the lessons' rule of thumb says to pick on it."""
        return len(self.trump) + (self.queens > 1) >= self.trump_needed

    @property
    def would_be_alone(self) -> bool:
        """Whether it holds the partner's jack, so that a pick would have no partner."""
        return JACK in self.view.hand and self.view.terms.house.partner_by is Partner.JACK


def to_pick(view: SheepheadView) -> Iterator[Reason]:
    """The reasons to pick on this hand, the best first."""
    hand = HandStrength(view)
    n = len(hand.trump)
    if hand.would_be_alone and hand.is_a_pick:
        yield Reason("strong", to_go_alone(view), serves_plan=False)
    elif hand.is_a_pick and n >= hand.trump_needed:
        yield Reason("strong", _("You have {n} trump, which should win plenty of tricks.", n=n))
    elif hand.is_a_pick:
        yield Reason(
            "strong", _("You have {n} trump, and {q} of them are queens.", n=n, q=hand.queens)
        )
    elif n:
        for idea, text in _for_a_thin_pick(hand):
            yield Reason(idea, text, serves_plan=False)


def close_pick(hand: HandStrength) -> str:
    """A sentence for a narrow pick: what speaks against it, and what tips it.

    It is empty if the cards do not show why.
    """
    n = len(hand.trump)
    if hand.would_be_alone or not n:
        return ""
    if hand.is_a_pick:
        text = _("It is close: you lack the queen of clubs, but have {n} trump.", n=n)
        return "" if "QC" in hand.view.hand else text
    if hand.queens > 1:
        return _("It is close: only {n} trump, but {q} are queens.", n=n, q=hand.queens)
    passed = len(hand.view.declined)
    if hand.points_to_bury >= HEAD_START and n + 2 >= hand.trump_needed:
        return _(
            "It is close: only {n} trump, but {bury} points to bury.", n=n, bury=hand.points_to_bury
        )
    if passed >= hand.view.terms.players / 2:
        return _(
            "It is close: only {n} trump, but {count} passes suggest trump in the blind.",
            n=n,
            count=passed,
        )
    if "QC" in hand.view.hand:
        return _("It is close: only {n} trump, but you hold the queen of clubs.", n=n)
    return _("It is close: only {n} trump, but the blind may bring more.", n=n)


def close_pass(hand: HandStrength) -> str:
    """A sentence for a narrow pass: what speaks for a pick, and what the hand lacks.

    It is empty if the cards do not show why.
    """
    n = len(hand.trump)
    if hand.would_be_alone and n + 1 >= hand.trump_needed:
        return _("It is close: {n} trump, but the jack of diamonds means no partner.", n=n)
    if hand.is_a_pick or not n:
        return ""
    if hand.queens > 1:
        return _("It is close: you have {q} queens, but only {n} trump.", n=n, q=hand.queens)
    if n + 1 == hand.trump_needed:
        return _("It is close: you have {n} trump, but fewer than two queens.", n=n)
    if hand.points_to_bury >= HEAD_START:
        return _(
            "It is close: {bury} points to bury, but only {n} trump.", n=n, bury=hand.points_to_bury
        )
    return _("It is close: the blind may help, but you have only {n} trump.", n=n)


def to_go_alone(view: SheepheadView) -> str:
    """The sentence that says that this hand is strong enough to need no partner."""
    hand = HandStrength(view)
    return _("Your {n} trump may well take 61 points with no partner.", n=len(hand.trump))


def _for_a_thin_pick(hand: HandStrength) -> Iterator[tuple[str, str]]:
    """The idea and the sentence for each thing that makes up for too few trump, the best first."""
    view, n = hand.view, len(hand.trump)
    house, passed = view.terms.house, len(view.declined)
    if hand.queens > 1:
        yield "queens", _("Your {n} queens are among the highest trump.", n=hand.queens)
    elif "QC" in view.hand:
        yield "top queen", _("Your queen of clubs is a sure trick.")
    if n + 1 == hand.trump_needed:
        yield "blind", _("You have {n} trump, and the blind often brings another.", n=n)
    if hand.points_to_bury >= HEAD_START:
        yield "bury", _("You can bury {n} points, a start toward 61.", n=hand.points_to_bury)
    if passed >= view.terms.players / 2:
        yield "passes", _("{n} passes suggest weak opponents, and trump in the blind.", n=passed)
    if view.terms.players == 4 and not hand.would_be_alone:
        yield "even sides", _("With four players, the sides are even.")
    if not house.loss_doubles:
        yield "cheap loss", _("A lost pick does not pay double here.")
    if n > 1 and not passed:
        yield "first lead", _("You lead first, so you can draw trump at once.")
    if passed == view.terms.players - 1 and house.all_pass is AllPass.LEASTER:
        yield "leaster", _("A pass starts a leaster, where trump wins unwanted points.")


def to_pass(view: SheepheadView) -> Iterator[Reason]:
    """The reasons to pass this hand, the best first."""
    hand = HandStrength(view)
    n = len(hand.trump)
    alone = Reason(
        "no partner",
        _("You hold the jack of diamonds, so you would have no partner."),
        serves_plan=False,
    )
    if hand.would_be_alone and n + 1 >= hand.trump_needed:
        yield alone
    if not n:
        yield Reason("weak", _("You have no trump at all."))
    elif n + 1 < hand.trump_needed:
        yield Reason("weak", _("You have only {n} trump, too few to control the hand.", n=n))
    elif not hand.is_a_pick:
        yield Reason("weak", _("You have {n} trump, but fewer than two queens.", n=n))
    elif "QC" not in view.hand:
        yield Reason("outranked", _outranked(view), serves_plan=False)
    if hand.would_be_alone and n + 1 < hand.trump_needed:
        yield alone


def _outranked(view: SheepheadView) -> str:
    best = HandStrength(view).trump[-1]
    return ngettext(
        "Even your best trump loses to {count} card that others may hold.",
        "Even your best trump loses to {count} cards that others may hold.",
        sum(view.pack.beats(card, best) for card in view.outstanding),
    )


def to_double(view: SheepheadView) -> Iterator[Reason]:
    """The reasons to double the stake, by a crack or a recrack."""
    hand = HandStrength(view)
    n, is_picker = len(hand.trump), view.seat == view.picker
    if (tops := len(TOP_THREE.intersection(view.hand))) > 1:
        text = _("You hold {n} of the three highest trump, which should win tricks.", n=tops)
        yield Reason("queens", text, serves_plan=False)
    if not is_picker and n and view.awaited and not view.pack.of_suit(view.hand, view.awaited):
        yield Reason(
            "void",
            _("You have none of the called suit, so you may trump the called card."),
            serves_plan=False,
        )
    called = view.pack.of_suit(view.hand, view.awaited) if view.awaited else ()
    if not is_picker and len(called) > 1:
        text = _("You hold {n} of the called suit, so a friend may well trump it.", n=len(called))
        yield Reason("a friend's void", text, serves_plan=False)
    if n + (1 if is_picker else 2) >= hand.trump_needed:
        yield Reason(
            "length",
            _("You hold {n} trump, which leaves fewer for the other side.", n=n),
            serves_plan=False,
        )
    if is_picker and (buried := view.pack.points(view.buried)) >= HEAD_START:
        yield Reason(
            "bury",
            _("You have buried {n} points, a good start toward 61.", n=buried),
            serves_plan=False,
        )
    if not is_picker and view.terms.house.loss_doubles:
        yield Reason(
            "odds",
            _("A losing picker pays double, so a crack needs only a fair chance."),
            serves_plan=False,
        )


def not_to_double(view: SheepheadView) -> Iterator[Reason]:
    """The reasons not to crack, or not to recrack."""
    hand = HandStrength(view)
    n, is_picker = len(hand.trump), view.seat == view.picker
    if view.went_alone and not is_picker:
        yield Reason(
            "alone",
            _("The picker chose to go alone, and so probably has the top trump."),
            serves_plan=False,
        )
    if is_picker:
        yield Reason(
            "cracked",
            _("A crack shows strong trump against you, and a recrack would double any loss."),
            serves_plan=False,
        )
    elif not n:
        yield Reason(
            "weak",
            _("With no trump you can hardly hurt the picker, so do not double the stake."),
            serves_plan=False,
        )
    elif not hand.is_a_pick:
        yield Reason(
            "weak",
            _(
                "Double the stake only with plenty of trump, and you have just {n}.",
                n=n,
            ),
            serves_plan=False,
        )
    if n and not any(card == "QC" for card in (*view.hand, *view.buried)):
        yield Reason("outranked", _outranked(view), serves_plan=False)
