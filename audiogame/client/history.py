"""Many hands as text, one at a time. Each piece ends its last line, so write them as they are."""

import json
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any

from audiogame.client.account import account
from audiogame.games.game import Game
from audiogame.games.records import HandRecord, RecordError
from audiogame.host.replay import game_of
from audiogame.narration.message import as_text
from audiogame.narration.style import Style
from audiogame.narration.words import _, ngettext

Games = Collection[Game[Any]]
StyleOf = Callable[[Game[Any]], Style]


def export(
    records: Iterable[HandRecord], games: Games, style_of: StyleOf, as_json: bool
) -> Iterator[str]:
    """As JSON Lines, or as prose. There, a hand that cannot be told does not hide the rest."""
    if as_json:
        yield from (json.dumps(record) + "\n" for record in records if record)
        return
    number = 0
    for number, record in enumerate(records, 1):
        try:
            yield told(record, number, games, style_of)
        except RecordError as error:
            cause = error if record else _("it is damaged")
            yield _("Hand {n} cannot be told: {cause}", n=number, cause=cause) + "\n\n"
    if not number:
        yield _("No finished hand is stored.") + "\n"


def noting_damage(records: Iterable[HandRecord], damaged: list[HandRecord]) -> Iterator[HandRecord]:
    for record in records:
        damaged += [record] * (not record)
        yield record


def left_out(damaged: list[HandRecord]) -> str:
    if not (count := len(damaged)):
        return ""
    return ngettext(
        "{count} damaged hand is left out.", "{count} damaged hands are left out.", count
    )


def told(record: HandRecord, number: int, games: Games, style_of: StyleOf) -> str:
    game = game_of(record, games)
    heading = _("Hand {n}: {game}", n=number, game=game.title)
    return as_text(account(game, record, style_of(game), heading)) + "\n"
