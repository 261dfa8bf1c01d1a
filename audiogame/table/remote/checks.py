"""What a guest makes sure of, before it believes the host. Each raises `RefusedError`."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from audiogame.engine import wire
from audiogame.engine.events import (
    Asked,
    Dealt,
    Event,
    FaceSeen,
    Opened,
    Played,
    Scored,
    TrickTaken,
    TurnCame,
)
from audiogame.engine.prompts import PLAY
from audiogame.engine.standing import SHARED_MODES
from audiogame.engine.view import View
from audiogame.engine.wire import News
from audiogame.games import records
from audiogame.games.game import Game
from audiogame.games.replay import replayed
from audiogame.narration.scene import Style
from audiogame.narration.words import plain
from audiogame.table.remote.protocol import Offer, RefusedError, Roster, Stage, check
from audiogame.table.setup import Setup

_NOT_PLAIN = re.compile(rb'\\|[^ -~]|[^",]{200}')
"""News is made of cards, numbers and the game's own short words."""


@contextmanager
def refusing(what: str) -> Iterator[None]:
    """Turn any error in the block into a `RefusedError`.

    A game's code takes its input on trust, so it may fail on a false one in any way.
    """
    try:
        yield
    except RefusedError:
        raise
    except Exception as error:
        raise RefusedError(f"{what}: {type(error).__name__}") from None


def game_of(games: Iterable[Game[Any]], offer: Offer) -> Game[Any] | None:
    """The game that a table offers. None if this version lacks it, its mode or a house rule."""
    game = next((each for each in games if each.name == offer.game), None)
    if game is None or offer.mode not in SHARED_MODES:
        return None
    options, rules = game.house_rules, offer.rules.items()
    knows = all(name in options and options[name].read(value) is not None for name, value in rules)
    return game if knows else None


def check_roster(game: Game[Any], roster: Roster) -> None:
    """Refuse a roster with a wrong table size, a seat that does not exist, or a repeated name."""
    seats, late = len(roster.places), dict(roster.latecomers)
    with refusing("a table's rules are false"):
        check(seats == game.house(roster.offer.rules).players, "a table is of the wrong size")
    check(max((roster.seat, *roster.waiting, *late)) < seats, "there is no such seat")
    check(roster.stage is not Stage.LATE or roster.seat in late, "a latecomer has no seat")
    check(len(set(map(plain, roster.names))) == seats, "two players have one name")


def read_news(game: Game[Any], data: bytes) -> News[Event]:
    """Decode news from the host, and refuse any that is malformed or holds strange text."""
    check(not _NOT_PLAIN.search(data), "news holds strange text")
    with refusing("news is malformed"):
        kind: Any = News
        view: Any = game.rules.view
        news: News[Event] = wire.decode(data, kind[wire.events_of(view)])
    return news


def view_after(setup: Setup, offer: Offer, view: View | None, news: News[Event]) -> View:
    """Check that news from the host fits the hand, and return the view that it leads to.

    With no view, the news must open a hand. It is put into words too, to be sure that it can be.
    """
    game, standing, seats = setup.game, news.standing, range(setup.players)
    check(standing.mode is setup.mode and len(standing.totals) == len(seats), "a score is false")
    check(all(seat in seats for team in standing.teams for seat in team), "a team is false")
    check(any(news.events), "news is empty")
    with refusing("news does not fit the hand"):
        for event in news.events:
            check(event.reaches(setup.seat), "an event is another seat's")
            if view is None:
                check(isinstance(event, Opened), "a hand is not opened")
                view = game.rules.view.of(setup.seat, [event])
                house = game.house({**offer.rules, "players": setup.players})
                check(view.terms.house == house, "a hand has other rules than the table")
            else:
                check(view.ended is None and _fits(view, event), "an event is out of place")
                view = view.after(event)
            standing = standing.after(event.score) if isinstance(event, Scored) else standing
            game.narrator(view, standing, Style()).event(event)
        assert view
        check(view.turns or view.ended, "nobody is to move")
        game.narrator(view, standing, Style()).prompt()
    return view


def _fits(view: View, event: Event) -> bool:
    board, seats = view.board, range(view.board.seats)
    match event:
        case Opened():
            return False
        case Dealt(cards=cards):
            whole = len(set(cards) & set(view.pack.cards)) == len(cards) == view.terms.hand_size
            return whole and len(view.events) == 1
        case TurnCame(turns=turns):
            return all(turn.seat in seats and turn.count > 0 for turn in turns)
        case Asked(prompt=prompt):
            turn = view.turns[0]
            legal = set(prompt.legal) <= set(turn.options or view.hand)
            same = (view.seat, prompt.phase, prompt.count) == (turn.seat, turn.phase, turn.count)
            enough = len(set(prompt.legal)) == len(prompt.legal) >= prompt.count
            return legal and same and enough and prompt.of_cards != bool(turn.options)
        case Played(seat=seat, card=card):
            others = (*view.outstanding, *view.pack.backs)
            held = tuple(map(view.as_played, view.hand)) if seat == view.seat else others
            due = any((turn.seat, turn.phase) == (seat, PLAY) for turn in view.turns)
            return due and card in held and board.taker is None
        case FaceSeen(trick=number, seat=seat, card=card):
            plays = (*board.taken, board.trick)[number].plays
            face_down = any(play.seat == seat and play.card.is_back for play in plays)
            return face_down and number >= 0 and card in view.pack.cards
        case TrickTaken(seat=seat):
            return seat == board.taker
        case Scored(points=points, score=score):
            return len(points) == len(score) == board.seats
    return True


def true_record(setup: Setup, given: records.HandRecord) -> records.HandRecord:
    """Check a hand's record from the host by replaying it, and return a clean copy.

    The copy is written afresh, so that it holds nothing but a hand that the rules allow.
    """
    game = setup.game
    with refusing("a record is false"):
        script, views, _seat = replayed(game, given)
        moves = [
            (before[seat].turns[0], choice)
            for before, (seat, choice) in zip(views, script.moves, strict=False)
        ]
        scored = views[-1][0].ended
        assert isinstance(scored, Scored)
        check(len(scored.score) == setup.players, "a record is of another table")
        fields = game.notation.write(script.terms, script.deal, moves)
    return records.finished(game.name, fields, scored)
