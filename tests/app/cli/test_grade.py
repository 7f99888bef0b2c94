"""Grading a folder: every file gets a row, and no accident changes another's."""

import csv
import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from unittest.mock import Mock

import pytest

from marubatsu.analysis.positions import every_position
from marubatsu.grading.entrant import Entrant
from marubatsu.grading.process import Stopped
from marubatsu.grading.submission import HandedIn
from tests.support.brute import Brute, board_of
from tests.support.games import CATALOG
from tests.support.submissions import BROKEN, PLAIN, SOUND, TIMID, bot


@pytest.fixture
def grade(run, write, tmp_path):
    def grade(files, *options, mode="classic"):
        for name, source in files.items():
            write(source, f"class/{name}")
        status, out, err = run("grade", mode, tmp_path / "class", "--json", "--games", 2, *options)
        assert status == 0, err
        return {row.pop("name"): row for row in json.loads(out)["entrants"]}

    return grade


@pytest.mark.slow
def test_broken_files_get_a_problem_and_change_no_other_row(grade, run, tmp_path):
    alone = grade(SOUND, "--ratings", "--jobs", 1, "--csv", tmp_path / "marks.csv")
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

    rows = grade(
        {name: source for name, (source, _) in BROKEN.items()}, "--ratings", "--move-seconds", 1
    )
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
    rows = grade(files, *options, "--ratings", mode="tiny")
    assert list(rows) == ["ann.py", "ann.yaml"]
    assert {(row["wins"], row["losses"]) for row in rows.values()} == {(4, 4)}  # the first wins


@pytest.mark.slow
def test_marks_follow_the_solver_and_the_table_follows_the_marks(run, write, tmp_path):
    files = {"abe/ttt.py": TIMID, "ito.py": PLAIN, "kato.py.txt": "", "README.md": ""}
    files |= {"lazy.yaml": "strategies: {a: {type: rules, rules: [any]}, b: {type: perfect}}"}
    for name, source in files.items():
        write(source, f"class/{name}")
    pages, marks = tmp_path / "pages", tmp_path / "marks.csv"
    argv = (
        "grade",
        "classic",
        tmp_path / "class",
        "--games",
        2,
        "--feedback",
        pages,
        "--csv",
        marks,
    )
    status, out, _ = run(*argv)
    rows = [line.split() for line in out.splitlines()[2:6]]
    assert (status, sorted(row[0] for row in rows[:2])) == (0, ["ito", "lazy"])
    assert (rows[2][:3], rows[3][:3]) == (
        ["abe", "6/10", f"{timid_moves()}/4520"],
        ["kato.py", "!", "not"],
    )
    assert "* lazy: It uses the solver." in out
    assert "! kato.py: There is no Python or YAML file, only kato.py.txt." in out
    assert "Left out: README.md" in out
    with marks.open(encoding="utf-8-sig") as file:
        assert [row["optimal"] for row in csv.DictReader(file)] == ["0", "4", "", "4"]
    page = (pages / "abe.html").read_text(encoding="utf-8")
    assert (page.count("<svg"), "6 / 10" in page, "ito" in page, str(tmp_path) in page) == (
        3,
        True,
        False,
        False,
    )
    command = re.search("<pre>marubatsu (.*)</pre>", page)[1].split()
    assert "Classic: 6 / 10" in run(*command[:-1], tmp_path / "class" / "abe" / command[-1])[1]


def timid_moves():
    """In how many positions the first move that does not lose keeps the best result."""
    brute, game, right = Brute(), CATALOG.game("classic"), 0
    for state, _ in every_position(game):
        results = [value[0] for value in brute.move_values(board_of(game, state)).values()]
        chosen = next((each for each in results if each != "loss"), "loss")
        right += chosen == "win" or "win" not in results
    return right


def test_what_a_student_wrote_stays_text_on_the_page(run, write, tmp_path):
    source = bot("raise ValueError('<script>alert(1)</script>\\x1b[2J')")
    folder = write(source, "class/a&b.py").parent
    run(
        "grade",
        "classic",
        folder,
        "--set",
        "height=1",
        "--games",
        1,
        "--feedback",
        tmp_path / "out",
    )
    page = (tmp_path / "out" / "a&b.html").read_text(encoding="utf-8")
    assert "a&amp;b.py, line 9: ValueError: &lt;script&gt;" in page
    assert not re.search("<script|\x1b|src=|href=", page)


