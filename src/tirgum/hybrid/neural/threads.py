"""PyTorch in our own threads, so that no result depends on their number."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import torch


def _prepare_thread() -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # a CPU is many times slower on such numbers


@contextmanager
def torch_threads(threads: int) -> Iterator[ThreadPoolExecutor]:
    """The calling thread is held to one as well: OpenMP's own would make a forked process hang."""
    before = torch.get_num_threads()
    torch.set_num_threads(1)
    pool = ThreadPoolExecutor(threads, initializer=_prepare_thread)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)
        torch.set_num_threads(before)
