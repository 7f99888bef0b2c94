import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace

import pytest

import marubatsu as mb
from marubatsu import Outcome
from marubatsu.app.model.more.backup import make_backup, restore
from marubatsu.app.model.preferences import Choice, PreferenceFile
from marubatsu.app.model.services import Services
from marubatsu.storage.archive import Archive
from marubatsu.storage.record import Record, Standing, Tally
from tests.support.paths import ROOT

WON, LOST = Outcome(0, "line"), Outcome(1, "line")


class Device:
    def __init__(self, folder, catalog):
        self.folder, self.archive = folder, Archive(folder)
        self.services = Services(catalog, PreferenceFile(folder), self.archive, None)

    def play(self, started, moves, outcome=None, **facts):
        facts = {"mode": "classic", "opponent": "adaptive", "strategy": "weak", **facts}
        record = Record({"type": "mnk"}, moves, outcome, started=started, rungs=6, **facts)
        return self.archive.save(record, None)

    def backup(self):
        path = self.folder.with_suffix(".zip")
        path.write_bytes(make_backup(self.services, self.folder))
        return path

    def restore(self, file):
        return " ".join(restore(self.services, self.folder, file))

    def moves(self):
        return [game.moves for game in self.archive.games(99)]

    def dump(self):
        with closing(sqlite3.connect(self.folder / "games.sqlite3")) as db:
            tables = ("standings", "tallies", "progress")
            rows = [sorted(db.execute(f"SELECT * FROM {table}")) for table in tables]
        return self.archive.games(99), rows, self.services.preferences.current


@pytest.fixture
def device(tmp_path, catalog):
    return lambda name: Device(tmp_path / name, catalog)


@pytest.mark.parametrize("fixture", ["format-1", "format-2"])
def test_a_new_device_gets_everything_and_a_second_restore_nothing(device, tmp_path, fixture):
    shutil.copytree(ROOT / "tests" / "fixtures" / fixture, tmp_path / "old")
    old, new = device("old"), device("new")
    games = len(old.moves())
    assert new.restore(old.backup()) == f"Games added: {games}. Already here: 0."
    assert new.dump() == old.dump() == device("new").dump()
    assert new.restore(old.backup()) == f"Games added: 0. Already here: {games}."
    assert new.dump() == old.dump()


def test_two_histories_are_joined_by_date_and_their_results_add_up(device):
    desk, phone = device("desk"), device("phone")
    desk.play(1, "a1", WON)
    desk.play(3, "a3", WON, rung=1)
    phone.play(2, "a2", LOST)
    phone.play(4, "b1", mode="four")
    for _ in range(2):
        phone.restore(desk.backup())
        desk.restore(phone.backup())
    for each in (desk, phone):
        assert each.moves() == ["b1", "a3", "a2", "a1"]
        standing = replace(each.archive.standing("classic", "adaptive"), streak=0)
        assert standing == Standing(wins=2, losses=1, best=2, rung=3, run=1)
        assert each.archive.tallies() == {("classic", "weak"): Tally(2, 0, 1)}


@pytest.mark.parametrize(
    ("here", "there", "both"),
    [
        ("b2", "b2 a1", {"b2 a1"}),
        ("b2 a1", "b2", {"b2 a1"}),
        ("b2 a1", "b2 c3", {"b2 a1", "b2 c3"}),
    ],
)
def test_a_game_that_went_on_in_both_places(device, here, there, both):
    desk, phone = device("desk"), device("phone")
    desk.play(1, there, id="same")
    phone.play(1, here, id="same")
    for _ in range(2):
        phone.restore(desk.backup())
        desk.restore(phone.backup())
    assert sorted(phone.moves()) == sorted(desk.moves()) == sorted(both)


