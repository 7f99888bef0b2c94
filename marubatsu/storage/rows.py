"""Games and progress as rows of their tables."""

from __future__ import annotations

from collections.abc import Mapping
from sqlite3 import Connection
from typing import TypeVar

from marubatsu.storage.record import Record, decode
from marubatsu.storage.topics import TOPICS
from marubatsu.storage.topics.topic import Key, Topic
from marubatsu.storage.values import UNREADABLE, from_json, to_json

V = TypeVar("V")

BETWEEN = "\t"  # the parts of a key


def insert_game(db: Connection, record: Record) -> None:
    """Store it as the latest game, in place of any with its id."""
    statement = "INSERT OR REPLACE INTO games (id, mode, record) VALUES (?, ?, ?)"
    db.execute(statement, (record.id, record.mode, to_json(record)))


def all_games(db: Connection) -> list[Record | None]:
    """In the order of their last saves. None stands for one that cannot be read."""
    rows = db.execute("SELECT CAST(record AS BLOB) FROM games ORDER BY played")
    return [decode(text) for (text,) in rows]


def read_values(db: Connection, topic: Topic[V], within: Key = ()) -> tuple[dict[Key, V], int]:
    """The values whose keys start with `within`, and how many of them cannot be read."""
    query = "SELECT CAST(key AS BLOB), CAST(value AS BLOB) FROM progress WHERE topic = ?"
    start = BETWEEN.join(within)
    values, damaged = {}, 0
    for name, text in db.execute(f"{query} AND instr(key, ?) = 1", (topic.name, start)):
        try:
            if (key := tuple(name.decode().split(BETWEEN)))[: len(within)] == within:
                values[key] = from_json(text, topic.holds)
        except UNREADABLE:
            damaged += 1
    return values, damaged


def write_values(db: Connection, topic: Topic[V], values: Mapping[Key, V]) -> None:
    rows = ((topic.name, BETWEEN.join(key), to_json(value)) for key, value in values.items())
    db.executemany("INSERT OR REPLACE INTO progress VALUES (?, ?, ?)", rows)


def count_game(db: Connection, record: Record) -> None:
    """Let every topic count a game that has just ended."""
    for topic in TOPICS:
        if key := topic.key_of(record):
            before = read_values(db, topic, key)[0].get(key)
            write_values(db, topic, {key: topic.after(before, record)})
