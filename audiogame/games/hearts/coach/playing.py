"""Why this card should go on a trick that someone else has led."""

from collections.abc import Iterator

from audiogame.coach.advice import STILL_OUT, Reason, using
from audiogame.coach.candidate import Candidate
from audiogame.engine.cards import Suit
from audiogame.games.hearts.coach.leading import goes_round
from audiogame.games.hearts.model import PACK, QUEEN, HeartsView
from audiogame.narration.cards import the_count
from audiogame.narration.words import _, ngettext, points

HeartsCandidate = Candidate[HeartsView]


def reasons(play: HeartsCandidate) -> Iterator[Reason]:
    if play.suit is not play.trick.led:
        return _discarding(play)
    return _overtaking(play) if play.overtakes else _ducking(play)


def _ducking(play: HeartsCandidate) -> Iterator[Reason]:
    words = play.words
    ducks = [other for other in play.others if not other.overtakes]
    could_win = len(ducks) < len(play.others)
    if play.card == QUEEN:
        yield _("She stays under {winner}'s {best}, so you are rid of 13 points.", **words)
    elif could_win and QUEEN in play.out and play.after_you:
        yield using(
            STILL_OUT, _("It stays under {winner}'s {best}, and the queen is still out.", **words)
        )
    elif could_win and play.trick.points:
        worth = points(play.trick.points)
        yield _("It stays under {winner}'s {best}, so you avoid {points}.", points=worth, **words)
    elif could_win and not ducks:
        yield _("It is your only {suit} that stays under {winner}'s {best}.", **words)
    elif could_win and any(other.strength > play.strength for other in ducks):
        yield _("It stays under {winner}'s {best}, so you cannot take this trick.", **words)
    if ducks and all(other.strength < play.strength for other in ducks):
        yield _(
            "It is your highest {suit} under {winner}'s {best}. Save the low ones for later.",
            **words,
        )


def _overtaking(play: HeartsCandidate) -> Iterator[Reason]:
    words, clean = play.words, not play.trick.points and not play.points
    high = any(other.strength < play.strength for other in play.others)
    must = all(other.overtakes for other in play.others)
    if high and not play.view.board.taken:
        yield _("Points are kept off the first trick, so shed a high club now.")
    elif high and clean and not play.after_you:
        yield _("You play last and the trick has no points, so shed a high {suit} free.", **words)
    elif high and must and not play.after_you and play.card != QUEEN:
        yield _("You take this trick whatever you play, so use up a high {suit}.", **words)
    elif high and clean and goes_round(play):
        yield using(
            STILL_OUT,
            _(
                "Shed a high {suit} while all may follow: {n} are still out, and nobody after you "
                "has shown a void.",
                n=len(play.out),
                **words,
            ),
        )
    yield from _round_the_queen(play)
    if must and play.after_you and play.above and not high:
        yield using(
            STILL_OUT,
            ngettext(
                "You cannot duck, so play low: {count} higher {suit} is still out.",
                "You cannot duck, so play low: {count} higher {suits} are still out.",
                len(play.above),
                **words,
            ),
        )
    elif must and play.after_you and play.card == play.held[-1] != QUEEN:
        yield _("You cannot get under {winner}'s {best}, so use up your highest {suit}.", **words)


def _round_the_queen(play: HeartsCandidate) -> Iterator[Reason]:
    if play.suit is not Suit.SPADES or play.card == QUEEN:
        return
    if QUEEN in play.held:
        yield _("It keeps the queen off a trick that you may win.")
    elif QUEEN in play.out and PACK.beats(QUEEN, play.card) and PACK.beats(play.held[-1], QUEEN):
        yield using(
            STILL_OUT, _("It is lower than the queen, who is still out, so it cannot catch her.")
        )


def _discarding(play: HeartsCandidate) -> Iterator[Reason]:
    words, out, below = play.words, len(play.out), len(play.below)
    if play.card == QUEEN:
        yield _("You cannot follow suit, so her 13 points go to someone else.")
        return
    if QUEEN in play.out and PACK.beats(play.card, QUEEN):
        yield using(STILL_OUT, _("The queen is still out, and this spade could catch her later."))
    if below > out / 2 and not play.above:
        yield using(
            STILL_OUT, _("Lose it before it wins a trick: no higher {suit} is still out.", **words)
        )
    elif below > out / 2:
        yield using(
            STILL_OUT,
            _(
                "Lose it before it wins a trick: it beats {n} of {all} still out.",
                n=below,
                all=the_count(play.suit, out),
            ),
        )
    if out and len(play.held) == 1:
        yield _("It is your last {suit}. The next time {suits} are led, you can discard.", **words)
    if play.points and not all(other.points for other in play.others):
        yield _("You cannot follow suit, so its point goes to someone else.")
    elif below and play.card == play.held[-1] != play.held[0] and below <= out / 2:
        yield _("It is your highest {suit}. Save the low ones for later.", **words)
