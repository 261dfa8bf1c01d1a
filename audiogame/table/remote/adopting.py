"""A table of friends from version 2 of the file, whose secrets now go to the list of friends."""

from audiogame.narration.scene import FRIEND, HOST
from audiogame.table.remote.friends import JoinedGame
from audiogame.table.remote.hands import digest_of
from audiogame.table.remote.protocol import digest
from audiogame.table.remote.saved import SavedSeat
from audiogame.table.remote.services import Services


def adopt(seat: SavedSeat, game_id: str, services: Services) -> None:
    """Make friends of everyone whose secret the table still holds, with the hands that they had."""
    room, book = seat.room, services.book
    strangers = [person for person in room.people if person.secret] if room else []
    if room and not room.signing_key:
        room.signing_key = digest(services.fresh_key())
    if not (seat.secret or strangers):
        return
    hands = [digest_of(record) for record in services.store.hands(game_id)]
    if seat.secret and seat.roster:
        host = book.remember(seat.secret, seat.roster.names[0], HOST, (), hosts=True)
        host.joined[seat.roster.offer.id] = JoinedGame(game_id, seat.roster.offer, hands)
        book.keep(host)
        seat.friend, seat.secret = host.id, ""
    for person in strangers:
        assert room
        friend = book.remember(person.secret, person.name, FRIEND, (), hosts=False)
        game = friend.hosted_game(game_id, room.offer)
        game.hands, game.seats = list(hands), [person.seat for _hand in hands]
        book.keep(friend)
        person.friend, person.secret = friend.id, ""
