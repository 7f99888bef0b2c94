"""Makes a sound store out of whatever can still be read in a damaged one."""

from __future__ import annotations

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from marubatsu.storage import migrations, schema
from marubatsu.storage.files import name_for_damaged
from marubatsu.storage.record import decode
from marubatsu.storage.rows import all_games, insert_game, read_values, write_values
from marubatsu.storage.topics import TOPICS
from marubatsu.text import Text

_KEYS = {
    "games": "id",
    "standings": "mode, opponent",
    "tallies": "mode, strategy",
    "progress": "topic, key",
}
_MOST_ROW_NUMBERS = 500_000  # tried one by one; a save uses one up
_PASSING = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_IOERR)
_FAULTS = (sqlite3.DatabaseError, UnicodeDecodeError, MemoryError)

Row = tuple[Any, ...]


class _Remains(NamedTuple):
    """A table's readable rows, in order, and how many it had, if that can still be told."""

    rows: list[Row]
    total: int | None


def salvage(path: Path) -> tuple[str, Path]:
    """Replace the file. Return what was lost, in words, and where the damaged file is kept.

    The last step is the only one that touches the file, so after a kill it is done again.
    """
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(path)) as old, closing(sqlite3.connect(draft)) as new:
            old.text_factory = lambda text: text.decode(errors="replace")
            with suppress(*_FAULTS):
                old.execute("PRAGMA writable_schema = ON")  # reads a file that was cut short, too
            losses = _carry_over(old, new)
            new.commit()
        shutil.copy2(path, kept := name_for_damaged(path))
        shutil.copymode(path, draft)
        journal = path.with_name(f"{path.name}-journal")
        if journal.exists():  # it belongs to the old file, and would damage the new one
            journal.rename(kept.with_name(f"{kept.name}-journal"))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return losses, kept


def _carry_over(old: Connection, new: Connection) -> str:
    """Fill `new` in the format of `old`, and then bring it to today's."""
    schema.create(new, _format_of(old))
    games = _remains(old, "games")
    records = {record.id: record for row in games.rows if (record := decode(row[-1]))}
    for record in records.values():
        insert_game(new, record)
    lost_rows = 0
    for (table,) in new.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        if table in _KEYS.keys() - {"games"}:
            rows, total = _remains(old, table)
            lost_rows += (total or len(rows)) - sum(_insert(new, table, row) for row in rows)
    migrations.upgrade(new)
    rescued = list(filter(None, all_games(new)))
    for topic in TOPICS:  # the games stand in for any row of results that is lost
        write_values(new, topic, topic.count(rescued) | read_values(new, topic)[0])
    if games.total is None:
        words = Text("Games rescued: {n}. Any others are lost.", n=len(records))
    else:
        lost = games.total - len(records)
        words = Text("Games rescued: {n}. Games lost: {lost}.", n=len(records), lost=lost)
    if lost_rows:
        return Text("{games} Results and progress lost: {n}.", games=words, n=lost_rows)
    return words


def _format_of(db: Connection) -> int:
    """The file's own number, or where that is lost, what its tables suggest."""
    for (version,) in _scan(db, "PRAGMA user_version")[0]:
        if 0 < version <= schema.VERSION:
            return int(version)
    if not _scan(db, "SELECT 1 FROM standings LIMIT 1")[1]:
        return schema.VERSION
    return 2 if _scan(db, "SELECT 1 FROM tallies LIMIT 1")[1] else 1


def _insert(db: Connection, table: str, row: Row) -> bool:
    with suppress(sqlite3.IntegrityError):
        db.execute(f"INSERT OR REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", row)
        return True
    return False


def _remains(db: Connection, table: str) -> _Remains:
    """A scan stops at the first bad page, so the rows behind it are asked for by number."""
    scanned, is_whole = _scan(db, f"SELECT rowid, * FROM {table} NOT INDEXED")
    listed, is_listed = _scan(db, f"SELECT rowid FROM {table} ORDER BY {_KEYS[table]}")
    rows = {row[0]: row[1:] for row in scanned}
    numbers = {number for (number,) in listed if isinstance(number, int)}
    total = max(len(rows), len(numbers)) if is_whole or is_listed else None
    if total is None:
        hints = (f"SELECT max(rowid) FROM {table}", "SELECT seq FROM sqlite_sequence")
        highest = [n for hint in hints for (n,) in _scan(db, hint)[0] if isinstance(n, int)]
        numbers.update(range(min(max([0, *numbers, *highest]), _MOST_ROW_NUMBERS) + 1))
    for number in numbers - rows.keys():
        for row in _scan(db, f"SELECT * FROM {table} WHERE rowid = ?", number)[0]:
            rows[number] = row
    return _Remains([rows[number] for number in sorted(rows)], total)


def _scan(db: Connection, query: str, *values: object) -> tuple[list[Row], bool]:
    """The rows up to the first fault, and whether there was none."""
    rows: list[Row] = []
    try:
        found: Iterator[Row] = db.execute(query, values)
        for row in found:
            rows.append(row)
    except _FAULTS as error:
        # An extended code, such as that of a short read, has its family in its lowest byte.
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _PASSING:
            raise  # it may well be readable later
        return rows, False
    return rows, True
