"""Reads and writes the player's progress. `topics/` has its kinds."""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from typing import TypeVar

from marubatsu.storage.backlog import Backlog
from marubatsu.storage.database import Database, Unavailable
from marubatsu.storage.rows import read_values
from marubatsu.storage.topics import TOPICS
from marubatsu.storage.topics.topic import Key, Topic
from marubatsu.text import Text

V = TypeVar("V")

_DAMAGED = Text("Some of your progress cannot be read, and is left out.")


class ProgressStore:
    """What it reads includes whatever could not be written yet."""

    def __init__(self, database: Database, backlog: Backlog) -> None:
        self._database, self._backlog = database, backlog

    def all(self, topic: Topic[V], *within: str) -> dict[Key, V]:
        """The values whose keys start with `within`."""
        values: dict[Key, V] = {}
        with suppress(Unavailable):
            values, damaged = self._database.run(lambda db: read_values(db, topic, within))
            if damaged:
                self._database.tell(_DAMAGED)
        self._backlog.apply(topic, values)
        return {key: value for key, value in values.items() if key[: len(within)] == within}

    def read(self, topic: Topic[V], *within: str) -> dict[str, V]:
        """The same, by the last part of their keys."""
        return {key[-1]: value for key, value in self.all(topic, *within).items()}

    def get(self, topic: Topic[V], *key: str) -> V:
        """One value. Where there is none, it is what its type makes of nothing, such as 0."""
        return self.all(topic, *key).get(key) or topic.holds()

    def read_days(self, topic: Topic[V]) -> dict[date, V]:
        """The values of a topic whose keys are dates, such as `2026-01-31`."""
        found = {}
        for key, value in self.read(topic).items():
            try:
                found[date.fromisoformat(key)] = value
            except ValueError:
                self._database.tell(_DAMAGED)
        return found

    def write(self, topic: Topic[V], key: Key | str, value: V) -> None:
        """Set one value, and commit it."""
        if topic not in TOPICS:
            raise TypeError(f"list the topic '{topic.name}' in TOPICS, or a restore would drop it")
        self._backlog.add_value(topic, (key,) if isinstance(key, str) else key, value)
