"""How the search meets numba: two decorators, and the bit tricks that a processor does at once."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba import extending
from numba.core import cgutils

F = TypeVar("F", bound=Callable[..., Any])

# numba's own annotations are too few for a strict check.
_numba: Any = numba
_extending: Any = extending
_FALSE = cgutils.false_bit

_SOURCES = sorted(Path(__file__).parent.glob("*.py"))
_EDITION = sha256(b"".join(path.read_bytes() for path in _SOURCES)).hexdigest()[:8]


def kernel(function: F) -> F:
    """Python calls it as machine code, which is kept on disk for the next run."""
    # numba sees a change to the kernel's own file, but not to the files of what it calls.
    function.__qualname__ += f"_{_EDITION}"
    compiled = _numba.njit(error_model="numpy")(function)
    with suppress(RuntimeError):  # With no folder to write in, every run compiles afresh.
        compiled.enable_caching()
    return cast(F, compiled)


def inner(function: F) -> F:
    """It is machine code inside a kernel, and stays plain Python for everyone else."""
    return cast(F, _extending.register_jitable(error_model="numpy", forceinline=True)(function))


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[F], F]:
    """Inside a kernel, what `emit` builds takes the place of a function from int to int."""

    @_extending.intrinsic  # type: ignore[untyped-decorator]
    def native(_typing: Any, bits: Any) -> Any:
        return _numba.int64(_numba.int64), lambda _c, builder, _s, args: emit(builder, args[0])

    def replace(function: F) -> F:
        _extending.overload(function, strict=False)(lambda bits: lambda bits: native(bits))
        return function

    return replace


@_instruction(lambda builder, bits: builder.ctpop(bits))
def count(bits: int) -> int:
    return int(bits).bit_count()


@_instruction(lambda builder, bits: builder.cttz(bits, _FALSE))
def lowest(bits: int) -> int:
    """The place of the lowest bit. There must be one."""
    return int(bits & -bits).bit_length() - 1


@_instruction(lambda builder, bits: builder.sub(bits.type(63), builder.ctlz(bits, _FALSE)))
def highest(bits: int) -> int:
    return int(bits).bit_length() - 1
