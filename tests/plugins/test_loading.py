import json
import subprocess
import sys
from pathlib import Path

import pytest

import marubatsu as mb
from marubatsu.config.loader import Sources
from tests.support.config_files import HASTY
from tests.support.paths import EXAMPLES
from tests.support.plugins import VANISHING
from tests.support.submissions import bot


@pytest.mark.slow
def test_from_new_to_ranked_and_how_it_loses(run, home):
    status, out, _ = run("new", "Ace")
    commands = [line.split()[1:] for line in out.splitlines() if line.startswith("  marubatsu")]
    assert (status, [command[0] for command in commands]) == (
        0,
        ["check", "audit", "arena", "play"],
    )
    results = [run(*command) for command in commands[:3]]
    assert [status for status, _, _ in results] == [0, 0, 0]
    assert "it loses to: " in results[1][1]
    written = (home / "strategies" / "ace.py").read_bytes()
    assert [run("new", name)[0] for name in ("ace", "perfect", "human", "../up", "9")] == [2] * 5
    assert [path.read_bytes() for path in (home / "strategies").iterdir()] == [written]


@pytest.mark.parametrize(
    ("plugin", "cause"),
    [
        (HASTY.replace("turn.moves[0]", "turn.moves[6]"), "bot.py, line 12: IndexError"),
        (HASTY.replace("turn.moves[0]", "4"), "4 is not a legal move"),
        (
            "import marubatsu\n@marubatsu.register('odd')\ndef odd(turn):\n    return 1 / 0",
            "line 4: Zero",
        ),
        (VANISHING.replace("*mine[-2:]", "*mine[-2:][3]"), "bot.py, line 30: IndexError"),
        (
            VANISHING.replace("[] if self.outcome(state) else ", ""),
            "exactly while there is no outcome",
        ),
        (
            VANISHING.replace("        return move\n", "        while True:\n            pass\n"),
            "did not finish",
        ),
        ("while True:\n    pass", "did not finish"),
    ],
    ids=["crash", "illegal", "rule", "game", "endless game", "hanging game", "hanging import"],
)
def test_check_tries_each_plug_in(run, write, monkeypatch, plugin, cause):
    monkeypatch.setattr("marubatsu.plugins.calls.LIMIT", 1)
    status, _, err = run("check", write(plugin, "bot.py"))
    assert (status, cause in err) == (2, True), err


@pytest.mark.parametrize(
    ("plugin", "cause"),
    [
        (HASTY.replace("@dataclass(frozen=True)\n", ""), "needs @dataclass"),
        (HASTY.replace("def exec", "def run"), "lacks exec"),
        (HASTY.replace("slip: float", "title: str = ''\n    slip: float"), "called 'title'"),
        (HASTY.replace('"hasty"', '"rules"'), "taken by Marubatsu"),
        (HASTY + "\n    def __post_init__(self):\n        raise SystemExit(3)\n", "line 15"),
        ("import marubatsu\nmarubatsu.register('odd')(lambda turn: None)", "line 2: a rule must"),
        (VANISHING.replace("winner=1 - state[2]", "winner='X'"), "0, 1 or None"),
    ],
    ids=range(7),
)
def test_a_beginners_slip_is_named_where_it_is(run, write, plugin, cause):
    status, _, err = run("check", write(plugin, "bot.py"))
    assert (status, cause in err, "bot.py" in err) == (2, True, True), err


def test_a_copy_and_a_file_that_registers_nothing_are_pointed_out(run, write):
    own = write(HASTY, "home/strategies/one.py")
    assert run("check", own)[0] == 0
    assert f"taken by {own}" in run("check", "--plugin", write(HASTY, "two.py"))[2]
    assert "registers nothing" in run("check", write("x = 1", "three.py"))[1]


def test_a_broken_plug_in_leaves_the_rest_working(write):
    write(HASTY, "home/strategies/good.py")
    write("import nothing_of_the_kind", "home/strategies/bad.py")
    write(VANISHING.replace("*mine[-2:]", "1 / 0"), "home/strategies/game.py")
    catalog, problems, _ = Sources.find(user=True).load_what_works()
    assert ("hasty" in catalog.strategies, "vanishing" in catalog.modes) == (True, False)
    assert {(Path(each.file).name, each.line) for each in problems} == {
        ("bad.py", 1),
        ("game.py", 30),
    }


