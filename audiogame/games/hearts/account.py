"""What is Hearts' own in the written account of a hand."""

from audiogame.games.hearts.model import ALL_POINTS, QUEEN, Direction, HeartsScored, HeartsView
from audiogame.narration.cards import the_cards
from audiogame.narration.message import Section, section
from audiogame.narration.open_hand import Account, OpenHand, points_check
from audiogame.narration.words import _


def account(hand: OpenHand[HeartsView]) -> Account:
    terms = {
        Direction.LEFT: _("The pass was to the left."),
        Direction.RIGHT: _("The pass was to the right."),
        Direction.ACROSS: _("The pass was across."),
        Direction.NONE: _("There was no passing."),
    }[hand.views[0].direction]
    return Account((terms,), _passes(hand), _scoring(hand))


def _passes(hand: OpenHand[HeartsView]) -> Section:
    passes = (
        _(
            "{giver} passed {cards} to {taker}.",
            giver=hand.subject(view.seat),
            cards=the_cards(view.passed),
            taker=hand.name(view.passes_to),
        )
        for view in hand.views
        if view.passed
    )
    return section(_("The passes"), *passes)


def _scoring(hand: OpenHand[HeartsView]) -> Section:
    scored = hand.views[0].ended
    assert isinstance(scored, HeartsScored)
    with_queen = next(trick for trick in hand.board.taken if QUEEN in trick.cards)
    moon = ""
    if scored.shooter is not None:
        name = hand.subject(scored.shooter)
        moon = _("{name} shot the moon, so everyone else scored 26.", name=name)
    return section(
        _("Scoring"),
        _("{name} took the queen of spades.", name=hand.subject(with_queen.winning.seat)),
        _("Points taken: {tally}.", tally=hand.tally(scored.points)),
        points_check(scored.points, ALL_POINTS),
        moon,
        _("Score: {tally}.", tally=hand.tally(scored.score)),
    )
