"""The host of one game. It alone holds the position, and it knows no words."""

from collections import deque
from collections.abc import Iterable
from enum import Enum, auto
from typing import Any

from audiogame.ai.search import SearchService
from audiogame.engine.deals import Deal, DealKey
from audiogame.engine.events import Ended, Event, Scored, ThrownIn
from audiogame.engine.position import Position
from audiogame.engine.prompts import Answer, Choice, IllegalChoiceError
from audiogame.engine.rules import Terms
from audiogame.engine.standing import Unscored
from audiogame.engine.tricks import Seat
from audiogame.engine.view import View
from audiogame.engine.wire import News
from audiogame.games import records
from audiogame.host.hints import Hint, noted
from audiogame.host.opponents import Opponents
from audiogame.host.practice import Practice
from audiogame.host.saving import Progress, Saver
from audiogame.host.setup import Setup


class Wait(Enum):
    """Why no move was made."""

    THINKING = auto()
    WARMING_UP = auto()
    FOR_A_PERSON = auto()


class Host:
    """Each person's seat has a queue of news, which its client takes at its own pace.

    A bot moves when a listener who has heard everything asks for more. So the host runs ahead of
    a slow listener, but never of one who plays alone. Call `deal` or `resume` first.
    """

    _position: Position[Any, Any]

    def __init__(self, setup: Setup, search: SearchService, saver: Saver) -> None:
        self.setup = setup
        self.saver = saver
        self.stand_ins: tuple[int, ...] = ()
        """The numbers of the moves of this hand that Sharp made for Expert."""
        self.hints: dict[str, Hint] = {}
        """Those of this hand, by `key_of` their positions. Undo takes none back."""
        self._opponents = Opponents(setup.game, setup.level, search)
        self._queues = {seat: deque[News[Event]]() for seat in setup.people}
        self._standing = self._before = setup.standing()
        self._ended: Ended | None = None
        self._deals = 0
        self._unsaved = self._unrecorded = False

    def next_news(self, seat: Seat) -> News[Event] | None:
        self._unsaved |= bool(self._queues[seat])
        return self._queues[seat].popleft() if self._queues[seat] else None

    def untold(self, seat: Seat) -> int:
        return sum(len(news.events) for news in self._queues[seat])

    def submit(self, seat: Seat, answer: Answer) -> None:
        """The one door for moves. An `IllegalChoiceError` changes nothing."""
        prompt = self._position.views[seat].prompt
        if prompt is None or prompt.number != answer.number:
            raise IllegalChoiceError(f"seat {seat} is not being asked prompt {answer.number}")
        self._reach(self._position.after(answer.choice, seat))
        self._unrecorded = isinstance(self._ended, Scored)

    def keep_hint(self, key: str, hint: Hint) -> None:
        self.hints[key], self._unsaved = hint, True

    def move_on(self, now: float) -> Wait | None:
        """Let one bot move, or deal again after a hand that was thrown in."""
        if isinstance(self._ended, ThrownIn):
            self.deal()
            return None
        if (view := self._asked_bot()) is None or view.prompt is None:
            return Wait.FOR_A_PERSON
        number = view.prompt.number
        decision = self._opponents.decide(view, self._key.seed(number), self._standing, now)
        if decision is None:
            return Wait.WARMING_UP if self._opponents.warming_up else Wait.THINKING
        self.stand_ins += (number,) * decision.stand_in
        self.submit(view.seat, Answer(number, decision.choice))
        return None

    def think_ahead(self) -> None:
        """Not while a person is asked, since the coach may need the search."""
        people_asked = any(turn.seat in self.setup.people for turn in self._position.turns)
        if not people_asked and (view := self._asked_bot()) and view.prompt:
            self._opponents.think_ahead(view, self._key.seed(view.prompt.number), self._standing)

    def deal(self) -> None:
        self.save()
        setup, before = self.setup, self._ended
        if not self._standing.keeps_score:
            self._standing = setup.standing()
            before = before if isinstance(before, ThrownIn) else None
        house = setup.game.house({**setup.rules, "players": setup.players})
        self._deals += 1
        terms = setup.game.rules.terms(house, self._deals, before)
        self._open(terms, setup.game.rules.deal(terms, self._key))

    def deal_these(self, terms: Terms, deal: Deal) -> None:
        """Start over with cards that are already known: a lesson's, or those of a past hand."""
        self._deals += 1
        self._standing = self.setup.standing()
        self._open(terms, deal)

    def deal_script(self, script: records.Script, totals: tuple[int, ...]) -> None:
        """Set out a kept position, with the game score that it had. Empty if that is unknown."""
        standing = self.setup.standing(totals)
        self._standing = standing if totals else Unscored(**vars(standing))
        self._open(script.terms, script.deal)
        self._replay(script.moves)

    def keep_for(self, practice: Practice, seat: Seat) -> None:
        """The position as it stands, in which that seat is asked."""
        position = self._position
        moves = tuple((turn.seat, choice) for turn, choice in position.moves)
        script = records.Script(position.terms, position.deal, moves)
        practice.restore(script, seat, totals=self._before.totals)
        self.saver.store.commit()

    def play_out(self, entries: list[str]) -> None:
        """A lesson's moves, for whichever seats are asked."""
        while entries:
            turn = self._position.turn
            assert turn, "the lesson has moves after the end of the hand"
            self._reach(self._position.after(tuple(entries[: turn.count])))
            entries = entries[turn.count :]

    def rewind(self, seat: Seat, to_the_deal: bool) -> Choice | None:
        """Take back a seat's latest move in this hand, and all that followed it.

        The whole hand is then news again, so that the client can build its view anew.
        """
        position, stand_ins, hints = self._position, self.stand_ins, self.hints
        own = [n for n, (turn, _choice) in enumerate(position.moves) if turn.seat == seat]
        if not own:
            return None
        if isinstance(position.ended, Scored):
            self.saver.unscore()
        kept, self._standing = own[0 if to_the_deal else -1], self._before
        self._open(position.terms, position.deal)
        self._replay((turn.seat, choice) for turn, choice in position.moves[:kept])
        self.stand_ins, self.hints = tuple(n for n in stand_ins if n < kept), hints
        return position.moves[kept][1]

    def resume(self, progress: Progress) -> None:
        """Raises `ValueError` for a game that the rules do not allow.

        The bots' moves are replayed too, so a game resumes the same under later bots.
        """
        self.saver.recall()
        game = self.setup.game
        script = game.notation.read(game.rules.view, progress.opening)
        self._deals = progress.deals
        self._standing = self.setup.standing(progress.totals, progress.hands_scored)
        self._open(script.terms, script.deal)
        self._replay(progress.moves)
        self.stand_ins, self.hints = progress.stand_ins, dict(progress.hints)

    def save(self) -> bool:
        """One transaction, with any hand that the latest move finished. Whether one was due."""
        if due := self._unsaved:
            record = self.record() if self._unrecorded else None
            self._unsaved = self._unrecorded = False
            self.saver.save(self._progress(), self._standing, record)
        return due

    def end(self) -> None:
        self.save()
        self.saver.end(self._standing)

    def record(self) -> records.HandRecord:
        """Only a scored hand has one, so nothing in it is still a secret."""
        game, position = self.setup.game, self._position
        assert isinstance(position.ended, Scored)
        fields = game.notation.write(position.terms, position.deal, position.moves)
        notes: dict[str, Any] = {"stand_ins": sorted(self.stand_ins)} if self.stand_ins else {}
        if self._standing.keeps_score:
            notes |= {"hand": self._standing.hands_scored, "totals": list(self._before.totals)}
        notes |= noted(self.hints, position.views[self.setup.seat].events)
        return records.finished(game.name, fields, position.ended) | self.saver.about() | notes

    @property
    def _key(self) -> DealKey:
        return DealKey(self.setup.game.name, self.setup.key, self._deals)

    def _asked_bot(self) -> View | None:
        """All that the bot gets."""
        seats = (turn.seat for turn in self._position.turns if self._is_bot(turn.seat))
        return next((self._position.views[seat] for seat in seats), None)

    def _is_bot(self, seat: Seat) -> bool:
        return seat not in self.setup.people

    def _progress(self) -> Progress:
        position = self._position
        return Progress(
            deals=self._deals,
            totals=self._before.totals,
            hands_scored=self._before.hands_scored,
            opening=self.setup.game.notation.write(position.terms, position.deal, ()),
            moves=tuple((turn.seat, (*map(str, choice),)) for turn, choice in position.moves),
            stand_ins=self.stand_ins,
            untold={seat: self.untold(seat) for seat in self._queues},
            hints=self.hints,
        )

    def _open(self, terms: Terms, deal: Deal) -> None:
        self._before, self.stand_ins, self.hints = self._standing, (), {}
        self._reach(Position.start(self.setup.game.rules, terms, deal))

    def _replay(self, moves: Iterable[tuple[Seat, Choice]]) -> None:
        for seat, choice in moves:
            self._reach(self._position.after(choice, seat))

    def _reach(self, position: Position[Any, Any]) -> None:
        self._position, self._ended, self._unsaved = position, position.ended, True
        for seat, queue in self._queues.items():
            if events := tuple(event for event in position.events if event.reaches(seat)):
                queue.append(News(events, self._standing))
        if isinstance(self._ended, Scored):
            self._standing = self._standing.after(self._ended.score)
