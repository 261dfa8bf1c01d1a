"""What the search foresees at Spades: what a move gains, and how that is said."""

from collections.abc import Iterator

from audiogame.ai.search import Evaluations, Outlook
from audiogame.coach.contract import Comparison, Forecast
from audiogame.coach.figures import percent
from audiogame.engine.cards import Card
from audiogame.engine.prompts import Choice
from audiogame.games.spades.model import BID, BLIND, EXCHANGE, TRICKS, Outcome, Side, SpadesView
from audiogame.games.spades.scoring import NIL, NIL_WORTH, TRICK
from audiogame.narration.cards import the_cards
from audiogame.narration.scene import Scene
from audiogame.narration.words import Phrase, _

BID_NIL = (str(NIL),)
NILS = BID_NIL, (BLIND,)
BAG = 6.0
"""Roughly what a bag costs in the long run. It only orders what is said."""
SAFE_NIL = 0.75
"""A nil that is made less often than this is a gamble."""
RISK = 0.15
"""So is a card that gives up this much of the contract's chance."""
_CHANCES = {
    Outcome.MADE: (
        Phrase("It makes your contract more often than {rival}."),
        Phrase("Your contract is made about {a} percent of the time, against {b}."),
    ),
    Outcome.THEY_ARE_SET: (
        Phrase("It defeats their contract more often than {rival}."),
        Phrase("They are set about {a} percent of the time, against {b}."),
    ),
    Outcome.NIL_MADE: (
        Phrase("It saves your side's nil more often than {rival}."),
        Phrase("The nil holds about {a} percent of the time, against {b}."),
    ),
    Outcome.THEIR_NIL_BROKEN: (
        Phrase("It breaks their nil more often than {rival}."),
        Phrase("Their nil is broken about {a} percent of the time, against {b}."),
    ),
}


def gains(view: SpadesView, good: Outlook, bad: Outlook) -> dict[Outcome, float]:
    """For each outcome, roughly the points by which the first outlook is the better."""
    bag = BAG if view.house.bag_penalty else -1
    swings = {
        Outcome.MADE: 2 * TRICK * (view.ours.contract + (3 if view.bidding else 0)),
        Outcome.THEY_ARE_SET: 2 * TRICK * view.theirs.contract,
        Outcome.NIL_MADE: 2 * _at_stake(view.ours),
        Outcome.THEIR_NIL_BROKEN: 2 * _at_stake(view.theirs),
        Outcome.BAG: -bag * TRICKS,
        Outcome.THEIR_BAG: bag * TRICKS,
    }
    return {
        name: swing * (good.chances[name] - bad.chances[name]) for name, swing in swings.items()
    }


def _at_stake(side: Side) -> int:
    return max(map(side.nil_worth, side.live_nils), default=NIL_WORTH)


def forecasts(c: Comparison[SpadesView]) -> Iterator[Forecast]:
    """The ways in which the search finds the move better than its rival."""
    assert c.found
    assert c.outlooks
    if c.found[c.move].value <= c.found[c.rival].value:
        return
    good, bad = c.outlooks
    if c.move in NILS or c.rival in NILS:
        yield from _of_a_nil_bid(c, good, bad)
        return
    gained = gains(c.view, good, bad)
    rival = _named(c)
    for name in (Outcome.MADE,) if c.view.bidding else _CHANCES:
        a, b = percent(good.chances[name]), percent(bad.chances[name])
        if a > b:
            words, with_figures = _CHANCES[name]
            yield Forecast(gained[name], words(rival=rival), with_figures(a=a, b=b))
    if c.view.bidding and (more := int(c.move[0]) - int(c.rival[0])) > 0:
        a, b = percent(good.chances[Outcome.MADE]), percent(bad.chances[Outcome.MADE])
        text = _("A higher bid scores more, which is worth the risk here.")
        figures = _(
            "It adds {n} points, and is made about {a} percent of the time, to the other's {b}.",
            n=TRICK * more,
            a=a,
            b=b,
        )
        yield Forecast(TRICK * more * good.chances[Outcome.MADE], text, figures)
    if c.view.house.bag_penalty:
        yield from _of_bags(good, bad, gained, rival)


def _named(c: Comparison[SpadesView]) -> str:
    """The rival, in words that fit inside a sentence."""
    if c.view.bidding:
        return _("bidding {n}", n=c.rival[0])
    cards = the_cards(map(Card, c.rival))
    return _("giving {cards}", cards=cards) if c.view.phase == EXCHANGE else cards


def _of_bags(
    good: Outlook, bad: Outlook, gained: dict[Outcome, float], rival: str
) -> Iterator[Forecast]:
    a, b = (round(TRICKS * each.chances[Outcome.BAG], 1) for each in (good, bad))
    if a < b:
        text = _("It tends to bring your side fewer bags than {rival}.", rival=rival)
        figures = _("Your side's bags average {a}, against {b}.", a=f"{a:g}", b=f"{b:g}")
        yield Forecast(gained[Outcome.BAG], text, figures)
    a, b = (round(TRICKS * each.chances[Outcome.THEIR_BAG], 1) for each in (good, bad))
    if a > b:
        text = _("It tends to give them more bags than {rival}.", rival=rival)
        figures = _("Their bags average {a}, against {b}.", a=f"{a:g}", b=f"{b:g}")
        yield Forecast(gained[Outcome.THEIR_BAG], text, figures)


def _of_a_nil_bid(c: Comparison[SpadesView], good: Outlook, bad: Outlook) -> Iterator[Forecast]:
    if c.move == BID_NIL and (chance := good.chances[Outcome.NIL_MADE]) > 0.5:
        text = _("This hand should lose every trick more often than not.")
        figures = _("Nil would hold about {n} percent of the time.", n=percent(chance))
        yield Forecast(NIL_WORTH, text, figures)
    elif c.rival in NILS and (chance := 1 - bad.chances[Outcome.NIL_MADE]):
        text = _("Nil is not safe enough with these cards.")
        if c.view.phase == BLIND:
            text = _("A blind nil is not safe enough.")
        figures = _("Nil would fail about {n} percent of the time.", n=percent(chance))
        yield Forecast(NIL_WORTH, text, figures)


def stakes(scene: Scene[SpadesView], choice: Choice, found: Evaluations) -> str:
    """A sentence on how often the advised bid is made. Empty for a card, or with no search."""
    outlook = found[choice].outlook if choice in found else None
    if not (outlook and scene.view.phase == BID):
        return ""
    if choice == BID_NIL:
        return _(
            "Nil holds about {n} percent of the time, and no other bid does clearly better.",
            n=percent(outlook.chances[Outcome.NIL_MADE]),
        )
    return _(
        "The contract is made about {n} percent of the time, and no bid does clearly better.",
        n=percent(outlook.chances[Outcome.MADE]),
    )


def is_gamble(view: SpadesView, choice: Choice, found: Evaluations) -> bool:
    """Whether a bid fails too often, or a card risks the contract for a doubtful prize."""
    outlooks = {move: each.outlook for move, each in found.items() if each.outlook}
    if choice not in outlooks:
        return False
    chances = outlooks[choice].chances
    if view.bidding:
        return (
            chances[Outcome.NIL_MADE] < SAFE_NIL if choice in NILS else chances[Outcome.MADE] < 0.5
        )
    safest = max(each.chances[Outcome.MADE] for each in outlooks.values())
    prizes = Outcome.THEY_ARE_SET, Outcome.THEIR_NIL_BROKEN, Outcome.NIL_MADE
    return safest - chances[Outcome.MADE] >= RISK and max(chances[n] for n in prizes) < SAFE_NIL
