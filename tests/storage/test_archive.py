import shutil
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from marubatsu import Outcome
from marubatsu.app.model.play import saved_games
from marubatsu.app.model.preferences import Choice, PreferenceFile, Preferences
from marubatsu.storage.archive import Archive
from marubatsu.storage.record import Record
from marubatsu.storage.topics.ladder import PLACES, LadderPlace
from marubatsu.storage.topics.results import RESULTS, STREAKS
from marubatsu.storage.topics.topic import Tally
from tests.support.paths import FIXTURES


def won(**fields):
    game = {"type": "mnk"}
    return Record(game, "a1 a2 b1 b2 c1", Outcome(0), "classic", opponent="weak", **fields)


PLAY_FOR_EVER = """
import marubatsu as mb
from marubatsu.app.model.play.kinds import kind_for
from marubatsu.app.model.services import Services
from marubatsu.app.model.preferences import Choice
from marubatsu.app.model.play.setup import Setup
from marubatsu.config.loader import user_folder
from marubatsu.app.model.preferences import Choice, PreferenceFile, Preferences
from marubatsu.storage.archive import Archive

catalog = mb.load()
services = Services(catalog, PreferenceFile(None), Archive(user_folder()), None)
kind = kind_for(services, Setup(catalog.mode("rigged"), Choice("cheater")))
while True:
    match = kind.match
    if match.outcome:
        kind.next_game()
        continue
    match.step() if match.to_move else match.play(match.game.moves(match.state)[0])
    kind.save()
    print(kind.record.id, kind.record.moves + ";", flush=True)
"""


@pytest.mark.exhaustive
def test_fifty_kills_lose_no_committed_move(home, catalog):
    """Two processes at a time share the file, as two windows would."""

    def kill(seed):
        with subprocess.Popen(
            [sys.executable, "-c", PLAY_FOR_EVER], stdout=subprocess.PIPE, text=True
        ) as game:
            first = game.stdout.readline()
            time.sleep(Random(seed).uniform(0, 0.06))
            game.kill()
            return [
                line for line in (first + game.stdout.read()).splitlines() if line.endswith(";")
            ]

    with ThreadPoolExecutor(2) as pool:
        runs = list(pool.map(kill, range(50)))
    assert all(runs)
    committed = dict(line[:-1].split(" ", 1) for run in runs for line in run)
    archive = Archive(home)
    games = {record.id: record for record in archive.games(10**6)}
    for game_id, moves in committed.items():
        assert games[game_id].moves.startswith(moves)
        saved_games.restore(catalog, games[game_id])
    finished = sum(record.outcome is not None for record in games.values())
    assert (archive.progress.get(RESULTS, "rigged", "cheater").losses, archive.notices) == (
        finished,
        [],
    )
    with closing(sqlite3.connect(home / "games.sqlite3")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_two_windows_on_one_game_keep_both_lines(home):
    one, other = Archive(home), Archive(home)
    start = one.save(replace(won(), moves="a1", outcome=None), None)
    ours = one.save(replace(start, moves="a1 b1"), start)
    theirs = other.save(replace(start, moves="a1 c3"), start)
    other.save(replace(theirs, moves="a1 c3 b2"), theirs)
    assert ours.id != theirs.id
    assert other.save(ours, start) == ours  # the same move in both is one game
    assert [record.moves for record in one.games(9)] == ["a1 c3 b2", "a1 b1"]


def overwrite(start, length):
    return lambda data: data[:start] + b"\xa5" * length + data[start + length :]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 99,
        lambda data: data[:5000],
        overwrite(4096, 20000),
        overwrite(110, 3900),
    ],
    ids=["garbage", "cut short", "tables", "schema"],
)
def test_a_damaged_file_is_set_aside_and_a_new_one_serves(home, damage):
    path = home / "games.sqlite3"
    Archive(home).save(won(), None)
    for number in (1, 2):
        path.write_bytes(damaged := damage(path.read_bytes()))
        archive = Archive(home)
        assert archive.games(9) == []
        record = archive.save(won(), None)
        assert (home / f"games.damaged-{number}.sqlite3").read_bytes() == damaged
        assert [f"damaged-{number}" in notice for notice in archive.notices] == [True]
        assert Archive(home).games(9) == [record]


