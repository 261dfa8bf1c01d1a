"""What the searches' compiled kernels share: how they are compiled, sets of cards, and dice."""

from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
import numpy as np
from numpy.typing import NDArray

from audiogame.ai.kernel_cache import CachedKernel
from audiogame.ai.search import kernel_sources

F = TypeVar("F", bound=Callable[..., Any])
R = TypeVar("R")

Bits = int
"""A set of cards, one bit for each."""
Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Dice = NDArray[np.uint64]
"""The state of a SplitMix64 generator."""

# numba is only partly typed.
_numba: Any = numba
# Kernels allocate nothing, so they need not count references, which is slow in an inner loop.
_OPTIONS = {"_nrt": False, "error_model": "numpy"}


def kernel(function: F) -> F:
    """Compiles a function of a game's search that Python calls, and keeps the result on disk."""
    # numba notices a change only in the kernel's own file, not in what it calls or reads.
    # The name goes into the name of the cache file, so the digest makes up for that.
    function.__qualname__ += "_" + _digest(Path(function.__code__.co_filename).parent.parent)
    if _numba.config.DISABLE_JIT:
        return function
    try:
        return cast(F, CachedKernel(_numba.njit(cache=True, **_OPTIONS)(function)))
    except (RuntimeError, OSError):  # No folder can be written, or a damaged file will not go.
        return cast(F, _numba.njit(**_OPTIONS)(function))


def step(function: F) -> F:
    """Compiles a function into each kernel that calls it. To Python it stays a plain function."""
    return cast(F, _numba.extending.register_jitable(forceinline=True, **_OPTIONS)(function))


@cache
def _digest(game: Path) -> str:
    sources = (Path(__file__), *kernel_sources(game))
    return sha256(b"".join(path.read_bytes() for path in sources if path.exists())).hexdigest()[:8]


def records(layout: type[R], length: int) -> list[R]:
    """Zeroed records with the fields of a class, in an array that a kernel can change.

    A field is an `int`, a `float`, or a row of them such as `Annotated[list[int], 6]`.
    """
    return cast(list[R], np.zeros(length, _fields(cast(type, layout))).view(np.recarray))


@cache
def _fields(layout: type) -> Any:
    fields: list[Any] = []
    for name, hint in get_type_hints(layout, include_extras=True).items():
        if get_origin(hint) is Annotated:
            row, shape = get_args(hint)
            fields.append((name, get_args(row)[0], shape))
        else:
            fields.append((name, hint))
    return np.dtype((np.record, fields))


def size(cards: Bits) -> int:
    return int(cards).bit_count()


def lowest(cards: Bits) -> int:
    """The first card of a set that is not empty."""
    return int(cards & -cards).bit_length() - 1


def _instruction(function: Callable[[Bits], int], emit: Callable[[Any, Any], Any]) -> None:
    """Has kernels use one machine instruction in place of the function."""

    def typed(_context: Any, cards: Any) -> Any:
        return _numba.int64(_numba.int64), lambda _, builder, __, args: emit(builder, args[0])

    instruction = _numba.extending.intrinsic(typed)
    _numba.extending.overload(function)(lambda cards: lambda cards: instruction(cards))


_instruction(size, lambda builder, cards: builder.ctpop(cards))
_instruction(lowest, lambda builder, cards: builder.cttz(cards, _numba.core.cgutils.false_bit))


@step
def highest(cards: Bits) -> int:
    """The last card of a set, or minus 1 of an empty one."""
    for shift in (1, 2, 4, 8, 16, 32):
        cards |= cards >> shift
    return size(cards) - 1


def dice_from(rng: Random) -> Dice:
    return np.array([int(rng.random() * 2**53)], np.uint64)


@step
def roll(dice: Dice) -> float:
    """From 0 up to 1."""
    dice[0] += np.uint64(0x9E3779B97F4A7C15)
    mixed = dice[0]
    mixed = (mixed ^ (mixed >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ (mixed >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return float((mixed ^ (mixed >> np.uint64(31))) >> np.uint64(11)) / 2.0**53


@step
def one_of(dice: Dice, count: int) -> int:
    """From 0 to `count - 1`."""
    return int(roll(dice) * count)


@step
def any_card(dice: Dice, cards: Bits) -> int:
    for _ in range(one_of(dice, size(cards))):
        cards &= cards - 1
    return lowest(cards)
