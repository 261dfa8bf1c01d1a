"""Reasons that come of the moon: going for it, and stopping it."""

from collections.abc import Iterator

from audiogame.ai.search import Evaluation
from audiogame.coach.candidate import Candidate
from audiogame.engine.cards import Cards, Suit, without
from audiogame.games.hearts.model import (
    ALL_POINTS,
    JACK,
    JACK_POINTS,
    MOON,
    PACK,
    SEATS,
    HeartsView,
    penalties,
    penalty,
    taker_of,
)
from audiogame.narration.cards import card_name
from audiogame.narration.words import _, ngettext

WORRYING_TRICKS = 2
HIGH = "JQKA"


def is_on(view: HeartsView, found: Evaluation | None) -> bool:
    """The search often gets there, or expects more than ducking every trick could bring."""
    taken = penalties(view.board)[view.seat]
    ducking = (ALL_POINTS - taken) / (SEATS - 1) - taken
    if view.house.jack_of_diamonds:
        lost = taker_of(JACK, view.board) not in (None, view.seat)
        ducking += JACK_POINTS / (SEATS - 1) if lost else -JACK_POINTS
    return found is not None and (found.plan == MOON or found.value > ducking + 0.01)


def for_a_pass(view: HeartsView, passed: Cards) -> Iterator[str]:
    high = sum(card.rank in HIGH for card in without(view.hand, passed))
    if high > 1:
        yield _("Try for the moon: you keep {n} cards that are jack or higher.", n=high)


def shooting(candidate: Candidate[HeartsView]) -> Iterator[str]:
    trick, words = candidate.trick, candidate.words
    wins = not trick.plays or candidate.overtakes
    if wins and not candidate.after_you:
        yield _("Try for the moon: nobody else has a point, and this takes the trick.")
    elif wins and not candidate.above:
        yield _(
            "Try for the moon: nobody else has a point, and no higher {suit} is still out.", **words
        )
    elif wins and trick.plays:
        yield _("Try for the moon: nobody else has a point, and this beats {the_best}.", **words)
    elif not wins and not trick.points and not candidate.points:
        yield _("Try for the moon: nobody else has a point, and this gives none away.")
    elif candidate.suit is not Suit.HEARTS and not trick.points and not candidate.points:
        yield _("Try for the moon: nobody else has a point. Losing this trick may give none away.")


def is_in_sight(view: HeartsView) -> bool:
    """One player has every point, and has taken points more than once."""
    scoring = sum(penalty(trick) > 0 for trick in view.board.taken)
    return view.collector is not None and scoring >= WORRYING_TRICKS


def stopping(candidate: Candidate[HeartsView]) -> Iterator[str]:
    view, trick = candidate.view, candidate.trick
    collector = view.collector
    if collector is None or collector == view.seat or not is_in_sight(view):
        return
    name = candidate.scene.name(collector)
    threat = _("{name} has every point so far.", name=name)
    best_heart = PACK.of_suit(view.hand, Suit.HEARTS)[-1:]
    if _stops(candidate) and not all(map(_stops, candidate.others)):
        yield _("{threat} This puts a point elsewhere, and stops the moon.", threat=threat)
    elif best_heart and best_heart[0] in (other.card for other in candidate.others):
        beaten = len(candidate.memory.below(best_heart[0]))
        if beaten > len(candidate.memory.above(best_heart[0])) and trick.plays:
            yield ngettext(
                "{threat} Keep your {card} to stop the moon: it beats {count} heart still out.",
                "{threat} Keep your {card} to stop the moon: it beats {count} hearts still out.",
                beaten,
                threat=threat,
                card=card_name(best_heart[0]),
            )


def _stops(candidate: Candidate[HeartsView]) -> bool:
    """The trick is sure to hold a point, and sure not to go to the collector."""
    trick, collector = candidate.trick, candidate.view.collector
    if not penalty(trick) and candidate.points <= 0:
        return False
    if not trick.plays or candidate.overtakes:
        return collector not in candidate.after_you or not candidate.above
    return collector != trick.winning.seat and collector not in candidate.after_you
