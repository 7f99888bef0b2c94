import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace
from itertools import permutations

import pytest

import marubatsu as mb
from marubatsu import Outcome
from marubatsu.app.model.cheater.precautions import Precautions
from marubatsu.app.model.cheater.season import Season
from marubatsu.app.model.more.backup import make_backup, restore
from marubatsu.app.model.play.ladder import Ladders
from marubatsu.app.model.play.pairs import Pairs
from marubatsu.app.model.preferences import Choice, PreferenceFile
from marubatsu.app.model.services import Services
from marubatsu.config.own.files import EARLIER, digest
from marubatsu.storage.archive import Archive
from marubatsu.storage.record import Record
from marubatsu.storage.topics.ladder import PLACES, LadderPlace
from marubatsu.storage.topics.puzzles import SOLVED
from marubatsu.storage.topics.results import RESULTS, STREAKS, TALLIES, Streak
from marubatsu.storage.topics.topic import Tally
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
            rows = {row[:2]: json.loads(row[2]) for row in db.execute("SELECT * FROM progress")}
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
        assert each.archive.progress.all(RESULTS) == {("classic", "adaptive"): Tally(2, 0, 1)}
        assert each.archive.progress.read(PLACES) == {"classic": LadderPlace(3, 1)}
        assert each.archive.progress.read(STREAKS) == {"classic": Streak(now=1, best=2)}
        assert each.archive.progress.all(TALLIES) == {("classic", "weak"): Tally(2, 0, 1)}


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
    write("strategies: {mine: {type: minimax}}", "desk/config/a.yaml")
    write("strategies: {yours: {type: perfect}}", "desk/config/b.yaml")
    write("raise SystemExit", "desk/strategies/code.py")
    own = write("strategies: {Mine: {type: perfect}}", "phone/config/b.yaml")
    said = phone.restore(desk.backup())
    assert "Saved as a.yaml" in said
    assert "mine_x" in (own.parent / "a.yaml").read_text()
    assert (own.read_text()[13:17], "yours" in (own.parent / "b_2.yaml").read_text()) == (
        "Mine",
        True,
    )
    assert not (phone.folder / "strategies").exists()
    now = device("phone").services.preferences.current
    assert (now.language, now.theme) == ("en", "light")
    assert now.choices == {"classic": Choice("strong"), "gomoku": Choice("perfect")}


def test_games_follow_their_opponent_where_two_devices_gave_one_name(device, write):
    desk, phone = device("desk"), device("home")
    write("strategies: {mine_1: {type: perfect}}", "desk/config/mine_1.yaml")
    write("strategies: {asks: {type: rules, rules: [{ask: mine_1}]}}", "desk/config/asks.yaml")
    write("strategies: {mine_1: {type: rules, rules: [win]}}", "home/config/mine_1.yaml")
    desk.play(1, "a1", LOST, opponent="mine_1", strategy="mine_1")
    phone.play(2, "a2", WON, opponent="mine_1", strategy="mine_1")
    for _ in range(2):
        phone.restore(desk.backup())
        desk.restore(phone.backup())
    for each in (desk, phone):
        catalog = mb.load(*(each.folder / "config").iterdir())
        own = {name: e.factory.type_name for name, e in catalog.strategies.items() if e.own}
        tallies = each.archive.progress.read(TALLIES)
        assert {own[n]: tallies[n] for n in tallies} == {
            "perfect": Tally(losses=1),
            "rules": Tally(1),
        }
        assert own[catalog.strategies["asks"].as_yaml()["rules"][0]["ask"]] == "perfect"
        assert len(own) == 3


@pytest.mark.parametrize("is_deleted_here", [True, False])
def test_a_deleted_mine_1_keeps_its_games_from_another(device, write, is_deleted_here):
    desk, phone = device("desk"), device("home")
    write(
        "strategies: {mine_1: {type: perfect}}",
        f"{'desk' if is_deleted_here else 'home'}/config/a.yaml",
    )
    desk.play(1, "a1", LOST, opponent="mine_1", strategy="mine_1")
    phone.play(2, "a2", WON, opponent="mine_1", strategy="mine_1")
    for _ in range(2):
        phone.restore(desk.backup())
    assert set(phone.archive.progress.read(TALLIES).values()) == {Tally(wins=1), Tally(losses=1)}


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"strategies: {hasty: {type: ace}}", "unknown type 'ace'"), (b"# caf\xe9\n", "is not UTF-8")],
)
def test_yaml_that_does_not_work_here_is_left_with_its_cause(device, write, content, cause):
    write(content, "desk/config/own.yaml")
    said = device("home").restore(device("desk").backup())
    assert ("own.yaml stays in the backup only" in said, cause in said) == (True, True)


@pytest.mark.parametrize("order", [("new", "old"), ("old", "new"), ("old", "new", "old", "new")])
def test_two_phones_give_one_result_in_any_order(device, catalog, shared, order):
    phone = device("home")
    for name in order:
        phone.restore(shared(f"cases/backups/{name}-phone.zip"))
    assert Ladders(catalog, phone.archive).of(catalog.mode("classic")).is_mastered
    assert [pair.summary for pair in Pairs(phone.archive.progress).all()] == ["Ann 3 – 1 Ben"]


def test_a_backup_that_was_zipped_again_is_restored(device, shared):
    said = device("home").restore(shared("cases/backups/zipped-again.zip"))
    assert (said.startswith("Games added"), said.endswith("Saved as own.yaml.")) == (True, True)


