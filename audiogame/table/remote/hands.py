"""Finished hands, passed from a host to a friend until both hold the same, at any meeting."""

from collections.abc import Container
from contextlib import suppress
from datetime import date
from itertools import count, takewhile

import msgspec

from audiogame.games.records import HandRecord
from audiogame.narration.words import _, ngettext
from audiogame.storage.games_file import UnusableError
from audiogame.table.remote import checks
from audiogame.table.remote.friends import GAMES_KEPT, Friend, HostedGame, JoinedGame
from audiogame.table.remote.protocol import (
    Count,
    Holding,
    Ledger,
    OfHands,
    Packet,
    Recorded,
    RefusedError,
    check,
    check_name,
    digest,
)
from audiogame.table.remote.seat import RemoteSeat
from audiogame.table.remote.services import Services
from audiogame.table.saving import Saver

AT_A_TIME = 2
"""How many hands are sent in one tick. The other end plays each through, and no key may wait."""
PAGE = 20


def digest_of(record: HandRecord) -> str:
    """A token for a finished hand, which is the same at both ends."""
    return digest(msgspec.json.encode([record.get(name) for name in ("deal", "plays", "score")]))


class _Circumstances(msgspec.Struct):
    """What a guest takes from the host's record of a hand, beside its play."""

    names: list[str]
    date: date
    hand: Count = 1
    totals: list[int] = []
    stand_ins: list[Count] = []
    bots: list[Count] = []


