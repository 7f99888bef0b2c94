"""Games, standings and tallies as rows of their tables."""

from __future__ import annotations

from dataclasses import astuple, fields
from sqlite3 import Connection
from typing import Any, TypeAlias, TypeVar

from marubatsu.storage.record import Record, Standing, Tally
from marubatsu.storage.values import to_json

Pairing: TypeAlias = tuple[str, str]  # a mode, and an opponent or a strategy
Counts = TypeVar("Counts", Standing, Tally)


def insert_game(db: Connection, record: Record) -> int:
    """Store it as the latest game, in place of any with its id, and return its `played`."""
    statement = "INSERT OR REPLACE INTO games (id, mode, record) VALUES (?, ?, ?)"
    return db.execute(statement, (record.id, record.mode, to_json(record))).lastrowid or 0


def count_result(db: Connection, record: Record) -> None:
    """Add a finished game against a CPU to its standing and its tally."""
    pairing = (record.mode, record.opponent)
    row = db.execute("SELECT * FROM standings WHERE (mode, opponent) = (?, ?)", pairing)
    put(db, "standings", pairing, counts(Standing, row.fetchone()).after(record))
    if record.is_earned:
        pairing = (record.mode, record.strategy)
        row = db.execute("SELECT * FROM tallies WHERE (mode, strategy) = (?, ?)", pairing)
        put(db, "tallies", pairing, counts(Tally, row.fetchone()) + Tally.of(record))


def put(db: Connection, table: str, pairing: Pairing, numbers: Standing | Tally) -> None:
    """Set the row of one pairing."""
    row = (*pairing, *astuple(numbers))
    db.execute(f"INSERT OR REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def counts(kind: type[Counts], row: tuple[Any, ...] | None) -> Counts:
    """A row's numbers, which follow its pairing. All are 0 where there is no row."""
    numbers = (row or ())[2 : 2 + len(fields(kind))]
    return kind(*(value if isinstance(value, int) else 0 for value in numbers))
