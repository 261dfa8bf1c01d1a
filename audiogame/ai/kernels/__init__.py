"""The compiled code that every game's search shares, and the decorators that compile it.

A kernel is a function that numba compiles to machine code, and that Python calls. A step is a
function that kernels call. Neither may allocate memory, so Python hands a kernel arrays to fill.
"""

from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
import numpy as np
from numpy.typing import NDArray

from audiogame.ai.kernels.disk_cache import CachedKernel
from audiogame.ai.kernels.inlining import StepCompiler
from audiogame.ai.search import kernel_sources

F = TypeVar("F", bound=Callable[..., Any])
R = TypeVar("R")

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

# numba is only partly typed.
_numba: Any = numba
# `_nrt` is a private option of numba's. It turns off the counting of references to arrays, which
# kernels do not need and which slows their inner loops. numba has no public way to do that, so
# pyproject.toml bounds its version. docs/developing/bots.md has the measurement.
# No C program calls these functions, and the wrapper for one would be a second copy to compile.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: F, made_for: Callable[..., Any] | None = None) -> F:
    """Compile a function that Python calls, and keep its machine code on disk for later runs.

    The code is compiled afresh when a source file of its game changes. Its game is the one whose
    search defines it. For shared code, give any function of that game's search as `made_for`.
    """
    game = Path((made_for or function).__code__.co_filename).parent.parent
    # numba notices a change only in the kernel's own file, not in what it calls or reads.
    # The name goes into the name of the cache file, so the digest makes up for that.
    function.__qualname__ = f"{function.__name__}_{_digest(game)}"
    if _numba.config.DISABLE_JIT:
        return function
    try:
        return cast(F, CachedKernel(_numba.njit(cache=True, **_OPTIONS)(function), function))
    except (RuntimeError, OSError):  # No folder can be written, or a damaged file will not go.
        return cast(F, _numba.njit(**_OPTIONS)(function))


def step(function: F) -> F:
    """Let kernels call a function, by compiling it into each. To Python it stays as it was."""
    options = {"forceinline": True, "pipeline_class": StepCompiler, **_OPTIONS}
    return cast(F, _numba.extending.register_jitable(**options)(function))


def use_instruction(function: Callable[[int], int], emit: Callable[[Any, Any], Any]) -> None:
    """Have kernels run one machine instruction in place of a function of one integer.

    `emit` is given llvmlite's builder and the argument, and returns the instruction.
    """

    def typed(_context: Any, number: Any) -> Any:
        return _numba.int64(_numba.int64), lambda _, builder, __, args: emit(builder, args[0])

    instruction = _numba.extending.intrinsic(typed)
    _numba.extending.overload(function)(lambda number: lambda number: instruction(number))


@cache
def _digest(game: Path) -> str:
    sources = (path.read_bytes() for path in kernel_sources(game) if path.exists())
    return sha256(b"".join(sources)).hexdigest()[:8]


def records(layout: type[R], length: int) -> list[R]:
    """Make an array of zeroed records, which kernels can change, with the fields of a class.

    A field is an `int`, a `float`, or a row of them such as `Annotated[list[int], 6]`. The fields
    of base classes count too. Assigning one record of the array to another copies it.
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
