"""Grading a folder: every file gets a row, and no accident changes another's."""

import csv
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from unittest.mock import Mock

import pytest

from marubatsu.analysis.grading.entrant import Entrant
from marubatsu.analysis.grading.process import Stopped
from tests.support.submissions import BROKEN, SETTLES, SOUND, bot


@pytest.fixture
def grade(run, write, tmp_path):
    def grade(files, *options, mode="classic"):
        for name, source in files.items():
            write(source, f"class/{name}")
        status, out, err = run("grade", mode, tmp_path / "class", "--json", "--games", 2, *options)
        assert status == 0, err
        return {row.pop("name"): row for row in json.loads(out)["entrants"]}

    return grade


@pytest.mark.exhaustive
def test_broken_files_get_a_problem_and_change_no_other_row(grade, run, tmp_path):
    alone = grade(SOUND, "--jobs", 1, "--csv", tmp_path / "marks.csv")
    assert {name: row["problem"] for name, row in alone.items()} == {
        Path(name).stem: None for name in SOUND
    }
    assert {row["wins"] + row["draws"] + row["losses"] for row in alone.values()} == {2 * (4 + 3)}
    assert (alone["rules"]["losses"], alone["rules"]["second"]["verdict"]) == (0, "never loses")
    assert (
        alone["perfect"]["first"]
        == json.loads(run("audit", "classic", "random", "--json")[1])["first"]
    )
    assert not alone["=山田"]["first"]["exact"]
    assert (tmp_path / "marks.csv").read_bytes().startswith(b"\xef\xbb\xbfname,")
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig") as file:
        marks = {row["name"]: row for row in csv.DictReader(file)}
    assert float(marks["'=山田"]["rating"]) == alone["=山田"]["rating"]
    assert (marks["rules"]["plays"], alone["perfect"]["plays"]) == ("x", "mcts")
    low, high = (float(marks["first"][key]) for key in ("rating_low", "rating_high"))
    assert low < alone["first"]["rating"] < high
    assert (alone["first"]["forfeits"], alone["first"]["first"]["verdict"]) == (0, "can lose")

    rows = grade({name: source for name, (source, _) in BROKEN.items()}, "--move-seconds", 1)
    for name, (_, words) in BROKEN.items():
        assert words in rows[Path(name).stem]["problem"], name
    for name, row in alone.items():
        assert rows[name] | {"slowest_seconds": 0} == row | {"slowest_seconds": 0}
    assert (rows["names"]["forfeits"], rows["syntax"]["forfeits"]) == (2 * (5 + 3), None)
    assert rows["patches"]["first"] is rows["loops"]["rating"] is None


def test_a_teachers_own_game_and_two_files_of_one_stem(grade, write):

    files = {"ann.py": bot(), "ann.yaml": "strategies: {a: {type: rules, rules: [any]}}"}
    game = "modes: {tiny: {game: {type: own, width: 2, height: 2, line: 2}}}"
    plugin = "import marubatsu as mb\nfrom marubatsu.games.mnk import MNK\n"
    plugin += "@mb.register('own')\nclass Own(MNK): pass"
    options = ("--plugin", write(plugin, "own.py"), "--config", write(game))
    rows = grade(files, *options, mode="tiny")
    assert list(rows) == ["ann.py", "ann.yaml"]
    assert {(row["wins"], row["losses"]) for row in rows.values()} == {(4, 4)}  # the first wins


def test_the_table_of_a_moodle_export(run, write, tmp_path):
    files = {"Abe_123/ace.py": SETTLES, "Abe_123/ace.pdf": "", "two/a.py": "", "two/b.py": ""}
    files |= {"kato.py.txt": "", "__MACOSX/a.py": "", "ito.yaml": SOUND["rules.yaml"]}
    for name, source in files.items():
        write(source, f"class/{name}")
    status, out, _ = run("grade", "classic", tmp_path / "class", "--games", 2, "--set", "height=2")
    assert (status, "Left out: kato.py.txt, two/\n" in out) == (0, True)
    assert "ito plays 'x', of the 2 in its file." in out
    (row,) = (line for line in out.splitlines() if "Abe_123" in line)
    assert (row.count("?"), row.count("±")) == (2, 1)  # neither audit is exact


def test_a_stop_leaves_no_row_that_looks_sound(run, write, tmp_path, monkeypatch):
    monkeypatch.setattr(Entrant, "audit", Mock(side_effect=Stopped))
    monkeypatch.setattr("marubatsu.app.cli.commands.grade.STOP", Mock(is_set=lambda: True))
    write("", "class/mori.ipynb")
    argv = ("grade", "classic", write(bot(), "class/ann.py").parent, "--json", "--csv")
    status, out, err = run(*argv, finished := write("marks", "finished.csv"))
    assert (status, finished.read_text(), "left as it was" in err) == (130, "marks", True)
    assert json.loads(out)["left_out"] == ["mori.ipynb"]
    run(*argv, tmp_path / "new.csv")
    assert (tmp_path / "new.csv").read_bytes().endswith(b",Not graded: stopped\n")


@pytest.mark.skipif(sys.platform == "win32", reason="has no such limit")
@pytest.mark.parametrize(("option", "status"), [("-Sn", 0), ("-n", 2)])
def test_the_limit_on_open_files_is_raised_or_else_told(write, option, status):
    folder = write(bot(), "class/ann.py").parent
    argv = [sys.executable, "-m", "marubatsu", "grade", "classic", folder, "--games=1"]
    script = f'ulimit {option} 20 && exec "$@" --set height=1'
    done = subprocess.run(["sh", "-c", script, "sh", *argv], capture_output=True, timeout=60)
    assert (done.returncode, b"ulimit -n" in done.stderr) == (status, bool(status)), done.stderr


@pytest.mark.parametrize(("folder", "words"), [("gone", "no such folder"), ("", "found 0")])
def test_a_folder_without_entrants_is_refused(run, tmp_path, folder, words):
    status, _, err = run("grade", "classic", tmp_path / folder)
    assert (status, words in err) == (2, True)


def is_running(pid):
    with suppress(OSError):
        return "Z" not in Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
    return False


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc and a limit on memory")
@pytest.mark.parametrize("ending", ["ctrl-c", "kill"])
def test_no_process_is_left_behind(write, tmp_path, ending):
    note = tmp_path / "ids"
    top = f"""
import resource
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(99)"])
try:
    bytearray(2**31)
except MemoryError:
    open({f"{note}.new"!r}, "w").write(f"{{os.getpid()}} {{child.pid}}")
    os.rename({f"{note}.new"!r}, {str(note)!r})
"""
    folder = write(bot("while True: pass", top=top), "class/loops.py").parent
    argv = [sys.executable, "-m", "marubatsu", "grade", "classic", folder, "--move-seconds", "99"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*argv, "--json"], **pipes, text=True, start_new_session=True) as process:
        try:
            end = time.monotonic() + 60
            while not note.exists() and time.monotonic() < end:
                time.sleep(0.05)
            os.killpg(process.pid, signal.SIGINT if ending == "ctrl-c" else signal.SIGKILL)
            out, err = process.communicate(timeout=30)
        finally:
            process.kill()
    if ending == "ctrl-c":
        assert (process.returncode, err, json.loads(out)["complete"]) == (130, "Stopped.\n", False)
    while any(map(is_running, note.read_text().split())):
        assert time.monotonic() < end
        time.sleep(0.05)
