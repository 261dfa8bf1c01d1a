"""Why one move is better than another: the purpose that it serves, and the fact that shows it."""

from collections.abc import Iterator
from enum import Enum, auto

from audiogame.coach.advice import HINT_WORDS
from audiogame.coach.contract import Comparison, Reason
from audiogame.games.spades.coach import before_play, bidding, ducking, following, leading, nils
from audiogame.games.spades.coach.ending import last_tricks_won, left_with_only_spades
from audiogame.games.spades.coach.lesson_rules import lesson_rule
from audiogame.games.spades.coach.outlooks import gains
from audiogame.games.spades.coach.pair import CardPair
from audiogame.games.spades.coach.plans import (
    Aim,
    needs_tricks,
    still_needed,
    suit_to_trump,
    to_set_them,
    why_extra_tricks,
    why_tricks_are_bags,
)
from audiogame.games.spades.coach.sameness import SLIGHT
from audiogame.games.spades.model import BLIND, EXCHANGE, Outcome, SpadesView
from audiogame.narration.words import _, together, word_count

NOISE = 1.0
"""In points. A gain or a loss of no more than this may be the luck of the sample."""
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
    EXTRA = auto()


_OF_THE_PLAN = {purpose.name.lower(): purpose for purpose in Purpose} | {
    Aim.TRUMP: Purpose.CONTRACT,
    Aim.LONG_SPADES: Purpose.CONTRACT,
}
_FOR_BAGS = Purpose.AVOID_BAGS, Purpose.GIVE_BAGS
_FOR_TRICKS = Purpose.CONTRACT, Purpose.SET, Purpose.EXTRA
_UNEXPECTED_AIMS = Aim.AVOID_BAGS, Aim.GIVE_BAGS
"""A hint for one of these makes no sense without the aim, so its reason must leave room for it."""
_SHOWN_BY = {
    Purpose.NIL: Outcome.NIL_MADE,
    Purpose.COVER: Outcome.NIL_MADE,
    Purpose.BREAK_NIL: Outcome.THEIR_NIL_BROKEN,
    Purpose.CONTRACT: Outcome.MADE,
    Purpose.SET: Outcome.THEY_ARE_SET,
    Purpose.AVOID_BAGS: Outcome.BAG,
    Purpose.GIVE_BAGS: Outcome.THEIR_BAG,
    Purpose.EXTRA: Outcome.BAG,
}


def reasons(c: Comparison[SpadesView]) -> list[Reason]:
    """Why the move is better than its rival, in words that fit into a hint.

    A card gets one reason, since a second would often pull toward another purpose.
    """
    if c.view.phase == BLIND:
        return [before_play.for_blind_or_look(c)]
    if c.view.phase == EXCHANGE:
        return before_play.for_a_gift(c)
    rule = lesson_rule(c.scene)
    exception = (
        rule.exception if rule and c.rival in rule.moves and c.move not in rule.moves else ""
    )
    room = HINT_WORDS - word_count(exception) - (0 if c.found else THUMB_WORDS)
    if c.view.bidding:
        return [each for each in bidding.reasons(c) if word_count(each.text) <= room - BID_WORDS]
    for reason in _for_a_card(c, bool(exception)):
        needs_aim = reason.serves_plan and not exception and c.plan.name in _UNEXPECTED_AIMS
        said = together(c.plan.aim, reason.text) if needs_aim else reason.text
        if word_count(said) <= room - CARD_WORDS:
            return [reason]
    return []


def _for_a_card(c: Comparison[SpadesView], is_exception: bool) -> Iterator[Reason]:
    """The ways to explain a card, the best first. One outside the plan says what it is for."""
    pair, planned = CardPair(c), _OF_THE_PLAN.get(c.plan.name)
    nil_is_safe = planned is Purpose.COVER and pair.partner_needs_no_cover
    for purpose in _purposes(c, planned):
        is_off_plan = not (purpose is planned or nil_is_safe)
        flaws = sum((_is_middling(pair, purpose), is_off_plan))
        for fact in _wordings(pair, purpose):
            if purpose in _FOR_BAGS and _wins_by_choice(pair):
                text = f"{_why_shed_a_winner(c.view)} {fact}"
                yield Reason(fact, text, serves_plan=False, flaws=flaws)
            elif purpose is not planned:
                if lead_in := _in_place_of_the_aim(pair, purpose):
                    yield Reason(fact, f"{lead_in} {fact}", serves_plan=False, flaws=flaws)
            elif is_exception or _fits_the_plan(c.plan.name, pair, fact):
                yield Reason(fact, fact, flaws=flaws)
            else:
                yield Reason(fact, f"{still_needed(c.view)} {fact}", serves_plan=False, flaws=flaws)
                yield Reason(fact, fact, serves_plan=False, flaws=flaws)


