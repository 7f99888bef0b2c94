"""Long work as a generator, so that a browser, which has no threads, can draw between its steps."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

# It yields wherever it may be put down for a while, and returns its result.
Job: TypeAlias = Generator[None, None, T]


def finish(steps: Job[T]) -> T:
    """Take all the steps at once."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result


def as_job(work: Callable[[], T]) -> Job[T]:
    """Work that cannot be divided."""
    yield
    return work()