class HandExchange:
    """One end of the exchange of hands with one friend, for one meeting.

    Each end first says what it holds of the other's games. A host then sends the hands that are
    lacking, and any that are scored later. If the friend holds hands that the host does not, as
    after a restored backup, the host sends its ledger, and the friend takes those out.
    """

    def __init__(self, friend: Friend, services: Services, table: str = "") -> None:
        """`table` is the id of the table at which they meet, if this end hosts it."""
        self._table = table
        self.notices: list[str] = []
        self.is_behind = False
        """More hands are ready to be sent."""
        self._friend, self._services = friend, services
        self._theirs: Holding | None = None
        self._sent: dict[str, int | None] = {}
        """By game, how many hands the friend has had. None until they have answered a ledger."""
        self._ledgers: list[Ledger] = []
        self._lost: list[Packet] = []
        self._told_of_missed = False

    def holding(self) -> Holding:
        """What this end holds of the friend's games."""
        joined = self._friend.joined.items()
        games = {key: (len(game.hands), digest(*game.hands), game.table) for key, game in joined}
        return Holding(games, tuple(self._friend.closed))

    def hear(self, message: OfHands, seat: RemoteSeat | None = None) -> HandRecord | None:
        """Take a message in. Returns any hand that it has brought of the game at this `seat`."""
        match message:
            case Holding():
                self._theirs, self._sent = message, {}
                self._lost = self._lost_games(message)
                self._put_away(message.closed, seat)
            case Ledger():
                self._ledgers = [*self._ledgers[-PAGE:], message]
            case Recorded() if seat and message.offer.id == seat.roster.offer.id:
                return self._add(message, seat.hint_fields())
            case Recorded() if self._add(message, {}) and not self._told_of_missed:
                self._told_of_missed = True
                words = _(
                    "Hands that you missed at an earlier game with {name} are now in your Record.",
                    name=self._friend.name,
                )
                self.notices.append(words)
        return None

    def due(self) -> list[Packet]:
        """The next few messages to send. What needs a file that cannot be read just now waits."""
        packets, self._lost, self.is_behind = self._lost, [], False
        with suppress(UnusableError):
            while self._ledgers:
                self._match(self._ledgers[0])
                del self._ledgers[0]
                packets.append(self.holding())
            for game in self._friend.hosted if self._theirs else ():
                packets += self._lacking(game, max(0, AT_A_TIME - len(packets)))
        return packets

    def _lost_games(self, theirs: Holding) -> list[Packet]:
        """An empty ledger for each game of this table that the friend holds, and the host has lost.

        Their games of other evenings stay theirs, whatever becomes of the host's file.
        """
        known = {game.offer.id for game in self._friend.hosted}
        if not self._table or len(known) >= GAMES_KEPT:
            return []
        held = (key for key, (n, _all, table) in theirs.games.items() if n and table == self._table)
        return [Ledger(key, ()) for key in held if key not in known]

    def _put_away(self, closed: Container[str], seat: RemoteSeat | None) -> None:
        """Erase any saved seat at a table that the friend has closed, but for the one in use."""
        store, in_use = self._services.store, seat.setup.id if seat else ""
        saved = (game for game in self._friend.joined.values() if game.id in store.unfinished())
        if stale := [game.id for game in saved if game.table in closed and game.id != in_use]:
            store.erase(stale)
            self.notices.append(
                _("Your last table with {name} has closed.", name=self._friend.name)
            )

    def _lacking(self, game: HostedGame, most: int) -> list[Packet]:
        assert self._theirs
        if game.id not in self._sent:
            held, its_digest, _table = self._theirs.games.get(game.offer.id, (0, digest(), ""))
            if held > len(game.hands) or its_digest != digest(*game.hands[:held]):
                self._sent[game.id] = None
                return [Ledger(game.offer.id, tuple(game.hands))]
            self._sent[game.id] = held
        if (sent := self._sent[game.id]) is None:
            return []
        packets: list[Packet] = [
            Recorded(game.offer, game.seats[n], n + 1, game.hands[n], self._stored(game, n))
            for n in range(sent, min(sent + most, len(game.hands)))
        ]
        self._sent[game.id] = sent + len(packets)
        self.is_behind |= sent + len(packets) < len(game.hands)
        return packets

    def _stored(self, game: HostedGame, place: int) -> HandRecord | None:
        """A hand of the ledger, found by its digest. None if the store has it no longer whole."""
        latest, later = self._services.store.latest_hands, len(game.hands) - 1 - place
        pages = takewhile(bool, (latest(PAGE, skip, game.id) for skip in count(0, PAGE)))
        for records in (latest(1, later, game.id),), pages:  # The first is where it should be.
            for record in (each for page in records for each in page):
                if digest_of(record) == game.hands[place]:
                    private = ("seat", "thumb_hints")
                    return {name: value for name, value in record.items() if name not in private}
        return None

    def _add(self, recorded: Recorded, own_fields: HandRecord) -> HandRecord | None:
        game = checks.game_of(self._services.games, recorded.offer)
        check(
            game and recorded.seat < game.house(recorded.offer.rules).players, "a hand is strange"
        )
        assert game
        joined = self._friend.joined_game(recorded.offer)
        if recorded.number <= len(joined.hands):
            return None  # It was on its way when this end said again what it holds.
        check(recorded.number == len(joined.hands) + 1, "a hand is out of order")
        joined.hands.append(recorded.digest)
        self._services.book.keep(self._friend)
        saver = self._services.saver_for(recorded.offer.setup(joined.id, game, recorded.seat))
        if record := self._believed(recorded, saver):
            saver.add_hand(record | own_fields, {0: self._friend.id})
            return record
        damaged = _(
            "The copy that {name} has of one hand is damaged, so it is missing from your Record.",
            name=self._friend.name,
        )
        self.notices.append(damaged)
        return None

    def _believed(self, recorded: Recorded, saver: Saver) -> HandRecord | None:
        """The hand as this end records it, or None if the host's copy is damaged or false."""
        if recorded.record is None:
            return None
        setup = saver.setup
        try:
            record = checks.true_record(setup, recorded.record)
            with checks.refusing("a record is malformed"):
                given = msgspec.convert(recorded.record, _Circumstances)
            check(len(given.names) == setup.players and all(given.names), "a record lacks names")
            check(len(given.totals) in (0, setup.players), "a record's score is false")
            for name in given.names:
                check_name(name)
        except RefusedError as error:
            self._services.log(error)
            return None
        before = setup.standing(tuple(given.totals), max(0, given.hand - 1))
        record |= saver.circumstances(before, tuple(given.stand_ins))
        if not given.totals:  # Version 2 of the file did not keep them.
            record.pop("totals", None)
        fields = {"date": str(given.date), "seat": setup.seat, "names": given.names}
        return record | fields | {"bots": given.bots}

    def _match(self, ledger: Ledger) -> None:
        """Take the hands that the host does not hold out of the Record."""
        if (joined := self._friend.joined.get(ledger.game)) is None:
            return
        pairs = zip(joined.hands, ledger.hands, strict=False)
        agreed = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        lost = joined.hands[agreed:]
        latest = self._services.store.latest_hands(len(lost), 0, joined.id)
        records = list(takewhile(lambda each: not each or digest_of(each) in lost, latest))
        for record in records:
            self._withdraw(joined, record)
        del joined.hands[agreed:]
        self._services.book.keep(self._friend)
        if records:
            words = ngettext(
                "{name} no longer has {count} hand that you played, so it leaves your Record.",
                "{name} no longer has {count} hands that you played, so they leave your Record.",
                len(records),
                name=self._friend.name,
            )
            self.notices.append(words)

    def _withdraw(self, joined: JoinedGame, record: HandRecord) -> None:
        if record and (game := checks.game_of(self._services.games, joined.offer)):
            saver = self._services.saver_for(joined.offer.setup(joined.id, game, record["seat"]))
            saver.withdraw_hand(record, {0: self._friend.id})
        else:
            self._services.store.drop_last_hand(joined.id)
