"""Puzzles, played by touch."""

from datetime import date, datetime, timedelta
from unittest.mock import Mock

import pytest

from marubatsu.app.model.puzzles.days import Days


@pytest.mark.parametrize("title", ["Classic", "Stacking", "Ultimate"])
def test_a_wrong_move_is_taken_back_and_a_right_one_leads_on(open_app, title):
    robot = open_app()
    for name in ("Puzzles", title, "Solve puzzle 1"):
        robot.press(name)
    solving = robot.screen.solving
    game, state, solutions = solving.game, solving.state, solving.task.solutions
    robot.make(next(m for m in game.moves(state) if game.format_move(m) not in solutions))
    robot.wait(0.8)
    assert "Tap to try again" in robot.texts()
    robot.touch(*robot.screen.board.center)
    assert solving.state == state
    robot.wait(0.5)
    robot.make(solutions[0], drag=True)
    assert "Solved!" in robot.texts()
    robot.wait(0.7)
    robot.press("Next")
    assert f"{title} 2" in robot.texts()
    robot.key("escape")
    assert {"60", "Solve puzzle 2"} <= set(robot.names())  # none is locked
    assert (robot.control("1").sign, robot.control("2").sign) == ("tick", None)
    assert {"Win in one move", "Win in 3 moves"} <= set(robot.texts())


def test_a_days_puzzle_names_its_game(open_app):
    robot = open_app()
    robot.shell.open_text("#daily=2020-01-01")
    title = robot.shell.catalog.modes[robot.screen.solving.task.mode].title
    assert f"{title} · You play this side" in robot.texts()


def test_todays_puzzle_ends_with_the_run_of_days(open_app, monkeypatch):
    now = datetime.now()  # for the whole test, though midnight may come
    monkeypatch.setattr("marubatsu.app.model.puzzles.days.datetime", Mock(now=lambda: now))
    robot = open_app()
    assert robot.names()[0] == "Today's puzzle"
    robot.press("Today's puzzle")
    while solving := getattr(robot.screen, "solving", None):
        while "Next" not in robot.names():
            robot.press("Hint")
            robot.wait(0.5)
            robot.make(solving.hint)
            robot.wait(1)
        robot.press("Next")
    assert {"1", "day in a row"} <= set(robot.texts())
    robot.key("escape")
    assert robot.control("Today's puzzle").is_done


def test_a_lost_game_comes_back_as_a_puzzle(open_app):
    robot = open_app("classic", opponent="perfect", side="first", seed=1)
    robot.play_out()
    robot.key("escape")
    robot.press("Puzzles")
    robot.wait(1)
    assert "1 to put right" in robot.texts()
    robot.press("Your mistakes")
    assert "Hold the draw" in robot.texts()
    robot.make(robot.screen.solving.task.solutions[0])
    robot.wait(1.2)
    robot.press("Next")
    assert "All put right" in robot.texts()


def test_a_tap_during_the_search_opens_the_first_mistake_that_is_found(open_app, monkeypatch):
    from marubatsu.app.model.scheduler import TaskGroup

    robot, held = open_app("classic", opponent="perfect", side="first", seed=1), []
    robot.play_out()
    robot.key("escape")
    with monkeypatch.context() as patch:
        patch.setattr(TaskGroup, "run_job", lambda *arguments: held.append(arguments))
        robot.go("Puzzles", "Your mistakes")
    assert "The first that is found will open" in robot.texts()
    TaskGroup.run_job(*held[-1])
    robot.wait(1)
    assert "Hold the draw" in robot.texts()


def test_the_screens_follow_the_date(open_app, monkeypatch):
    class Tomorrow(datetime):
        now = staticmethod(lambda: datetime.now() + timedelta(1))
        today = staticmethod(lambda: date.today() + timedelta(1))

    robot = open_app()
    Days(robot.shell.services.archive.progress).mark(date.today(), "classic")
    robot.press("Puzzles")
    assert "Solved" in robot.texts()
    monkeypatch.setattr("marubatsu.app.model.puzzles.days.datetime", Tomorrow)
    monkeypatch.setattr("marubatsu.app.ui.shell.date", Tomorrow)
    robot.wait(6, step=1)
    assert "Solved" not in robot.texts()
