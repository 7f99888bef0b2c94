import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import pytest

from marubatsu import Outcome
from marubatsu.storage.archive import Archive
from marubatsu.storage.record import Record, decode
from marubatsu.storage.salvage import _scan
from marubatsu.storage.topics.ladder import LESSONS
from marubatsu.storage.topics.results import RESULTS

GAMES, PAGE = 213, 4096


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    folder = tmp_path_factory.mktemp("whole")
    archive = Archive(folder)
    archive.progress.write(LESSONS, "classic", True)
    for number in range(GAMES):
        seats = {"opponent": "weak", "strategy": "weak", "id": f"game-{number * 37 % GAMES:03}"}
        archive.save(Record({"type": "mnk"}, "b2", Outcome(0), "classic", **seats), None)
    return (folder / "games.sqlite3").read_bytes()


def opened(home, content):
    """As the app does: it looks at once, and checks the file a moment later."""
    home.mkdir(exist_ok=True)
    (home / "games.sqlite3").write_bytes(content)
    archive = Archive(home)
    archive.progress.all(RESULTS)
    archive.repair()
    return archive


def by_plain_sql(path):
    found = set()
    with closing(sqlite3.connect(path)) as db:
        for played in range(1, GAMES + 1):
            with suppress(sqlite3.DatabaseError):
                query = "SELECT CAST(record AS BLOB) FROM games WHERE played = ?"
                found |= {r.id for (t,) in db.execute(query, (played,)) if (r := decode(t))}
    return found


@pytest.mark.parametrize("seed", range(16))
def test_all_that_plain_sql_reads_is_carried_over(home, tmp_path, whole, seed):
    rng, damaged = Random(seed), bytearray(whole)
    for page in rng.sample(range(1, len(whole) // PAGE), 1 + seed % 3):
        damaged[page * PAGE : (page + 1) * PAGE] = rng.randbytes(PAGE) if seed % 2 else bytes(PAGE)
    (tmp_path / "plain").write_bytes(damaged)
    readable = by_plain_sql(tmp_path / "plain")
    archive = opened(home, damaged)
    rescued = {record.id for record in archive.games(1000)}
    assert rescued >= readable
    [notice] = archive.notices
    assert f"Games rescued: {len(rescued)}." in notice
    assert f"Games lost: {GAMES - len(rescued)}." in notice or "Any others are lost" in notice
    assert archive.progress.get(RESULTS, "classic", "weak").wins in (GAMES, len(rescued))
    assert (home / "games.damaged-1.sqlite3").read_bytes() == damaged
    assert archive.is_sound()


@pytest.mark.parametrize("size", [0, 1])
def test_a_file_cut_to_nothing_is_not_taken_for_a_new_one(home, whole, size):
    assert "were damaged" in opened(home, whole[:size]).notices[0]


def test_a_file_cut_in_half_keeps_its_first_games(home, whole):
    assert len(opened(home, whole[: len(whole) // PAGE // 2 * PAGE]).games(1000)) > GAMES // 4


def test_a_flipped_bit_in_an_index_is_noticed_and_loses_nothing(home, whole):
    with closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(whole)
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'games_by_mode'"
        [(page,)] = db.execute(query)
    damaged = bytearray(whole)
    damaged[whole.index(b"classic", (page - 1) * PAGE)] ^= 1
    archive = opened(home, damaged)
    assert "Games rescued: 213. Games lost: 0." in archive.notices[0]
    assert len(archive.games(1000, mode="classic")) == GAMES
    assert archive.progress.read(LESSONS) == {"classic": True}


def test_a_kill_before_the_last_step_loses_nothing_more(home, whole, monkeypatch):
    damaged = whole[: 20 * PAGE] + bytes(PAGE) + whole[21 * PAGE :]

    def killed(*_):
        raise SystemExit

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", killed)
        with pytest.raises(SystemExit):
            opened(home, damaged)
    assert (home / "games.sqlite3").read_bytes() == damaged
    assert len(opened(home, damaged).games(1000)) > 200


def test_a_sound_store_is_left_alone(home, whole):
    assert opened(home, whole).notices == []
    assert (home / "games.sqlite3").read_bytes() == whole


def test_a_passing_fault_of_the_disk_is_not_taken_for_damage():
    class Failing:
        def execute(self, *_):
            error = sqlite3.OperationalError()
            error.sqlite_errorcode = sqlite3.SQLITE_IOERR_READ
            raise error

    with pytest.raises(sqlite3.OperationalError):
        _scan(Failing(), "SELECT 1")
