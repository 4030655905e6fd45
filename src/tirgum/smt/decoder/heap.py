"""A binary max-heap of item numbers. The caller owns the array and keeps its size."""

import numpy as np

from tirgum.support.arrays import Array
from tirgum.support.jit import hot_kernel

ENTRY = np.dtype([("priority", np.float64), ("item", np.int64)])


@hot_kernel
def _rise(heap: Array, hole: int, priority: float, item: int) -> None:
    while hole > 0:
        parent = heap[np.uint64((hole - 1) >> 1)]
        if parent.priority >= priority:
            break
        heap[np.uint64(hole)] = parent
        hole = (hole - 1) >> 1
    heap[np.uint64(hole)].priority, heap[np.uint64(hole)].item = priority, item


@hot_kernel
def push(heap: Array, size: int, priority: float, item: int) -> int:
    """Returns the new size."""
    _rise(heap, size, priority, item)
    return size + 1


@hot_kernel
def pop(heap: Array, size: int) -> int:
    """Drop heap[0], the best, and return the new size."""
    size -= 1
    # Sinking the hole to a leaf takes no unpredictable branch; the last entry then rises from it.
    hole, child = 0, 1
    while child < size:
        child += heap[np.uint64(child + 1)].priority > heap[np.uint64(child)].priority
        heap[np.uint64(hole)] = heap[np.uint64(child)]
        hole, child = child, 2 * child + 1
    _rise(heap, hole, heap[size].priority, heap[size].item)
    return size
