"""Playing a recorded hand again, to prove that the rules allow it."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import msgspec

from audiogame.engine.cards import Card, written
from audiogame.engine.events import Scored
from audiogame.engine.position import Position
from audiogame.engine.prompts import Choice, Turn
from audiogame.engine.tricks import Seat
from audiogame.engine.view import View
from audiogame.games.game import Game
from audiogame.games.records import (
    FORMAT,
    RecordError,
    Script,
    check_moves,
    checked,
    quoted,
    tidied,
)
from audiogame.narration.narrator import Narrator
from audiogame.narration.scene import Style
from audiogame.narration.words import _, commas, listed, ngettext, number


class _Version(msgspec.Struct):
    format: int


class _Title(msgspec.Struct):
    game: str


class _Result(msgspec.Struct):
    points: list[int]
    score: list[int]
    seat: int = 0


class Replayed(NamedTuple):
    """A recorded hand that has been played again and found legal, with the views at each move."""

    script: Script
    views: list[tuple[View, ...]]
    """Every seat's view, before each move and after the last."""
    seat: Seat
    """The player's seat."""


def game_of(record: Mapping[str, Any], games: Iterable[Game[Any]]) -> Game[Any]:
    """The game that a record names. The format comes first, as a later one may name new games."""
    fields = tidied(dict(record), depth=1)
    if (version := checked(fields, _Version).format) > FORMAT:
        raise RecordError(_("its format is from a later version of the game"))
    if version != FORMAT:
        raise RecordError(_("the field format must be {n}", n=FORMAT))
    names = {known: game for game in games for known in (game.name, *game.aliases)}
    if (name := checked(fields, _Title).game) not in names:
        known = listed(dict.fromkeys(game.name for game in names.values()))
        raise RecordError(
            _("the game is {name}, not one of {known}", name=quoted(name), known=known)
        )
    return names[name]


def replayed(game: Game[Any], record: Mapping[str, Any]) -> Replayed:
    """Play a recorded hand again, checking each move and the result.

    Raises `RecordError` if the rules do not allow it, or its points or score are wrong.
    """
    game_of(record, [game])
    fields = tidied(dict(record))
    script, claimed = game.notation.read(game.rules.view, fields), checked(fields, _Result)
    position = Position.start(game.rules, script.terms, script.deal)
    views = [position.views]
    for seat, choice in script.moves:
        position = _after(game, position, seat, choice)
        views.append(position.views)
    if position.turn:
        place = _place(game.narrator_of_one_hand(position.views[position.turn.seat], Style()))
        raise RecordError(_("the hand is not finished: it stops at {place}", place=place))
    if not isinstance(scored := position.ended, Scored):
        raise RecordError(_("this hand was thrown in, and has no result"))
    for name, true in (("points", scored.points), ("score", scored.score)):
        if getattr(claimed, name) != list(true):
            raise RecordError(
                _(
                    "the field {name} does not match the play, which gives {true}",
                    name=name,
                    true=commas(map(number, true)),
                )
            )
    check_moves(fields, position.moves)
    return Replayed(script, views, claimed.seat % len(position.views))


def _after(
    game: Game[Any], position: Position[Any, Any], seat: Seat, choice: Choice
) -> Position[Any, Any]:
    if (turn := position.turn) is None:
        if isinstance(position.ended, Scored):
            raise RecordError(_("there are more plays after the last trick"))
        raise RecordError(_("this hand was thrown in, and has no plays"))
    narrator = game.narrator_of_one_hand(position.views[turn.seat], Style())
    if fault := _wrong_move(turn, seat, choice) or _wrong_entry(narrator, choice):
        raise RecordError(_("at {place}, {fault}", place=_place(narrator), fault=fault))
    return position.after(choice)


def _wrong_move(turn: Turn, seat: Seat, choice: Choice) -> str:
    if seat != turn.seat:
        given = str(seat)[:20]
        return _("it is the turn of seat {due}, not of seat {given}", due=turn.seat, given=given)
    if not len(choice) == len(set(choice)) == turn.count:
        return ngettext(
            "seat {seat} must choose {count} card",
            "seat {seat} must choose {count} different cards",
            turn.count,
            seat=seat,
        )
    return ""


def _wrong_entry(narrator: Narrator[Any], choice: Choice) -> str:
    view = narrator.view
    text = next((entry for entry in choice if entry not in view.prompt.legal), None)
    if text is None:
        return ""
    if not view.prompt.of_cards:
        return _("{text} is not one of {legal}", text=quoted(text), legal=commas(view.prompt.legal))
    if text not in view.pack.cards:
        return _("{text} is not a card of this game", text=quoted(text))
    if text in view.board.seen:
        return _("{card} has been played already", card=written(text))
    if text not in view.hand:
        return _("seat {seat} does not hold {card}", seat=view.seat, card=written(text))
    rule = narrator.refusal(Card(text)).speech
    return _(
        "seat {seat} may not play {card}. {rule}", seat=view.seat, card=written(text), rule=rule
    )


def _place(narrator: Narrator[Any]) -> str:
    if narrator.phase:
        return narrator.phase.place()
    board = narrator.view.board
    return _("play {play}, in trick {trick}", play=len(board.plays) + 1, trick=len(board.taken) + 1)