@pytest.mark.slow
def test_ordinary_programs_are_marked_like_any_other(grade, shared):
    pool = "with multiprocessing.Pool(1) as pool: pool.map(abs, [1] * (len(turn.moves) == 9))"
    files = {
        "pools.py": bot(
            f"if len(turn.moves) > 8:\n            {pool}", top="import multiprocessing"
        ),
        "bytes.py": bot(
            "sys.stdout.buffer.write(b'x')", top="import faulthandler as f; f.enable()"
        ),
        "helper/main.py": bot(top="import tools; open('book.txt').read()"),
        "helper/tools.py": "",
        "helper/book.txt": "",
        "package/src/ttt/__init__.py": "",
        "package/src/ttt/play.py": bot(top="from . import tools; import ttt.tools"),
        "package/src/ttt/tools.py": "",
        "borrows.py": bot("mb.solve(turn.game, turn.state, nodes=9)"),
        "guesses.py": PLAIN.replace(
            "min(options", "min(__import__('random').sample([*options], len(options))"
        ),
    }
    cases = ("book_counter", "book_nocounter", "correct", "reconfigures", "timid")
    rows = grade(files | {f"{n}.py": shared(f"cases/homework/{n}.py").read_text() for n in cases})
    assert {name for name, row in rows.items() if row["problem"] or row["flag"]} == {"borrows"}
    assert [rows[name]["points"] for name in (*cases, "guesses")] == [2, 2, 10, 2, 6, 10]
    assert rows["guesses"]["optimal"] == {"right": 4520, "of": 4520, "complete": False}
    assert (
        rows["book_counter"]["second"]["loss_chance"]
        == rows["book_nocounter"]["second"]["loss_chance"]
        == "1"
    )


def test_a_slow_entrant_is_asked_once_and_gets_the_same_marks(grade, monkeypatch):
    monkeypatch.setattr("marubatsu.grading.entrant._SLOW", 0)
    rows = grade({"plain.py": PLAIN, "first.py": bot()})
    assert (rows["plain"]["points"], rows["plain"]["first"]["exact"]) == (10, False)
    assert (rows["first"]["points"], rows["first"]["second"]["loss_chance"]) == (2, "1")


@pytest.mark.slow
def test_the_starters_and_rubrics_of_the_lessons(run, home):
    def marks(name, lesson, old="", new=""):
        run("new", name, "--lesson", lesson)
        path = home / "strategies" / f"{name}.py"
        path.write_text(path.read_text().replace(old, new))
        report = json.loads(run("check", "--rubric", f"lesson{lesson}", path, "--json")[1])
        return [check for check, points in report["marks"]["checks"].items() if not points]

    cut = "alpha, beta = (max(alpha, *values), beta) if is_mine else (alpha, min(beta, *values))"
    cut += "\n                if alpha {} beta: break  #"
    assert marks("two", 2) == ["never_loses", "optimal"]
    assert marks("plain", 3) == ["prunes"]
    assert marks("sound", 3, "# Your part:", cut.format(">=")) == []
    at_a_win = "if values[-1] == (1 if is_mine else -1): break  #"
    assert marks("at_a_win", 3, "# Your part:", at_a_win) == ["prunes"]
    assert "prunes" in marks("unsound", 3, "# Your part:", cut.format("<="))


def test_a_game_too_large_to_solve_is_marked_by_wins_and_rated(run, write, monkeypatch):
    monkeypatch.setattr("marubatsu.grading.questions._SAMPLED", 5)
    monkeypatch.setattr("marubatsu.app.cli.marking.run._YARDSTICKS", ("random",))
    monkeypatch.setattr(Entrant, "_audit", lambda *_: None)
    folder = write("strategies: {a: {type: rules, rules: [win, block]}}", "class/ann.yaml").parent
    header, _, ann, yardstick = run("grade", "four", folder)[1].splitlines()[:4]
    assert ("Rating" in header, ann.split()[1], yardstick.split()[0]) == (True, "5/5", "(random)")


@pytest.mark.parametrize(
    ("checks", "cause"),
    [
        ("optimall: 1", "line 2: .*did you mean 'optimal'"),
        ("runs: -1", "line 2: points must be"),
        ("beats nobody: 1", "line 2: unknown strategy"),
        ("beats cheater: 1", "line 2: 'cheater' plays tricks"),
        ("never_loses: 1", "line 2: nobody can pass"),
        ("", "needs checks"),
    ],
)
def test_a_bad_rubric_is_refused_before_any_work(run, write, checks, cause):
    rubric = write(f"title: Homework\nchecks: {{{checks}}}")
    status, _, err = run("grade", "classic", "nowhere", "--rubric", rubric, "--set", "line=2")
    assert (status, bool(re.search(cause, err))) == (2, True), err


def test_a_stop_leaves_no_row_that_looks_sound(run, write, tmp_path, monkeypatch):
    monkeypatch.setattr(Entrant, "examine", Mock(side_effect=Stopped))
    for module in ("commands.grade", "marking.run"):
        monkeypatch.setattr(f"marubatsu.app.cli.{module}.STOP", Mock(is_set=lambda: True))
    write("", "class/notes.md")
    argv = (
        "grade",
        "classic",
        write(bot(), "class/ann.py").parent,
        "--set=height=1",
        "--json",
        "--csv",
    )
    status, out, err = run(*argv, finished := write("marks", "finished.csv"))
    assert (status, finished.read_text(), "left as it was" in err) == (130, "marks", True)
    assert json.loads(out)["left_out"] == ["notes.md"]
    run(*argv, tmp_path / "new.csv")
    assert (tmp_path / "new.csv").read_bytes().count(b",Not graded: stopped,") == 1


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
    argv = [sys.executable, "-m", "marubatsu", "grade", "classic", folder, "--set", "height=1"]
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