def test_a_package_is_found_by_its_entry_point(write, tmp_path, monkeypatch, run):
    project = '[project]\nname = "class-bots"\nversion = "1"\n'
    project += '[project.entry-points."marubatsu.plugins"]\nbots = "class_bots"\n'
    write(HASTY, "package/class_bots.py")
    build = "import setuptools.build_meta as backend; backend.build_wheel('dist')"
    subprocess.run(
        [sys.executable, "-c", build],
        cwd=write(project, "package/pyproject.toml").parent,
        check=True,
        capture_output=True,
    )
    (wheel,) = tmp_path.glob("package/dist/*.whl")
    subprocess.run([sys.executable, "-m", "zipfile", "-e", wheel, tmp_path / "site"], check=True)
    monkeypatch.syspath_prepend(tmp_path / "site")
    for _ in range(2):
        assert "hasty" in json.loads(run("list", "--json")[1])["strategies"]
    assert "hasty" not in mb.load().strategies


def test_a_changed_package_is_imported_anew(write, tmp_path, monkeypatch):
    write("[marubatsu.plugins]\nbots = team.plugin\n", "site/team-1.dist-info/entry_points.txt")
    write("Name: team\nVersion: 1\n", "site/team-1.dist-info/METADATA")
    write("from team import one, two", "site/team/plugin.py")
    write(HASTY, "site/team/one.py")
    monkeypatch.syspath_prepend(tmp_path / "site")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def own_after(source):
        write(source, "site/team/two.py")
        catalog, _, _ = Sources.find(user=True).load_what_works()
        return {name for name, each in catalog.strategies.items() if each.own}

    assert own_after(HASTY.replace("hasty", "old")) == {"hasty", "old"}
    assert own_after("1 / 0") == set()
    assert own_after(HASTY.replace("hasty", "new")) == {"hasty", "new"}
    assert type(mb.load(user=True).strategy("new")) is type(mb.load(user=True).strategy("new"))


@pytest.mark.slow
def test_the_examples_pass_the_check_and_do_what_they_say(run):
    plugins = [EXAMPLES / name for name in ("busy_cells.py", "mirror_and_flood.py", "vanishing.py")]
    config = EXAMPLES / "mirror_and_flood.yaml"
    assert run("check", config, *plugins)[0] == 0
    catalog = mb.load(config, plugins=plugins)
    for name, moves, answer in (("busy", "a1", "b2"), ("copycat", "b1", "b3")):
        match = catalog.match("classic", "human", name)
        match.play(moves)
        assert match.game.format_move(match.step().move) == answer
    match = catalog.match("rigged", "human", "plumber")
    match.replay("a1 b2 c3 c1 a3")
    assert str(match.step().tricks[0]) == "flood:-a3-c3"
    assert [catalog.audit("rigged", "plumber", seat).verdict for seat in (0, 1)] == [
        "always wins"
    ] * 2
    game = catalog.game("vanishing")
    assert game.format_state(game.position("a1 b1 c1 b2 a2 c2 b3")) == ".ox/xoo/.x."


def test_check_lets_a_named_copy_stand_in_for_the_user_s_file(run, write, home):
    run("new", "ace")
    copy = write((home / "strategies" / "ace.py").read_bytes(), "me.py")
    status, out, err = run("check", "--mode", "rigged", copy)
    assert (status, f"{copy}: fine" in out, "takes the place of" in err) == (0, True, True)


def test_check_tries_no_strategy_on_a_game_that_failed(run, write):
    game = write(VANISHING + "    def candidates(self, state): return ()\n", "game.py")
    status, _, err = run("check", "--mode", "vanishing", game, write(bot("1 / 0"), "bot.py"))
    assert (status, "candidates must" in err, "ZeroDivision" in err) == (2, True, False)


def test_only_an_encoding_that_python_cannot_read_is_refused(run, write):
    source = "name = '山田'".encode("shift_jis")
    assert "Save this file as UTF-8" in run("check", write(source, "bare.py"))[2]
    assert run("check", write(b"# coding: shift_jis\n" + source, "declared.py"))[0] == 0
