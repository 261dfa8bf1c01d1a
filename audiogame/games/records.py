"""A hand as plain data: one JSON object, in the format that programs and stored games rely on."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Annotated, Any, Generic, TypeVar, get_args, get_origin

import msgspec
from msgspec import Struct, field

from audiogame.engine.cards import Card, written
from audiogame.engine.deals import Deal
from audiogame.engine.events import Chose, Played, Scored
from audiogame.engine.prompts import PLAY, Choice, Turn
from audiogame.engine.rules import T, Terms, V
from audiogame.engine.tricks import Seat
from audiogame.engine.view import View
from audiogame.narration.options import needs_another, options_of
from audiogame.narration.words import _, commas, ngettext, plain

FORMAT = 1
_DEEPEST = 4
"""How deep in a record the game's fields lie. Extra fields that lie deeper are not tidied."""
_CARD = re.compile(r"(10|[2-9tjqka])([cdhs])|[bl]j")

HandRecord = dict[str, Any]
Moves = Sequence[tuple[Turn, Choice]]
Fields = TypeVar("Fields", bound=msgspec.Struct)


class RecordError(ValueError):
    """Raised when a record is unreadable, or not a hand that the rules allow.

    It names the cause.
    """


class Script(Struct, frozen=True):
    """The terms, deal and moves from which a hand can be played again. The moves are unchecked."""

    terms: Any
    deal: Deal
    moves: tuple[tuple[Seat, Choice], ...]


def _nothing(*_given: object) -> HandRecord:
    return {}


class Notation(Struct, Generic[T, V], frozen=True, kw_only=True):
    """How a game's hands are written as records, read back, and put to outside bots.

    A game gives it whatever it adds beside the terms, the deal and the moves.
    """

    fields: Callable[[Deal, Moves], HandRecord] = _nothing
    before_play: Callable[[T, Mapping[str, Any]], list[tuple[Seat, Choice]]] | None = None
    """The moves that those fields stand for. Without this, a record must have `moves`."""
    question: Callable[[V], HandRecord] = _nothing
    """What it adds to an outside bot's question."""
    switch_lists: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """Lists in `rules`, and flags of the arena, in which each word turns a house rule on."""

    def write(self, terms: T, deal: Deal, moves: Moves) -> HandRecord:
        """A hand's terms, deal and moves as the fields of a record."""
        return {
            **self._terms(terms),
            "deal": [texts(hand) for hand in deal.hands],
            **({"blind": texts(deal.blind)} if deal.blind else {}),
            **self.fields(deal, moves),
            "plays": [
                [turn.seat, written(choice[0])] for turn, choice in moves if turn.phase == PLAY
            ],
            "moves": [_move(turn, choice) for turn, choice in moves],
        }

    def ask(self, game: str, view: V) -> HandRecord:
        """The JSON question that asks an outside bot for a move: all of one seat's view.

        An unseen card is null.
        """
        assert view.prompt
        seen = [None if card.is_back else written(card) for card in view.board.seen]
        in_turn = iter(seen)
        return {
            "game": game,
            "seat": view.seat,
            "ask": view.prompt.phase,
            "legal": [_entry(entry) for entry in view.prompt.legal],
            "count": view.prompt.count,
            "hand": texts(view.hand),
            **self._terms(view.terms),
            **self.question(view),
            "plays": [[play.seat, card] for play, card in zip(view.board.plays, seen, strict=True)],
            "moves": [
                _move(e.turn, e.choice) if isinstance(e, Chose) else [e.seat, PLAY, next(in_turn)]
                for e in view.events
                if isinstance(e, Chose | Played)
            ],
        }

    def read(self, view: type[View], record: Mapping[str, Any]) -> Script:
        """Read a record into a `Script` of its terms, deal and moves.

        Raises `RecordError` for a field that is missing or impossible.
        """
        rules = record.get("rules", {})
        if isinstance(rules, dict):
            rules = rules | self.switches(rules)
        terms = checked({**record, "rules": rules}, view.type_of_terms())
        chosen = msgspec.structs.asdict(terms.house)
        for name, option in options_of(terms.house.__class__).items():
            if getattr(terms.house, name) not in option.words:
                values = commas(option.spellings())
                raise RecordError(
                    _("the field rules {name} must be one of {values}", name=name, values=values)
                )
            if getattr(terms.house, name) != option.default and not option.fits(chosen):
                raise RecordError(needs_another(name, option))
        cards = checked(record, _Cards)
        plays: list[tuple[Seat, Choice]] = [(seat, (card,)) for seat, card in cards.plays]
        earlier = self.before_play(terms, record) if self.before_play else moves_but(record, PLAY)
        moves = ((seat, tuple(map(terms.pack.read, choice))) for seat, choice in (*earlier, *plays))
        return Script(terms, _checked_deal(terms, cards), tuple(moves))

    def switches(self, rules: Mapping[str, Any]) -> dict[str, bool]:
        """The house rules that the lists among these rules turn on."""
        found: dict[str, bool] = {}
        for name, switches in self.switch_lists.items():
            words = rules.get(name, [])
            if not isinstance(words, list) or not set(map(str, words)) <= set(switches):
                raise RecordError(
                    _(
                        "the field rules {name} must be a list from {values}",
                        name=name,
                        values=commas(switches),
                    )
                )
            found |= {switches[word]: True for word in words}
        return found

    def _terms(self, terms: Terms) -> HandRecord:
        fields: HandRecord = msgspec.json.decode(msgspec.json.encode(terms))
        rules = fields["rules"]
        for name, switches in self.switch_lists.items():
            rules[name] = [word for word, rule in switches.items() if rules[rule]]
        return fields


