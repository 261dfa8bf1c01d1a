"""Unfinished games that earlier releases stored, brought to today's form as they are read."""

from contextlib import suppress
from typing import Any

from audiogame.engine.events import Scored
from audiogame.engine.position import Position
from audiogame.games.game import Game

DAMAGE = (ValueError, LookupError, TypeError, AttributeError)
"""What reading a saved game may raise."""

Fields = dict[str, Any]


def migrated(fields: Fields, game: Game[Any]) -> Fields:
    """Convert a saved game of any version of the file to the fields of today's `SavedTable`."""
    if "progress" in fields and "people" not in fields:
        fields = _from_version_1(fields, game)
    return _from_version_2(fields, game) if "progress" in fields else fields


def position_of(game: Game[Any], opening: Fields, moves: Any) -> Position[Any, Any]:
    """The position that a stored deal and its moves lead to. Each move is a seat and its choice."""
    script = game.notation.read(game.rules.view, opening)
    position = Position.start(game.rules, script.terms, script.deal)
    for seat, choice in moves:
        position = position.after(choice, seat)
    return position


def _from_version_1(fields: Fields, game: Game[Any]) -> Fields:
    """Convert to version 2. In version 1 the player had seat 0, and moves named no seat."""
    progress = fields["progress"]
    position = position_of(game, progress["opening"], ((None, each) for each in progress["moves"]))
    moves = [(turn.seat, [*map(str, choice)]) for turn, choice in position.moves]
    return fields | {"people": [0], "progress": progress | {"moves": moves}}


def _from_version_2(fields: Fields, game: Game[Any]) -> Fields:
    """Convert a saved game of version 2 to today's form.

    Its `progress` was a solo game's host. Among friends it held only the score.
    """
    progress, seat = fields["progress"], fields["people"][0]
    table = {"lesson": "", "rules": {}, **fields, "seat": seat, "hints": {}, "friends": None}
    table |= {"totals": progress["totals"], "hands_scored": progress["hands_scored"]}
    if seat_among_friends := fields.get("shared"):
        table |= {"friends": _friends(seat_among_friends), "untold": seat_among_friends["untold"]}
        room = seat_among_friends["room"] or {"key": "", "progress": None}
        host = room["progress"] and room["progress"] | {
            "people": [person["seat"] for person in room["people"] if not person["gone"]]
        }
        return table | {"key": room["key"], "host": host}
    table |= {"host": progress | {"people": [seat]}}
    table |= {"untold": progress.get("untold", {}).get(str(seat), 0)}
    with suppress(*DAMAGE):  # The damage is reported when the player resumes the game.
        position = position_of(game, progress["opening"], progress["moves"])
        table["rules"] = game.rules_of(position.terms.house) | table["rules"]  # It had only some.
        if isinstance(position.ended, Scored):
            pairs = zip(table["totals"], position.ended.score, strict=True)
            table |= {"totals": [*map(sum, pairs)], "hands_scored": table["hands_scored"] + 1}
    return table


def _friends(seat: Fields) -> Fields:
    """Convert a seat among friends from version 2, where people were known by their seats.

    Its secrets stay in it until it is resumed, and then go to the list of friends.
    """
    roster, asked = seat["roster"], seat["asked"]
    places = [
        place | {"person": 0 if place["presence"] == "bot" else n}
        for n, place in enumerate(roster["places"], 1)
    ]
    stage = "playing" if seat["news"] else "gathering"
    kinds = {"Move": "MoveRequest", "Next": "DealRequest"}
    return {
        "relay": seat["relay"],
        "secret": seat["secret"],
        "name": places[roster["seat"]]["name"],
        "roster": roster | {"places": places, "stage": stage},
        "mark": {"deal": seat["deal"], "count": seat["count"]},
        "news": seat["news"],
        "asked": asked and asked | {"type": kinds[asked["type"]]},
        "room": seat["room"] and _room(seat["room"], places),
    }


def _room(room: Fields, places: list[Fields]) -> Fields:
    people = [
        person | {"number": person["seat"] + 1, "given": person["name"]}
        for person in room["people"]
        if not person["gone"]
    ]
    bots = {n: place["name"] for n, place in enumerate(places) if not place["person"]}
    new = {"id": "", "signing_key": "", "epoch": "", "arrivals": len(places), "people": people}
    return room | new | {"bots": bots if room["progress"] else {}}
