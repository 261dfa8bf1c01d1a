"""Deals and chance, both from a key, so that a game repeats on any machine and any Python."""

import secrets
from dataclasses import dataclass
from hashlib import sha256

from audiogame.engine.cards import Cards, Pack


@dataclass(frozen=True)
class Deal:
    hands: tuple[Cards, ...]
    blind: Cards = ()


@dataclass(frozen=True)
class DealKey:
    """Names one deal. Whoever has it can work out every card, so no bot is given it."""

    game: str
    key: str
    hand: int
    """Counts from 1, and counts hands that were thrown in."""

    def deal(self, pack: Pack, seats: int, size: int) -> Deal:
        # Python's own shuffle changes between versions; a digest never does.
        deck = tuple(sorted(pack.cards, key=self._digest))
        hands = tuple(deck[seat * size : (seat + 1) * size] for seat in range(seats))
        return Deal(hands, deck[seats * size :])

    def seed(self, move: int) -> int:
        """For a bot's `Random`, of which only `random()` is stable across Python versions."""
        return int.from_bytes(self._digest(f"move {move}"))

    def _digest(self, what: str) -> bytes:
        text = f"{self.game}:{self.key}:{self.hand}:{what}"
        # A word from the command line may hold bytes that are not UTF-8.
        return sha256(text.encode(errors="surrogatepass")).digest()


def random_key() -> str:
    return secrets.token_hex(16)
