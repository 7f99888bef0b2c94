"""The player's games and progress. Whatever cannot be written yet is kept, and tried again."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Collection
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from marubatsu.errors import MarubatsuError
from marubatsu.storage import migrations, schema
from marubatsu.storage.backlog import Backlog
from marubatsu.storage.database import Database, NoDatabase, Unavailable
from marubatsu.storage.merge import Contents, Merged, merge
from marubatsu.storage.progress import ProgressStore
from marubatsu.storage.record import Record, decode
from marubatsu.strategy import HUMAN
from marubatsu.text import Plural, Text

_OUT_OF_REACH = Text("Your saved games cannot be reached just now.")


class Archive:
    """Play never fails over the disk: `notices` collects what the player should be told."""

    def __init__(self, folder: Path | None) -> None:
        """With no folder, games are kept in memory only."""
        self._database = Database(folder / "games.sqlite3") if folder else NoDatabase()
        self._backlog = Backlog(self._database)
        self.notices = self._database.notices
        self.is_sound, self.repair = self._database.is_sound, self._database.repair
        self.one_connection, self.flush = self._database.one_connection, self._backlog.flush
        self.progress = ProgressStore(self._database, self._backlog)

    def save(self, record: Record, before: Record | None) -> Record:
        """Commit a game that was `before` when last saved, and count it if it has just ended.

        If another window has played on from `before`, both games are kept, and this one comes back
        with a new id.
        """
        return self._backlog.add_game(record, before)

    def games(self, count: int | None, skip: int = 0, mode: str | None = None) -> list[Record]:
        """The games most recently played, newest first. A damaged one is told of, and kept."""
        return self._latest(None if count is None else skip + count, mode, "1", bool)[skip:]

    def against_cpus(self, count: int, mode: str | None = None) -> list[Record]:
        """The same, without the games between people."""
        condition = f'NOT instr(record, \'"strategy":"{HUMAN}"\')'
        return self._latest(count, mode, condition, lambda record: record.strategy != HUMAN)

    def between(self, pairs: Collection[str], count: int, mode: str) -> list[Record]:
        """The same for the games of two people, who may have several ids."""
        condition = f'instr(record, \'"strategy":"{HUMAN}"\')'
        return self._latest(count, mode, condition, lambda r: r.pair in pairs) if pairs else []

    def waiting(self, mode: str | None = None) -> list[Record]:
        """The games that are still to be played on, newest first."""
        return self._latest(None, mode, schema.IS_WAITING, lambda record: record.is_waiting)

    def copy_to(self, path: Path) -> None:
        """Make a whole and sound store at `path`, with all that could not be written here too."""
        self.repair()
        with closing(sqlite3.connect(path)) as copy:
            try:
                if self._database.path.is_file():
                    self._database.run(lambda db: db.backup(copy))
            except Unavailable:
                raise MarubatsuError(_OUT_OF_REACH) from None
            migrations.upgrade(copy)
            self._backlog.write(copy)
            copy.commit()

    def merge(self, theirs: Contents) -> Merged:
        """Add another store's contents. After a `MarubatsuError`, nothing has been added."""
        self.repair()
        self.flush()
        try:
            return self._database.run(lambda db: merge(db, theirs), writes=True)
        except Unavailable:
            raise MarubatsuError(_OUT_OF_REACH) from None

    def _latest(
        self, most: int | None, mode: str | None, condition: str, fits: Callable[[Record], bool]
    ) -> list[Record]:
        """`condition` is SQL, which spares reading the games that cannot be what `fits`."""
        unsaved = self._backlog.games()
        found = [each for each in unsaved if mode in (None, each.mode) and fits(each)]
        outdated = {each.id for each in unsaved}
        where = condition if mode is None else f"mode = :mode AND {condition}"
        query = f"SELECT CAST(record AS BLOB) FROM games WHERE {where} ORDER BY played DESC"

        def read(db: Connection) -> tuple[list[Record], int]:
            stored: list[Record] = []
            damaged = 0
            for (text,) in db.execute(query, {"mode": mode}):
                if len(stored) == most:
                    break
                if (record := decode(text)) is None:
                    damaged += 1
                elif record.id not in outdated and fits(record):
                    stored.append(record)
            return stored, damaged

        with suppress(Unavailable):
            stored, damaged = self._database.run(read)
            found += stored
            if damaged:
                self._database.tell(
                    Plural(
                        "{n} saved game cannot be read. It is kept in {file}.",
                        "{n} saved games cannot be read. They are kept in {file}.",
                        n=damaged,
                        file=self._database.path.name,
                    )
                )
        return found[:most]
