"""A small network that rates a card: add up some rows of weights, drop the negative sums, total.

It is whole numbers throughout, so every machine rates alike. `training` learns the weights.
"""

from functools import cache
from pathlib import Path
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numpy.typing import NDArray

from audiogame.games.hearts.search.features import Rows

Weights = NDArray[np.int8]
"""By style, row and unit."""

FILE = Path(__file__).with_name("weights.npz")
UNITS = 64
SIGNS = np.resize((1, -1), UNITS)
"""Every second unit counts against a card."""
SCALE = 128
"""A weight of this size stands for 1."""

_numba: Any = numba  # It is only partly typed.


@cache
def learned() -> Weights:
    with np.load(FILE) as stored:
        weights: Weights = stored["weights"]
    return weights


def rate(weights: Weights, style: int, rows: Rows) -> int:
    return int(np.maximum(weights[style, list(rows)].sum(axis=0), 0) @ SIGNS)


def _emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """`rate` in vector instructions. As a loop, numba's code for it is ten times slower."""
    weights, style, rows = arguments
    cgutils, array_type = _numba.core.cgutils, signature.args[0]
    array = context.make_array(array_type)(context, builder, weights)
    bytes_, shorts, ints = (ir.VectorType(ir.IntType(bits), UNITS) for bits in (8, 16, 32))
    sums = zeros = ir.Constant(shorts, None)
    for row in cgutils.unpack_tuple(builder, rows):
        place = [style, row, row.type(0)]
        first = cgutils.get_item_pointer(context, builder, array_type, array, place)
        units = builder.load(builder.bitcast(first, bytes_.as_pointer()), align=1)
        sums = builder.add(sums, builder.sext(units, shorts))
    active = builder.select(builder.icmp_signed(">", sums, zeros), sums, zeros)
    signed = builder.mul(builder.sext(active, ints), ir.Constant(ints, SIGNS.tolist()))
    total = cgutils.get_or_insert_function(
        builder.module,
        ir.FunctionType(ints.element, [ints]),
        f"llvm.vector.reduce.add.v{UNITS}i32",
    )
    return builder.sext(builder.call(total, [signed]), style.type)


def _typed(_context: Any, weights: Any, style: Any, rows: Any) -> Any:
    return _numba.int64(
        weights, _numba.int64, _numba.types.UniTuple(_numba.int64, len(rows))
    ), _emit


_instructions = _numba.extending.intrinsic(_typed)
_numba.extending.overload(rate, jit_options={"_nrt": False, "forceinline": True})(
    lambda weights, style, rows: lambda weights, style, rows: _instructions(weights, style, rows)
)