def _is_middling(p: CardPair, purpose: Purpose) -> bool:
    """Whether the card is neither as high nor as low as it could be, which is hard to learn from.

    Of losing equals, that is the lower one if the point is to play high, and else the higher.
    """
    it, for_tricks = p.it, purpose in _FOR_TRICKS
    if purpose in (Purpose.NIL, *_FOR_BAGS) and not p.is_ahead:
        return not it.is_highest_loser
    is_stronger = p.is_higher if p.same_suit else it.share_beaten > p.rival.share_beaten
    plays_high = is_stronger and (p.same_suit or not for_tricks)
    equals = [each for each in it.others if it.is_equal_to(each) and not p.is_ahead]
    if any((each.strength > it.strength) == plays_high for each in equals):
        return True
    if for_tricks and not p.trick.plays:
        return not (it.is_top or it.is_cheapest or leading.can_force_out(it))
    return not (it.is_cheapest or it.is_highest or (not p.is_ahead and it.is_highest_loser))


def _wordings(p: CardPair, purpose: Purpose) -> Iterator[str]:
    """The fact that serves a purpose, from its fullest wording to its shortest."""
    if not (fact := _fact(p, purpose)):
        return
    gives_up_the_trick = bool(p.trick.plays) and p.rival.overtakes and not p.it.overtakes
    if gives_up_the_trick and purpose not in (Purpose.COVER, Purpose.BREAK_NIL):
        discard = following.which_discard if purpose in _FOR_TRICKS else ducking.which_discard
        if which := discard(p):
            yield f"{fact} {which}"
    is_a_low_lead = not (p.trick.plays or p.same_suit or p.it.is_top)
    if purpose in _FOR_TRICKS and is_a_low_lead:
        why_not = leading.avoiding_a_trump(p)
        if why_not and why_not != fact:
            yield f"{why_not} {fact}"
    yield fact
    takes_the_trick = bool(p.trick.plays) and p.it.overtakes and not p.rival.overtakes
    if takes_the_trick and purpose in _FOR_TRICKS and p.it.is_unbeatable:
        yield _("It is sure to win.")
    if gives_up_the_trick and purpose in _FOR_BAGS and not p.partner_is_winning:
        yield _("Let this trick go.")


def _purposes(c: Comparison[SpadesView], planned: Purpose | None) -> list[Purpose]:
    """The purposes that the move may serve, in the order in which to try them.

    The plan's comes first, unless the search finds a far larger gain in another.
    """
    open_to_it = _open_purposes(c.view)
    otherwise = Purpose.AVOID_BAGS if c.view.house.bag_penalty else Purpose.EXTRA
    wanted = Purpose.CONTRACT if needs_tricks(c.view) else otherwise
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
    for first, second in _FOR_TRICKS[:2], _FOR_BAGS:
        if first in worth and second in worth:
            is_idle = first is Purpose.CONTRACT and not needs_tricks(c.view)
            is_slight = first is Purpose.AVOID_BAGS and worth[first] < worth[second] / 3
            if second is planned or (first is not planned and (is_idle or is_slight)):
                worth[second] += worth.pop(first)
            else:
                worth[first] += worth.pop(second)
    return worth


def _open_purposes(view: SpadesView) -> list[Purpose]:
    """The purposes that can still change the score."""
    ours, theirs, has_penalty = view.ours, view.theirs, view.house.bag_penalty
    if view.seat in ours.live_nils:
        return [Purpose.NIL]
    is_open = {
        Purpose.COVER: bool(ours.live_nils),
        Purpose.BREAK_NIL: bool(theirs.live_nils),
        Purpose.CONTRACT: ours.in_doubt and ours.counts(view.seat),
        Purpose.SET: theirs.in_doubt,
        Purpose.AVOID_BAGS: has_penalty and (not ours.is_set or not ours.counts(view.seat)),
        Purpose.GIVE_BAGS: has_penalty and not theirs.is_set,
        Purpose.EXTRA: not (has_penalty or needs_tricks(view) or (ours.is_set and theirs.is_set)),
    }
    return [purpose for purpose in is_open if is_open[purpose]]


def _fact(pair: CardPair, purpose: Purpose) -> str:
    """The fact that makes the card better than its rival for a purpose. Empty if none does."""
    if pair.it.is_equal_to(pair.rival) or _keeps_in_vain(pair, purpose):
        return ""
    match purpose:
        case Purpose.COVER:
            return nils.to_cover(pair)
        case Purpose.BREAK_NIL:
            return nils.to_break(pair)
        case Purpose.CONTRACT | Purpose.SET | Purpose.EXTRA:
            if pair.trick.plays and pair.partner_is_winning and not pair.partner_wants_tricks:
                return ""
            if purpose is not Purpose.EXTRA and _is_out_of_reach(pair, purpose):
                return ""
            return following.to_win(pair) if pair.trick.plays else leading.to_win(pair)
    if purpose in _FOR_BAGS and not _can_be_for_bags(pair):
        return ""
    return ducking.to_lose(pair)


