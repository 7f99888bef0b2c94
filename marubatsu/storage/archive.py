"""The player's games and standings. Whatever cannot be written yet is kept, and tried again."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection

from marubatsu.errors import MarubatsuError
from marubatsu.storage import schema
from marubatsu.storage.database import Database, NoDatabase, Unavailable
from marubatsu.storage.merge import Merged, merge
from marubatsu.storage.progress import ProgressStore
from marubatsu.storage.record import Record, Standing, Tally, decode
from marubatsu.storage.rows import Counts, Pairing, count_result, counts, insert_game
from marubatsu.strategy import HUMAN
from marubatsu.text import Text

_ONE_GAME = "SELECT CAST(record AS BLOB) FROM games WHERE id = ?"
_OUT_OF_REACH = Text("Your saved games cannot be reached just now.")


class Archive:
    """Play never fails over the disk: `notices` collects what the player should be told."""

    def __init__(self, folder: Path | None) -> None:
        """With no folder, games are kept in memory only."""
        self._database = Database(folder / "games.sqlite3") if folder else NoDatabase()
        self.notices = self._database.notices
        self.is_sound, self.repair = self._database.is_sound, self._database.repair
        self.in_one_visit = self._database.in_one_visit
        self.progress = ProgressStore(self._database, self.flush)
        # id -> (the record as this window last saw it on disk, the record to write)
        self._unsaved: dict[str, tuple[Record | None, Record]] = {}

    def save(self, record: Record, before: Record | None) -> Record:
        """Commit a game that was `before` when last saved, and count it if it has just ended.

        If another window has played on from `before`, both games are kept, and this one comes back
        with a new id.
        """
        before, _ = self._unsaved.pop(record.id, (before, None))
        self._unsaved[record.id] = (before, record)
        return (self.flush() or [record])[-1]

    def flush(self) -> list[Record]:
        """Write whatever is still unsaved, if that is possible now, and return its games."""
        waiting = list(self._unsaved.values())
        with suppress(Unavailable):
            if waiting or self.progress.has_unsaved:
                written = self.progress.commit_with(lambda db: [_write(db, *w) for w in waiting])
                self._unsaved.clear()
                return written
        return []

    def holds(self, record: Record) -> bool:
        """Whether the game is stored just so, as after another window has made the same move."""
        with suppress(Unavailable):
            row = self._database.run(lambda db: db.execute(_ONE_GAME, (record.id,)).fetchone())
            return bool(row) and decode(row[0]) == record
        return False

    def games(
        self, count: int, skip: int = 0, mode: str | None = None, people: bool | None = None
    ) -> list[Record]:
        """The games most recently played, newest first. A damaged one is told of, and kept.

        With `people`, only those between two people; with False, only those against a CPU.
        """
        tests = {"mode = ?": mode, f'(instr(record, \'"strategy":"{HUMAN}"\') > 0) = ?': people}
        values = [value for value in tests.values() if value is not None]
        where = " AND ".join(["1", *(test for test in tests if tests[test] is not None)])
        query = f"SELECT CAST(record AS BLOB) FROM games WHERE {where} ORDER BY played DESC"
        found = [
            new
            for _, new in reversed(self._unsaved.values())
            if mode in (None, new.mode) and people in (None, new.strategy == HUMAN)
        ]

        def read(db: Connection) -> list[Record]:
            stored: list[Record] = []
            damaged = 0
            for (text,) in db.execute(query, values):
                if len(stored) == skip + count:
                    break
                if (record := decode(text)) is None:
                    damaged += 1
                elif record.id not in self._unsaved:
                    stored.append(record)
            if damaged:
                notice = Text(
                    "Saved games that cannot be read: {n}. They are kept in {file}.",
                    n=damaged,
                    file=self._database.path.name,
                )
                self._database.tell(notice)
            return stored

        with suppress(Unavailable):
            found += self._database.run(read)
        return found[skip : skip + count]

    def rigged_games(self) -> Iterator[Record] | None:
        """The stored games that allowed tricks, oldest first; None if the file cannot be read.

        It may be called from any thread.
        """
        query = "SELECT CAST(record AS BLOB) FROM games WHERE instr(record, ?) ORDER BY played"
        with suppress(Unavailable):
            rows = self._database.run(lambda db: db.execute(query, ('"tricks":true',)).fetchall())
            return filter(None, (decode(text) for (text,) in rows))
        return None

    def standings(self) -> dict[Pairing, Standing]:
        """Every mode and opponent, as it was chosen, that has a finished game."""
        found = self._table("standings", Standing)
        for before, record in self._unsaved.values():
            if _is_new_result(before, record):
                pairing = (record.mode, record.opponent)
                found[pairing] = found.get(pairing, Standing()).after(record)
        return found

    def tallies(self) -> dict[Pairing, Tally]:
        """Every mode and strategy that has an earned result."""
        found = self._table("tallies", Tally)
        for before, record in self._unsaved.values():
            if _is_new_result(before, record) and record.is_earned:
                pairing = (record.mode, record.strategy)
                found[pairing] = found.get(pairing, Tally()) + Tally.of(record)
        return found

    def standing(self, mode: str, opponent: str) -> Standing:
        """The standing in one mode against one opponent."""
        return self.standings().get((mode, opponent), Standing())

    def copy_to(self, path: Path) -> None:
        """Make a whole store at `path`, with any games that could not be written here too."""
        with closing(sqlite3.connect(path)) as copy:
            try:
                if self._database.path.is_file():
                    self._database.run(lambda db: db.backup(copy))
            except Unavailable:
                raise MarubatsuError(_OUT_OF_REACH) from None
            schema.upgrade(copy)
            for before, record in self._unsaved.values():
                _write(copy, before, record)
            copy.commit()

    def merge_from(self, path: Path) -> Merged:
        """Add all of a copy to this store. After a `MarubatsuError`, nothing has been added."""
        self.flush()
        with closing(sqlite3.connect(path)) as other:
            schema.make_usable(other)
            try:
                return self._database.run(lambda db: merge(db, other), writes=True)
            except Unavailable:
                raise MarubatsuError(_OUT_OF_REACH) from None

    def _table(self, name: str, kind: type[Counts]) -> dict[Pairing, Counts]:
        rows = []
        with suppress(Unavailable):
            rows = self._database.run(lambda db: db.execute(f"SELECT * FROM {name}").fetchall())
        sound = [row for row in rows if all(isinstance(key, str) for key in row[:2])]
        found: dict[Pairing, Counts] = {row[:2]: counts(kind, row) for row in sound}
        if sound != rows or not all(isinstance(n, int) for row in rows for n in row[2:]):
            self._database.tell(Text("Some of your statistics cannot be read, and count as 0."))
        return found


def _write(db: Connection, before: Record | None, record: Record) -> Record:
    row = db.execute(_ONE_GAME, (record.id,)).fetchone()
    stored = decode(row[0]) if row else before
    if row and stored == record:  # another window made the very same move
        return record
    if stored != before:
        record = replace(record, id=Record({}).id)
    insert_game(db, record)
    if _is_new_result(before, record):
        count_result(db, record)
    return record


def _is_new_result(before: Record | None, record: Record) -> bool:
    return bool(record.outcome) and not (before and before.outcome) and record.opponent != HUMAN
