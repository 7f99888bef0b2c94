"""What is still to be written. On a full or busy disk it waits here, in its order."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace
from sqlite3 import Connection
from typing import Any, TypeVar

from marubatsu.storage.database import Database, Unavailable
from marubatsu.storage.record import Record, decode
from marubatsu.storage.rows import count_game, insert_game, write_values
from marubatsu.storage.topics.topic import Key, Topic

V = TypeVar("V")


@dataclass
class _Game:
    before: Record | None  # as this window last saw it on the disk
    record: Record

    @property
    def has_ended(self) -> bool:
        return bool(self.record.outcome) and not (self.before and self.before.outcome)

    def write(self, db: Connection) -> Record:
        query, record = "SELECT CAST(record AS BLOB) FROM games WHERE id = ?", self.record
        row = db.execute(query, (record.id,)).fetchone()
        stored = decode(row[0]) if row else self.before
        if row and stored == record:  # another window made the very same move, and counted it
            return record
        if stored != self.before:
            record = replace(record, id=Record({}).id)
        insert_game(db, record)
        if self.has_ended:
            count_game(db, record)
        return record

    def apply(self, topic: Topic[V], values: dict[Key, V]) -> None:
        if self.has_ended and (key := topic.key_of(self.record)):
            values[key] = topic.after(values.get(key), self.record)


@dataclass
class _Value:
    topic: Topic[Any]
    key: Key
    value: Any

    def write(self, db: Connection) -> None:
        write_values(db, self.topic, {self.key: self.value})

    def apply(self, topic: Topic[V], values: dict[Key, V]) -> None:
        if topic is self.topic:
            values[self.key] = self.value


class Backlog:
    """Each change is tried at once, together with all that waits, in one transaction."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._changes: dict[object, _Game | _Value] = {}

    def add_game(self, record: Record, before: Record | None) -> Record:
        """Return the game as it is stored, which may be under a new id."""
        if isinstance(earlier := self._changes.pop(record.id, None), _Game):
            before = earlier.before
        self._changes[record.id] = _Game(before, record)
        return self.flush() or record

    def add_value(self, topic: Topic[V], key: Key, value: V) -> None:
        self._changes.pop((topic, key), None)
        self._changes[topic, key] = _Value(topic, key, value)
        self.flush()

    def flush(self) -> Record | None:
        """Write everything, if that is possible now. Return the last change, if that is a game."""
        with suppress(Unavailable):
            if self._changes:
                last = self._database.run(self.write, writes=True)
                self._changes.clear()
                return last
        return None

    def write(self, db: Connection) -> Record | None:
        """Within the caller's transaction."""
        return [None, *(change.write(db) for change in self._changes.values())][-1]

    def games(self) -> list[Record]:
        """The latest first."""
        return [each.record for each in reversed(self._changes.values()) if isinstance(each, _Game)]

    def apply(self, topic: Topic[V], values: dict[Key, V]) -> None:
        """Make `values` what they will be once everything is written."""
        for change in self._changes.values():
            change.apply(topic, values)
