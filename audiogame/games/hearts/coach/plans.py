"""What a seat is trying to do with its hand at Hearts. The most pressing matter makes the plan."""

from enum import StrEnum, auto

from audiogame.coach.contract import Plan
from audiogame.engine.cards import Cards, Suit
from audiogame.games.hearts.bots.jack import is_prized
from audiogame.games.hearts.coach import moon
from audiogame.games.hearts.coach.facts import ENOUGH_GUARDS, catchers, guards
from audiogame.games.hearts.model import JACK, PACK, QUEEN, HeartsView
from audiogame.narration.cards import suit_name, the_card, the_rank
from audiogame.narration.scene import Scene
from audiogame.narration.words import _, capital, ngettext

SHORT = 3
"""A suit that starts with no more cards than this is worth emptying."""


class PlanName(StrEnum):
    """The plans that a seat can have for its hand, as they appear in `Plan.name`."""

    FINISH = auto()
    SHOOT = auto()
    STOP_MOON = auto()
    PASS_QUEEN = auto()
    GUARD_QUEEN = auto()
    PASS_HIGH = auto()
    EMPTY_SUIT = auto()
    DROP_QUEEN = auto()
    LOSE_CATCHERS = auto()
    DODGE_QUEEN = auto()
    WIN_JACK = auto()
    DODGE_HEARTS = auto()


def plan(scene: Scene[HeartsView]) -> Plan:
    """The seat's plan now: first any moon, then the queen, the jack and the hearts."""
    view = scene.view
    if (seat := moon.threat(view)) is not None:
        name = scene.name(seat)
        aim = _("You want to stop {name}'s moon.", name=name)
        why = _("{name} has every point so far, and may shoot the moon.", name=name)
        return Plan(PlanName.STOP_MOON, aim, why)
    if moon.is_within_reach(view):
        why = _("Nobody else has a point, and your cards may be strong enough for the moon.")
        return Plan(PlanName.SHOOT, _("You want to take all 26 points."), why)
    if not view.playing:
        return _for_the_pass(view.hand)
    if QUEEN in view.hand:
        return _with_the_queen(view)
    return _without_the_queen(view)


def suit_to_empty(view: HeartsView) -> Suit | None:
    """The short suit to run out of, so as to discard the queen.

    It is clubs or diamonds, whichever was shorter as play began. It is None if neither was short,
    or the hand already has a void.
    """
    if any(not PACK.of_suit(view.hand, suit) for suit in PACK.suits):
        return None
    first_hand = (*view.hand, *(play.card for play in view.board.plays if play.seat == view.seat))
    lengths = {suit: len(PACK.of_suit(first_hand, suit)) for suit in (Suit.CLUBS, Suit.DIAMONDS)}
    if view.house.jack_of_diamonds and any(PACK.beats(c, JACK) or c == JACK for c in first_hand):
        del lengths[Suit.DIAMONDS]
    suit = min(lengths, key=lengths.__getitem__)
    return suit if lengths[suit] <= SHORT and PACK.of_suit(view.outstanding, suit) else None


def _for_the_pass(hand: Cards) -> Plan:
    if QUEEN in hand and len(guards(hand)) < ENOUGH_GUARDS:
        why = _("You hold the queen with fewer than three low spades to guard her.")
        return Plan(
            PlanName.PASS_QUEEN, _("You want to escape {queen}.", queen=_the_queen(hand)), why
        )
    if QUEEN in hand:
        why = ngettext(
            "You hold the queen, with {count} low spade to guard her.",
            "You hold the queen, with {count} low spades to guard her.",
            len(guards(hand)),
        )
        return Plan(
            PlanName.GUARD_QUEEN, _("You want to throw {queen} later.", queen=_the_queen(hand)), why
        )
    if catchers(hand):
        return Plan(
            PlanName.DODGE_QUEEN,
            _("You want to dodge {queen}.", queen=_the_queen(hand)),
            _why_catchers(hand),
        )
    why = _("You have no spade above the jack, so your danger is in the other suits.")
    return Plan(PlanName.PASS_HIGH, _("You want low cards and short suits."), why)


def _the_queen(hand: Cards) -> str:
    """With her suit, if the hint could just have named another queen."""
    has_another = any(card.rank == QUEEN.rank and card != QUEEN for card in hand)
    return the_card(QUEEN) if has_another else the_rank(QUEEN)


def _why_catchers(hand: Cards) -> str:
    card = capital(the_card(catchers(hand)[-1]))
    return _("{card} in your hand could win a trick with the queen in it.", card=card)


def _with_the_queen(view: HeartsView) -> Plan:
    if suit := suit_to_empty(view):
        suits = suit_name(suit)
        aim = _("You want to empty your {suits}, to throw the spade queen.", suits=suits)
        why = _("You hold the queen, and you are short of {suits}.", suits=suits)
        return Plan(PlanName.EMPTY_SUIT, aim, why)
    why = _("You hold the queen, and need a trick that someone else will win.")
    for suit in PACK.suits:
        if not PACK.of_suit(view.hand, suit) and PACK.of_suit(view.outstanding, suit):
            why = _("You hold the queen, and have no {suits}.", suits=suit_name(suit))
    return Plan(
        PlanName.DROP_QUEEN, _("You want to unload {queen}.", queen=_the_queen(view.hand)), why
    )


def _without_the_queen(view: HeartsView) -> Plan:
    trick, high = view.board.trick, catchers(view.hand)
    is_out, is_here = QUEEN in view.outstanding, QUEEN in trick.cards and view.can_follow
    if high and (is_out or (is_here and trick.led is Suit.SPADES)):
        aim = ngettext(
            "Your high spade must not catch the queen.",
            "Your high spades must not catch the queen.",
            len(high),
        )
        return Plan(PlanName.LOSE_CATCHERS, aim, _why_catchers(view.hand))
    if any(is_prized(view, card) for card in view.hand):
        return _for_the_jack(view)
    if is_out or is_here:
        why = _("The queen's 13 points have yet to be taken.")
        return Plan(
            PlanName.DODGE_QUEEN, _("You want to dodge {queen}.", queen=_the_queen(view.hand)), why
        )
    if PACK.of_suit((*view.hand, *view.outstanding, *trick.cards), Suit.HEARTS):
        why = _("The queen has been played, so hearts are the only danger.")
        return Plan(PlanName.DODGE_HEARTS, _("You want to dodge the hearts."), why)
    why = _("The hearts and the queen have all been played.")
    if view.jack_at_stake:
        return Plan(PlanName.WIN_JACK, _("You want the jack of diamonds."), why)
    return Plan(PlanName.FINISH, _("You have only to play the hand out."), why)


def _for_the_jack(view: HeartsView) -> Plan:
    why = _("The jack of diamonds is worth minus 10, and you hold a diamond above it.")
    if JACK in view.hand:
        why = _("You hold the jack of diamonds, worth minus 10 to whoever takes it.")
    return Plan(PlanName.WIN_JACK, _("You want the jack of diamonds."), why)
