"""Written accounts of hands: one with every card open, a table's game, or an export."""

import json
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import accumulate
from typing import Any, NamedTuple

from msgspec.structs import replace

from audiogame.engine.events import Scored
from audiogame.engine.tricks import Trick
from audiogame.engine.view import View
from audiogame.games.game import Game
from audiogame.games.records import HandRecord, RecordError
from audiogame.games.replay import game_of, replayed
from audiogame.history.tallies import was_played_for
from audiogame.narration.cards import card_name, hand_line, suit_name, the_card, the_cards
from audiogame.narration.message import Section, as_text, section
from audiogame.narration.open_hand import OpenHand
from audiogame.narration.scene import Style, Verbosity
from audiogame.narration.words import Phrase, _, commas, ngettext, points
from audiogame.table.client import Table


class HandAccount(NamedTuple):
    """A finished hand in words, part by part: its terms, deal, early moves, tricks and score."""

    terms: tuple[str, ...]
    deal: Section
    before_play: Section
    tricks: tuple[str, ...]
    scoring: Section


def account_of(game: Game[Any], record: Mapping[str, Any], style: Style) -> HandAccount:
    """Put a recorded hand into words, part by part, with every card open.

    The hand is played again first, so this raises `RecordError` rather than tell a false one.
    """
    script, views, seat = replayed(game, record)
    hand = OpenHand(script.deal, views[-1], style.among(record.get("names"), seat), seat)
    own = game.account(hand)
    order = _("Order of play: {names}.", names=commas(map(hand.name, hand.seats)))
    return HandAccount(
        terms=(*own.terms, order, _stand_ins(record.get("stand_ins")), _played_for(record)),
        deal=section(_("The deal"), *_deal(game, hand)),
        before_play=own.before_play,
        tricks=tuple(_trick(hand, trick) for trick in hand.board.taken),
        scoring=own.scoring,
    )


def account(
    game: Game[Any], record: Mapping[str, Any], style: Style, heading: str
) -> list[Section]:
    """A recorded hand's written account, as headed sections, with every card open."""
    told = account_of(game, record, style)
    tricks = (_("Trick {n}. {play}", n=n, play=play) for n, play in enumerate(told.tricks, 1))
    sections = (
        section(heading, *told.terms),
        told.deal,
        told.before_play,
        section(_("The play"), *tricks),
        told.scoring,
    )
    return [each for each in sections if each.lines]


def _played_for(record: Mapping[str, Any]) -> str:
    is_marked = isinstance(record.get("bots"), list) and was_played_for(record)
    return _("A bot played for you in this hand, so it is not counted.") if is_marked else ""


def _stand_ins(moves: object) -> str:
    if not (isinstance(moves, list) and moves):
        return ""
    return ngettext(
        "Sharp stood in for Expert on {count} move.",
        "Sharp stood in for Expert on {count} moves.",
        len(moves),
    )


def _deal(game: Game[Any], hand: OpenHand[Any]) -> Iterator[str]:
    pack = hand.board.pack
    narrator = game.narrator_of_one_hand(hand.views[0], hand.style)
    for seat, cards in enumerate(hand.deal.hands):
        suits = hand_line(narrator.usual_order(pack.ordered(cards)), pack).speech
        yield _("Dealt to {name}. {suits}", name=hand.name(seat), suits=suits)
    if hand.deal.blind:
        yield _("The blind was {cards}.", cards=the_cards(hand.deal.blind))


def _trick(hand: OpenHand[Any], trick: Trick) -> str:
    lead, *others = trick.plays
    name, card = hand.subject(lead.seat), the_card(trick.face_of(lead))
    sentences = [_("{name} led {card}.", name=name, card=card)]
    if lead.card.is_back:
        suit = suit_name(lead.card.printed_suit)
        sentences = [_("{name} led {card} face down, as {suit}.", name=name, card=card, suit=suit)]
    for play in others:
        name, card = hand.subject(play.seat), card_name(trick.face_of(play))
        if play.card.is_back:
            sentences.append(_("{name}, {card}, face down.", name=name, card=card))
        elif play in trick.failed_to_follow and trick.pack.suit(play.card) is trick.pack.trump:
            sentences.append(_("{name} trumped with {card}.", name=name, card=the_card(play.card)))
        else:
            sentences.append(_("{name}, {card}.", name=name, card=card))
    winner, worth = hand.subject(trick.winning.seat), points(trick.points)
    took = Phrase("{name} took it, {points}.") if trick.pack.values else Phrase("{name} took it.")
    return " ".join((*sentences, took(name=winner, points=worth)))


