"""A compiler for steps, which stops short of machine code, since only kernels ever run.

numba would optimise each step and turn it into machine code, and then do both again for each
function that calls it. Leaving that to the kernel saves a quarter of the time to compile. It relies
on private parts of numba's, which is one reason why pyproject.toml bounds its version.
"""

from typing import Any

import numba.core.codegen
import numba.core.compiler

# numba is only partly typed.
_Library: Any = numba.core.codegen.JITCodeLibrary
_Compiler: Any = numba.core.compiler.Compiler


class _NothingToRun:
    """numba's code generator, but for the one call that needs a function's machine code."""

    def __init__(self, codegen: Any) -> None:
        self._codegen = codegen

    def __getattr__(self, name: str) -> Any:
        return getattr(self._codegen, name)

    def set_env(self, _name: str, _environment: object) -> None:
        """Do nothing. Only a function that handles Python's objects reads its environment."""


class _OnlyForLinking(_Library):  # type: ignore[misc]
    @property
    def codegen(self) -> _NothingToRun:
        return _NothingToRun(self._codegen)

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class StepCompiler(_Compiler):  # type: ignore[misc]
    """numba's usual compiler, with output that can be linked into a kernel but not run."""

    def __init__(self, typing: Any, target: Any, _library: Any, *more: Any) -> None:
        super().__init__(typing, target, _OnlyForLinking(target.codegen(), "step"), *more)
