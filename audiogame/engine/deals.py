"""Deals and chance, both from a key, so that a game repeats on any machine and any Python."""

import secrets
from hashlib import sha256

from msgspec import Struct

from audiogame.engine.cards import Cards, Pack, written


class Deal(Struct, frozen=True):
    """The cards as they were dealt: a hand for each seat, and the blind that is left over."""

    hands: tuple[Cards, ...]
    blind: Cards = ()


class DealKey(Struct, frozen=True):
    """The key from which one deal, and the bots' random numbers for it, are derived.

    Whoever has it can work out every card, so no bot is given it.
    """

    game: str
    key: str
    hand: int
    """Counts from 1, and counts hands that were thrown in."""

    def deal(self, pack: Pack, seats: int, size: int) -> Deal:
        """Shuffle the pack by this key, and deal `size` cards to each seat.

        The rest are the blind.
        """
        # Python's own shuffle changes between versions; a digest never does.
        deck = tuple(sorted(pack.cards, key=lambda card: self._digest(written(card))))
        hands = tuple(deck[seat * size : (seat + 1) * size] for seat in range(seats))
        return Deal(hands, deck[seats * size :])

    def seed(self, move: int) -> int:
        """The seed of a bot's `Random` for one move of this hand.

        Only its `random()` is stable across Python versions.
        """
        return int.from_bytes(self._digest(f"move {move}"))

    def _digest(self, what: str) -> bytes:
        text = f"{self.game}:{self.key}:{self.hand}:{what}"
        # A word from the command line may hold bytes that are not UTF-8.
        return sha256(text.encode(errors="surrogatepass")).digest()


def random_key() -> str:
    """A new secret key, from which a game's deals are derived."""
    return secrets.token_hex(16)
