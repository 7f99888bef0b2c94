"""How much a search may do before it has to answer."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from threading import Event
from time import monotonic

from marubatsu.limits import checked_nodes, checked_seconds


class Exhausted(Exception):
    """Unwinds a search whose budget has run out."""


class Budget:
    """Counts positions, and ends the search at a limit. Only a limit in nodes repeats exactly."""

    def __init__(
        self,
        *,
        seconds: float | None = None,
        nodes: int | None = None,
        stop: Callable[[], bool] | None = None,
    ) -> None:
        self.spent = 0
        self._nodes, seconds = checked_nodes(nodes, 0), checked_seconds(seconds, -inf)
        self._deadline = None if seconds is None else monotonic() + seconds
        self._stop = stop

    @property
    def counts_positions(self) -> bool:
        """Whether it has a limit in nodes."""
        return self._nodes is not None

    def without_limit(self) -> Budget:
        """One that never ends. It still asks `stop`, which is where a browser draws its frames."""
        return Budget(stop=lambda: (self._interrupted(), False)[1])

    def spend(self) -> None:
        """Count one position. Raises `Exhausted` instead where a limit is reached."""
        if self.spent == self._nodes or (self.spent % 8 == 0 and self._interrupted()):
            raise Exhausted
        self.spent += 1

    @contextmanager
    def at_most(self, nodes: int) -> Iterator[None]:
        """Give the block only so many positions. Running out of those ends the block alone."""
        usual, own = self._nodes, self.spent + nodes
        self._nodes = own if usual is None else min(usual, own)
        try:
            yield
        except Exhausted:
            if self.spent != own:
                raise
        finally:
            self._nodes = usual

    def _interrupted(self) -> bool:
        late = self._deadline is not None and monotonic() >= self._deadline
        return late or (self._stop is not None and self._stop())


class Impatience(Event):
    """A cancel event that also says how long one move may take, where nothing runs beside it."""

    seconds = inf


class Deadline(Impatience):
    """An event that counts as set from a certain time on, or once `cancel` is."""

    def __init__(
        self, end: float, cancel: Event | None, clock: Callable[[], float] = monotonic
    ) -> None:
        super().__init__()
        self._end, self._cancel, self._clock = end, cancel, clock
        self.seconds = patience_of(cancel)

    def is_set(self) -> bool:
        return self._clock() > self._end or bool(self._cancel and self._cancel.is_set())


def patience_of(cancel: Event | None) -> float:
    """The seconds after which a move is to be made with what has been found so far."""
    return cancel.seconds if isinstance(cancel, Impatience) else inf