class _Cards(msgspec.Struct):
    deal: list[list[str]]
    plays: list[tuple[int, str]]
    blind: list[str] = []


class _Moves(msgspec.Struct):
    moves: list[tuple[int, str, list[str] | str | int]]


def finished(game: str, fields: HandRecord, scored: Scored) -> HandRecord:
    """The whole record of a scored hand: its fields, with the format, game, points and score."""
    points, score = list(scored.points), list(scored.score)
    return {"format": FORMAT, "game": game, **fields, "points": points, "score": score}


def moves_but(record: Mapping[str, Any], *phases: str) -> list[tuple[Seat, Choice]]:
    """The record's `moves` as seats and choices, without those of these phases."""
    moves = checked(record, _Moves).moves
    return [(seat, _choice(choice)) for seat, phase, choice in moves if phase not in phases]


def check_moves(record: Mapping[str, Any], made: Moves) -> None:
    """Raise `RecordError` if the record's `moves` differ from those `made`. It may have none."""
    if "moves" in record:
        moves = checked(record, _Moves).moves
        given = [(seat, phase, sorted(_choice(choice))) for seat, phase, choice in moves]
        if given != [(turn.seat, turn.phase, sorted(texts(choice))) for turn, choice in made]:
            raise RecordError(_("the field moves does not match the other fields"))


def texts(cards: Sequence[str]) -> list[str]:
    """Cards as a list of plain strings, for JSON."""
    return [written(card) for card in cards]


def _entry(entry: str) -> str | int:
    return int(entry) if entry.isdigit() else written(entry)


def _move(turn: Turn, choice: Choice) -> list[Any]:
    return [turn.seat, turn.phase, texts(choice) if turn.count > 1 else _entry(choice[0])]


def _choice(given: list[str] | str | int) -> Choice:
    return tuple(given) if isinstance(given, list) else (str(given),)


def quoted(text: object) -> str:
    """Text from a file, cut short and put in quotes, so that it is safe in a one-line message."""
    return repr(str(text)[:20])


def _checked_deal(terms: Terms, cards: _Cards) -> Deal:
    pack, seats, size = terms.pack, terms.players, terms.hand_size
    if [len(hand) for hand in cards.deal] != [size] * seats:
        raise RecordError(
            ngettext(
                "the deal must be {seats} hands of {size} card",
                "the deal must be {seats} hands of {size} cards",
                size,
                seats=seats,
                size=size,
            )
        )
    blind = cards.blind if seats * size < len(pack.cards) else []
    dealt = [card for hand in (*cards.deal, blind) for card in hand]
    every = texts(pack.cards)
    for card in dealt:
        if card not in every:
            raise RecordError(
                _("the deal has {text}, which is not a card of this game", text=quoted(card))
            )
        if dealt.count(card) > 1:
            raise RecordError(_("the deal has {card} twice", card=card))
    if missing := [card for card in every if card not in dealt]:
        raise RecordError(_("the deal lacks {cards}", cards=" ".join(missing)))
    *hands, rest = (tuple(Card(pack.read(text)) for text in each) for each in (*cards.deal, blind))
    return Deal(tuple(hands), rest)


def checked(record: Mapping[str, Any], kind: type[Fields], inside: str = "") -> Fields:
    """The record's fields converted to a struct type. If one is wrong, `RecordError` names it."""
    with suppress(msgspec.ValidationError, UnicodeError):
        return msgspec.convert(record, kind, strict=False)
    for each in msgspec.structs.fields(kind):
        name, value = inside + each.encode_name, record.get(each.encode_name)
        if each.encode_name not in record:
            if each.required:
                raise RecordError(_("the field {name} is missing", name=name))
        elif isinstance(value, dict) and hasattr(each.type, "__struct_fields__"):
            checked(value, each.type, f"{name} ")
        elif not _fits(value, each.type):
            raise RecordError(_what_is_wrong(name, value, each.type))
    raise AssertionError(kind)


def _fits(value: object, kind: Any) -> bool:
    with suppress(msgspec.ValidationError, UnicodeError):
        msgspec.convert(value, kind, strict=False)
        return True
    return False


def _what_is_wrong(name: str, value: object, kind: Any) -> str:
    kind = get_args(kind)[0] if get_origin(kind) is Annotated else kind
    if get_origin(kind) is list and isinstance(value, list):
        n = next(n for n, entry in enumerate(value, 1) if not _fits(entry, get_args(kind)[0]))
        return _("in the field {name}, entry {n} has the wrong form", name=name, n=n)
    return {
        int: _("the field {name} must be a whole number", name=name),
        bool: _("the field {name} must be true or false", name=name),
        list: _("the field {name} must be a list", name=name),
    }.get(get_origin(kind) or kind) or _(
        "the field {name} cannot be {value}", name=name, value=quoted(value)
    )


def tidied(value: Any, depth: int = _DEEPEST) -> Any:
    """A record respelled as the game writes it: in lower case, and with "10h" as "TH"."""
    if isinstance(value, str):
        # Normalising heaped accents takes quadratic time.
        text = plain(value) if len(value) <= 100 else value
        return text.replace("10", "t").upper() if _CARD.fullmatch(text) else text
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if depth and isinstance(value, list | tuple):
        return [tidied(item, depth - 1) for item in value]
    if depth and isinstance(value, dict):
        # A name that is spelled exactly comes last, and so wins over an extra one like it.
        names = sorted(value, key=lambda name: _snake(name) == name)
        return {_snake(name): tidied(value[name], depth - 1) for name in names}
    return value


def _snake(name: str) -> str:
    return re.sub(r"[ -]|(?<=[a-z])(?=[A-Z])", "_", name.strip()).lower()
