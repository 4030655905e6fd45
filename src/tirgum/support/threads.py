"""Work shared among threads, which run side by side because kernels release the GIL."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


def in_threads(work: Callable[[Job], Result], jobs: Iterable[Job], threads: int) -> list[Result]:
    """Results in the jobs' order. Jobs must not depend on `threads`, or the results would."""
    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(work, jobs))
