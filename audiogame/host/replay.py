"""Playing a recorded hand again, to prove that the rules allow it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from itertools import accumulate
from typing import Any

import msgspec

from audiogame.engine.cards import Card
from audiogame.engine.events import Scored
from audiogame.engine.position import Position
from audiogame.engine.prompts import Ask, Choice, Turn
from audiogame.engine.records import FORMAT, RecordError, Script, quoted
from audiogame.engine.standing import Mode, Standing
from audiogame.engine.tricks import Seat
from audiogame.engine.view import View
from audiogame.games.game import Game
from audiogame.host.record_fields import in_plain_words, tidied
from audiogame.narration.style import Style
from audiogame.narration.words import _, commas, listed, ngettext, number

Hand = Position[Any, Any]


class _Version(msgspec.Struct):
    format: int


class _Title(msgspec.Struct):
    game: str


class _Result(msgspec.Struct):
    points: tuple[int, ...]
    score: tuple[int, ...]


def game_of(record: Mapping[str, Any], games: Iterable[Game[Any]]) -> Game[Any]:
    """The game that a record names. The format comes first, as a later one may name new games."""
    fields = tidied(record)
    try:
        _check_format(msgspec.convert(fields, _Version, strict=False).format)
        name = msgspec.convert(fields, _Title).game
    except msgspec.ValidationError as error:
        raise RecordError(in_plain_words(error)) from error
    names = {known: game for game in games for known in (game.name, *game.aliases)}
    if name not in names:
        known = listed(dict.fromkeys(game.name for game in names.values()))
        raise RecordError(
            _("the game is {name}, not one of {known}", name=quoted(name), known=known)
        )
    return names[name]


def replayed(game: Game[Any], record: Mapping[str, Any]) -> Hand:
    """The hand at its end. Raises `RecordError` unless all that the record says is true."""
    return replayed_with_script(game, record)[0]


def replayed_with_script(game: Game[Any], record: Mapping[str, Any]) -> tuple[Hand, Script[Any]]:
    game_of(record, [game])
    fields = tidied(record)
    try:
        script = game.notation.read(fields)
        claimed = msgspec.convert(fields, _Result, strict=False)
    except msgspec.ValidationError as error:
        raise RecordError(in_plain_words(error)) from error
    position = Position.start(game.rules, script.terms, script.deal)
    for seat, choice in script.moves:
        position = _after(game, position, seat, choice)
    if position.turn:
        place = _place(position, position.turn)
        raise RecordError(_("the hand is not finished: it stops at {place}", place=place))
    scored = position.ended
    if not isinstance(scored, Scored):
        raise RecordError(_("nobody picked, so this hand was thrown in and has no result"))
    _check_figures("points", claimed.points, scored.points)
    _check_figures("score", claimed.score, scored.score)
    return position, script


def position_of(game: Game[Any], opening: Mapping[str, Any], moves: Iterable[Choice]) -> Hand:
    """Of a saved hand."""
    script = game.notation.read(opening)
    return reduce(Position.after, moves, Position.start(game.rules, script.terms, script.deal))


def views_along(game: Game[Any], script: Script[Any]) -> list[tuple[View, ...]]:
    """Every seat's view, before each move of a script that has been checked, and after the last."""
    start = Position.start(game.rules, script.terms, script.deal)
    choices = (choice for _seat, choice in script.moves)
    return [position.views for position in accumulate(choices, Position.after, initial=start)]


def _check_format(version: int) -> None:
    if version > FORMAT:
        raise RecordError(_("its format is from a later version of the game"))
    if version != FORMAT:
        raise RecordError(_("the field format must be {n}", n=FORMAT))


def _after(game: Game[Any], position: Hand, seat: Seat, choice: Choice) -> Hand:
    turn = position.turn
    if turn is None:
        if isinstance(position.ended, Scored):
            raise RecordError(_("there are more plays after the last trick"))
        raise RecordError(_("nobody picked, so this hand was thrown in and has no plays"))
    if fault := _wrong_move(turn, seat, choice) or _wrong_card(game, position, turn, choice):
        raise RecordError(_("at {place}, {fault}", place=_place(position, turn), fault=fault))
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


def _wrong_card(game: Game[Any], position: Hand, turn: Turn, choice: Choice) -> str:
    view = position.views[turn.seat]
    text = next((entry for entry in choice if entry not in view.prompt.legal), None)
    if text is None:
        return ""
    if text not in view.pack.cards:
        return _("{text} is not a card of this game", text=quoted(text))
    card = Card(text)
    if card in view.board.cards:
        return _("{card} has been played already", card=card)
    refusal = position.refusal(turn.seat, card) if card in view.hand else None
    if refusal is None:
        return _("seat {seat} does not hold {card}", seat=turn.seat, card=card)
    standing = Standing(Mode.QUICK, game.goal, (0,) * len(position.views))
    rule = game.narrator(view, standing, Style()).refusal(card, refusal).speech
    return _("seat {seat} may not play {card}. {rule}", seat=turn.seat, card=card, rule=rule)


def _place(position: Hand, turn: Turn) -> str:
    if turn.ask is not Ask.PLAY:
        return {Ask.PASS: _("the pass"), Ask.PICK: _("the pick"), Ask.BURY: _("the bury")}[turn.ask]
    board = position.views[0].board
    return _("play {play}, in trick {trick}", play=len(board.plays) + 1, trick=len(board.taken) + 1)


def _check_figures(field: str, claimed: Sequence[int], true: Sequence[int]) -> None:
    if claimed != true:
        raise RecordError(
            _(
                "the field {name} does not match the play, which gives {true}",
                name=field,
                true=commas(map(number, true)),
            )
        )
