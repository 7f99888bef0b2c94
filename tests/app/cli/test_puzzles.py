"""The command that makes puzzles, and its printable sheet."""

import json
import os
import re
import signal
from itertools import count
from xml.etree import ElementTree

import pytest

import marubatsu as mb
from marubatsu.app.cli.commands import puzzles as command
from tests.analysis.test_puzzles import check_by_brute_force
from tests.support.brute import Brute
from tests.support.paths import EXAMPLES

SVG = "{http://www.w3.org/2000/svg}"

TWICE = """\
from dataclasses import dataclass
from marubatsu import Game, Outcome, register

@register("twice")
@dataclass(frozen=True)
class Twice(Game):
    width, height = 7, 1
    lines = (("a1", "b1"), ("b1", "c1"), ("d1", "e1"), ("f1", "g1"))

    def start(self): return ()
    def play(self, state, move): return (*state, move)
    def format_move(self, move): return move
    def to_move(self, state): return (len(state) + 1) // 2 % 2
    def moves(self, state):
        return [] if self.outcome(state) else [c for c in self.cells if c not in state]
    def owner(self, state, cell):
        return self.to_move(state[: state.index(cell)]) if cell in state else None
    def outcome(self, state):
        for a, b in self.lines:
            if a in state and self.owner(state, a) == self.owner(state, b):
                return Outcome(self.owner(state, a))
        return Outcome(None, "full") if len(state) == 7 else None
"""


@pytest.fixture(autouse=True)
def little_patience(monkeypatch):
    monkeypatch.setattr("marubatsu.analysis.puzzles.finder.PATIENCE", 200)


@pytest.fixture
def make(run):
    def make(*argv, status=0):
        ended, printed, errors = run("puzzles", *argv, "--json")
        assert ended == status
        return json.loads(printed), errors

    return make


def board_after(moves):
    marks = {move: "xo"[ply % 2] for ply, move in enumerate(moves)}
    return "".join(marks.get(cell, ".") for cell in Brute().names)


def images(board):
    for _ in range(4):
        board = "".join(board[at] for at in (6, 3, 0, 7, 4, 1, 8, 5, 2))
        yield from (board, board[6:] + board[3:6] + board[:3])


def texts(element):
    return [each.text for each in element.iter(f"{SVG}text")]


def answers(path):
    """By number, the solutions and the line that are printed upside down."""
    groups = ElementTree.parse(path).getroot().iter(f"{SVG}g")
    (foot,) = [each for each in groups if each.get("transform").startswith("rotate(180")]
    found = (re.fullmatch(r"(\d+)\. (.+) \((.+)\)", text) for text in texts(foot))
    return {int(m[1]): (m[2].split(", "), m[3].split()) for m in found if m}


@pytest.mark.parametrize(
    ("mode", "plies"), [("classic", 3), ("classic", 5), ("misere", 4), ("weighted", 3)]
)
def test_puzzles_and_printed_answers_agree_with_brute_force(make, tmp_path, mode, plies):
    report, _ = make(mode, "--plies", plies, "--svg", tmp_path / "s.svg")
    brute = Brute(misere=mode == "misere", weights=report.get("weights"))
    assert (report["complete"], "weights" in report) == (True, mode == "weighted")
    assert (
        len({min(images(board_after(each["moves"].split()))) for each in report["puzzles"]}) == 12
    )
    printed = answers(tmp_path / "s.svg").values()
    for puzzle, (solutions, line) in zip(report["puzzles"], printed, strict=True):
        values = brute.move_values(board_after(puzzle["moves"].split()))
        assert puzzle["plies"] == len(line) == plies
        assert puzzle["solutions"] == [m for m in values if values[m] == ("win", plies, None)]
        assert solutions == puzzle["solutions"]
        for ply in range(plies + 1):
            value = brute.value(board_after(puzzle["moves"].split() + line[:ply]))
            assert value == ("loss" if ply % 2 else "win", plies - ply, None)


@pytest.mark.parametrize(
    ("mode", "plies"), [("stacking", 3), ("ultimate", 3), ("gomoku", 1), ("vanishing", 3)]
)
def test_other_games_and_plugins(run, make, tmp_path, mode, plies):
    plugin, sheet = EXAMPLES / "vanishing.py", tmp_path / "s.svg"
    argv = (mode, "--count", 2, "--plies", plies, "--plugin", plugin, "--svg", sheet)
    game, puzzles = mb.load(plugins=[plugin]).game(mode), make(*argv)[0]["puzzles"]
    printed = run("puzzles", *argv)[1]
    assert len(puzzles) == 2
    for number, each in enumerate(puzzles, 1):
        moves = each["moves"]
        check_by_brute_force(game, command.Puzzle(moves, plies, tuple(each["solutions"]), 0))
        side = "xo"[len(each["moves"].split()) % 2]
        if mode in ("stacking", "gomoku"):  # as on the sheet
            side += {"x": " (black)", "o": " (white)"}[side]
        assert f"{number}. {side} to play and win in {(plies + 1) // 2} move" in printed
        assert f"After: {moves}\n" in printed
    assert ("Last moves: " in sheet.read_text("utf-8")) == (mode == "vanishing")


def test_a_side_that_moves_twice_is_told_the_plies(run, write):
    argv = ("twice", "--plies", 2, "--count", 1, "--plugin", write(TWICE, "twice.py"))
    assert "to play and win in 2 plies" in run("puzzles", *argv)[1]


