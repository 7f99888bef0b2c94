"""Inventing a game by touch, and playing what comes of it."""

import pytest

from marubatsu import Piece
from marubatsu.app.model.invent import invention
from marubatsu.app.model.play.snapshot import Snapshot
from tests.support.robot import SMALL


@pytest.fixture(autouse=True)
def short_verdicts(monkeypatch):
    monkeypatch.setattr(invention, "GAMES", 2)


def shown(robot, name):
    return robot.control(name).words()[-1]


def test_each_group_shows_what_it_is_set_to(open_app):
    robot = open_app()
    robot.go("Invent a game", "Board", "layers +1", "Done", "Goal", "Diagonals count", "Done")
    assert [shown(robot, name) for name in ("Board", "Goal", "Marks", "Placing")] == [
        "4 × 4 × 2",
        "A line of 3 · No diagonals",
        "No limit",
        "Any free cell",
    ]


def test_a_game_keeps_its_name_when_it_waits_and_after_it_is_saved(open_app):
    robot = open_app()
    robot.go("Invent a game", "Start from another game", "No edges", "Play", "Play the CPU")
    robot.settle()
    robot.make("a1")
    robot = open_app()
    robot.go("Invent a game", "Start from another game", "Notakto", "Play", "Play the CPU")
    assert "A game of No edges is waiting for you." in robot.texts()
    robot.shell.back()
    assert shown(robot, "Continue") == "No edges"
    robot.go("Save")
    robot = open_app()
    robot.go("Invent a game")
    assert robot.control("Name").value_as_text() == "Notakto"


def variant(open_app, home, rules, **options):
    (home / "config").mkdir(parents=True, exist_ok=True)
    (home / "config" / "odd.yaml").write_text(
        f"modes: {{odd: {{game: {{type: variant, {rules}}}}}}}"
    )
    return open_app("odd", opponent="human", **options)


def test_a_shared_mark_is_aimed_at_a_small_cell_before_it_lands(open_app, home):
    robot = variant(open_app, home, "width: 4, height: 4, layers: 4, symbols: either", size=SMALL)
    robot.tap(Piece(1, 0), "b6")
    assert robot.match.notation() == ""
    robot.tap("b6")
    assert robot.match.notation() == "Ob6"


def test_a_shared_mark_falls_where_a_finger_slides_to(open_app, home):
    robot = variant(open_app, home, "width: 4, gravity: true, symbols: either")
    robot.tap(Piece(1, 0))
    robot.drag(*map(robot.place_of, ("a1", "b1", "d1")))
    assert robot.match.notation() == "Od3"


@pytest.mark.parametrize(
    ("mode", "moves", "words"),
    [
        ("infinite", "a1 b1 c2 a2 b3 c1", "Your faded mark leaves when you play"),
        ("morris", "a1 b1 c2 a2 b3 c1", "Move one of your marks"),
        ("drop", "d6 d5", "Slide to aim, lift to drop"),
    ],
)
def test_a_move_that_is_more_than_a_tap_is_explained(open_app, mode, moves, words):
    robot = open_app(mode, opponent="human", moves=moves)
    assert Snapshot.of(robot.session).status.detail == words
