"""The migration from format 1, the progress table, and files with one bit wrong."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import dataclass
from random import Random

import pytest

from marubatsu import Outcome
from marubatsu.storage.archive import Archive
from marubatsu.storage.record import Record, Tally
from tests.support.paths import FIXTURES

EARNED = {
    ("classic", "random"): Tally(wins=1),  # of two; the other was assisted
    ("classic", "drowsy"): Tally(losses=1),
    ("rigged", "showman"): Tally(losses=1),
}
KILLED_MIDWAY = """
import os, sys
from pathlib import Path
from marubatsu.storage import schema
from marubatsu.storage.archive import Archive

upgrade = schema.upgrade
def upgrade_and_die(db):
    db.execute("PRAGMA cache_size = 1")  # so that some of it reaches the disk
    upgrade(db)
    db.execute("INSERT INTO progress VALUES ('', '', zeroblob(99999))")
    os._exit(9)
schema.upgrade = upgrade_and_die
Archive(Path(sys.argv[1])).games(1)
"""


@dataclass
class Solved:
    tries: int
    day: str = ""


def won(**changes):
    settings = {"mode": "classic", "opponent": "weak", "strategy": "weak"} | changes
    return Record({"type": "mnk"}, "a1 a2 b1 b2 c1", Outcome(0), **settings)


def sql(home, statement):
    with closing(sqlite3.connect(home / "games.sqlite3")) as db, db:
        return db.execute(statement).fetchall()


@pytest.fixture
def old(home):
    shutil.copytree(FIXTURES / "format-1", home)
    return sql(home, "SELECT * FROM games"), sql(home, "SELECT * FROM standings")


def test_past_wins_count_after_the_migration_and_nothing_else_changes(home, old):
    assert Archive(home).tallies() == Archive(home).tallies() == EARNED
    assert (sql(home, "SELECT * FROM games"), sql(home, "SELECT * FROM standings")) == old
    assert sql(home, "PRAGMA user_version") == [(2,)]


def test_a_kill_during_the_migration_loses_nothing(home, old):
    assert subprocess.run([sys.executable, "-c", KILLED_MIDWAY, home]).returncode == 9
    assert (home / "games.sqlite3-journal").exists()
    archive = Archive(home)
    assert (archive.tallies(), len(archive.games(99)), archive.notices) == (EARNED, 6, [])
    assert archive.progress.read("", str) == {}


def test_format_1_is_still_read_on_a_read_only_disk(home, old, monkeypatch):
    connect = sqlite3.connect

    def read_only(path, **options):
        return connect(f"{path.as_uri()}?mode=ro", uri=True, **options)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    archive = Archive(home)
    assert (len(archive.games(99)), len(archive.standings()), archive.tallies()) == (6, 2, {})
    assert ["read-only" in notice for notice in archive.notices] == [True]


@pytest.mark.parametrize("is_on_disk", [True, False])
def test_tallies_go_by_who_sat_there_and_leave_out_assisted_games(home, is_on_disk):
    archive = Archive(home if is_on_disk else None)
    for record in (won(), won(opponent="adaptive"), won(assisted=True), won(player=1)):
        archive.save(archive.save(record, None), record)
    assert archive.tallies() == {("classic", "weak"): Tally(2, 0, 1)}


def test_progress_is_kept_by_topic_and_a_bad_value_costs_only_itself(home):
    progress = Archive(home).progress
    for key, tries in (("a", 1), ("b", 2), ("a", 3), ("c", 4)):
        progress.write("puzzles", key, Solved(tries))
    progress.write("lessons", "a", True)
    sql(home, "UPDATE progress SET value = '{\"tries\": []}' WHERE key = 'c'")
    archive = Archive(home)
    assert archive.progress.read("puzzles", Solved) == {"a": Solved(3), "b": Solved(2)}
    assert archive.progress.read("lessons", bool) == {"a": True}
    assert ["progress cannot be read" in notice for notice in archive.notices] == [True]


def test_damaged_games_are_kept_and_counted(home):
    for _ in range(4):
        Archive(home).save(won(), None)
    sql(home, "UPDATE games SET record = '{' WHERE played IN (2, 4)")
    archive = Archive(home)
    archive.save(won(), None)
    assert (len(archive.games(9)), sql(home, "SELECT count(*) FROM games")) == (3, [(5,)])
    assert archive.notices == [
        "Saved games that cannot be read: 2. They are kept in games.sqlite3."
    ]


@pytest.mark.parametrize("version", [0, -1])
def test_a_file_whose_format_number_is_lost_is_set_aside_and_salvaged(home, old, version):
    sql(home, f"PRAGMA user_version = {version}")
    archive = Archive(home)
    assert (len(archive.games(99)), "damaged-1" in archive.notices[0]) == (len(old[0]), True)


@pytest.mark.parametrize("has_migrated", [False, True])
@pytest.mark.exhaustive
def test_no_flipped_bit_in_the_schema_raises_or_loses_games_in_silence(home, old, has_migrated):
    path, rng = home / "games.sqlite3", Random(0)
    if has_migrated:
        Archive(home).games(1)
    sound = path.read_bytes()
    for at in rng.sample(range(min(map(sound.find, (b"CREATE TABLE", b"CREATE INDEX"))), 4096), 60):
        damaged = bytearray(sound)
        damaged[at] ^= rng.choice([0x80, 0x80, 1 << rng.randrange(7)])
        path.write_bytes(damaged)
        archive = Archive(home)
        found = (len(archive.games(9)), len(archive.standings()), archive.tallies())
        assert found == (6, 2, EARNED) or archive.notices, at
        archive.progress.write("lessons", "classic", True)
        record = archive.save(won(), None)
        assert Archive(home).games(1) == [record], at
