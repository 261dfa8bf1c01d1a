"""Replay's checks of all that a record says beside the play: its rules, and the notes about it.

A stored hand is told without these checks, so that one bad note does not hide the hand.
"""

import datetime
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from audiogame.ai.search import Level
from audiogame.engine.prompts import PLAY
from audiogame.engine.standing import SHARED_MODES, Mode
from audiogame.games.game import Game
from audiogame.games.records import RecordError, Script, checked, quoted, tidied
from audiogame.history.tallies import was_played_for
from audiogame.narration.words import _, commas, is_one_line, ngettext, plain
from audiogame.storage.settings import NAME_LIMIT
from audiogame.table.setup import FRIENDS


def check_fields(game: Game[Any], record: Mapping[str, Any]) -> None:
    """Raise `RecordError` for an unknown rule, or for a known field that cannot be true."""
    fields = tidied(dict(record))
    if isinstance(rules := fields.get("rules"), dict):
        _check_rule_names(game, rules)
    script = game.notation.read(game.rules.view, fields)
    _check_rules_agree(game, rules or {}, script)
    _check_phases(game, fields)
    players = script.terms.players
    for name in ("seat", "bot_seat"):
        _check_number(fields, name, 0, players - 1)
    _check_number(fields, "number", 1)
    _check_number(fields, "hand", 1, game.daily_hands if fields.get("mode") == Mode.DAILY else None)
    _check_choice(fields, "level", [*game.levels, FRIENDS])
    _check_choice(fields, "mode", SHARED_MODES if fields.get("level") == FRIENDS else game.modes)
    _check_date(fields)
    _check_names(tidied(dict(record), depth=1), players)
    _check_bots(fields, players)
    _check_stand_ins(fields, script)
    _field(fields, "seeded", bool)
    _field(fields, "seed", str | int)


def _field(fields: Mapping[str, Any], name: str, kind: Any) -> Any:
    """A field as that type, or None if the record lacks it."""
    if name not in fields:
        return None
    return getattr(checked(fields, msgspec.defstruct("Field", [(name, kind)])), name)


def _check_rule_names(game: Game[Any], rules: Mapping[str, Any]) -> None:
    known = [*game.house_rules, *game.notation.switch_lists]
    for name in rules:
        if name not in (*known, "players"):
            raise RecordError(
                _(
                    "{name} is not a rule of {game}, which has {known}",
                    name=quoted(name),
                    game=game.title,
                    known=commas(known),
                )
            )


def _check_rules_agree(game: Game[Any], rules: Mapping[str, Any], script: Script) -> None:
    players = script.terms.players
    if _field(rules, "players", int) not in (None, players):
        raise RecordError(_("the field rules players must be {n}", n=players))
    for name, switches in game.notation.switch_lists.items():
        for word, rule in switches.items():
            if name in rules and _field(rules, rule, bool) not in (None, word in rules[name]):
                raise RecordError(_("the rules {one} and {other} disagree", one=name, other=rule))


def _check_phases(game: Game[Any], fields: Mapping[str, Any]) -> None:
    """Raise `RecordError` for a move with an unknown phase.

    This is checked before the play, where a misspelled phase would pass for a move out of turn.
    """
    known = [*(phase.name for phase in game.narrator.phases), PLAY]
    for n, (_seat, phase, _choice) in enumerate(
        _field(fields, "moves", list[tuple[Any, Any, Any]]) or (), 1
    ):
        if phase not in known:
            raise RecordError(
                _(
                    "in the field moves, entry {n} has the phase {phase}, not one of {known}",
                    n=n,
                    phase=quoted(phase),
                    known=commas(known),
                )
            )


def _check_number(fields: Mapping[str, Any], name: str, low: int, high: int | None = None) -> None:
    if (number := _field(fields, name, int)) is None:
        return
    if high is None and number < low:
        raise RecordError(_("the field {name} must be {low} or more", name=name, low=low))
    if high is not None and not low <= number <= high:
        raise RecordError(
            _("the field {name} must be from {low} to {high}", name=name, low=low, high=high)
        )


def _check_choice(fields: Mapping[str, Any], name: str, values: Sequence[str]) -> None:
    if name in fields and fields[name] not in values:
        raise RecordError(
            _("the field {name} must be one of {values}", name=name, values=commas(values))
        )


def _check_date(fields: Mapping[str, Any]) -> None:
    if "date" in fields:
        try:
            msgspec.convert(fields["date"], datetime.date)
        except (msgspec.ValidationError, UnicodeError) as error:
            cause = _("the field date must be a real day, written as YYYY-MM-DD")
            raise RecordError(cause) from error


def _check_names(fields: Mapping[str, Any], players: int) -> None:
    if (names := _field(fields, "names", list[str])) is None:
        return
    if len(names) != players:
        raise RecordError(_("the field names must have {n} names, one for each seat", n=players))
    for n, name in enumerate(names, 1):
        if not is_one_line(name, NAME_LIMIT):
            raise RecordError(
                ngettext(
                    "in the field names, entry {n} must be one line of 1 to {limit} character",
                    "in the field names, entry {n} must be one line of 1 to {limit} characters",
                    NAME_LIMIT,
                    n=n,
                    limit=NAME_LIMIT,
                )
            )
    if len(set(map(plain, names))) < players:
        raise RecordError(_("the field names gives two seats the same name"))


def _check_bots(fields: Mapping[str, Any], players: int) -> None:
    seats = _field(fields, "bots", list[int]) or []
    if len(set(seats) & set(range(players))) < len(seats):
        raise RecordError(_("the field bots must list seats of the table, each once"))


def _check_stand_ins(fields: Mapping[str, Any], script: Script) -> None:
    if not (numbers := _field(fields, "stand_ins", list[int])):
        return
    if fields.get("level", Level.EXPERT) not in (Level.EXPERT, FRIENDS):
        raise RecordError(_("the field stand_ins needs the level expert or friends"))
    own_seat = None if was_played_for(fields) else _field(fields, "seat", int) or 0
    unused = {number for number, (seat, _choice) in enumerate(script.moves) if seat != own_seat}
    for n, number in enumerate(numbers, 1):
        if number not in unused:
            raise RecordError(
                _(
                    "in the field stand_ins, entry {n} must be the number of a bot's move, "
                    "and not a repeat",
                    n=n,
                )
            )
        unused.remove(number)
