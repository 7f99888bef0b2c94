"""The player's games and standings. Whatever cannot be written yet is kept, and tried again."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import asdict, astuple, replace
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeAlias

import cattrs

from marubatsu.storage.database import Database, Unavailable
from marubatsu.storage.record import Record, Standing
from marubatsu.strategy import HUMAN

Pairing: TypeAlias = tuple[str, str]  # a mode and an opponent


class Archive:
    """Never raises over the disk: `notices` collects what the player should be told."""

    def __init__(self, folder: Path) -> None:
        self._database = Database(folder / "games.sqlite3")
        self.notices = self._database.notices
        # id -> (the record as this window last saw it on disk, the record to write)
        self._unsaved: dict[str, tuple[Record | None, Record]] = {}

    def save(self, record: Record, before: Record | None) -> Record:
        """Commit a game that was `before` when last saved, and count it if it has just ended.

        If another window has played on from `before`, both games are kept, and this one comes back
        with a new id.
        """
        before, _ = self._unsaved.pop(record.id, (before, None))
        self._unsaved[record.id] = (before, record)
        with suppress(Unavailable):
            waiting = self._unsaved.values()
            record = self._database.run(lambda db: [_write(db, *w) for w in waiting], writes=True)[
                -1
            ]
            self._unsaved.clear()
        return record

    def games(self, count: int, skip: int = 0, mode: str | None = None) -> list[Record]:
        """The games most recently played, newest first. One that cannot be read is passed over."""
        where, values = ("", []) if mode is None else ("WHERE mode = ?", [mode])
        query = (
            f"SELECT CAST(record AS BLOB) FROM games {where} ORDER BY played DESC LIMIT ? OFFSET ?"
        )
        unsaved = [new for _, new in reversed(self._unsaved.values()) if mode in (None, new.mode)]
        rows = self._select(query, *values, count, max(skip - len(unsaved), 0))
        saved = [
            each for (text,) in rows if (each := _decode(text)) and each.id not in self._unsaved
        ]
        return [*unsaved[skip:], *saved][:count]

    def standings(self) -> dict[Pairing, Standing]:
        """Every pairing that has a finished game."""
        found = {row[:2]: _standing(row) for row in self._select("SELECT * FROM standings")}
        for before, record in self._unsaved.values():
            if _is_new_result(before, record):
                pairing = (record.mode, record.opponent)
                found[pairing] = found.get(pairing, Standing()).after(record)
        return found

    def standing(self, mode: str, opponent: str) -> Standing:
        """One pairing."""
        return self.standings().get((mode, opponent), Standing())

    def _select(self, query: str, *values: object) -> list[Any]:
        with suppress(Unavailable):
            return self._database.run(lambda db: db.execute(query, values).fetchall())
        return []


def _write(db: Connection, before: Record | None, record: Record) -> Record:
    row = db.execute("SELECT CAST(record AS BLOB) FROM games WHERE id = ?", (record.id,)).fetchone()
    if row and _decode(row[0]) != before:
        record = replace(record, id=Record({}).id)
    db.execute(
        "INSERT OR REPLACE INTO games (id, mode, record) VALUES (?, ?, ?)",
        (record.id, record.mode, json.dumps(asdict(record), separators=(",", ":"))),
    )
    if _is_new_result(before, record):
        pairing = (record.mode, record.opponent)
        row = db.execute(
            "SELECT * FROM standings WHERE mode = ? AND opponent = ?", pairing
        ).fetchone()
        standing = (_standing(row) if row else Standing()).after(record)
        values = (*pairing, *astuple(standing))
        db.execute("INSERT OR REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", values)
    return record


def _is_new_result(before: Record | None, record: Record) -> bool:
    return bool(record.outcome) and not (before and before.outcome) and record.opponent != HUMAN


def _standing(row: tuple[Any, ...]) -> Standing:
    return Standing(*(value if isinstance(value, int) else 0 for value in row[2:9]))


def _decode(text: bytes) -> Record | None:
    try:
        record = cattrs.structure(json.loads(text), Record)
    except (ValueError, TypeError, cattrs.BaseValidationError):
        return None
    sides = {record.player, record.outcome.winner if record.outcome else None}
    return record if sides <= {0, 1, None} else None
