import runpy
import subprocess
import sys
from random import Random
from unittest.mock import Mock

import pytest

from tests.support.config_files import HASTY
from tests.support.paths import EXAMPLES
from tests.support.plugins import VANISHING


def test_a_new_game_is_played_by_touch_and_reviewed(open_app, write):
    write(VANISHING, "home/strategies/vanishing.py")
    robot = open_app()
    robot.press("vanishing")
    robot.play_out(Random(0))
    robot.press("Review")
    assert robot.screen.review.match.state == robot.shell.stack[-2].session.match.state


def test_a_game_that_fails_mid_game_is_told_and_stays_saved(open_app, write, home):
    trap = "        if ARMED:\n            raise KeyError('late')\n"
    trap += "        mine, theirs, side = state\n        return theirs"
    write(
        VANISHING.replace("        mine, theirs, side = state\n        return theirs", trap)
        + "ARMED = []\n",
        "home/strategies/v.py",
    )
    robot = open_app("vanishing", opponent="human")
    robot.tap("a1")
    armed = type(robot.match.game).play.__globals__["ARMED"]
    armed.append(True)
    with pytest.raises(KeyError) as caught:
        robot.tap("b2")
    armed.clear()
    robot.error_handler.handle_exception(caught.value)
    assert any("v.py, line 30: KeyError" in text for text in robot.texts())
    assert "Traceback" in (home / "errors.log").read_text()
    for name in ("Carry on", "Friends", "vanishing"):
        robot.press(name)
    assert robot.match.notation() == "a1"


@pytest.mark.parametrize("hang", ["while True: pass", "__import__('time').sleep(999)"])
@pytest.mark.usefixtures("window")
def test_a_game_that_never_returns_cannot_freeze_the_app(write, hang):
    if sys.platform == "win32" and "sleep" in hang:
        pytest.skip("only a signal ends a sleep")
    start = "        mine, theirs, side = state\n        return side if"
    trap = f"        if state[:2] == (('b2',), ('a1', 'a3')):\n            {hang}\n{start}"
    write(VANISHING.replace(start, trap), "home/strategies/v.py")
    code = """
from tests.support.robot import Robot
from marubatsu.plugins import hang_guard
hang_guard.LIMIT = 0.3
robot = Robot("vanishing", opponent="human")
with hang_guard.HangGuard(robot.shell.catalog.registry.games.values):
    try:
        robot.tap("a1", "b2", "a3")
    except hang_guard.Stalled as error:
        robot.error_handler.handle_exception(error)
    print(*robot.texts())
    robot.press("Carry on")
    robot.press("vanishing")
    print("Afresh:", robot.match.history)
robot.close()

import kivy.app, kivy.clock, time
from marubatsu.app.cli import main
kivy.clock.Clock.time = time.perf_counter
kivy.clock.Clock.schedule_interval(lambda _: kivy.app.App.get_running_app().stop(), 0)
print("Started again:", main([]))
"""
    argv = [sys.executable, "-c", code]
    run = subprocess.run(argv, cwd=EXAMPLES.parent, timeout=60, capture_output=True, text=True)
    assert "v.py, line 41: Stalled: Vanishing.owner did not return" in run.stdout, run.stderr
    assert run.stdout.endswith("Afresh: ()\nStarted again: 0\n"), run.stderr


@pytest.mark.usefixtures("window")
def test_a_strategy_that_never_returns_cannot_keep_the_app_from_closing(write):
    write(
        HASTY.replace("        if turn", "        __import__('time').sleep(999)\n        if turn"),
        "home/strategies/stuck.py",
    )
    code = (
        "import tests.support.robot, kivy.app, kivy.clock, time\n"
        "from marubatsu.app.cli import main\n"
        "kivy.clock.Clock.time = time.perf_counter\n"
        "kivy.clock.Clock.schedule_once(lambda _: kivy.app.App.get_running_app().stop(), 1.5)\n"
        "raise SystemExit(main('play classic --opponent hasty --side second'.split()))"
    )
    assert (
        subprocess.run([sys.executable, "-c", code], cwd=EXAMPLES.parent, timeout=25).returncode
        == 0
    )


@pytest.mark.parametrize("mode", [None, "weighted", "stacking", "rigged"])
def test_the_board_embeds_in_another_app(open_app, home, mode):
    from marubatsu.app.ui.embed import GameBoard
    from tests.support.robot import Window

    robot, app = open_app(), runpy.run_path(str(EXAMPLES / "embedded.py"))["WaitingRoom"]()
    root = GameBoard(mode, side="second") if mode else app.build()
    board, endings = root if mode else app.board, []
    board.bind(on_game_over=lambda _, outcome: endings.append(outcome))
    Window.remove_widget(robot.shell)
    Window.add_widget(root)
    try:
        for games in (1, 2):
            for _ in range(200):
                robot.wait(1)
                if len(endings) == games:
                    break
                match = board.match
                for move in match.game.moves(match.state)[:1] if not match.outcome else ():
                    for place in filter(None, match.game.gesture(match.state, move)):
                        robot.touch(*board.children[0].geometry.places()[place].centre)
            assert endings[games - 1 :] == [board.match.outcome]
            board.retry()
            assert board.match.history == ()
    finally:
        Window.remove_widget(root)
    assert mode or app.button.text.endswith(". Start again")
    assert not home.exists()


def test_connect_four_takes_a_tap_anywhere_in_a_column(open_app, write):
    write((EXAMPLES / "connect_four.py").read_bytes(), "home/strategies/connect_four.py")
    robot = open_app("connect_four", opponent="human", size=(800, 800))
    robot.tap("d1", "d6", "a3")
    assert robot.match.notation() == "d6 d5 a6"


def test_in_wild_either_side_picks_either_mark(open_app, write):
    write((EXAMPLES / "wild.py").read_bytes(), "home/strategies/wild.py")
    robot = open_app("wild", opponent="human")
    robot.tap("b2")
    assert "Pick a mark first" in robot.texts()
    robot.make("Ob2")
    robot.make("Oa1", drag=True)
    robot.make("Xa2")
    robot.make("Oc3")
    assert (robot.match.notation(), robot.match.outcome.winner) == ("Ob2 Oa1 Xa2 Oc3", 1)


def test_a_plain_mark_that_is_picked_up_is_outlined(open_app, write, monkeypatch):
    slides = "    def gesture(self, state, move): return (*state[0], None)[0], move\n"
    write(VANISHING + slides, "home/strategies/vanishing.py")
    robot = open_app("vanishing", opponent="human")
    for cell in ("a1", "b2"):
        robot.tap(cell)
    robot.settle()
    framed = Mock()
    monkeypatch.setattr(type(robot.screen.board.geometry), "draw_frame", framed)
    robot.tap("a1")
    robot.settle()
    assert ("a1", "action") in {call.args[:2] for call in framed.call_args_list}


def test_a_screen_that_cannot_be_built_leads_to_the_notice_and_home(open_app, monkeypatch):
    robot = open_app()
    monkeypatch.setattr("marubatsu.app.ui.screens.play.game.GameScreen.build", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError) as caught:
        robot.press("Classic")
    robot.error_handler.handle_exception(caught.value)
    robot.press("Carry on")
    assert (len(robot.shell.stack), "Classic" in robot.names()) == (1, True)
