"""A hand in progress: the full state, and each seat's view of it."""

from typing import Any, Generic

from msgspec import Struct

from audiogame.engine.deals import Deal
from audiogame.engine.events import EVERYONE, Asked, Chose, Dealt, Ended, Opened, TurnCame
from audiogame.engine.prompts import PLAY, Choice, IllegalChoiceError, Prompt, Turn
from audiogame.engine.rules import Events, Rules, S, Terms, V
from audiogame.engine.tricks import Seat

Move = tuple[Turn, Choice]


class Position(Struct, Generic[S, V], frozen=True):
    """One moment of a hand: the full state, each seat's view, and whose turn it is.

    It never changes: `after` gives the next position.
    """

    rules: Rules[Any, S, V]
    deal: Deal
    state: S
    views: tuple[V, ...]
    turns: tuple[Turn, ...] = ()
    """The turns that are open, in seat order."""
    events: Events = ()
    """What led here from the position before."""
    numbered: tuple[tuple[int, Move], ...] = ()
    """Each move made so far, with the number of the prompt that it answered."""

    @staticmethod
    def start(rules: Rules[Any, S, V], terms: Terms, deal: Deal) -> "Position[S, V]":
        """The position just after the deal, with the first turn open."""
        opened = Opened(EVERYONE, terms)
        views = tuple(rules.view.of(seat, [opened]) for seat in range(terms.players))
        dealt = tuple(Dealt(s, hand) for s, hand in enumerate(deal.hands) if terms.may_look(s))
        return Position(rules, deal, rules.start(terms, deal), views)._with_events(dealt, opened)

    @property
    def turn(self) -> Turn | None:
        """The first turn that is open, or None once the hand is over."""
        return self.turns[0] if self.turns else None

    @property
    def terms(self) -> Any:
        """What everyone knew of this hand before the deal, such as its house rules."""
        return self.views[0].terms

    @property
    def ended(self) -> Ended | None:
        """The event that ended the hand, or None while it goes on."""
        return self.views[0].ended

    @property
    def moves(self) -> list[Move]:
        """The moves made so far, sorted by their prompts' numbers and not by when they came."""
        return [move for _number, move in sorted(self.numbered, key=lambda each: each[0])]

    def after(self, choice: Choice, seat: Seat | None = None) -> "Position[S, V]":
        """The position after a seat makes this choice.

        With no seat named, it is the first that is asked. Raises `IllegalChoiceError` if the seat
        is not asked, or the choice is not legal.
        """
        turn = next((turn for turn in self.turns if seat in (None, turn.seat)), None)
        prompt = self.views[turn.seat].prompt if turn else None
        if turn is None or prompt is None:
            raise IllegalChoiceError(f"seat {seat} is not asked for a move")
        # Taking the prompt's own entries makes them cards, and their order says nothing.
        chosen = tuple(entry for entry in prompt.legal if entry in choice)
        if not len(chosen) == len(choice) == prompt.count:
            raise IllegalChoiceError(
                f"seat {turn.seat} must {prompt.phase} {prompt.count} of "
                f"{' '.join(prompt.legal)}, not {' '.join(choice) or 'nothing'}"
            )
        state, events = self.rules.apply(self.state, turn, chosen)
        if turn.phase != PLAY:
            events = (Chose(turn.seat if turn.face_down else EVERYONE, turn, chosen), *events)
        waiting = tuple(other for other in self.turns if other is not turn)
        numbered = (*self.numbered, (prompt.number, (turn, chosen)))
        return Position(
            self.rules, self.deal, state, self.views, waiting, (), numbered
        )._with_events(events)

    def _with_events(self, events: Events, *before: Opened[Any]) -> "Position[S, V]":
        """This position with the events given to the views, and the next turns opened.

        Nobody is asked anew until all who were asked together have answered.
        """
        turns = self.turns or self.rules.turns(self.state)
        is_new = bool(turns) and not self.turns
        if is_new:
            events += (TurnCame(EVERYONE, turns),)
        views = list(self.views)
        for seat, view in enumerate(views):
            for event in events:
                if event.reaches(seat):
                    view = view.after(event)
            views[seat] = view
        for number, turn in enumerate(turns if is_new else (), len(self.numbered)):
            events += (Asked(turn.seat, self._prompt(views[turn.seat], turn, number)),)
            views[turn.seat] = views[turn.seat].after(events[-1])
        events = (*before, *events)
        return Position(self.rules, self.deal, self.state, (*views,), turns, events, self.numbered)

    def _prompt(self, view: V, turn: Turn, number: int) -> Prompt:
        """The prompt for a turn, with its legal and refused choices.

        It is made from the seat's view alone, so that no reason can give a hidden card away.
        """
        playable = view.hand if turn.phase == PLAY else ()
        refused = {str(card): why for card in playable if (why := self.rules.refusal(view, card))}
        refused |= {each: why for each in turn.options if (why := self.rules.barred(view, each))}
        legal = tuple(entry for entry in turn.options or view.hand if entry not in refused)
        return Prompt(turn.phase, turn.count, legal, not turn.options, refused, number)
