"""Choosing the purpose that makes one card the better, and then the fact that serves it."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import islice

from audiogame.coach.advice import HINT_WORDS
from audiogame.coach.contract import Comparison, Reason
from audiogame.games.spades.coach import bidding, ducking, following, leading, nils
from audiogame.games.spades.coach.ending import ends_alike, last_tricks_won
from audiogame.games.spades.coach.outlooks import gains
from audiogame.games.spades.coach.pair import Pair
from audiogame.games.spades.coach.plans import (
    Aim,
    needs_tricks,
    still_needed,
    suit_to_trump,
)
from audiogame.games.spades.coach.sameness import SLIGHT
from audiogame.games.spades.coach.thumb import lesson_rule
from audiogame.games.spades.model import Outcome, SpadesView
from audiogame.narration.words import _

NOISE = 1.0
"""In points. A gain or a loss of no more than this may be the luck of the sample."""
FEW_BID = 10
"""Bids that total no more than this leave tricks over, which somebody must take as bags."""
UNLIKELY = 0.4
"""A smaller chance than this may be called unlikely."""
BID_WORDS, CARD_WORDS, THUMB_WORDS = 2, 5, 4
"""As in "Bid 3", "Play the 2 of clubs" and "By rule of thumb"."""


class Purpose(Enum):
    """What a card can be played for. Each has the name of the plan that is made for it."""

    NIL = auto()
    COVER = auto()
    BREAK_NIL = auto()
    CONTRACT = auto()
    SET = auto()
    AVOID_BAGS = auto()
    GIVE_BAGS = auto()


_OF_THE_PLAN = {purpose.name.lower(): purpose for purpose in Purpose} | {
    Aim.TRUMP: Purpose.CONTRACT,
    Aim.LONG_SPADES: Purpose.CONTRACT,
}
_FOR_BAGS = Purpose.AVOID_BAGS, Purpose.GIVE_BAGS
_ALIKE = (Purpose.CONTRACT, Purpose.SET), _FOR_BAGS
_SHOWN_BY = {
    Purpose.NIL: Outcome.NIL_MADE,
    Purpose.COVER: Outcome.NIL_MADE,
    Purpose.BREAK_NIL: Outcome.THEIR_NIL_BROKEN,
    Purpose.CONTRACT: Outcome.MADE,
    Purpose.SET: Outcome.THEY_ARE_SET,
    Purpose.AVOID_BAGS: Outcome.BAG,
    Purpose.GIVE_BAGS: Outcome.THEIR_BAG,
}


def reasons(c: Comparison[SpadesView]) -> Iterator[Reason]:
    """Those that fit in a hint, after the lesson's rule where the move breaks one."""
    rule = lesson_rule(c.scene)
    exception = (
        rule.exception if rule and c.rival in rule.moves and c.move not in rule.moves else ""
    )
    room = HINT_WORDS - len(exception.split()) - (0 if c.found else THUMB_WORDS)
    room -= BID_WORDS if c.view.bidding else CARD_WORDS
    found = bidding.reasons(c) if c.view.bidding else _for_a_card(c, bool(exception))
    fitting = (reason for reason in found if len(reason.text.split()) <= room)
    # A card gets one reason, since a second would often pull toward another purpose.
    return fitting if c.view.bidding else islice(fitting, 1)


def _for_a_card(c: Comparison[SpadesView], is_exception: bool) -> Iterator[Reason]:
    if ends_alike(c):
        return
    pair, planned = Pair(c), _OF_THE_PLAN.get(c.plan.name)
    for purpose in _purposes(c, planned):
        if not (fact := _fact(pair, purpose)):
            continue
        if purpose is planned and (is_exception or _follows_the_route(c.plan.name, pair)):
            yield Reason(fact, fact)
            continue
        yield Reason(fact, " ".join((_in_place_of_the_aim(c, purpose), fact)), serves_plan=False)
        if not is_exception:
            yield Reason(fact, fact, serves_plan=False)


def _purposes(c: Comparison[SpadesView], planned: Purpose | None) -> list[Purpose]:
    """Those that the move may serve, the plan's first unless the search finds a far larger gain."""
    open_to_it = _open_purposes(c.view)
    wanted = Purpose.CONTRACT if needs_tricks(c.view) else Purpose.AVOID_BAGS
    around_a_nil = planned in (Purpose.COVER, Purpose.BREAK_NIL)
    habitual = [p for p in open_to_it if p is planned or (around_a_nil and p is wanted)]
    if not c.outlooks:
        return habitual
    worth = _worth(c, planned, open_to_it)
    most = max(worth.values(), default=0.0)
    purposes = sorted(
        (p for p in worth if worth[p] > max(most / 4, NOISE)), key=lambda p: -worth[p]
    )
    others = [purpose for purpose in purposes if purpose is not planned]
    if planned in worth and worth[planned] >= -NOISE:
        is_first = worth[planned] >= most / 3 or not others
        purposes = [planned, *others] if is_first else [*others, planned]
    # A sound habit is still worth giving where the search has little against it.
    assert c.found
    is_close = c.found[c.move].value - c.found[c.rival].value < SLIGHT
    sound = (p for p in habitual if is_close or worth.get(p, 0.0) > -SLIGHT)
    return list(dict.fromkeys((*purposes, *sound)))


def _worth(
    c: Comparison[SpadesView], planned: Purpose | None, open_to_it: list[Purpose]
) -> dict[Purpose, float]:
    """What the move gains for each purpose.

    Two that call for the same play are counted as one, so that hints do not waver between them.
    """
    assert c.outlooks
    gained = gains(c.view, *c.outlooks)
    worth = {purpose: gained[_SHOWN_BY[purpose]] for purpose in open_to_it}
    for first, second in _ALIKE:
        if first in worth and second in worth:
            is_idle = first is Purpose.CONTRACT and not needs_tricks(c.view)
            is_slight = first is Purpose.AVOID_BAGS and worth[first] < worth[second] / 3
            if second is planned or (first is not planned and (is_idle or is_slight)):
                worth[second] += worth.pop(first)
            else:
                worth[first] += worth.pop(second)
    return worth


