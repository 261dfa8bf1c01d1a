"""The review of a finished hand: each choice judged on what the player knew then, and the words."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from audiogame.ai.search import Evaluations, WorkerLostError
from audiogame.client.account import account_of
from audiogame.coach.advice import Advice
from audiogame.coach.contract import Slip
from audiogame.coach.weighing import in_order
from audiogame.engine.prompts import Choice
from audiogame.engine.standing import Mode
from audiogame.engine.view import View
from audiogame.games.game import Game
from audiogame.games.records import Script
from audiogame.host.practice import Practice
from audiogame.host.replay import replayed
from audiogame.narration.cards import hand_line
from audiogame.narration.message import Section, section
from audiogame.narration.narrator import Narrator
from audiogame.narration.review import cards_of
from audiogame.narration.scene import Style
from audiogame.narration.words import _, ngettext

MOST_NAMED = 3


@dataclass(frozen=True)
class Verdict:
    choice: Choice
    advice: Advice
    number: int
    """Of the moves that were made before it."""

    @property
    def cost(self) -> float:
        return self.advice.cost(self.choice)

    @property
    def at_stake(self) -> float:
        """What a move chosen at random would have cost."""
        moves = self.advice.found or {}
        return sum(map(self.advice.cost, moves)) / len(moves)

    @property
    def trick(self) -> int:
        """Its number, or 0 before play."""
        view = self.advice.narrator.view
        return len(view.board.taken) + 1 if view.playing else 0

    @property
    def when(self) -> str:
        phase = self.advice.narrator.phase
        return phase.title() if phase else _("Trick {n}", n=self.trick)

    def did(self) -> str:
        return self.advice.narrator.did(self.choice)

    def judged(self) -> tuple[str, ...]:
        advice = self.advice
        if self.cost < advice.coach.slight:
            return (_("That was a good choice."),)
        cost = _("That cost about {amount} on average.", amount=advice.coach.amount(self.cost))
        why = advice.explanation(advice.weighing.case_against(advice.choice, self.choice))
        return cost, _("Better: {move} {why}", move=advice.narrator.advice(advice.choice), why=why)

    @property
    def habit(self) -> str:
        """Its name. Empty if none fits."""
        advice = self.advice
        plan = advice.found[advice.choice].plan if advice.found else ""
        slip = Slip(advice.narrator.view, self.choice, advice.choice, plan)
        return next((habit.name for habit in advice.coach.habits if habit.fits(slip)), "")


class HandReview:
    """Raises `RecordError` for a record that is not true."""

    def __init__(self, game: Game[Any], record: Mapping[str, Any], style: Style) -> None:
        assert game.coach
        self.game, self._coach, self._record = game, game.coach, record
        self.hand = hand = replayed(game, record)
        self._style = style.among(record.get("names"), hand.seat)
        self.decisions = [
            (number, view, in_order(view, choice))
            for number, (seat, choice) in enumerate(hand.script.moves)
            if seat == hand.seat
            and (view := hand.views[number][seat]).prompt
            and not view.prompt.forced
        ]
        self.verdicts: list[Verdict] = []
        self.failed = False

    @property
    def done(self) -> bool:
        return self.failed or len(self.verdicts) == len(self.decisions)

    def advance(self, evaluate: Callable[[View], Evaluations | None]) -> None:
        """Take whatever the search has ready, and ask it the next question."""
        while not self.done:
            number, view, choice = self.decisions[len(self.verdicts)]
            try:
                found = evaluate(view)
            except WorkerLostError:
                self.failed = True
                return
            if not found:
                return
            advice = Advice(self._coach, self._narrator(view), found)
            self.verdicts.append(Verdict(choice, advice, number))

    def mistakes(self) -> list[Verdict]:
        """The costliest first."""
        costly = [each for each in self.verdicts if each.cost >= self._coach.mistake]
        return sorted(costly, key=lambda each: -each.cost)

    def costs(self) -> dict[str, float]:
        """By habit. What is too slight for the search to tell counts for nothing."""
        costs = defaultdict[str, float](float)
        for each in self.verdicts:
            if each.cost >= self._coach.slight:
                costs[each.habit] += each.cost
        return {habit: round(cost, 2) for habit, cost in costs.items()}

    @property
    def was_taught(self) -> bool:
        return self._record.get("mode") == Mode.TEACHING

    def keep_mistakes(self, practice: Practice) -> None:
        for each in self.mistakes():
            practice.keep(self._script_before(each), self.hand.seat, each.cost)

    def mistakes_are_learned(self, practice: Practice) -> bool:
        """Whether Practice has retired every one of them."""
        scripts = map(self._script_before, self.mistakes())
        return all(practice.is_learned(script, self.hand.seat) for script in scripts)

    def _script_before(self, verdict: Verdict) -> Script:
        return replace(self.hand.script, moves=self.hand.script.moves[: verdict.number])

    def finest(self) -> Verdict | None:
        """The right move, where the most hung on it."""
        coach = self._coach
        right = [v for v in self.verdicts if v.cost < coach.slight and v.at_stake >= coach.mistake]
        return max(right, key=lambda each: each.at_stake, default=None)

    def verdict(self) -> tuple[str, list[Section]]:
        """A sentence on the whole hand, and then the choices that stood out."""
        if self.failed:
            why = _(
                "No verdict. The search that judges moves is not running. "
                "The command audiogame doctor says why."
            )
            return why, []
        if not self.decisions:
            return _("You had no choice to make in this hand."), []
        mistakes, summary = (
            self.mistakes(),
            _("Well played. No choice cost much, judged on what you knew then."),
        )
        if mistakes:
            summary = ngettext(
                "{count} of your {all} choices was costly, judged on what you knew then.",
                "{count} of your {all} choices were costly, judged on what you knew then.",
                len(mistakes),
                all=len(self.decisions),
            )
        finest = self.finest()
        return summary, [
            *map(_mistake, mistakes[:MOST_NAMED]),
            *map(_best, [finest] if finest else []),
        ]

    def trick_by_trick(self) -> list[Section]:
        """The hand is over, so nothing in it is a secret. The verdicts still rest on your view."""
        told = account_of(self.game, self._record, replace(self._style, own_name=""))
        leads = [
            views
            for views in self.hand.views
            if views[0].playing and not views[0].board.trick.plays
        ]
        sections = [
            told.deal,
            section(told.before_play.heading, *told.before_play.lines, *self._comments(0)),
            *(
                section(_("Trick {n}", n=n), play, *self._comments(n), *self._holdings(views))
                for n, (views, play) in enumerate(zip(leads, told.tricks, strict=True), 1)
            ),
            told.scoring,
        ]
        return [each for each in sections if each.lines]

    def _narrator(self, view: View) -> Narrator[Any]:
        return self.game.narrator_of_one_hand(view, self._style)

    def _comments(self, trick: int) -> Iterator[str]:
        return (" ".join((v.did(), *v.judged())) for v in self.verdicts if v.trick == trick)

    def _holdings(self, views: tuple[View, ...]) -> Iterator[str]:
        narrator = self._narrator(views[self.hand.seat])
        for seat in narrator.seats:
            cards = hand_line(narrator.usual_order(views[seat].hand), views[seat].pack).speech
            if narrator.is_you(seat):
                yield _("You held: {cards}", cards=cards)
            else:
                yield _("{name} held: {cards}", name=narrator.name(seat), cards=cards)


def _mistake(made: Verdict) -> Section:
    narrator = made.advice.narrator
    trick = narrator.view.board.trick
    so_far = cards_of(narrator, trick).speech if trick.plays else ""
    return section(made.when, so_far, made.did(), *made.judged())


def _best(made: Verdict) -> Section:
    why = made.advice.explanation(made.advice.weighing.case_for(made.choice))
    return section(_("Your best choice: {when}", when=made.when), made.did(), why)
