"""The Numba settings that all hot loops share."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile once for an install, and run without the GIL so that threads use every core."""
    return cast(Function, numba.njit(cache=True, nogil=True, error_model="numpy")(function))


def hot_kernel(function: Function) -> Function:
    """A kernel that allocates nothing, so that it can be inlined and skip reference counting."""
    options = {"error_model": "numpy", "forceinline": True, "_nrt": False}
    return cast(Function, numba.njit(cache=True, nogil=True, **options)(function))
