"""Why this card should be led, when there are sides."""

from collections.abc import Iterator

from audiogame.coach.advice import STILL_OUT, Reason, using
from audiogame.engine.cards import Suit
from audiogame.games.sheephead.coach.sided import Sided
from audiogame.narration.cards import card_name
from audiogame.narration.words import _, points


def reasons(lead: Sided) -> Iterator[Reason]:
    trump_out = len(lead.memory.out[Suit.TRUMP])
    if not trump_out and not lead.above:
        yield using(STILL_OUT, _("Nothing still out can beat it, so it takes the trick."))
    elif lead.is_trump:
        yield from _trump(lead, trump_out)
    else:
        yield from _fail(lead, trump_out)
    if lead.above and all(lead.points < other.points for other in lead.others):
        yield _("It can be beaten, and risks the least: {points}.", points=points(lead.points))


def _trump(lead: Sided, out: int) -> Iterator[Reason]:
    if not lead.above:
        yield using(
            STILL_OUT, _("No higher trump is still out, so it takes the trick and you lead again.")
        )
    if not lead.with_the_picker:
        return
    if len(lead.memory.above(lead.held[-1])) < len(lead.above):
        yield _(
            "A lower trump draws out the others' just as well, and saves your {card} for later.",
            card=card_name(lead.held[-1]),
        )
    yield using(
        STILL_OUT, _("You are on the picker's side, so draw out trump: {n} still out.", n=out)
    )


def _fail(lead: Sided, trump_out: int) -> Iterator[Reason]:
    view, words = lead.view, lead.words
    assert view.picker is not None
    fresh = all(trick.led is not lead.suit for trick in view.board.taken)
    if lead.out and not lead.above and fresh:
        yield using(
            STILL_OUT,
            _(
                "No higher {suit} is still out, and {suits} have not been led, so it may win.",
                **words,
            ),
        )
    if not lead.with_the_picker and trump_out and view.picker in lead.void_after_you:
        name = lead.scene.name(view.picker)
        yield _("{name} is out of {suits}, and needs a trump to win it.", name=name, **words)
    if not lead.with_the_picker and lead.trump_held:
        yield _("You are against the picker, so lead fail and keep your trump.")
    if len(lead.held) == 1 and lead.out and lead.trump_held:
        yield _("It is your last {suit}, so you can trump {suits} later.", **words)
    if lead.with_the_picker and lead.trump_held:
        yield _("It keeps your {card} for a later trick.", card=card_name(lead.trump_held[-1]))
    if len(lead.held) > 1 and not lead.with_the_picker and trump_out and _longest(lead):
        yield _(
            "You hold {n} {suits}, so others may have to spend trump.", n=len(lead.held), **words
        )


def _longest(lead: Sided) -> bool:
    rivals = [len(other.held) for other in lead.others if other.suit is not lead.suit]
    return bool(rivals) and len(lead.held) > max(rivals)
