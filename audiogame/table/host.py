"""The host of one game. It alone holds the position, and it knows no words and no files."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import Enum, auto
from typing import Any, Self

import msgspec
from msgspec.structs import asdict

from audiogame.ai.search import Level, SearchService, WorkerLostError
from audiogame.engine.deals import Deal, DealKey
from audiogame.engine.events import Ended, Event, Scored, ThrownIn, TurnCame
from audiogame.engine.position import Position
from audiogame.engine.prompts import Answer, Choice, IllegalChoiceError, Prompt
from audiogame.engine.rules import Terms
from audiogame.engine.standing import Unscored
from audiogame.engine.tricks import Seat
from audiogame.engine.view import View
from audiogame.engine.wire import News
from audiogame.games import records
from audiogame.table.beat import OnTheBeat
from audiogame.table.opponents import Opponents, WhenAsked
from audiogame.table.setup import Setup


class Wait(Enum):
    """Why the move that is due has not been made."""

    THINKING = auto()
    WARMING_UP = auto()
    FOR_A_PERSON = auto()


class SavedHost(msgspec.Struct, frozen=True):
    """A host as it is stored: the score before the latest hand, its cards, and its moves."""

    people: tuple[Seat, ...]
    deals: int
    totals: tuple[int, ...]
    hands_scored: int
    opening: dict[str, Any]
    """The hand's terms and deal, as a record writes them."""
    moves: tuple[tuple[Seat, Choice], ...]
    """In the order that they came, so that they give the same news again."""
    stand_ins: tuple[int, ...] = ()
    played_for: tuple[Seat, ...] = ()


