"""The review of a finished hand: each choice judged on what the player knew then, and the words."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any

import msgspec
from msgspec.structs import replace

from audiogame.ai.search import Evaluations, Level, WorkerLostError
from audiogame.coach.advice import Advice
from audiogame.coach.weighing import in_order
from audiogame.engine.prompts import Choice
from audiogame.engine.standing import Mode
from audiogame.engine.view import View
from audiogame.games.game import Game
from audiogame.games.records import Script
from audiogame.games.replay import replayed
from audiogame.history.account import account_of
from audiogame.history.practice import Practice
from audiogame.history.verdict import Verdict
from audiogame.history.why_did import PastMove, seen_from
from audiogame.narration.cards import hand_line
from audiogame.narration.message import Section, section
from audiogame.narration.narrator import Narrator
from audiogame.narration.review import cards_of
from audiogame.narration.scene import Style
from audiogame.narration.words import _, ngettext

MOST_NAMED = 3


class _Notes(msgspec.Struct):
    """What a record may say beside the play, and a review has a use for."""

    totals: tuple[int, ...] = ()
    thumb_hints: list[tuple[int, Choice]] = []


class HandReview:
    """The verdicts on one hand, as the search brings them in.

    Raises `RecordError` for a record that is not true.
    """

    def __init__(self, game: Game[Any], record: Mapping[str, Any], style: Style) -> None:
        assert game.coach
        self.game, self._coach, self._record = game, game.coach, record
        self.hand = hand = replayed(game, record)
        self._style = style.among(record.get("names"), hand.seat)
        notes = _Notes()
        with suppress(msgspec.ValidationError, UnicodeError):
            notes = msgspec.convert(record, _Notes)
        totals = game.by_seat(notes.totals) if any(notes.totals) or "hand" in record else ()
        self._totals = totals if len(totals) == len(hand.views[0]) else ()
        self._thumb_hints = dict(notes.thumb_hints)
        self.decisions = [
            number
            for number, (seat, _choice) in enumerate(hand.script.moves)
            if seat == hand.seat and not self._is_forced(number)
        ]
        """The numbers of the moves in which the player had a choice."""
        self.asked: PastMove | None = None
        """The move that the player has asked about. The search takes it first."""
        self.failed = False
        self._judged: dict[int, Verdict] = {}

    @property
    def verdicts(self) -> list[Verdict]:
        """The verdicts on the player's own choices that have been judged so far."""
        return [self._judged[number] for number in self.decisions if number in self._judged]

    @property
    def done(self) -> bool:
        """Whether every choice of the player's has been judged, or the search has failed."""
        return self.failed or len(self.verdicts) == len(self.decisions)

    def advance(self, evaluate: Callable[[View], Evaluations | None]) -> None:
        """Take whatever the search has ready, and ask it the next question."""
        asked = [self.asked.number] if self.asked else []
        for number in (*asked, *self.decisions):
            if self.failed or number in self._judged or self._is_forced(number):
                continue
            try:
                found = evaluate(self._view_before(number))
            except WorkerLostError:
                self.failed = True
                return
            if not found:
                return
            self._judged[number] = self._verdict(number, found)

    def reword(self, style: Style) -> None:
        """Drop all that was worded in another language. What the search has found is kept."""
        self._style, self.asked = style.among(self._record.get("names"), self.hand.seat), None
        self._judged = {n: self._verdict(n, each.advice.found) for n, each in self._judged.items()}
        vars(self).pop("moves", None)

    def mistakes(self) -> list[Verdict]:
        """The player's costly choices, the costliest first, less those that followed a hint."""
        return [each for each in self._costly() if not each.followed_a_hint]

    def costs(self) -> dict[str, float]:
        """What the player's choices cost in this hand, totalled by habit.

        What is too slight for the search to tell counts for nothing.
        """
        costs = defaultdict[str, float](float)
        for each in self._losses():
            costs[each.habit] += each.cost
        return {habit: round(cost, 2) for habit, cost in costs.items()}

    @property
    def was_taught(self) -> bool:
        """Whether the hand was played at a Teaching table."""
        return self._record.get("mode") == Mode.TEACHING

    def keep_mistakes(self, practice: Practice) -> None:
        """Keep the player's mistakes for Practice, unless the better move is a gamble.

        It reads nothing, so it cannot tell what is kept. `keep_and_tell` can.
        """
        for each in self._to_practise():
            practice.keep(self._script_before(each), self.hand.seat, each.cost, self._totals)

    def keep_and_tell(self, practice: Practice) -> str:
        """Keep the mistakes that have not been learned since, and say what became of them."""
        seat, kept, lines = self.hand.seat, 0, []
        for each in self._to_practise():
            if not practice.is_learned(script := self._script_before(each), seat):
                practice.restore(script, seat, each.cost, self._totals)
                kept += 1
        if kept:
            lines.append(
                ngettext(
                    "{count} costly choice is kept for Practice, under Learn.",
                    "{count} costly choices are kept for Practice, under Learn.",
                    kept,
                )
            )
        if learned := len(self._to_practise()) - kept:
            lines.append(
                ngettext(
                    "You have since learned the better play for {count} of them, in Practice.",
                    "You have since learned the better plays for {count} of them, in Practice.",
                    learned,
                )
            )
        if gambles := len(self.mistakes()) - len(self._to_practise()):
            lines.append(
                ngettext(
                    "Practice leaves out {count} choice, where the better move is a gamble.",
                    "Practice leaves out {count} choices, where the better move is a gamble.",
                    gambles,
                )
            )
        return " ".join(lines)

    def finest(self) -> Verdict | None:
        """The player's best choice: the right move on which the most hung. There may be none."""
        coach = self._coach
        right = [v for v in self.verdicts if v.cost < coach.slight and v.at_stake >= coach.mistake]
        return max(right, key=lambda each: each.at_stake, default=None)

    def verdict(self) -> tuple[str, list[Section]]:
        """A sentence on the whole hand, and then the choices that stood out."""
        if len(self.verdicts) < len(self.decisions):
            return no_verdict(), []
        if not self.decisions:
            return _("You had no choice to make in this hand."), []
        coachs = [each for each in self._costly() if each.followed_a_hint]
        parts = [*map(_mistake, (*self.mistakes()[:MOST_NAMED], *coachs[:MOST_NAMED]))]
        if finest := self.finest():
            parts.append(_best(finest))
        return self._summary(), parts

    def steps(self) -> list[tuple[Section, list[PastMove]]]:
        """The hand a trick at a time, each step with its moves. No card is a secret any more."""
        told = account_of(self.game, self._record, replace(self._style, own_name=""))
        leads = [
            views
            for views in self.hand.views
            if views[0].playing and not views[0].board.trick.plays
        ]
        parts = [section(told.before_play.heading, *told.before_play.lines, *self._comments(0))]
        for n, (views, play) in enumerate(zip(leads, told.tricks, strict=True), 1):
            lines = (play, *self._comments(n), *self._holdings(views))
            parts.append(section(_("Trick {n}", n=n), *lines))
        played = ((part, [m for m in self.moves if m.trick == n]) for n, part in enumerate(parts))
        return [each for each in ((told.deal, []), *played, (told.scoring, [])) if each[0].lines]

    @cached_property
    def moves(self) -> list[PastMove]:
        """Every player's moves in the hand, in order, each ready to be asked about.

        Among friends any seat may have been a person's, so all count as people's.
        """
        listener, level = (
            self._narrator(self.hand.views[0][self.hand.seat]),
            self._record.get("level"),
        )
        has_bots = level in list(Level)
        return [
            PastMove(
                number=number,
                choice=in_order(self._view_before(number), choice),
                narrator=self._narrator(self._view_before(number)),
                name="" if seat == self.hand.seat else listener.name(seat),
                listener=self.hand.seat,
                by_a_bot=has_bots and seat != self.hand.seat,
                for_the_match=level == Level.EXPERT and self._record.get("mode") == Mode.MATCH,
            )
            for number, (seat, choice) in enumerate(self.hand.script.moves)
        ]

    def judgement(self, move: PastMove) -> list[str]:
        """What the coach makes of a move that has been `asked` about. Empty until it knows."""
        if self._is_forced(move.number):
            return move.judged(self._verdict(move.number, None))
        if verdict := self._judged.get(move.number):
            return move.judged(verdict)
        return [no_verdict()] if self.failed else []

    def _summary(self) -> str:
        mistakes, lost = self.mistakes(), sum(each.cost for each in self._losses())
        if not mistakes and lost < self._coach.mistake:
            return _("Well played. No choice of your own cost much, judged on what you knew then.")
        if not mistakes:
            return _(
                "No one choice cost much, judged on what you knew then. "
                "Small losses add up to about {amount}.",
                amount=self._coach.amount(lost),
            )
        summary = ngettext(
            "{count} of your {all} choices was costly, judged on what you knew then.",
            "{count} of your {all} choices were costly, judged on what you knew then.",
            len(mistakes),
            all=len(self.decisions),
        )
        if len(mistakes) <= MOST_NAMED:
            return summary
        more = _("The worst {n} follow. Step through the hand for the rest.", n=MOST_NAMED)
        return f"{summary} {more}"

    def _costly(self) -> list[Verdict]:
        costly = [each for each in self.verdicts if each.cost >= self._coach.mistake]
        return sorted(costly, key=lambda each: -each.cost)

    def _losses(self) -> list[Verdict]:
        """The player's own choices that cost anything that the search can tell."""
        return [v for v in self.verdicts if v.cost >= self._coach.slight and not v.followed_a_hint]

    def _to_practise(self) -> list[Verdict]:
        return [each for each in self.mistakes() if not each.better_is_a_gamble]

    def _script_before(self, verdict: Verdict) -> Script:
        return replace(self.hand.script, moves=self.hand.script.moves[: verdict.number])

    def _view_before(self, number: int) -> View:
        """The view of the seat that made a move, just before it."""
        return self.hand.views[number][self.hand.script.moves[number][0]]

    def _is_forced(self, number: int) -> bool:
        prompt = self._view_before(number).prompt
        return prompt is None or prompt.forced

    def _verdict(self, number: int, found: Evaluations | None) -> Verdict:
        view, (_seat, choice) = self._view_before(number), self.hand.script.moves[number]
        advice = Advice(self._coach, self._narrator(view), found)
        hint = in_order(view, map(view.pack.read, self._thumb_hints.get(number, ())))
        return Verdict(in_order(view, choice), advice, number, hint)

    def _narrator(self, view: View) -> Narrator[Any]:
        """A narrator for a view, with the game score as it stood, if the record has it."""
        narrator = self.game.narrator_of_one_hand(view, self._style)
        if self._totals:
            standing = replace(narrator.standing, mode=Mode.MATCH, totals=self._totals)
            narrator = replace(narrator, standing=standing)
        if view.seat == self.hand.seat:
            return narrator
        return seen_from(narrator, self._narrator(self.hand.views[0][self.hand.seat]))

    def _comments(self, trick: int) -> Iterator[str]:
        return (" ".join((v.did(), *v.judged())) for v in self.verdicts if v.trick == trick)

    def _holdings(self, views: tuple[View, ...]) -> Iterator[str]:
        narrator = self._narrator(views[self.hand.seat])
        for seat in narrator.seats:
            cards = hand_line(narrator.usual_order(views[seat].hand), views[seat].pack).speech
            if narrator.is_you(seat):
                yield " ".join((_("You held:"), cards))
            else:
                yield " ".join((_("{name} held:", name=narrator.name(seat)), cards))


def no_verdict() -> str:
    """The sentence that says there is no verdict, because the search is not running."""
    return _(
        "No verdict. The search that judges moves is not running. "
        "The command audiogame doctor says why."
    )


def _mistake(made: Verdict) -> Section:
    narrator = made.advice.narrator
    trick = narrator.view.board.trick
    so_far = cards_of(narrator, trick).speech if trick.plays else ""
    heading = _("The coach's slip: {when}", when=made.when) if made.followed_a_hint else made.when
    return section(heading, so_far, made.did(), *made.judged())


def _best(made: Verdict) -> Section:
    return section(_("Your best choice: {when}", when=made.when), made.did(), made.reason())