def test_one_unreadable_game_hides_no_other(home):
    archive = Archive(home)
    *good, bad = (archive.save(won(), None) for _ in range(4))
    with closing(sqlite3.connect(home / "games.sqlite3")) as db, db:
        db.execute("UPDATE games SET record = CAST(x'7bff' AS TEXT) WHERE id = ?", (bad.id,))
    assert archive.games(2) + archive.games(2, skip=2) == good[::-1]


def test_a_newer_schema_is_left_untouched(home):
    Archive(home).save(won(), None)
    with closing(sqlite3.connect(home / "games.sqlite3")) as db:
        db.execute("PRAGMA user_version = 99")
    before = {path: path.read_bytes() for path in home.iterdir()}
    archive = Archive(home)
    record = archive.save(won(), None)
    assert (archive.games(9), archive.progress.get(RESULTS, "classic", "weak").wins) == (
        [record],
        1,
    )
    assert ["newer version" in notice for notice in archive.notices] == [True]
    assert {path: path.read_bytes() for path in home.iterdir()} == before


def test_what_a_bad_disk_refuses_is_kept_and_written_later(home, bad_disk):
    archive = Archive(home)
    archive.save(won(), None)
    bad_disk(True)
    for _ in range(2):
        archive.save(won(mode_title="long" * 9000), None)
    assert ["play on" in notice for notice in archive.notices] == [True]
    assert (len(archive.games(9)), archive.progress.get(STREAKS, "classic").now) == (3, 3)
    assert len(Archive(home).games(9)) == 1
    bad_disk(False)
    archive.flush()
    assert (len(Archive(home).games(9)), Archive(home).progress.get(STREAKS, "classic").now) == (
        3,
        3,
    )


def test_format_1_opens_whole(home, catalog):
    """The files in fixtures/format-1 are as that format wrote them, and must never be rewritten."""
    shutil.copytree(FIXTURES / "format-1", home)
    archive = Archive(home)
    games = archive.games(99)[::-1]
    assert [(g.mode, g.strategy, g.player, g.result, g.assisted, g.moves) for g in games] == [
        ("classic", "random", 0, "win", False, "a1 a2 b1 b2 c1"),
        ("classic", "random", 0, "win", True, "a1 a2 b1 b2 c1"),
        ("classic", "drowsy", 0, "loss", False, "b2"),
        ("rigged", "showman", 0, "loss", False, "a1 b2 c3 c1 a3 outside:+d0"),
        ("classic", "human", 0, "draw", False, "a1 b1 c1 b2 a2 c2 b3 a3 c3"),
        ("weighted", "perfect", 1, None, False, "b2 a1"),
    ]
    assert [saved_games.restore(catalog, game).outcome for game in games] == [
        g.outcome for g in games
    ]
    assert saved_games.to_continue(catalog, games[-1]).record.game["weights"] == [
        1,
        -2,
        3,
        -4,
        5,
        -6,
        7,
        -8,
        9,
    ]
    assert archive.progress.all(RESULTS) == {
        ("classic", "adaptive"): Tally(2, 0, 1),
        ("rigged", "showman"): Tally(0, 0, 1),
    }
    assert archive.progress.read(PLACES) == {"classic": LadderPlace(1, -1)}
    assert archive.progress.get(STREAKS, "classic").best == 1
    preferences = PreferenceFile(home)
    assert preferences.current == Preferences(
        "ja", 0.5, "light", 0, True, "second", {"classic": Choice("expert", "alternate")}
    )
    assert archive.notices == preferences.notices == []