class Host:
    """The dealer and referee of one game, alone or among friends. It also moves the bots.

    Each person's seat has a queue of news, which its client takes at its own pace. A new host has
    no position until `deal` is called.
    """

    _position: Position[Any, Any]

    def __init__(self, setup: Setup, search: SearchService, people: Iterable[Seat]) -> None:
        self.setup = setup
        self.people = tuple(people)
        """The seats that belong to people. Bots have the rest."""
        self.held: frozenset[Seat] = frozenset()
        """The seats of people for whom a bot plays just now."""
        self.stand_ins: tuple[int, ...] = ()
        """The numbers of the moves of this hand that Sharp made for Expert."""
        self.deals = 0
        """How many hands have been dealt, counting any that were thrown in."""
        self.salt = ""
        """Added to the game's key, so that deals which have been seen do not come again."""
        self.ended: Ended | None = None
        self.standing = self.standing_before = setup.standing()
        timing = OnTheBeat if setup.etiquette.is_live else WhenAsked
        self._opponents: Opponents = timing(setup, search)
        self._foresight: Iterator[None] = iter(())
        self._played_for: set[Seat] = set()
        self._queues = {seat: deque[News[Event]]() for seat in self.people}
        self._asked_together = False

    @classmethod
    def resumed(cls, setup: Setup, search: SearchService, saved: SavedHost) -> Self:
        """A host at the position that was saved, with the whole hand queued as news.

        The bots' moves are replayed too, so a game resumes the same under later bots. Raises
        `ValueError` for a game that the rules do not allow.
        """
        host = cls(setup, search, saved.people)
        script = setup.game.notation.read(setup.game.rules.view, saved.opening)
        host.deals, host.standing = saved.deals, setup.standing(saved.totals, saved.hands_scored)
        host._open(script.terms, script.deal)
        host._replay(saved.moves)
        host.stand_ins, host._played_for = saved.stand_ins, set(saved.played_for)
        return host

    def saved(self) -> SavedHost:
        """What must be stored for `resumed` to bring this host back."""
        position = self._position
        made = (move for _number, move in position.numbered)
        return SavedHost(
            people=self.people,
            deals=self.deals,
            totals=self.standing_before.totals,
            hands_scored=self.standing_before.hands_scored,
            opening=self.setup.game.notation.write(position.terms, position.deal, ()),
            moves=tuple((turn.seat, (*map(str, choice),)) for turn, choice in made),
            stand_ins=self.stand_ins,
            played_for=tuple(sorted(self._played_for)),
        )

    def seat_people(self, seats: Iterable[Seat]) -> None:
        """Give these seats to people, and the rest to bots. A new one gets news from now on."""
        self.people = tuple(seats)
        self._queues = {seat: self._queues.get(seat, deque()) for seat in self.people}

    @property
    def bots_of_the_hand(self) -> list[Seat]:
        """The seats that are bots', or in which a bot has moved for a person in this hand."""
        seats = range(self.setup.players)
        return [seat for seat in seats if seat in self._played_for or seat not in self.people]

    def next_news(self, seat: Seat) -> News[Event] | None:
        """Take the oldest news from a seat's queue. None if it is empty."""
        return self._queues[seat].popleft() if self._queues[seat] else None

    def untold(self, seat: Seat) -> int:
        """How many events wait in a seat's queue."""
        return sum(len(news.events) for news in self._queues[seat])

    def view_of(self, seat: Seat) -> View:
        """What a seat knows of the hand, once it has taken all its news."""
        view: View = self._position.views[seat]
        return view

    def asks(self, seat: Seat, answer: Answer) -> bool:
        """Whether an answer is to the question that the seat has open, not an earlier one."""
        prompt: Prompt | None = self.view_of(seat).prompt
        return prompt is not None and prompt.number == answer.number

    def has_answered(self, seat: Seat, answer: Answer) -> bool:
        """Whether the question that an answer is to has been answered already, for that seat."""
        made = ((number, turn.seat) for number, (turn, _choice) in self._position.numbered)
        return (answer.number, seat) in made

    @property
    def still_to_answer(self) -> tuple[Seat, ...]:
        """The seats that have yet to answer, where several were asked together."""
        return tuple(turn.seat for turn in self._position.turns if self._asked_together)

    def submit(self, seat: Seat, answer: Answer) -> None:
        """Make a seat's move. An `IllegalChoiceError` changes nothing."""
        if not self.asks(seat, answer):
            raise IllegalChoiceError(f"seat {seat} is not being asked prompt {answer.number}")
        self._reach(self._position.after(answer.choice, seat))

    def move_on(self, now: float) -> Wait | None:
        """Let one bot move, or redeal a thrown-in hand. Returns why not, if neither can be done."""
        if isinstance(self.ended, ThrownIn):
            self.deal()
            return None
        if (view := self._asked_bot(self._position)) is None or view.prompt is None:
            return Wait.FOR_A_PERSON
        number = view.prompt.number
        decision = self._opponents.decide(view, self._key.seed(number), self.standing, now)
        if decision is None:
            return Wait.WARMING_UP if self._opponents.warming_up else Wait.THINKING
        if decision.stand_in:
            self.stand_ins += (number,)
        if view.seat in self.held:
            self._played_for.add(view.seat)
        self.submit(view.seat, Answer(number, decision.choice))
        return None

    def think_ahead(self) -> None:
        """Take one short step of work on the bots' coming moves."""
        next(self._foresight, None)

    def deal(self) -> None:
        """Deal the game's next hand."""
        setup, before = self.setup, self.ended
        if not self.standing.keeps_score:
            self.standing = setup.standing()
            before = before if isinstance(before, ThrownIn) else None
        house = setup.game.house({**setup.rules, "players": setup.players})
        self.deals += 1
        terms = setup.game.rules.terms(house, self.deals, before).in_game(self.standing)
        self._open(terms, setup.game.rules.deal(terms, self._key))

    def throw_in(self) -> None:
        """Give up the hand on the table for new cards. After one that has ended, deal the next."""
        if self.ended:
            self.deal()
        else:
            terms = self._position.terms
            self._open(terms, self.setup.game.rules.deal(terms, self._key))

    def deal_these(self, terms: Terms, deal: Deal) -> None:
        """Start over with cards that are already known: a lesson's, or those of a past hand."""
        self.deals += 1
        self.standing = self.setup.standing()
        self._open(terms, deal)

    def deal_script(self, script: records.Script, totals: tuple[int, ...]) -> None:
        """Set out a kept position, with the game score that it had. Empty if that is unknown."""
        standing = self.setup.standing(totals)
        self.standing = standing if totals else Unscored(**asdict(standing))
        self._open(script.terms, script.deal)
        self._replay(script.moves)

    def script(self) -> records.Script:
        """The hand so far, with every card open, as `deal_script` takes it."""
        position = self._position
        moves = tuple((turn.seat, choice) for turn, choice in position.moves)
        return records.Script(position.terms, position.deal, moves)

    def play_out(self, entries: list[str]) -> None:
        """Make a lesson's moves, for whichever seats are asked."""
        while entries:
            turn = self._position.turn
            assert turn, "the lesson has moves after the end of the hand"
            self._reach(self._position.after(tuple(entries[: turn.count])))
            entries = entries[turn.count :]

    def rewind(self, seat: Seat, to_the_deal: bool) -> Choice | None:
        """Take back a seat's latest move in this hand, and all that followed it.

        Returns that move, or None if it has made none. The whole hand is then news again, so that
        the client can build its view anew.
        """
        position, stand_ins = self._position, self.stand_ins
        own = [n for n, (turn, _choice) in enumerate(position.moves) if turn.seat == seat]
        if not own:
            return None
        kept, self.standing = own[0 if to_the_deal else -1], self.standing_before
        self._open(position.terms, position.deal)
        self._replay((turn.seat, choice) for turn, choice in position.moves[:kept])
        self.stand_ins = tuple(n for n in stand_ins if n < kept)
        return position.moves[kept][1]

    def record(self) -> records.HandRecord:
        """The record of the hand that has just been scored, so nothing in it is still a secret."""
        game, position = self.setup.game, self._position
        assert isinstance(position.ended, Scored)
        fields = game.notation.write(position.terms, position.deal, position.moves)
        return records.finished(game.name, fields, position.ended)

    @property
    def _key(self) -> DealKey:
        return DealKey(self.setup.game.name, self.setup.key + self.salt, self.deals)

    def _asked_bot(self, position: Position[Any, Any]) -> View | None:
        """The view of the first bot that is to move, which is all that the bot gets."""
        seats = (turn.seat for turn in position.turns)
        bots = (seat for seat in seats if seat in self.held or seat not in self.people)
        return next((position.views[seat] for seat in bots), None)

    def _look_ahead(self, start: Position[Any, Any]) -> Iterator[None]:
        """Have Expert work out the moves that may soon be wanted, yielding after each step.

        A live table goes on through each move that the next person could make. Alone, that person
        may want the search for a hint, so nothing is started while they are asked.
        """
        is_live = self.setup.etiquette.is_live
        if not is_live and any(turn.seat in self.people for turn in start.turns):
            return
        lines = deque([(start, is_live)] if self.setup.level is Level.EXPERT else [])
        with suppress(WorkerLostError):
            while lines:
                position, may_guess = lines.popleft()
                if (view := self._asked_bot(position)) and view.prompt:
                    asking = view, self._key.seed(view.prompt.number), self.standing
                    while (choice := self._opponents.foresee(*asking)) is None:
                        yield
                    lines.append((position.after(choice, view.seat), may_guess))
                elif may_guess and (turn := position.turn) and turn.count == 1:
                    for entry in position.views[turn.seat].prompt.legal:
                        lines.append((position.after((entry,)), False))
                        yield
                yield

    def _open(self, terms: Terms, deal: Deal) -> None:
        self.standing_before, self.stand_ins, self._played_for = self.standing, (), set()
        self._opponents.new_hand()
        self._reach(Position.start(self.setup.game.rules, terms, deal))

    def _replay(self, moves: Iterable[tuple[Seat, Choice]]) -> None:
        for seat, choice in moves:
            self._reach(self._position.after(choice, seat))

    def _reach(self, position: Position[Any, Any]) -> None:
        self._position, self.ended = position, position.ended
        self._foresight = self._look_ahead(position)
        for seat, queue in self._queues.items():
            if events := tuple(event for event in position.events if event.reaches(seat)):
                queue.append(News(events, self.standing))
        if isinstance(self.ended, Scored):
            self.standing = self.standing.after(self.ended.score)
        if any(isinstance(event, TurnCame) for event in position.events):
            self._asked_together = len(position.turns) > 1