def test_the_seed_repeats_a_set_and_a_smaller_count_is_its_start(make):
    one, again, other, few = (
        make("four", "--seed", seed, "--count", number)[0]["puzzles"]
        for seed, number in ((5, 8), (5, 8), (6, 8), (5, 3))
    )
    assert (one == again, one == other, one[:3] == few) == (True, False, True)


@pytest.mark.parametrize("seconds", [30, 300, 1000])
def test_a_time_limit_keeps_what_is_proved(make, monkeypatch, classic, seconds):
    monkeypatch.setattr(command, "monotonic", count().__next__)
    report, errors = make("classic", "--count", 60, "--seconds", seconds)
    assert not report["complete"]
    for each in report["puzzles"]:
        check_by_brute_force(classic, command.Puzzle(each["moves"], 3, tuple(each["solutions"])))
    assert f"of 60 puzzles of 3 plies. The limit of {seconds} s cut the search short" in errors


def test_plain_puzzles_fill_a_set_that_is_cut_short(make, monkeypatch):
    monkeypatch.setattr(command, "monotonic", count().__next__)
    board = ("--set", "width=7", "--set", "height=7")  # where every puzzle is plain
    report, errors = make("classic", *board, "--count", 3, "--seconds", 300)
    assert (len(report["puzzles"]), report["complete"]) == (3, False)
    assert "cut the search short" in errors


def test_a_game_with_too_few_gives_what_it_has(make):
    report, errors = make("classic", "--count", 1000)
    found = {min(images(board_after(each["moves"].split()))) for each in report["puzzles"]}
    assert 20 < len(found) == len(report["puzzles"])
    assert report["complete"]
    assert f"Found {len(found)} of 1000 puzzles of 3 plies. No more turned up" in errors


@pytest.mark.parametrize(
    ("mode", "plies", "why"),
    [("misere", 3, "an even number"), ("ultimate", 2, "an odd number"), ("classic", 11, "No more")],
)
def test_a_length_that_the_game_lacks_gives_none_and_no_sheet(make, tmp_path, mode, plies, why):
    report, errors = make(mode, "--plies", plies, "--svg", tmp_path / "s.svg")
    assert report == {"puzzles": [], "complete": True}
    assert (why in errors, "No sheet" in errors, list(tmp_path.glob("*.svg*"))) == (True, True, [])


@pytest.mark.parametrize(("mode", "plies"), [("misere", 4), ("gomoku", 5), ("ultimate", 3)])
def test_the_usual_length_suits_the_game(make, mode, plies):
    assert make(mode, "--count", 1)[0]["puzzles"][0]["plies"] == plies


@pytest.mark.parametrize("presses", [1, 2])
def test_ctrl_c_keeps_and_writes_what_is_done(make, monkeypatch, tmp_path, presses):
    whole, find = make("classic")[0]["puzzles"], command.find_puzzles

    def interrupted(*args, **options):
        for number, puzzle in enumerate(find(*args, **options)):
            for _ in range(presses * (number == 3)):
                signal.raise_signal(signal.SIGINT)
            yield puzzle

    monkeypatch.setattr(command, "find_puzzles", interrupted)
    report, _ = make("classic", "--svg", tmp_path / "s.svg", status=130)
    found = report["puzzles"]
    assert (found[:3], report["complete"], len(found) > 3) == (whole[:3], False, presses == 1)
    assert list(answers(tmp_path / "s.svg")) == list(range(1, len(found) + 1))


def test_a_long_set_goes_on_pages_that_fit_a4_and_letter(make, write, tmp_path):
    config = write("modes: {mine: {title: '<b>&', game: {type: mnk}}}")
    older = write("older", "s-4.svg")
    _, errors = make("mine", "--count", 45, "--svg", tmp_path / "s.svg", "--config", config)
    pages = [tmp_path / name for name in ("s.svg", "s-2.svg", "s-3.svg")]
    assert [number for page in pages for number in answers(page)] == list(range(1, 46))
    for number, page in enumerate(pages, 1):
        root = ElementTree.parse(page).getroot()
        width, height = (float(root.get(key).removesuffix("mm")) for key in ("width", "height"))
        assert (width <= 210 - 25.4, height <= 279.4 - 25.4) == (True, True)
        assert f"<b>& puzzles ({number}/3)" in texts(root)
        labels = [text for text in texts(root) if re.fullmatch(r"\d+\.", text)]
        assert labels == [f"{each}." for each in answers(page)]
    assert (f"{older} was there before" in errors, older.read_text()) == (True, "older")


@pytest.mark.parametrize(
    "name", ["missing/s.svg", "h.pdf", "s-2.svg", "s.svg", "n" * 300, "locked.svg"]
)
def test_an_unwritable_sheet_is_refused_before_the_work(run, monkeypatch, write, tmp_path, name):
    (tmp_path / "s-2.svg").mkdir()
    write("kept", "locked.svg").chmod(0o444)
    if name == "locked.svg" and os.access(tmp_path / name, os.W_OK):
        pytest.skip("this user may write any file")
    monkeypatch.delattr(command, "find_puzzles")
    status, printed, errors = run("puzzles", "classic", "--count", 40, "--svg", tmp_path / name)
    assert (status, printed, errors.startswith(str(tmp_path))) == (2, "", True)


@pytest.mark.parametrize(
    ("flag", "value"), [("--count", 0), ("--count", 1001), ("--plies", 16), ("--seconds", 0)]
)
def test_limits_are_checked(run, flag, value):
    status, printed, errors = run("puzzles", "classic", flag, value)
    assert (status, printed, flag in errors, "must be" in errors) == (2, "", True, True)
