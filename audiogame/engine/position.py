"""A hand in progress: the full state, and each seat's view of it."""

from dataclasses import dataclass
from typing import Any, Generic

from audiogame.engine.cards import Card
from audiogame.engine.deals import Deal
from audiogame.engine.events import EVERYONE, Asked, Ended, TurnCame
from audiogame.engine.prompts import Ask, Choice, IllegalChoiceError, Prompt, Refusal, Turn
from audiogame.engine.rules import Events, Rules, S, T, V
from audiogame.engine.tricks import Seat


@dataclass(frozen=True)
class Position(Generic[S, V]):
    rules: Rules[Any, S, V]
    state: S
    views: tuple[V, ...]
    events: Events = ()
    """What led here from the position before."""
    moves: tuple[tuple[Turn, Choice], ...] = ()

    @staticmethod
    def start(rules: Rules[T, S, V], terms: T, deal: Deal) -> "Position[S, V]":
        state, events = rules.start(terms, deal)
        views = tuple(rules.blank_view(terms, seat) for seat in range(len(deal.hands)))
        return Position(rules, state, views)._told(events)

    @property
    def turn(self) -> Turn | None:
        return self.views[0].turn

    @property
    def ended(self) -> Ended | None:
        return self.views[0].ended

    def refusal(self, seat: Seat, card: Card) -> Refusal | None:
        return self.rules.refusal(self.state, seat, card)

    def after(self, choice: Choice) -> "Position[S, V]":
        turn = self.turn
        prompt = self.views[turn.seat].prompt if turn else None
        if turn is None or prompt is None:
            raise IllegalChoiceError("the hand is over")
        # Taking the prompt's own entries makes them cards, and their order says nothing.
        chosen = tuple(entry for entry in prompt.legal if entry in choice)
        if not len(chosen) == len(choice) == prompt.count:
            raise IllegalChoiceError(
                f"seat {turn.seat} must {prompt.ask} {prompt.count} of "
                f"{' '.join(prompt.legal)}, not {' '.join(choice) or 'nothing'}"
            )
        state, events = self.rules.apply(self.state, turn, chosen)
        moves = (*self.moves, (turn, chosen))
        return Position(self.rules, state, self.views, moves=moves)._told(events)

    def _told(self, events: Events) -> "Position[S, V]":
        if turn := self.rules.turn(self.state):
            events += (TurnCame(EVERYONE, turn), Asked(turn.seat, self._prompt(turn)))
        views = []
        for view in self.views:
            for event in events:
                if event.reaches(view.seat):
                    view = view.after(event)
            views.append(view)
        return Position(self.rules, self.state, tuple(views), events, self.moves)

    def _prompt(self, turn: Turn) -> Prompt:
        held = self.state.board.pack.ordered(self.state.hands[turn.seat])
        if turn.ask is Ask.PLAY:
            held = tuple(card for card in held if self.refusal(turn.seat, card) is None)
        return Prompt(turn.ask, turn.count, turn.options or held)
