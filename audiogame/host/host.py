"""The turns of one game. It alone holds the full state, and it shows only the player's seat."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from random import Random
from typing import Any

from audiogame.ai.analyst import Analyst
from audiogame.engine import records
from audiogame.engine.cards import Card
from audiogame.engine.deals import Deal, DealKey
from audiogame.engine.events import Event, Scored, ThrownIn
from audiogame.engine.position import Position
from audiogame.engine.prompts import Choice, Refusal
from audiogame.engine.rules import HouseRules
from audiogame.engine.standing import Standing
from audiogame.engine.view import View
from audiogame.host.opponents import Opponents
from audiogame.host.setup import YOU, Setup
from audiogame.storage.store import Progress


@dataclass(frozen=True)
class Moment:
    """An event that the player may know, and how things stood just after it."""

    event: Event
    view: View
    standing: Standing


class Sitting:
    """Call `deal` or `resume` first."""

    view: View
    moments: list[Moment]
    """Of this hand."""
    _position: Position[Any, Any]
    _opening: tuple[Any, Deal]
    _before: Standing

    def __init__(self, setup: Setup, analyst: Analyst, today: Callable[[], date]) -> None:
        self.setup = setup
        self.analyst = analyst
        self._opponents = Opponents(setup.game, setup.level, analyst)
        self.stand_ins: tuple[int, ...] = ()
        self._today = today
        self.standing = Standing(setup.mode, setup.goal, (0,) * setup.players)
        self._deals = 0

    @property
    def others_to_act(self) -> bool:
        turn = self.view.turn
        return turn.seat != YOU if turn else isinstance(self.view.ended, ThrownIn)

    @property
    def warming_up(self) -> bool:
        return self._opponents.warming_up and self.others_to_act

    def deal(self, house: HouseRules) -> list[Moment]:
        rules = self.setup.game.rules
        after_redeal = self._deals > 0 and isinstance(self.view.ended, ThrownIn)
        self._deals += 1
        if not self.standing.keeps_score:
            self.standing = self.standing.afresh()
        terms = rules.terms({**house, "players": self.setup.players}, self._deals, after_redeal)
        return self._open(terms, rules.deal(terms, self._deal_key))

    def deal_these(self, terms: object, deal: Deal) -> list[Moment]:
        """Open with cards that are already known: a lesson's, or those of a hand to replay."""
        self._deals += 1
        return self._open(terms, deal)

    def undo(self, all_of_it: bool = False) -> Choice | None:
        """Take back the player's latest move in this hand, and all that followed it."""
        moves, stand_ins = self._position.moves, self.stand_ins
        yours = [n for n, (turn, _choice) in enumerate(moves) if turn.seat == YOU]
        if not yours:
            return None
        kept = yours[0 if all_of_it else -1]
        self.standing = self._before
        self._open(*self._opening)
        for _turn, choice in moves[:kept]:
            self.make(choice)
        self.stand_ins = tuple(n for n in stand_ins if n < kept)
        return moves[kept][1]

    def resume(self, progress: Progress) -> list[Moment]:
        """The bots' moves are replayed too, so a game resumes the same under later bots."""
        self._deals = progress.deals
        self.standing = replace(
            self.standing, totals=progress.totals, hands_scored=progress.hands_scored
        )
        script = self.setup.game.notation.read(progress.opening)
        moments = self._open(script.terms, script.deal)
        self.stand_ins = progress.stand_ins
        for choice in progress.moves:
            moments += self.make(choice)
        return moments

    def progress(self) -> Progress:
        return Progress(
            deals=self._deals,
            totals=self._before.totals,
            hands_scored=self._before.hands_scored,
            opening=self.setup.game.notation.write(*self._opening, ()),
            moves=tuple(tuple(records.plain(choice)) for _turn, choice in self._position.moves),
            stand_ins=self.stand_ins,
        )

    def record(self) -> records.HandRecord:
        """Only a scored hand has one, so nothing in it is still a secret."""
        game, scored = self.setup.game, self.view.ended
        assert isinstance(scored, Scored)
        fields = game.notation.write(*self._opening, self._position.moves)
        notes: records.HandRecord = {"stand_ins": list(self.stand_ins)} if self.stand_ins else {}
        notes |= {"seeded": True} if self.setup.seeded else {}
        mode, level, day = self.setup.mode.value, self.setup.level.value, self._today().isoformat()
        about = {"mode": mode, "level": level, "date": day, **notes}
        return records.finished(game.name, fields, scored) | about

    def refusal(self, card: Card) -> Refusal | None:
        return self._position.refusal(YOU, card)

    def choose(self, choice: Choice) -> list[Moment]:
        """The player's move."""
        assert self.view.prompt, "it is not the player's turn"
        return self.make(choice)

    def make(self, choice: Choice) -> list[Moment]:
        """A move for whichever seat is to act."""
        return self._reach(self._position.after(choice))

    def let_next_act(self, house: HouseRules, now: float) -> list[Moment] | None:
        """One opponent's move, or the next dealer's deal. None while the opponent is thinking."""
        assert self.others_to_act
        if self.view.turn is None:
            return self.deal(house)
        if (decision := self._opponents.decide(*self._question(), now)) is None:
            return None
        if decision.stand_in:
            self.stand_ins += (len(self._position.moves),)
        return self.make(decision.choice)

    def think_ahead(self) -> None:
        if self.others_to_act and self.view.turn:
            self._opponents.think_ahead(*self._question())

    @property
    def _deal_key(self) -> DealKey:
        return DealKey(self.setup.game.name, self.setup.key, self._deals)

    def _open(self, terms: object, deal: Deal) -> list[Moment]:
        rules = self.setup.game.rules
        self._opening, self._before, self.stand_ins = (terms, deal), self.standing, ()
        self.view, self.moments = rules.blank_view(terms, YOU), []
        return self._reach(Position.start(rules, terms, deal))

    def _question(self) -> tuple[View, Random]:
        """All that the opponent whose turn it is gets."""
        position = self._position
        assert position.turn
        return position.views[position.turn.seat], self._deal_key.rng(len(position.moves))

    def _reach(self, position: Position[Any, Any]) -> list[Moment]:
        self._position = position
        moments = []
        for event in position.events:
            if event.reaches(YOU):
                self.view = self.view.after(event)
                if isinstance(event, Scored):
                    self.standing = self.standing.after(event.score)
                moments.append(Moment(event, self.view, self.standing))
        self.moments += moments
        return moments