def _is_out_of_reach(p: CardPair, purpose: Purpose) -> bool:
    """Whether the purpose needs every trick that is left, and the card gives this one up."""
    needed = p.view.ours.needs if purpose is Purpose.CONTRACT else p.view.theirs.spare + 1
    is_lost = not (p.is_ahead or p.partner_is_winning or p.partner_is_to_play)
    return is_lost and needed >= len(p.view.hand)


def _keeps_in_vain(p: CardPair, purpose: Purpose) -> bool:
    """Whether the card's only merit would lie in a later trick, where it can have none."""
    if not p.trick.plays:
        return _neither_can_win_later(p)
    if purpose in _FOR_TRICKS and following.overtakes_in_vain(p):
        return False  # Its merit lies in this trick.
    wants_to_win = purpose in (*_FOR_TRICKS, Purpose.COVER)
    saves_a_winner = wants_to_win and p.rival.overtakes and (p.is_lower or not p.it.overtakes)
    if saves_a_winner and p.same_suit and p.it.above == p.rival.above:
        return True  # They will be equals once this trick ends.
    both_lose = not (p.it.overtakes or p.rival.overtakes)
    if (saves_a_winner or both_lose) and _neither_can_win_later(p):
        return True
    if len(p.view.hand) != 2:
        return False
    if not both_lose:
        return saves_a_winner and not last_tricks_won(p.it)
    gain = last_tricks_won(p.it) - last_tricks_won(p.rival)
    return gain <= 0 if wants_to_win else gain >= 0


def _neither_can_win_later(p: CardPair) -> bool:
    """Whether both cards are of side suits, which another seat must trump after this trick."""
    return not (p.it.is_spade or p.rival.is_spade) and left_with_only_spades(p.it) is not None


def _can_be_for_bags(p: CardPair) -> bool:
    """Whether bags can explain the card.

    They explain none that neglects a partner's nil, or that tries for a needed trick.
    """
    if p.view.ours.live_nils and not p.partner_needs_no_cover:
        return False
    if not needs_tricks(p.view):
        return True
    if p.trick.plays:
        return not p.it.overtakes or (p.rival.overtakes and p.is_lower)
    return not p.it.is_top


def _fits_the_plan(plan: str, p: CardPair, fact: str) -> bool:
    """Whether the card has to do with the plan's own way to its tricks."""
    if plan == Aim.LONG_SPADES:
        return p.it.is_spade and p.is_ahead
    if plan == Aim.TRUMP:
        short = suit_to_trump(p.view)
        if p.it.trumps:
            return p.trick.led is short and p.it.overtakes
        return p.it.suit is short and fact == leading.toward_a_void(p)
    return True


def _in_place_of_the_aim(p: CardPair, purpose: Purpose) -> str:
    """What the card is for, where that is not the plan's aim. Empty if no cause can be given."""
    view = p.view
    if purpose in _FOR_BAGS:
        return _why_bags_matter(p)
    if purpose is Purpose.BREAK_NIL:
        return _("Try to break their nil.")
    if purpose is Purpose.EXTRA:
        return why_extra_tricks() if p.partner_needs_no_cover or not view.ours.live_nils else ""
    if view.ours.live_nils and p.partner_needs_no_cover:
        return _("{partner} needs no cover here, so seek tricks.", **p.words)
    if purpose is Purpose.SET:
        return to_set_them(view)
    if view.ours.live_nils:
        return _("With {partner} on nil, the contract needs your tricks.", **p.words)
    return still_needed(view) if needs_tricks(view) else ""


def _why_bags_matter(p: CardPair) -> str:
    """Why to play for bags, from what the player can count. Empty if nothing shows it."""
    view, left = p.view, len(p.view.hand)
    ours = view.ours
    if needs_tricks(view):
        if ours.live_nils:
            return ""
        if ours.needs == 1 and p.partner_has_the_trick and p.partner_wants_tricks:
            return _("{partner}'s trick makes your contract, so avoid bags.", **p.words)
        if 3 * ours.needs > left:
            return ""
        return _("You need just {n} of {left} tricks, and more are bags.", n=ours.needs, left=left)
    if ours.is_set and ours.counts(view.seat):
        return _("Your contract is lost, so give them bags.")
    if ours.live_nils and not ours.needs:
        return _("{partner} needs no cover here, so avoid bags.", **p.words)
    return why_tricks_are_bags(view)


def _wins_by_choice(p: CardPair) -> bool:
    """Whether the card goes for a trick that another card could have left to the other side."""
    if not p.trick.plays:
        can_lose = not all(each.is_top for each in p.it.others)
        return p.it.is_top and not p.it.is_likely_trumped and can_lose
    can_lose = not (p.partner_has_the_trick or all(each.overtakes for each in p.it.others))
    return p.it.overtakes and can_lose


def _why_shed_a_winner(view: SpadesView) -> str:
    """What stands for the aim, when a seat that wants to lose tricks takes one on purpose."""
    if view.ours.is_set and view.ours.counts(view.seat):
        return _("To give them bags later, shed a winner now.")
    return _("To avoid bags later, shed a winner now.")
