"""The example plug-in that seats a Gomocup engine."""

import json
import os
import shlex
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from threading import Event, Thread

import pytest

import marubatsu as mb
from marubatsu.app.model.play.session import Session
from marubatsu.app.model.play.setup import requested
from marubatsu.app.model.preferences import Preferences
from tests.support.paths import EXAMPLES, ROOT

PLUGIN = EXAMPLES / "gomocup.py"
ENGINE = ROOT / "tests" / "support" / "gomocup_engine.py"
ROWS = "c9 f2 d9 g2 e9 h2 f9 i2"  # the first side wins on g9, and the second on j2
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs process groups")


def soon(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


def is_running(pid):
    if sys.platform == "linux":  # where an orphan may stay a zombie
        try:
            return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
        except OSError:
            return False
    try:
        os.kill(int(pid), 0)
    except ProcessLookupError:
        return False
    return True


def end_waiting_engines():
    """As happens when the program ends."""
    for module in list(sys.modules.values()):
        vars(module).get("_end_waiting_engines", int)()


@pytest.fixture
def notes(tmp_path):
    """A file for each process of the engine, named by its id. None may outlive the test."""
    (folder := tmp_path / "the notes").mkdir()
    yield folder
    end_waiting_engines()
    if os.name == "posix":
        assert soon(lambda: not any(is_running(each.name) for each in folder.iterdir()))


@pytest.fixture
def load(notes, monkeypatch):
    def load(manner="plays"):
        command = [sys.executable, "-S", str(ENGINE), str(notes), manner]
        join = shlex.join if os.name == "posix" else subprocess.list2cmdline
        monkeypatch.setenv("GOMOCUP_ENGINE", join(command))
        return mb.load(plugins=[PLUGIN])

    return load


def reply(catalog, moves, board=None, **settings):
    game, engine = catalog.game("gomoku", **board or {}), catalog.strategy("gomocup", **settings)
    match = mb.Match(game, engine, engine)
    match.replay(moves)
    match.step()
    return match


@pytest.mark.parametrize(
    ("moves", "board", "start", "position"),
    [
        ("", {}, "START 15", "BEGIN"),
        ("h9 c2", {}, "START 15", "BOARD 7,8,1 2,1,2 DONE"),
        ("h9 c2 b1", {"width": 20}, "RECTSTART 20,15", "BOARD 7,8,2 2,1,1 1,0,2 DONE"),
    ],
)
def test_what_the_engine_is_told(load, notes, moves, board, start, position):
    assert reply(load(), moves, board, seconds=0.25).notation().endswith("a1")
    end_waiting_engines()
    limits = ("timeout_turn 250", "timeout_match 0", "time_left 2147483647", "rule 0")
    lines = [start, *(f"INFO {each}" for each in limits), *position.split(), "END", ""]
    assert [each.read_bytes().decode() for each in notes.iterdir()] == ["\r\n".join(lines)]


@pytest.mark.parametrize("manner", ["plays", "chatty"])
def test_it_knows_its_own_stones_from_either_seat(load, manner):
    assert reply(load(manner), ROWS).notation() == f"{ROWS} g9"
    assert reply(load(manner), f"{ROWS} a15").notation() == f"{ROWS} a15 j2"


@pytest.mark.parametrize(
    ("manner", "reason"),
    [
        ("hangs", "did not answer within 0.7 seconds"),
        ("babbles", "did not answer within 0.7 seconds"),
        ("exits", "exited with status 3"),
        ("refuses", "answered 'ERROR unsupported size' to START 15"),
        ("says good luck\x1b[2J", r"answered 'good luck\x1b[2J' instead of a move"),
        ("says 7,7", "played '7,7', which is no free cell"),
        ("says 15,0", "played '15,0', which is no free cell"),
    ],
)
def test_a_bad_engine_forfeits_with_a_reason(load, manner, reason):
    grace = 0.7 if "within" in reason else 10
    outcome = reply(load(manner), "h8", seconds=0, grace=grace).outcome
    assert (outcome.winner, outcome.cause) == (0, "forfeit")
    assert reason in outcome.detail


def test_a_cancelled_move_ends_the_engine(load, notes):
    catalog, cancel = load("hangs"), Event()
    game, engine = catalog.game("gomoku"), catalog.strategy("gomocup", seconds=100)
    thread = Thread(target=engine.exec, args=[mb.Turn(game, game.start(), cancel=cancel)])
    thread.start()
    assert soon(lambda: len([*notes.iterdir()]) == 2)
    cancel.set()
    thread.join(20)
    assert not thread.is_alive()


@posix_only
def test_the_engine_ends_when_marubatsu_is_killed(load, notes):
    load("hangs")
    code = (
        f"import marubatsu as m; m.load(plugins=[{str(PLUGIN)!r}]).match('gomoku','gomocup').step()"
    )
    with subprocess.Popen([sys.executable, "-c", code]) as process:
        has_started = soon(lambda: len([*notes.iterdir()]) == 2)
        process.kill()
    assert has_started


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("", "set the environment variable"),
        ("no-such-engine", "no program"),
        (f'"{__file__}"', "make it executable"),
        ('"a', "be read"),
    ],
)
def test_without_an_engine_it_loads_and_says_what_to_set(monkeypatch, command, advice):
    monkeypatch.setenv("GOMOCUP_ENGINE", command)
    catalog = mb.load(plugins=[PLUGIN])
    assert "gomocup" not in catalog.offered(catalog.mode("gomoku"))
    with pytest.raises(mb.ConfigError, match=advice) as caught:
        catalog.match("gomoku", "gomocup")
    assert "GOMOCUP_ENGINE" in str(caught.value)


def test_yaml_cannot_name_the_command(write):
    with pytest.raises(mb.ConfigError, match="command"):
        mb.load(write("strategies: {mine: {type: gomocup, command: ls}}"), plugins=[PLUGIN])


def test_it_is_offered_for_five_in_a_row_and_plays_in_a_session(load, services, pending):
    catalog = load()
    assert [n for n, mode in catalog.modes.items() if "gomocup" in catalog.offered(mode)] == [
        "gomoku"
    ]
    setup = requested(catalog, Preferences(), "gomoku", opponent="gomocup", moves="h8")
    session = Session(replace(services, catalog=catalog), setup)
    session.activate()
    pending.run()
    assert session.match.notation() == "h8 a1"


def test_it_plays_in_an_arena_of_processes(load, run):
    load()
    line = "arena gomoku gomocup gomoku_pupil --games 2 --jobs 2 --json --plugin"
    status, out, _ = run(*line.split(), PLUGIN)
    engine = next(each for each in json.loads(out)["standings"] if each["strategy"] == "gomocup")
    assert (status, engine["losses"], engine["forfeits"]) == (0, 2, 0)


def test_one_engine_runs_through_a_game_and_never_gets_no_time_at_all(load, notes):
    match = reply(load(), "h8", seconds=0)
    match.seats = (None, match.seats[1])
    match.play("h9")
    match.step()
    (heard,) = (each.read_text().splitlines() for each in notes.iterdir())
    assert (match.notation(), heard[-1]) == ("h8 a1 h9 b1", "TURN 7,8")
    assert heard.count("INFO timeout_turn 1") == 2
