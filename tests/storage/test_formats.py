"""The migration from format 1, the progress table, and files with one bit wrong."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest

from marubatsu import Outcome
from marubatsu.storage.archive import Archive
from marubatsu.storage.record import Record, decode
from marubatsu.storage.topics.ladder import LESSONS
from marubatsu.storage.topics.puzzles import LATER, SolvedDay
from marubatsu.storage.topics.results import RESULTS, TALLIES
from marubatsu.storage.topics.topic import Noted, Tally, Ticked
from tests.support.paths import FIXTURES

EARNED = {
    ("classic", "random"): Tally(wins=1),  # of two; the other was assisted
    ("classic", "drowsy"): Tally(losses=1),
    ("rigged", "showman"): Tally(losses=1),
}
KILLED_MIDWAY = """
import os, sys
from pathlib import Path
from marubatsu.storage import migrations
from marubatsu.storage.archive import Archive

upgrade = migrations.upgrade
def upgrade_and_die(db):
    db.execute("PRAGMA cache_size = 1")  # so that some of it reaches the disk
    upgrade(db)
    db.execute("INSERT INTO progress VALUES ('', '', zeroblob(99999))")
    os._exit(9)
migrations.upgrade = upgrade_and_die
Archive(Path(sys.argv[1])).games(1)
"""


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


def test_past_wins_count_after_the_migration_and_no_game_changes(home, old):
    assert Archive(home).progress.all(TALLIES) == Archive(home).progress.all(TALLIES) == EARNED
    assert Archive(home).games(9)[::-1] == [decode(row[-1]) for row in old[0]]
    assert sql(home, "PRAGMA user_version") == [(3,)]


def test_a_kill_during_the_migration_loses_nothing(home, old):
    assert subprocess.run([sys.executable, "-c", KILLED_MIDWAY, home]).returncode == 9
    assert (home / "games.sqlite3-journal").exists()
    archive = Archive(home)
    assert (archive.progress.all(TALLIES), len(archive.games(99)), archive.notices) == (
        EARNED,
        6,
        [],
    )
    assert sql(home, "SELECT * FROM progress WHERE topic = ''") == []


def test_format_1_is_still_read_on_a_read_only_disk(home, old, monkeypatch):
    connect = sqlite3.connect

    def read_only(path, **options):
        if path == ":memory:":
            return connect(path)
        return connect(f"{path.as_uri()}?mode=ro", uri=True, **options)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    archive = Archive(home)
    assert (
        len(archive.games(99)),
        len(archive.progress.all(RESULTS)),
        archive.progress.all(TALLIES),
    ) == (6, 2, EARNED)
    assert ["read-only" in notice for notice in archive.notices] == [True]


@pytest.mark.parametrize("is_on_disk", [True, False])
def test_tallies_go_by_who_sat_there_and_leave_out_assisted_games(home, is_on_disk):
    archive = Archive(home if is_on_disk else None)
    for record in (won(), won(opponent="adaptive"), won(assisted=True), won(player=1)):
        archive.save(archive.save(record, None), record)
    assert archive.progress.all(TALLIES) == {("classic", "weak"): Tally(2, 0, 1)}


def test_progress_is_kept_by_topic_and_a_bad_value_costs_only_itself(home):
    progress = Archive(home).progress
    for key, offset in (("a", 1), ("b", 2), ("a", 3), ("c", 4)):
        progress.write(LATER, key, SolvedDay("four", offset))
    progress.write(LESSONS, "a", True)
    sql(home, "UPDATE progress SET value = '{\"offset\": []}' WHERE key = 'c'")
    archive = Archive(home)
    assert archive.progress.read(LATER) == {"a": SolvedDay("four", 3), "b": SolvedDay("four", 2)}
    assert archive.progress.read(LESSONS) == {"a": True}
    assert ["progress cannot be read" in notice for notice in archive.notices] == [True]


def test_no_progress_can_be_stored_without_an_owner(home):
    with pytest.raises(TypeError, match="merge"):
        type("Careless", (Noted,), {})("careless", bool, "key")
    with pytest.raises(TypeError, match="TOPICS"):
        Archive(home).progress.write(Ticked("unlisted", "key"), "key", True)


def test_damaged_games_are_kept_and_counted(home):
    for _ in range(4):
        Archive(home).save(won(), None)
    sql(home, "UPDATE games SET record = '{' WHERE played IN (2, 4)")
    archive = Archive(home)
    archive.save(won(), None)
    assert (len(archive.games(9)), sql(home, "SELECT count(*) FROM games")) == (3, [(5,)])
    assert archive.notices == ["2 saved games cannot be read. They are kept in games.sqlite3."]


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
        found = (
            len(archive.games(9)),
            len(archive.progress.all(RESULTS)),
            archive.progress.all(TALLIES),
        )
        assert found == (6, 2, EARNED) or archive.notices, at
        archive.progress.write(LESSONS, "classic", True)
        record = archive.save(won(), None)
        assert Archive(home).games(1) == [record], at