def test_what_was_chosen_or_written_here_stays(device, write):
    desk, phone = device("desk"), device("phone")
    desk.services.preferences.change(language="ja", theme="light")
    desk.services.preferences.remember("classic", Choice("weak"))
    desk.services.preferences.remember("gomoku", Choice("perfect"))
    phone.services.preferences.change(language="en")
    phone.services.preferences.remember("classic", Choice("strong"))
    write("strategies: {mine: {type: random}}", "desk/config/a.yaml")
    write("strategies: {yours: {type: perfect}}", "desk/config/b.yaml")
    write("raise SystemExit", "desk/strategies/code.py")
    own = write("strategies: {Mine: {type: perfect}}", "phone/config/b.yaml")
    said = phone.restore(desk.backup())
    assert "a.yaml stays in the backup only. You have another mine here" in said
    assert (own.read_text()[13:17], "yours" in (own.parent / "b_2.yaml").read_text()) == (
        "Mine",
        True,
    )
    assert not (phone.folder / "strategies").exists()
    now = device("phone").services.preferences.current
    assert (now.language, now.theme) == ("en", "light")
    assert now.choices == {"classic": Choice("strong"), "gomoku": Choice("perfect")}


def test_the_editors_opponents_are_renumbered_and_what_needs_a_plugin_is_left(device, write):
    desk, phone = device("desk"), device("home")
    write("strategies: {mine_1: {type: perfect}}", "desk/config/mine_1.yaml")
    write("strategies: {hasty: {type: ace}}", "desk/config/hasty.yaml")
    write("strategies: {mine_1: {type: rules, rules: [win]}}", "home/config/mine_1.yaml")
    for _ in range(2):
        assert "hasty.yaml stays in the backup only" in phone.restore(desk.backup())
    catalog = mb.load(user=True)
    own = {
        name: type(each.strategy).__name__ for name, each in catalog.strategies.items() if each.own
    }
    assert own == {"mine_1": "Rules", "mine_2": "Perfect"}


def test_the_open_game_stays_open_and_a_flawless_puzzle_flawless(device):
    desk, phone = device("desk"), device("phone")
    phone.play(1, "b2")
    desk.play(2, "a1", WON)
    for each, results in ((desk, (True, False)), (phone, (False, True))):
        for key, result in zip("ab", results, strict=True):
            each.archive.progress.write("puzzles {}", key, result)
    phone.restore(desk.backup())
    assert phone.moves() == ["b2", "a1"]
    assert phone.archive.progress.read("puzzles {}", bool) == {"a": True, "b": True}


def test_a_game_that_a_full_disk_refused_is_in_the_backup(device, bad_disk):
    desk, phone = device("desk"), device("phone")
    bad_disk(True)
    desk.play(1, "a1", WON)
    bad_disk(False)
    phone.restore(desk.backup())
    assert phone.moves() == ["a1"]


@pytest.mark.parametrize(
    ("member", "change", "words"),
    [
        (None, lambda _: b"not a zip", "not a backup"),
        (None, lambda whole: whole[:-40], "not a backup"),
        ("backup.json", lambda _: b"[]", "not a backup"),
        ("backup.json", lambda _: json.dumps({"format": 2}), "newer version"),
        ("preferences.json", lambda _: b"7", "not a backup"),
        ("games.sqlite3", lambda _: b"", "damaged"),
        ("games.sqlite3", lambda db: db[:4096] + bytes(4096) + db[8192:], "damaged"),
        ("games.sqlite3", lambda db: db[:63] + b"\x63" + db[64:], "newer version"),
        ("games.sqlite3", lambda _: bytes(200_000_001), "200 MB"),
    ],
)
def test_a_wrong_file_is_refused_and_changes_nothing(device, member, change, words):
    desk, phone = device("desk"), device("phone")
    desk.play(1, "a1", WON)
    desk.services.preferences.change(theme="light")
    phone.play(2, "b2")
    before, file = phone.dump(), desk.backup()
    if member:
        with zipfile.ZipFile(file) as backup:
            members = {name: backup.read(name) for name in backup.namelist()}
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as backup:
            for name, content in (members | {member: change(members[member])}).items():
                backup.writestr(name, content)
    else:
        file.write_bytes(change(file.read_bytes()))
    said = phone.restore(file)
    assert (said.startswith("Nothing was restored."), words in said) == (True, True)
    assert phone.dump() == before
