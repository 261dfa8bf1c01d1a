"""The player's progress: what the decisions of each recorded hand cost, and what that shows."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from statistics import fmean, variance
from typing import Any

import msgspec

from audiogame.ai.search import SearchService
from audiogame.coach.contract import Coach, Habit
from audiogame.games.game import Game
from audiogame.games.records import HandRecord, RecordError
from audiogame.history.practice import Practice
from audiogame.history.review import HandReview
from audiogame.narration.scene import Style
from audiogame.narration.words import _, ngettext
from audiogame.storage.games_file import UnusableError
from audiogame.storage.store import Store

LATELY = 30
"""How many hands count as recent. They are compared with as many before them."""
FEWEST = 10
"""The fewest hands on each side of a comparison."""
CLEAR = 2.0
"""A change is only called one when it is this many standard errors."""

Costs = dict[str, float]
"""What the choices of one hand cost, by the name of the habit."""
_JUDGED = msgspec.Raw()


class _Hand(msgspec.Struct, omit_defaults=True):
    costs: Costs = {}
    record: msgspec.Raw = _JUDGED
    """The hand's record, until it has been judged. As JSON, it takes far less memory."""


class CostBook:
    """What the player's choices cost in each game's latest hands, and the hands yet to be judged.

    It reads the store once, so no hand waits for the file.
    """

    def __init__(self, store: Store, games: Iterable[Game[Any]]) -> None:
        self._store = store
        self._games = [game for game in games if game.coach_module]
        self.forget()

    def forget(self) -> None:
        """Drop everything held in memory, so that the store is read afresh."""
        self._hands: dict[str, dict[int, _Hand]] = {}
        self._new: list[tuple[Game[Any], HandRecord]] = []
        """Those that have no place yet, since the store could not be read."""
        self._review: tuple[int, HandReview] | None = None
        self._failed: set[str] = set()

    def add(self, game: Game[Any], record: HandRecord) -> None:
        """Queue a finished hand to be judged, if its game has a coach, for the next commit."""
        if game.coach:
            self._new.append((game, record))
        self._place_the_new()

    def waiting(self) -> list[Game[Any]]:
        """The games that have a hand to judge, and a search that has not failed."""
        if not self._hands and not self._store.database.trouble:
            with suppress(UnusableError):
                self._read()
        return [g for g in self._games if self.unjudged(g) and g.name not in self._failed]

    def unjudged(self, game: Game[Any]) -> list[int]:
        """The storage numbers of a game's hands that are yet to be judged, oldest first."""
        hands = self._hands.get(game.name, {})
        return [place for place, hand in hands.items() if hand.record]

    def judged(self, game: Game[Any]) -> list[Costs]:
        """The costs by habit of each of a game's judged hands, oldest first."""
        if not self._hands:
            self._read()
        return [hand.costs for hand in self._hands[game.name].values() if not hand.record]

    def advance(self, game: Game[Any], search: SearchService, today: date) -> None:
        """Go on judging a game's oldest waiting hand, and keep its costly choices for Practice."""
        place, hands = self.unjudged(game)[0], self._hands[game.name]
        if not (self._review and self._review[0] == place and self._review[1].game is game):
            try:
                record = msgspec.json.decode(hands[place].record, type=HandRecord)
                self._review = place, HandReview(game, record, Style())
            except (RecordError, msgspec.DecodeError, RecursionError):
                del hands[place]
                self._store.notes.drop(_owner(game), place, place)
                return
        review = self._review[1]
        self._failed.add(game.name)  # Or an error here would come again at every tick.
        review.advance(search.evaluate)
        if review.failed:
            return
        if review.done:
            self._write(game, place, _Hand(review.costs()))
            review.keep_mistakes(Practice(self._store, game, today))
            self._store.commit()
        self._failed.remove(game.name)

    def _read(self) -> None:
        notes = {game.name: self._store.notes.read(_owner(game)) for game in self._games}
        for name, texts in notes.items():
            self._hands[name] = {}
            for place, text in texts.items():
                with suppress(msgspec.DecodeError, TypeError, RecursionError):
                    self._hands[name][place] = msgspec.json.decode(text, type=_Hand)
        self._place_the_new()

    def _place_the_new(self) -> None:
        while self._hands and self._new:
            game, record = self._new.pop(0)
            hands = self._hands[game.name]
            waiting = _Hand(record=msgspec.Raw(msgspec.json.encode(record)))
            self._write(game, max(hands, default=0) + 1, waiting)
            for old in list(hands)[: -4 * LATELY]:
                del hands[old]
                self._store.notes.drop(_owner(game), 0, old)

    def _write(self, game: Game[Any], place: int, hand: _Hand) -> None:
        self._hands[game.name][place] = hand
        self._store.notes.keep(_owner(game), place, msgspec.json.encode(hand).decode())


def _owner(game: Game[Any]) -> str:
    return f"costs {game.name}"


def trend(coach: Coach[Any], hands: Sequence[Costs]) -> list[str]:
    """Sentences on what the latest hands cost, and whether the player is clearly improving."""
    totals = [sum(costs.values()) for costs in hands]
    half = min(LATELY, len(totals) // 2)
    lately = totals[-half:] if half >= FEWEST else totals
    amount = coach.amount(fmean(lately))
    level = ngettext(
        "Over your last {count} hand, your choices cost {amount} a hand, against the coach's.",
        "Over your last {count} hands, your choices cost {amount} a hand, against the coach's.",
        len(lately),
        amount=amount,
    )
    if len(lately) == 1:
        level = _(
            "In your last hand, your choices cost {amount}, against the coach's.", amount=amount
        )
    if half < FEWEST:
        more = ngettext(
            "It takes {count} more hand to tell whether you are improving.",
            "It takes {count} more hands to tell whether you are improving.",
            2 * FEWEST - len(totals),
        )
        return [level, more]
    before = totals[-2 * half : -half]
    saved = fmean(before) - fmean(lately)
    doubt = CLEAR * ((variance(before) + variance(lately)) / half) ** 0.5
    if abs(saved) <= max(doubt, coach.slight):
        verdict = _("There is no clear change yet.")
    else:
        verdict = _("You are improving.") if saved > 0 else _("You have slipped.")
    earlier = _("Before that, it was {amount} a hand.", amount=coach.amount(fmean(before)))
    return [verdict, level, earlier]


def costliest(coach: Coach[Any], hands: Sequence[Costs]) -> tuple[Habit, float] | None:
    """The habit that has cost the most lately, with its cost a hand. None if all are slight."""
    lately, totals = hands[-LATELY:], defaultdict[str, float](float)
    for costs in lately:
        for name, cost in costs.items():
            totals[name] += cost / len(lately)
    habit = max(coach.habits, key=lambda each: totals[each.name], default=None)
    return (habit, totals[habit.name]) if habit and totals[habit.name] >= coach.slight else None
