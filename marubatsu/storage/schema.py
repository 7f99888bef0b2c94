"""The tables of `games.sqlite3`, and the steps from each format to the next."""

from __future__ import annotations

from collections import defaultdict
from contextlib import suppress
from dataclasses import astuple
from sqlite3 import Connection, DatabaseError

from marubatsu.errors import MarubatsuError
from marubatsu.storage.record import Tally, decode
from marubatsu.text import Text

# What each format adds. A released one never changes: its text is how a file is recognised.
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
)
VERSION = len(FORMATS)


def version_of(db: Connection) -> int:
    """The file's format; 0 for a new file."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def is_intact(db: Connection) -> bool:
    """Whether the file has just the tables that its format should."""
    version = version_of(db)
    found = {sql for (sql,) in db.execute("SELECT CAST(sql AS BLOB) FROM sqlite_master")}
    has = [statement.encode() in found for step in FORMATS for statement in step]
    wanted = [number <= version for number, step in enumerate(FORMATS, 1) for _ in step]
    return has == wanted


def upgrade(db: Connection) -> None:
    """Bring the file to today's format, within the caller's transaction."""
    version = version_of(db)
    for step in FORMATS[max(version, 0) :]:
        for statement in step:
            db.execute(statement)
    if version == 1:
        _tally_past_games(db)
    db.execute(f"PRAGMA user_version = {VERSION}")


def make_usable(db: Connection) -> None:
    """Check all of a store that comes from elsewhere, and bring it to today's format.

    Raises `MarubatsuError` unless it can be read from end to end.
    """
    with suppress(DatabaseError, UnicodeDecodeError):
        if version_of(db) > VERSION:
            raise MarubatsuError(Text("That backup is from a newer version."))
        is_sound = db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        if is_sound and version_of(db) > 0 and is_intact(db):
            upgrade(db)
            for table in ("standings", "tallies", "progress"):  # text that is not UTF-8 raises
                db.execute(f"SELECT * FROM {table}").fetchall()
            return
    raise MarubatsuError(Text("The games in that backup are damaged."))


def _tally_past_games(db: Connection) -> None:
    tallies: defaultdict[tuple[str, str], Tally] = defaultdict(Tally)
    for (text,) in db.execute("SELECT CAST(record AS BLOB) FROM games"):
        if (record := decode(text)) and record.is_earned:
            tallies[record.mode, record.strategy] += Tally.of(record)
    rows = [(*pairing, *astuple(tally)) for pairing, tally in tallies.items()]
    db.executemany("INSERT INTO tallies VALUES (?, ?, ?, ?, ?)", rows)
