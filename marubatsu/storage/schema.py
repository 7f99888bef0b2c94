"""The tables of `games.sqlite3` in each of its formats. `migrations.py` carries their rows over."""

from __future__ import annotations

import sqlite3
from contextlib import closing
from functools import cache
from sqlite3 import Connection

# SQLite uses the index of waiting games only for a query that has this very condition.
IS_WAITING = """instr(record, '"outcome":null') AND NOT instr(record, '"replaced":true')"""

# What each format changes. A released one never changes: its text is how a file is recognised.
FORMATS = (
    (
        """CREATE TABLE games (
        played INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        mode TEXT NOT NULL,
        record TEXT NOT NULL
    )""",
        "CREATE INDEX games_by_mode ON games (mode, played)",
        """CREATE TABLE standings (
        mode TEXT NOT NULL,
        opponent TEXT NOT NULL,
        wins INTEGER NOT NULL,
        draws INTEGER NOT NULL,
        losses INTEGER NOT NULL,
        streak INTEGER NOT NULL,
        best INTEGER NOT NULL,
        rung INTEGER NOT NULL,
        run INTEGER NOT NULL,
        PRIMARY KEY (mode, opponent)
    )""",
    ),
    (
        """CREATE TABLE tallies (
        mode TEXT NOT NULL,
        strategy TEXT NOT NULL,
        wins INTEGER NOT NULL,
        draws INTEGER NOT NULL,
        losses INTEGER NOT NULL,
        PRIMARY KEY (mode, strategy)
    )""",
        """CREATE TABLE progress (
        topic TEXT NOT NULL,
        key TEXT NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (topic, key)
    )""",
    ),
    (
        "DROP TABLE standings",
        "DROP TABLE tallies",
        f"CREATE INDEX games_waiting ON games (mode, played) WHERE {IS_WAITING}",
    ),
)
VERSION = len(FORMATS)


def version_of(db: Connection) -> int:
    """The file's format; 0 for a new file."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def is_intact(db: Connection) -> bool:
    """Whether the file has just the tables that its format should."""
    known = {statement.encode() for step in FORMATS for statement in step}
    return _layout(db) & known == _layout_of(version_of(db)) & known


def step_to(db: Connection, version: int) -> None:
    """Change the tables of the format before `version` into those of `version`."""
    for statement in FORMATS[version - 1]:
        db.execute(statement)
    db.execute(f"PRAGMA user_version = {version}")


def create(db: Connection, version: int) -> None:
    """Make the empty tables of a format."""
    for each in range(1, min(version, VERSION) + 1):
        step_to(db, each)


@cache
def _layout_of(version: int) -> set[bytes]:
    with closing(sqlite3.connect(":memory:")) as db:
        create(db, version)
        return _layout(db)


def _layout(db: Connection) -> set[bytes]:
    return {sql for (sql,) in db.execute("SELECT CAST(sql AS BLOB) FROM sqlite_master")}
