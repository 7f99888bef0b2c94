"""Every view of the lab and every command, on every mode. Only the slowest are printed.

Arguments: `views` or `commands`; without any, both.
"""

import os
import subprocess
import sys
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import Any

import marubatsu as mb
from benchmarks.report import heading, row
from marubatsu.config.lab_views import VIEWS

MODES = [mode.name for mode in mb.load().modes.values() if not mode.tricks]
_WATCHED = 1.5  # seconds for which each view runs
_COMMANDS = (
    "solve {} --seconds 1",
    "compare {} random alphabeta mcts perfect",
    "tree {} alphabeta",
    "audit {} random --seconds 1",
    "arena {} random mcts_10 --games 20 --jobs 1",
    "puzzles {} --count 3",
    "balance {} --games 20",
)


def _slowest(title: str, times: dict[str, float], most: float | None = None) -> None:
    for name in sorted(times, key=times.__getitem__, reverse=True)[:5]:
        row(f"{title}: {name}", times[name], "s", most=most)


def _watch(robot: Any) -> float:
    """The longest frame."""
    end, longest = perf_counter() + _WATCHED, 0.0
    while (start := perf_counter()) < end:
        robot.join(0)
        robot.frame(0.02)
        longest = max(longest, perf_counter() - start)
        sleep(0.02)
    return longest


def views() -> None:
    """How long the screen stands still, and how long its work goes on after Back."""
    from marubatsu.app.ui.screens.lab.menu import open_view
    from tests.support.robot import Robot

    robot, stills, leaving = Robot(), dict[str, float](), dict[str, float]()
    robot.go("Lab")
    menu = robot.screen.menu
    for mode in MODES:
        for view in (name for name in VIEWS if VIEWS[name].title):
            start = perf_counter()
            menu.choose_mode(mode)
            open_view(robot.shell, menu.context, view, view)
            opening = perf_counter() - start
            if "Run" in robot.names():
                robot.control("Run").action()
            stills[f"{view} in {mode}"], start = max(opening, _watch(robot)), perf_counter()
            robot.shell.back()
            robot.join()
            leaving[f"{view} in {mode}"] = perf_counter() - start
    _slowest("Stands still", stills, most=1)
    _slowest("Stops after Back", leaving, most=1)


def commands() -> None:
    """In a new process each."""
    times = {}
    for command in (each.format(mode) for each in _COMMANDS for mode in MODES):
        start, words = perf_counter(), [sys.executable, "-m", "marubatsu", *command.split()]
        ended = subprocess.run(words, capture_output=True, text=True, check=False)
        if ended.returncode:
            print(f"  {command}: {ended.stderr.strip()}")
        times[command] = perf_counter() - start
    _slowest("Takes", times)


def main(names: list[str]) -> None:
    heading("Waits")
    with TemporaryDirectory() as os.environ["MARUBATSU_HOME"]:
        for name in names or ("views", "commands"):
            {"views": views, "commands": commands}[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