def _open_purposes(view: SpadesView) -> list[Purpose]:
    ours, theirs = view.ours, view.theirs
    if view.seat in ours.live_nils:
        return [Purpose.NIL]
    is_open = {
        Purpose.COVER: bool(ours.live_nils),
        Purpose.BREAK_NIL: bool(theirs.live_nils),
        Purpose.CONTRACT: ours.in_doubt and ours.counts(view.seat),
        Purpose.SET: theirs.in_doubt,
        Purpose.AVOID_BAGS: not ours.is_set or not ours.counts(view.seat),
        Purpose.GIVE_BAGS: not theirs.is_set,
    }
    return [purpose for purpose in is_open if is_open[purpose]]


def _fact(pair: Pair, purpose: Purpose) -> str:
    if pair.it.is_equal_to(pair.rival) or _keeps_in_vain(pair, purpose):
        return ""
    match purpose:
        case Purpose.COVER:
            return nils.to_cover(pair)
        case Purpose.BREAK_NIL:
            return nils.to_break(pair)
        case Purpose.CONTRACT | Purpose.SET:
            if pair.trick.plays and pair.partner_is_winning and not pair.partner_wants_tricks:
                return ""
            return following.to_win(pair) if pair.trick.plays else leading.to_win(pair)
    if purpose in _FOR_BAGS and not _can_be_for_bags(pair):
        return ""
    return ducking.to_lose(pair)


def _keeps_in_vain(p: Pair, purpose: Purpose) -> bool:
    """Whether the card's only merit would lie in a later trick, where it can have none."""
    if not p.trick.plays:
        return False
    wants_to_win = purpose in (Purpose.CONTRACT, Purpose.SET, Purpose.COVER)
    saves_a_winner = wants_to_win and p.rival.overtakes and (p.is_lower or not p.it.overtakes)
    if saves_a_winner and p.same_suit and p.it.above == p.rival.above:
        return True  # They will be equals once this trick ends.
    if len(p.view.hand) != 2:
        return False
    if p.it.overtakes or p.rival.overtakes:
        return saves_a_winner and not last_tricks_won(p.it)
    gain = last_tricks_won(p.it) - last_tricks_won(p.rival)
    return gain <= 0 if wants_to_win else gain >= 0


def _can_be_for_bags(p: Pair) -> bool:
    """Bags explain no card that neglects a partner's nil, or that tries for a needed trick."""
    if p.view.ours.live_nils and not p.partner_needs_no_cover:
        return False
    if not needs_tricks(p.view):
        return True
    if p.trick.plays:
        return not p.it.overtakes or (p.is_lower and not p.is_last)
    return not p.it.is_top


def _follows_the_route(plan: str, p: Pair) -> bool:
    """Whether the card has to do with the plan's own way to its tricks."""
    if plan == Aim.LONG_SPADES:
        return p.it.is_spade or (p.rival.is_spade and bool(p.trick.plays))
    if plan == Aim.TRUMP:
        short = suit_to_trump(p.view)
        if p.it.trumps:
            return p.trick.led is short and p.it.overtakes
        return p.it.suit is short and not p.same_suit and p.shortens
    return True


def _in_place_of_the_aim(c: Comparison[SpadesView], purpose: Purpose) -> str:
    """What the card is for, where that is not the plan's aim."""
    view = c.view
    if view.ours.live_nils and purpose in (Purpose.CONTRACT, Purpose.SET):
        return _beside_a_nil(Pair(c))
    match purpose:
        case Purpose.CONTRACT:
            return still_needed(view)
        case Purpose.SET:
            return _("You may yet set them.")
        case Purpose.BREAK_NIL:
            return _("Try to break their nil.")
        case Purpose.GIVE_BAGS:
            return _("Let them collect bags.")
    return _why_bags_matter(c)


def _beside_a_nil(p: Pair) -> str:
    """For a card that is played for tricks, while the plan is to protect a partner's nil."""
    if p.partner_needs_no_cover:
        return _("{partner} needs no cover, so seek tricks.", **p.words)
    if p.is_ahead and (p.it.is_top or p.it.trumps or not p.partner_is_to_play):
        return _("It covers {partner}, and seeks a trick.", **p.words)
    return _("Despite {partner}'s nil, play for tricks.", **p.words)


def _why_bags_matter(c: Comparison[SpadesView]) -> str:
    """By what the player can count, since they cannot see what the search expects."""
    view, left = c.view, len(c.view.hand)
    if view.ours.live_nils:
        return _("{partner} needs no cover, so avoid bags.", partner=c.scene.name(view.partner))
    if needs_tricks(view):
        if 3 * view.ours.needs <= left:
            return _("Needing just {n} of {left}, mind your bags.", n=view.ours.needs, left=left)
        if (total := sum(view.bids.values())) <= FEW_BID:
            return _("The bids total only {n}, so bags threaten.", n=total)
        return _("You still need tricks, but bags cost too.")
    is_unlikely = c.outlooks and all(o.chances[Outcome.THEY_ARE_SET] < UNLIKELY for o in c.outlooks)
    if c.plan.name == Aim.SET and is_unlikely and 2 * (n := view.theirs.spare + 1) > left:
        return _("A set is unlikely, needing {n} of {left} tricks. Avoid bags.", n=n, left=left)
    if not view.ours.needs:
        return _("Your contract is made, so avoid bags.")
    return _("Avoid bags here.")