@pytest.mark.slow
def test_check_marks_a_yaml_strategy_and_not_its_helper(run, write):
    text = "strategies:\n  main: {type: rules, rules: [win, {ask: helper}]}\n"
    text += "  helper: {type: rules, rules: [any]}"
    path = write(text, "gina.yaml")
    assert json.loads(run("check", "--mode", "classic", path, "--json")[1])["marks"]["points"] == 2
    assert "main" in run("grade", "classic", write(text, "class/gina.yaml").parent)[1]


@pytest.mark.parametrize("neighbour", ["marubatsu/notes.txt", "random.py"])
def test_what_lies_in_the_current_folder_changes_no_mark(write, tmp_path, neighbour):
    write("raise SystemExit", neighbour)
    write(bot(), "class/ann.py")
    script = write(
        "from marubatsu.app.cli import main\nif __name__ == '__main__': main()", "bin/run"
    )
    argv = [sys.executable, script, "grade", "classic", "class", "--json", "--games=1"]
    done = subprocess.run(argv, cwd=tmp_path, capture_output=True, timeout=60, check=True)
    (ann,) = (row for row in json.loads(done.stdout)["entrants"] if row["name"] == "ann")
    assert (ann["problem"], ann["points"] > 0) == (None, True)


def test_a_process_that_cannot_start_gives_no_marks(run, write, tmp_path, monkeypatch):
    monkeypatch.setattr(HandedIn, "__reduce__", lambda _: (sys.exit, (1,)))
    write(bot(), "class/ann.py")
    status, out, err = run("grade", "classic", tmp_path / "class", "--csv", tmp_path / "marks.csv")
    assert (status, out, (tmp_path / "marks.csv").exists()) == (2, "", False)
    assert "could not start" in err


@pytest.mark.slow
def test_ordinary_work_gets_its_marks_and_the_rest_is_not_marked(grade, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    slip = (
        "def minimax(board):\n    if board == [['X', None, None], [None] * 3, [None] * 3] and {}:"
    )
    slip = "import random, time\n" + PLAIN.replace("def minimax(board):", slip + " return 0, 1")
    cache = "import os, tempfile\nfor at in tempfile.gettempdir(), os.path.expanduser('~'):\n"
    cache += "    assert not os.path.exists(at + '/n{0}'); open(at + '/n{1}', 'w').close()\n"
    cells = [{"cell_type": "code", "source": each} for each in ("%pip install x", PLAIN)]
    files = {
        "foot.py": PLAIN + "\nwhile True:\n try: n = int(input())\n except: pass\nprint(n)",
        "notebook.ipynb": json.dumps({"cells": cells}),
        "helper/t.py": f"from queue import OWN\n{PLAIN}",
        "helper/queue.py": "OWN = 1\ninput()",
        "one.py": cache.format(1, 2) + PLAIN,
        "two.py": cache.format(2, 1) + PLAIN,
        "walked.py": slip.replace("{}", "random.randrange(25) == 7"),
        "tried.py": slip.replace("{}", "random.choice([0, 1] if random.random() < 0.4 else [0])"),
        "sleeps.py": slip.replace("if board", "time.sleep(0.5)\n    if board").replace(
            "{}", "True"
        ),
        "shape.py": "def minimax(state, depth, player): return state",
        "lacks.py": f"import not_installed\n{PLAIN}",
    }
    rows = grade(files, "--csv", tmp_path / "marks.csv")
    assert {name: row["points"] for name, row in rows.items()} == {
        **dict.fromkeys(["foot", "notebook", "helper", "one", "two"], 10),
        **dict.fromkeys(["walked", "tried", "sleeps"], 2),
        **dict.fromkeys(["shape", "lacks"], None),
    }
    assert "minimax(board) is wanted" in rows["shape"]["problem"]
    assert not (tmp_path / "n1").exists()


def test_the_csv_has_the_sites_name_and_id_unchanged(grade, tmp_path):
    names = ("Mar Li_00123_assignsubmission_file/a.txt", "=1+1_7_assignsubmission_file/a.txt")
    grade(dict.fromkeys(names, ""), "--set", "height=1", "--csv", tmp_path / "marks.csv")
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig") as file:
        rows = [(row["student"], row["id"], row["points"]) for row in csv.DictReader(file)]
    assert rows == [("'=1+1", "7", ""), ("Mar Li", "00123", "")]
