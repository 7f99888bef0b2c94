"""Transactions on the SQLite file, and what to do when it cannot be used."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from threading import local
from typing import TypeVar

from marubatsu.errors import MarubatsuError
from marubatsu.storage import migrations, schema
from marubatsu.storage.merge import Contents
from marubatsu.storage.salvage import salvage
from marubatsu.text import Text

T = TypeVar("T")

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, None)  # None: text that is not UTF-8
_HEADER_BYTES = 100
_PATIENCE = 2  # seconds to wait for another window's write

_NEWER = Text(
    "Your saved games are from a newer version. They stay untouched; new ones are not saved."
)
_UNUSABLE = Text(
    "Games cannot be saved just now: the disk may be full, busy or read-only. You can play on."
)


class Unavailable(Exception):
    """The file could not be used this time. `Database.notices` says why."""


class Database:
    """Holds the file open only while it works, so that two windows can share it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[str] = []
        self.losses = ""  # in words, once the file has been salvaged
        self._told: set[str] = set()
        self._has_looked = False
        self._thread = local()  # has `spare` connections during `one_connection`

    def run(self, work: Callable[[sqlite3.Connection], T], *, writes: bool = False) -> T:
        """Do all of `work` or none of it. Raises `Unavailable` in the second case."""
        try:
            try:
                if self._was_cut_to_nothing():
                    self._salvage()
                return self._transact(work, writes)
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                if not self._is_damage(error):
                    raise
                self._salvage()
                return self._transact(work, writes)
        except (sqlite3.Error, OSError) as error:
            self.tell(_UNUSABLE)
            raise Unavailable from error

    @contextmanager
    def one_connection(self) -> Iterator[None]:
        """The block's transactions share a connection. Opening one takes longer than most do."""
        self._thread.spare = spare = list[sqlite3.Connection]()
        try:
            yield
        finally:
            self._thread.spare = None
            for db in spare:
                db.close()

    def is_sound(self) -> bool:
        """False if a check of the whole file finds damage. It may be called from any thread."""
        try:
            if not self.path.is_file():
                return True
            with closing(self._open()) as db:
                if not 0 < schema.version_of(db) <= schema.VERSION:
                    return True
                return db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            return not self._is_damage(error)
        except OSError:
            return True

    def repair(self) -> None:
        """Salvage the file, unless that has been done since it was found not to be sound."""
        try:
            if not self.is_sound():
                self._salvage()
        except (sqlite3.Error, OSError):
            self.tell(_UNUSABLE)

    def _salvage(self) -> None:
        self.losses, kept = salvage(self.path)
        self.tell(
            Text(
                "The saved games were damaged. {losses} The damaged file is kept as {file}.",
                losses=self.losses,
                file=kept.name,
            )
        )

    def _was_cut_to_nothing(self) -> bool:
        """SQLite would take such a file for a new one. One that it is just making has a journal."""
        if self._has_looked:
            return False
        self._has_looked = True
        is_new = self.path.with_name(f"{self.path.name}-journal").exists()
        return self.path.is_file() and self.path.stat().st_size < _HEADER_BYTES and not is_new

    def _transact(self, work: Callable[[sqlite3.Connection], T], writes: bool) -> T:
        if writes:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        elif not self.path.exists():
            raise Unavailable  # nothing was ever saved, and looking should create nothing
        with self._connect() as db:
            if (version := schema.version_of(db)) > schema.VERSION:
                self.tell(_NEWER)
                raise Unavailable
            if version < schema.VERSION and not self._upgrade(db, writes):
                with closing(sqlite3.connect(":memory:")) as copy:
                    db.backup(copy)
                    migrations.upgrade(copy)
                    return work(copy)
            db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            result = work(db)
            db.execute("COMMIT")
            return result

    def _upgrade(self, db: sqlite3.Connection, writes: bool) -> bool:
        """Upgrade the file in one transaction, so that a kill leaves the old format whole.

        Return False if the disk is full or read-only, and the caller only wants to read.
        """
        try:
            db.execute("BEGIN IMMEDIATE")
            migrations.upgrade(db)  # which does nothing if another window got there first
            db.execute("COMMIT")
        except sqlite3.OperationalError as error:
            if writes or self._is_damage(error):
                raise
            db.rollback()
            self.tell(_UNUSABLE)
            return False
        return True

    @contextmanager
    def _connect(self) -> Iterator[sqlite3.Connection]:
        spare = getattr(self._thread, "spare", None)
        db = spare.pop() if spare else self._open()
        with ExitStack() as end:
            end.callback(db.close)
            yield db
            if spare is not None:  # and not after an error, which may lead to a new file
                end.pop_all()
                spare.append(db)

    def _open(self) -> sqlite3.Connection:
        return sqlite3.connect(self.path, timeout=_PATIENCE, isolation_level=None)

    def _is_damage(self, error: Exception) -> bool:
        """As against a disk that is full, busy or read-only."""
        code = getattr(error, "sqlite_errorcode", None)
        if code != sqlite3.SQLITE_ERROR:
            return (code and code & 0xFF) in _DAMAGE
        with suppress(sqlite3.DatabaseError, UnicodeDecodeError), closing(self._open()) as db:
            return not schema.is_intact(db)
        return True

    def tell(self, notice: str) -> None:
        """Add a notice, unless it has been given already."""
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)


def read_store(path: Path) -> tuple[Contents, str]:
    """All that can be rescued from a copy of a store, and what to say if it was damaged.

    The copy is changed. Raises `MarubatsuError` if it is from a newer version.
    """
    database = Database(path)
    database.repair()
    with suppress(Unavailable):
        return database.run(Contents.of), database.losses
    if _NEWER in database.notices:
        raise MarubatsuError(Text("That backup is from a newer version."))
    raise MarubatsuError(Text("The games in that backup are damaged."))


class NoDatabase(Database):
    """A database that stores nothing and reports no problems."""

    def __init__(self) -> None:
        super().__init__(Path())

    def run(self, work: Callable[[sqlite3.Connection], T], *, writes: bool = False) -> T:
        raise Unavailable
