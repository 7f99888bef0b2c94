"""Small facts about the player, such as lessons seen and puzzles solved, by topic and key."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from sqlite3 import Connection
from typing import TypeVar

from marubatsu.storage.database import Database, Unavailable
from marubatsu.storage.values import UNREADABLE, from_json, to_json
from marubatsu.text import Text

T = TypeVar("T")

_DAMAGED = Text("Some of your progress cannot be read, and is left out.")


class ProgressStore:
    """Values are plain data or dataclasses. One that cannot be written yet is tried again."""

    def __init__(self, database: Database, flush: Callable[[], object]) -> None:
        """`flush` commits all that is unsaved, so that no result gets ahead of its game."""
        self._database, self._flush = database, flush
        self._unsaved: dict[tuple[str, str], str] = {}
        self._is_held_back = False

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
        """Set one value. Outside `with_the_next_game` it is committed at once."""
        self._unsaved[topic, key] = to_json(value)
        if not self._is_held_back:
            self._flush()

    @contextmanager
    def with_the_next_game(self) -> Iterator[None]:
        """What the block writes waits for the next game to be saved, and is committed with it."""
        self._is_held_back = True
        try:
            yield
        finally:
            self._is_held_back = False

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def commit_with(self, work: Callable[[Connection], T]) -> T:
        """Write whatever is still unsaved and do `work`, or raise `Unavailable` and do neither."""

        def both(db: Connection) -> T:
            rows = [(*place, text) for place, text in self._unsaved.items()]
            db.executemany("INSERT OR REPLACE INTO progress VALUES (?, ?, ?)", rows)
            return work(db)

        result = self._database.run(both, writes=True)
        self._unsaved.clear()
        return result
