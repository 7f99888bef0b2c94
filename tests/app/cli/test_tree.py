"""The command that counts and draws a search."""

import json
from xml.etree import ElementTree

import pytest

from marubatsu.app.model.lab.tree.svg import MOST_BOARDS
from tests.support.games import CATALOG

SMALL = ("--moves", "x../xoo/ox.")
ODD = """
from marubatsu import Decision, Strategy, register

@register("odd")
class Odd(Strategy):
    def exec(self, turn):
        return Decision(turn.moves[0], "</text><script>&\\x1b[2J")
"""


def drawn(path):
    """Its boards, those of them that are cut, and its words."""
    root = ElementTree.parse(path).getroot()
    kinds = [each.get("class") for each in root.iter() if each.get("class")]
    return len(kinds), kinds.count("cut"), " ".join(root.itertext())


def test_the_counts_are_the_decisions_and_the_tree_is_drawn(run, tmp_path):
    shared, svg = ("classic", "alphabeta", *SMALL, "--json"), tmp_path / "tree.svg"
    report = json.loads(run("tree", *shared, "--svg", svg)[1])
    [compared] = json.loads(run("compare", *shared)[1])["results"]
    assert report == {
        "nodes": compared["nodes"],
        "cuts": 1,
        "move": compared["move"],
        "unsound_cuts": 0,
    }
    boards, cut, words = drawn(svg)
    assert (boards - cut, cut) == (report["nodes"], 1)
    assert "MAX" in words
    assert "Too large" not in words
    assert json.loads(run("tree", *shared, "--ordering")[1]) == {**report, "nodes": 10, "cuts": 2}


def test_a_large_tree_is_cut_and_says_so(run, tmp_path):
    svg = tmp_path / "tree.svg"
    assert "1,053" in run("tree", "classic", "minimax", "--moves", "a1 b2 c3", "--svg", svg)[1]
    boards, _, words = drawn(svg)
    assert boards == 1 + 6 + 6 * 5
    assert f"cut at {boards} boards (the limit is {MOST_BOARDS})" in words


@pytest.mark.parametrize("mode", CATALOG.modes)
def test_every_game_is_drawn(run, tmp_path, mode):
    assert run("tree", mode, "mcts_10", "--seed", 1, "--svg", tmp_path / "tree.svg")[0] == 0
    assert drawn(tmp_path / "tree.svg")[0] == 11


def test_a_reason_stays_text(run, write, tmp_path):
    plugin, svg = write(ODD, "odd.py"), tmp_path / "tree.svg"
    assert "\x1b" not in run("tree", "classic", "odd", "--plugin", plugin, "--svg", svg)[1]
    assert "</text><script>&" in drawn(svg)[2]


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (("nobody",), "nobody"),
        (("minimax", "--moves", "a1 b1 a2 b2 a3"), "over"),
        (("minimax", "--svg", "no/such/tree.svg"), "cannot be written"),
        (("minimax", "--svg", "tree.pdf"), "must end in .svg"),
        (("minimax", "--svg", ""), "Is a directory"),
    ],
)
def test_bad_input_is_refused(run, words, why):
    status, output, errors = run("tree", "classic", *words)
    assert (status, output) == (2, "")
    assert why in errors
