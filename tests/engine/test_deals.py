from hashlib import sha256

import pytest

from audiogame.cli import HEARTS, SHEEPHEAD
from audiogame.engine.cards import Card
from audiogame.engine.deals import DealKey, random_key
from tests.hands import start


def by_the_book(game, key, hand, ranks, left_out=()):
    deck = [rank + suit for rank in ranks for suit in "CDHS" if rank + suit not in left_out]
    return sorted(deck, key=lambda c: sha256(f"{game}:{key}:{hand}:{c}".encode()).digest())


@pytest.mark.parametrize("key", ["2026-12-25", "ключ", "two words", ""])
def test_hearts_is_dealt_in_blocks_from_the_digest_order(key):
    hands = start(HEARTS, key, number=3).state.hands
    assert list(sum(hands, ())) == by_the_book("hearts", key, 3, "23456789TJQKA")


@pytest.mark.parametrize(("players", "size"), [(3, 10), (4, 7), (5, 6), (6, 5)])
def test_the_blind_is_what_is_left(players, size):
    state = start(SHEEPHEAD, "walnut", players=players).state
    deck = by_the_book("sheephead", "walnut", 1, "789TJQKA", ("7D", "8D") * (players == 4))
    assert [list(hand) for hand in state.hands] == [
        deck[seat * size : (seat + 1) * size] for seat in range(players)
    ]
    assert list(state.blind) == deck[-2:]


def test_a_bots_seed_depends_on_the_key_the_hand_and_the_move():
    def first(key, hand, move):
        return DealKey("hearts", key, hand).seed(move)

    assert first("a", 1, 0) == first("a", 1, 0)
    assert len({first("a", 1, 0), first("b", 1, 0), first("a", 2, 0), first("a", 1, 1)}) == 4


def test_a_random_key_has_128_bits():
    assert len(bytes.fromhex(random_key())) == 16
    assert random_key() != random_key()


@pytest.mark.parametrize("text", ["", "Q", "1C", "QT", "qs", "10H"])
def test_only_the_notation_makes_a_card(text):
    with pytest.raises(ValueError, match="is not a card"):
        Card(text)
