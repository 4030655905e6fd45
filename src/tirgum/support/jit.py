"""The Numba settings that all hot loops share."""

import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from tirgum.support.caches import cache_home

Function = TypeVar("Function", bound=Callable[..., Any])


@cache
def _source_stamp(part: str) -> int:
    shared = [Path(__file__), Path(__file__).with_name("arrays.py")]
    own = sorted(Path(__file__).parents[1].glob(f"{part}/**/*.py"))
    return zlib.crc32(b"".join(map(Path.read_bytes, shared + own)))


def _compile(function: Function, **options: bool) -> Function:
    # Numba notices a change only in the kernel's own file, not in those of the kernels that it
    # calls. It names cache files after this attribute, so an upgrade never runs stale code.
    function.__qualname__ += f"_{_source_stamp(function.__module__.split('.')[1]):x}"
    compiler = numba.njit(cache=True, nogil=True, error_model="numpy", **options)
    try:
        return cast(Function, compiler(function))
    except RuntimeError:  # none of the folders that Numba tries for its cache is writable
        numba.config.CACHE_DIR = str(cache_home() / "numba")
        return cast(Function, compiler(function))


def kernel(function: Function) -> Function:
    """Compile once for an install, and run without the GIL so that threads use every core."""
    return _compile(function)


def hot_kernel(function: Function) -> Function:
    """A kernel that allocates nothing, so that it can be inlined and skip reference counting."""
    return _compile(function, forceinline=True, _nrt=False)
