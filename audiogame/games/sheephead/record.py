"""A hand of Sheephead as a record, and what the Record keeps of it."""

from collections.abc import Mapping
from typing import Any

import msgspec

from audiogame.engine.deals import Deal
from audiogame.engine.prompts import Ask, Choice
from audiogame.engine.records import (
    HandRecord,
    Moves,
    Notation,
    RecordError,
    Script,
    checked_deal,
    plain,
    plays_of,
)
from audiogame.engine.tricks import Seat
from audiogame.games.sheephead.model import (
    HAND_SIZES,
    PASS,
    PICK,
    AllPass,
    Doubler,
    SheepheadView,
    Terms,
)
from audiogame.narration.words import _, average


class House(msgspec.Struct):
    players: int
    all_pass: AllPass
    doublers: list[Doubler]


class Fields(msgspec.Struct):
    rules: House
    dealer: int
    after_redeal: bool
    deal: list[list[str]]
    blind: list[str]
    picker: int | None
    buried: list[str]
    plays: list[tuple[int, str]]


def terms_fields(terms: Terms) -> HandRecord:
    doublers = [doubler.value for doubler in terms.doublers]
    return {
        "rules": {"players": terms.players, "all_pass": terms.all_pass.value, "doublers": doublers},
        "dealer": terms.dealer,
        "after_redeal": terms.after_redeal,
    }


def write(terms: Terms, deal: Deal, moves: Moves) -> HandRecord:
    return {
        **terms_fields(terms),
        "deal": [plain(hand) for hand in deal.hands],
        "blind": plain(deal.blind),
        "picker": next((turn.seat for turn, choice in moves if choice == (PICK,)), None),
        "buried": next((plain(choice) for turn, choice in moves if turn.ask is Ask.BURY), []),
        "plays": plays_of(moves),
    }


def read(record: Mapping[str, Any]) -> Script[Terms]:
    fields = msgspec.convert(record, Fields, strict=False)
    players = fields.rules.players
    if players not in HAND_SIZES:
        raise RecordError(_("the field rules players must be from 3 to 6"))
    for role, seat in (("dealer", fields.dealer), ("picker", fields.picker or 0)):
        if seat not in range(players):
            raise RecordError(
                _("the field {name} must be a seat from 0 to {n}", name=role, n=players - 1)
            )
    terms = Terms(
        players=players,
        dealer=fields.dealer,
        all_pass=fields.rules.all_pass,
        doublers=tuple(doubler for doubler in Doubler if doubler in fields.rules.doublers),
        after_redeal=fields.after_redeal,
    )
    deal = checked_deal(terms.pack, players, terms.hand_size, fields.deal, fields.blind)
    plays = [(seat, (card,)) for seat, card in fields.plays]
    return Script(terms, deal, (*_picking(terms, fields), *plays))


def _picking(terms: Terms, fields: Fields) -> list[tuple[Seat, Choice]]:
    moves: list[tuple[Seat, Choice]] = []
    for step in range(terms.players):
        seat = (terms.opener + step) % terms.players
        if seat == fields.picker:
            return [*moves, (seat, (PICK,)), (seat, tuple(fields.buried))]
        moves.append((seat, (PASS,)))
    if fields.buried:
        raise RecordError(_("cards are buried, but there is no picker"))
    return moves


def question(view: SheepheadView) -> HandRecord:
    return {
        **terms_fields(view.terms),
        "picker": view.picker,
        "blind": plain(view.blind),
        "buried": plain(view.buried),
    }


NOTATION = Notation(write, read)


def tally(record: HandRecord, seat: Seat) -> dict[str, int]:
    picked, won = record["picker"] == seat, record["score"][seat] > 0
    return {"hands_won": won, "picks": picked, "picks_won": picked and won}


def record_lines(tallies: Mapping[str, int]) -> tuple[str, ...]:
    return (_("Picks won: {won} of {picks}.", won=tallies["picks_won"], picks=tallies["picks"]),)


def averages(sums: Mapping[str, int]) -> tuple[str, ...]:
    return (
        _("Average card points a hand: {n}.", n=average(sums["points"], sums["hands"])),
        _("Average score a hand: {n}.", n=average(sums["score"], sums["hands"])),
    )
