"""Small facts about the player, such as lessons seen and puzzles solved, by topic and key."""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from typing import TypeVar

from marubatsu.storage.database import Database, Unavailable
from marubatsu.storage.values import UNREADABLE, from_json, to_json
from marubatsu.text import Text

T = TypeVar("T")

_DAMAGED = Text("Some of your progress cannot be read, and is left out.")


class ProgressStore:
    """Values are plain data or dataclasses. One that cannot be written yet is tried again."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._unsaved: dict[tuple[str, str], str] = {}

    def read(self, topic: str, kind: type[T]) -> dict[str, T]:
        """Every value of a topic, by its key."""
        query = "SELECT key, CAST(value AS BLOB) FROM progress WHERE topic = ?"
        texts, found = {}, {}
        with suppress(Unavailable):
            texts = dict(self._database.run(lambda db: db.execute(query, (topic,)).fetchall()))
        texts |= {key: text for (each, key), text in self._unsaved.items() if each == topic}
        for key, text in texts.items():
            try:
                found[str(key)] = from_json(text, kind)
            except UNREADABLE:
                self._database.tell(_DAMAGED)
        return found

    def read_days(self, topic: str, kind: type[T]) -> dict[date, T]:
        """The same for a topic whose keys are dates, such as `2026-01-31`."""
        found = {}
        for key, value in self.read(topic, kind).items():
            try:
                found[date.fromisoformat(key)] = value
            except ValueError:
                self._database.tell(_DAMAGED)
        return found

    def write(self, topic: str, key: str, value: object) -> None:
        """Set one value, and commit it at once."""
        self._unsaved[topic, key] = to_json(value)
        self.flush()

    def flush(self) -> None:
        """Write whatever is still unsaved, if that is possible now."""
        statement = "INSERT OR REPLACE INTO progress VALUES (?, ?, ?)"
        if rows := [(*place, text) for place, text in self._unsaved.items()]:
            with suppress(Unavailable):
                self._database.run(lambda db: db.executemany(statement, rows), writes=True)
                self._unsaved.clear()
