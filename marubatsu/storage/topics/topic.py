"""What every kind of progress has to say about itself, and the usual answers."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from marubatsu.storage.record import Record
from marubatsu.storage.values import to_json

V = TypeVar("V")
Key: TypeAlias = tuple[str, ...]  # such as a mode and an opponent


class Held(NamedTuple, Generic[V]):
    """One device's values of a topic, and its games."""

    values: Mapping[Key, V]
    games: Sequence[Record]


class Topic(ABC, Generic[V]):
    """A kind of progress: values of the type `holds`, each under a key."""

    def __init__(self, name: str, holds: type[V], by: str) -> None:
        """`by` names the parts of a key. A restore may rename a "mode" or a "strategy"."""
        self.name, self.holds, self.by = name, holds, by.split()

    @abstractmethod
    def merge(self, one: V, other: V) -> V:
        """Join two devices' values. Their order must not matter, nor a repetition."""

    @abstractmethod
    def key_of(self, record: Record) -> Key | None:
        """Which value a finished game changes, if any."""

    @abstractmethod
    def after(self, value: V | None, record: Record) -> V:
        """That value with the game counted. It is None before its first game."""

    def count(self, games: Iterable[Record]) -> dict[Key, V]:
        """What these games alone come to, in their order."""
        values: dict[Key, V] = {}
        for record in games:
            if record.outcome and (key := self.key_of(record)):
                values[key] = self.after(values.get(key), record)
        return values

    def restored(self, ours: Held[V], theirs: Held[V], games: Sequence[Record]) -> dict[Key, V]:
        """The values after a restore. `games` are those of both devices, oldest first."""
        return self.merge_all(ours.values, theirs.values)

    def merge_all(self, one: Mapping[Key, V], other: Mapping[Key, V]) -> dict[Key, V]:
        both = {key: self.merge(one[key], other[key]) for key in one.keys() & other.keys()}
        return {**one, **other, **both}


class Noted(Topic[V]):
    """Progress that the app writes down, and that no finished game changes."""

    def key_of(self, record: Record) -> None:
        return None

    def after(self, value: V | None, record: Record) -> V:
        raise NotImplementedError("no game has a key here")


class Ticked(Noted[bool]):
    """What is true on either device is true."""

    def __init__(self, name: str, by: str) -> None:
        super().__init__(name, bool, by)

    def merge(self, one: bool, other: bool) -> bool:
        return one or other


class LatestDay(Noted[str]):
    """A date such as `2026-01-31`, of which the later one holds."""

    def __init__(self, name: str, by: str) -> None:
        super().__init__(name, str, by)

    def merge(self, one: str, other: str) -> str:
        return max(one, other)


class Either(Noted[V]):
    """One value is as good as another, so long as both devices keep the same."""

    def merge(self, one: V, other: V) -> V:
        return min(one, other, key=to_json)


@dataclass(frozen=True)
class Tally:
    """Some games' results, for the player."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    @classmethod
    def of(cls, record: Record) -> Tally:
        """One game's."""
        return cls(*(int(record.result == result) for result in ("win", "draw", "loss")))

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    def turned(self) -> Tally:
        """The same games, for the other side."""
        return Tally(self.losses, self.draws, self.wins)

    def __add__(self, other: Tally) -> Tally:
        return Tally(self.wins + other.wins, self.draws + other.draws, self.losses + other.losses)

    def __sub__(self, other: Tally) -> Tally:
        return Tally(self.wins - other.wins, self.draws - other.draws, self.losses - other.losses)


class Totals(Topic[Tally]):
    """Results that add up. A restore counts each game once, on however many devices it is."""

    def __init__(self, name: str, by: str) -> None:
        super().__init__(name, Tally, by)

    def merge(self, one: Tally, other: Tally) -> Tally:
        return Tally(*map(max, astuple(one), astuple(other)))

    def after(self, value: Tally | None, record: Record) -> Tally:
        return (value or Tally()) + Tally.of(record)

    def restored(
        self, ours: Held[Tally], theirs: Held[Tally], games: Sequence[Record]
    ) -> dict[Key, Tally]:
        """A total that has lost games, as by damage, may be higher than the games come to."""
        return self.merge_all(
            self.count(games), self.merge_all(*map(self._unbacked, (ours, theirs)))
        )

    def _unbacked(self, held: Held[Tally]) -> dict[Key, Tally]:
        counted = self.count(held.games)
        return {
            key: total for key, total in held.values.items() if total != counted.get(key, Tally())
        }