Games = Collection[Game[Any]]
StyleOf = Callable[[Game[Any]], Style]


def export(
    records: Iterable[HandRecord], games: Games, style_of: StyleOf, as_json: bool
) -> Iterator[str]:
    """Yield the text of an export of hands, as JSON Lines or as prose.

    In prose, a hand that cannot be told does not hide the rest.
    """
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
    """Pass records through, adding each damaged (empty) one to `damaged`."""
    for record in records:
        if not record:
            damaged.append(record)
        yield record


def left_out(damaged: list[HandRecord]) -> str:
    """The sentence that says how many damaged hands an export leaves out. Empty if none."""
    if not (count := len(damaged)):
        return ""
    return ngettext(
        "{count} damaged hand is left out.", "{count} damaged hands are left out.", count
    )


def told(record: HandRecord, number: int, games: Games, style_of: StyleOf) -> str:
    """One recorded hand as plain text, under a numbered heading, for an export."""
    game = game_of(record, games)
    heading = _("Hand {n}: {game}", n=number, game=game.title)
    return as_text(account(game, record, style_of(game), heading)) + "\n"


def latest_hands(table: Table, hands: int, skip: int = 0) -> list[Section]:
    """Accounts of a table's latest finished hands, then the hand under way as it was heard.

    Finished hands have every card open. With `skip`, that many of the latest are passed over, and
    so is the hand under way.
    """
    style, last = table.narrator.style, table.count_hands() - skip
    records = table.store.latest_hands(hands, skip, table.setup.id)[::-1]
    numbered = enumerate(records, last - len(records) + 1)
    game = table.setup.game
    sections = [part for n, record in numbered for part in _finished(game, record, n, style)]
    return sections if skip else sections + _so_far(table, _hand_heading(game, last + 1), style)


def whole_game(table: Table, style: Style) -> Iterator[list[Section]]:
    """Yield an account of each hand of a game, as it stood when the first was asked for."""
    game = table.setup.game
    under_way = _so_far(table, _hand_heading(game, table.count_hands() + 1), style)
    for n, record in enumerate(table.store.hands(table.setup.id), 1):
        yield _finished(game, record, n, style)
    if under_way:
        yield under_way


def hand_on_the_table(table: Table, style: Style) -> list[Section]:
    """The latest hand as its listener heard it, finished or not. It needs no file."""
    return [section(table.setup.game.title, *_as_heard(table, style))]


def _finished(game: Game[Any], record: HandRecord, number: int, style: Style) -> list[Section]:
    record = record | {"names": ()}  # The style has them, unless they are to be left out.
    try:
        return account(game, record, style, _hand_heading(game, number))
    except RecordError:
        return [section(_hand_heading(game, number), _("This hand is damaged."))]


def _so_far(table: Table, hand: str, style: Style) -> list[Section]:
    if isinstance(table.view.ended, Scored):
        return []
    return [section(_("{hand}, so far, from your seat", hand=hand), *_as_heard(table, style))]


def _as_heard(table: Table, style: Style) -> Iterator[str]:
    game, (opened, *events) = table.setup.game, table.view.events
    views = accumulate(events, View.after, initial=game.rules.view.of(table.seat, [opened]))
    style = replace(style, verbosity=Verbosity.STANDARD)
    told = (game.narrator(view, table.standing, style).event(view.events[-1]) for view in views)
    return (line.speech for lines in told for line in lines)


def _hand_heading(game: Game[Any], number: int) -> str:
    return _("{game}, hand {n}", game=game.title, n=number)