def test_the_first_format_of_backups_opens_whole(device, catalog):
    """fixtures/backup-1.zip is as that format wrote it, and must never be rewritten."""
    phone, rigged = device("home"), catalog.mode("rigged")
    for _ in range(2):
        phone.restore(ROOT / "tests/fixtures/backup-1.zip")
    archive, progress = phone.archive, phone.archive.progress
    ladder = Ladders(catalog, archive).of(catalog.mode("classic"))
    assert (ladder.cleared, ladder.run, progress.get(STREAKS, "classic").now) == (6, 2, 3)
    assert mb.load(user=True).strategies["mine_1"].title == "Hasty"
    assert progress.get(TALLIES, "classic", "mine_1") == Tally(wins=1)
    (pair,) = Pairs(progress).all()
    assert (pair.names, pair.score) == (("Ben", "Ann"), Tally(1, 1, 1))
    assert Season.of(catalog, archive, rigged).rounds == 1
    assert (len(Precautions(progress, rigged).taken), len(archive.games(99))) == (1, 21)
    waiting = {game.mode: game.moves for game in archive.waiting()}
    assert (waiting, len(archive.waiting())) == (
        dict.fromkeys(["classic", "misere", "@link"], "b2"),
        3,
    )
    assert phone.services.preferences.current.choices["rigged"].opponent == "adaptive"
    assert phone.services.take_notices() == []


def test_a_game_by_link_stays_one_game(device):
    desk, phone = device("desk"), device("phone")
    desk.play(1, "b2 a1 c3", mode="@link", link="g")
    phone.play(2, "b2 a3", mode="@link", link="g")
    phone.restore(desk.backup())
    assert phone.moves() == ["b2 a1 c3"]


def test_a_waiting_game_stays_ahead_of_a_later_one_that_arrives(device):
    desk, phone = device("desk"), device("phone")
    phone.play(1, "b2")
    desk.play(2, "a1")
    desk.play(3, "a2", WON)
    phone.restore(desk.backup())
    assert [game.moves for game in phone.archive.waiting("classic")] == ["b2", "a1"]


def test_damage_is_mended_before_a_backup_and_rescued_from_one(device):
    desk = device("desk")
    for started in range(60):
        desk.play(started, "a1", WON)
    sound, file = (path := desk.folder / "games.sqlite3").read_bytes(), desk.backup()
    shutil.copy(file, file.with_stem("sound"))
    at = sound.index(b'"started":30,') // 4096 * 4096
    path.write_bytes(damaged := sound[:at] + bytes(4096) + sound[at + 4096 :])
    with zipfile.ZipFile(old := file.with_stem("old"), "w") as backup:
        for name, content in {"backup.json": '{"format": 1}', "preferences.json": "{}"}.items():
            backup.writestr(name, content)
        backup.writestr("games.sqlite3", damaged)
    assert "Games rescued: 5" in (one := device("one")).restore(old)
    assert "damaged" not in (other := device("other")).restore(desk.backup())
    assert one.moves() == other.moves() == desk.moves()
    assert one.archive.progress.read(TALLIES) == {"weak": Tally(wins=60)}
    desk.restore(file.with_stem("sound"))
    assert (len(desk.moves()), desk.archive.progress.read(TALLIES)) == (
        60,
        {"weak": Tally(wins=60)},
    )


@pytest.mark.parametrize("after_the_undo", ["", "b2 c3"])
def test_a_restore_brings_back_no_move_that_was_undone(device, after_the_undo):
    phone = device("phone")
    before = phone.play(1, "b2 a1 c1", moved=2)
    file = phone.backup()
    phone.archive.save(replace(before, moves=after_the_undo, assisted=True, moved=3), before)
    for added in (1, 0):
        assert phone.restore(file).startswith(f"Games added: {added}.")
    assert [(g.moves, g.assisted) for g in phone.archive.waiting()] == [(after_the_undo, True)]


@pytest.mark.parametrize("order", list(permutations(["first", "win", "block"])))
def test_an_opponent_that_was_edited_in_two_ways_keeps_both_and_its_games(device, write, order):
    name, phone = "mine_0123abcd", device("home")
    first = digest({"type": "rules", "rules": ["any"]})
    for started, version in enumerate(order):
        rule, earlier = ("any", "") if version == "first" else (version, f"{EARLIER} {first}\n")
        text = f"{earlier}strategies: {{{name}: {{type: rules, rules: [{rule}]}}}}"
        write(text, f"{version}/config/{name}.yaml")
        (other := device(version)).play(started, "a1", WON, opponent=name, strategy=name)
        for _ in range(2):
            phone.restore(other.backup())
    own = {n: e.as_yaml()["rules"] for n, e in mb.load(user=True).strategies.items() if e.own}
    later = max(["win", "block"], key=lambda rule: digest({"type": "rules", "rules": [rule]}))
    assert (own[name], sorted(own.values())) == ([later], [["block"], ["win"]])
    assert phone.archive.progress.read(TALLIES) == {name: Tally(wins=3)}


def test_the_open_game_stays_open_and_a_flawless_puzzle_flawless(device):
    desk, phone = device("desk"), device("phone")
    phone.play(1, "b2")
    desk.play(2, "a1", WON)
    for each, results in ((desk, (True, False)), (phone, (False, True))):
        for key, result in zip("ab", results, strict=True):
            each.archive.progress.write(SOLVED, ("{}", key), result)
    phone.restore(desk.backup())
    assert [game.moves for game in phone.archive.waiting()] == ["b2"]
    assert phone.archive.progress.read(SOLVED, "{}") == {"a": True, "b": True}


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
