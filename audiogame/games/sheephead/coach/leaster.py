"""Why this card should be played in a leaster."""

from collections.abc import Iterator

from audiogame.coach.advice import STILL_OUT, Reason, using
from audiogame.games.sheephead.coach.sided import Sided
from audiogame.narration.words import _, ngettext, points

CHEAP = 15


def reasons(play: Sided) -> Iterator[Reason]:
    trick, words = play.trick, play.words
    worth = trick.points + play.points
    needs_one = not play.view.board.tricks_of(play.view.seat) and worth <= CHEAP
    if needs_one and trick.plays and play.overtakes:
        so_far = points(worth)
        yield _("You need one trick in a leaster, and this has {points} so far.", points=so_far)
    elif needs_one and not trick.plays and len(play.below) > len(play.above):
        higher = len(play.above)
        yield using(
            STILL_OUT,
            _(
                "You need one trick in a leaster, and this may win it: {n} higher still out.",
                n=higher,
            ),
        )
    if not trick.plays:
        yield from _leading(play)
    elif not play.overtakes:
        yield from _ducking(play)
    elif all(other.overtakes for other in play.others):
        if all(play.points < other.points for other in play.others):
            yield _("You cannot get under {winner}'s {best}, so add the fewest points.", **words)
        elif play.card == play.held[-1]:
            yield _(
                "You cannot get under {winner}'s {best}, so use up your highest {suit}.", **words
            )
        elif play.card == play.held[0] and play.above and play.after_you:
            yield using(
                STILL_OUT,
                ngettext(
                    "You cannot duck, so play low: {count} higher {suit} is still out.",
                    "You cannot duck, so play low: {count} higher {suits} are still out.",
                    len(play.above),
                    **words,
                ),
            )


def _leading(play: Sided) -> Iterator[Reason]:
    if len(play.above) > len(play.below):
        yield using(
            STILL_OUT,
            _(
                "Points are bad in a leaster, and it is likely to lose, with {n} higher still out.",
                n=len(play.above),
            ),
        )


def _ducking(play: Sided) -> Iterator[Reason]:
    words = play.words
    if any(other.points < play.points for other in play.others):
        worth = points(play.points)
        yield _("It loses to {winner}'s {best}, so you are rid of {points}.", points=worth, **words)
    if any(other.overtakes for other in play.others):
        yield _("It stays under {winner}'s {best}, so you cannot take this trick.", **words)
    elif play.card == play.held[-1] != play.held[0]:
        yield _("It is your highest {suit}. Save the low ones for later.", **words)
