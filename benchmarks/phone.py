"""The app on a quarter of a core, as a stand-in for a cheap phone. Linux only."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from statistics import median

import marubatsu as mb
from benchmarks.basics import OUR_APP
from benchmarks.report import OFFSCREEN, heading, row
from marubatsu.strategies.resourceful import RESOURCEFUL

_PLAY = """
import time
from random import Random
from tests.support.robot import Robot, Touch
robot = Robot({mode!r}, opponent={opponent!r}, side="first", seed=1)
rng, taps, moves = Random(0), [], []
while not robot.match.outcome and len(taps) < 4:
    game, state = robot.match.game, robot.match.state
    source, cell = game.gesture(state, rng.choice(game.candidates(state)[:3]))
    robot.tap(*([source] if source else [cell] * robot.screen.board.geometry.has_small_cells))
    robot.frame(1, draw=True)
    place, start = robot.place_of(cell), time.perf_counter()
    finger = Touch(*place)
    finger.touch_down()
    finger.touch_up()
    taps.append(time.perf_counter() - start)
    if not robot.match.outcome:
        start = time.perf_counter()
        robot.match.thinking()()
        moves.append(time.perf_counter() - start)
    robot.settle()
print(max(taps), max(moves))
"""

_PUZZLE = """
import time
from tests.support.robot import Robot
from marubatsu.app.model.puzzles.ladders import PuzzleLadder
from marubatsu.app.ui.screens.puzzles.puzzle import PuzzleScreen
robot = Robot()
ladder = PuzzleLadder(robot.shell.services, robot.shell.catalog.modes[{mode!r}])
ladder.at = max(range(len(ladder.puzzles)), key=lambda n: ladder.puzzles[n].effort)
start = time.perf_counter()
robot.shell.open(PuzzleScreen(robot.shell, ladder))
print(time.perf_counter() - start)
"""


def throttled(code: str) -> list[float]:
    """The milliseconds that `code` prints, run on one core for 2.5 ms in every 10."""
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | OFFSCREEN | {"MARUBATSU_HOME": home}
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        with subprocess.Popen(
            [sys.executable, "-c", code], env=env, stdout=subprocess.PIPE
        ) as child:
            os.sched_setaffinity(child.pid, [min(os.sched_getaffinity(0))])
            while child.poll() is None:
                for order, seconds in ((signal.SIGSTOP, 0.0075), (signal.SIGCONT, 0.0025)):
                    child.send_signal(order)
                    time.sleep(seconds)
            return [1000 * float(word) for word in child.communicate()[0].split()]


def main() -> None:
    heading("On a quarter of a core; taps and moves are medians of 3 runs")
    row("first frame, median of 5", median(throttled(OUR_APP)[0] for _ in range(5)), "ms")
    for name, mode in mb.load().modes.items():
        opponent = (mode.ladder or [each for each in mode.opponents if each != RESOURCEFUL])[-1]
        runs = [throttled(_PLAY.format(mode=name, opponent=opponent)) for _ in range(3)]
        tap, move = map(median, zip(*runs, strict=True))
        row(f"{name}: a tap, saved and ready to render", tap, "ms", most=100)
        row(f"{name}: worst move of {opponent}", move, "ms", most=1100)
    for name in ("classic", "misere", "weighted", "stacking", "four", "ultimate", "gomoku"):
        opening = throttled(_PUZZLE.format(mode=name))[0]
        row(f"{name}: the hardest puzzle, ready to render", opening, "ms", most=300)


if __name__ == "__main__":
    main()
