"""`marubatsu grade` on a class of thirty, five of whom hand in a plain and slow minimax."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from benchmarks.report import heading, in_new_process, row

_TEMPLATE = """
import random
from functools import cache
from marubatsu import Decision, Strategy, register

@cache
def value(game, state):
    if outcome := game.outcome(state):
        return 0 if outcome.winner is None else -1
    return max(-value(game, game.play(state, move)) for move in game.moves(state))

@register("my_bot")
class MyBot(Strategy):
    def exec(self, turn):
        game, state = turn.game, turn.state
        wins = game.winning_moves(state) or game.winning_moves(game.passed(state))
        return Decision({})
"""
_KINDS = [
    "turn.moves[0]",
    "turn.dice.choice(wins or turn.moves)",
    "random.choice(wins or turn.moves)",
    "min(turn.moves, key=lambda move: value(game, game.play(state, move)))",
    "wins[0] if wins else turn.move_at(1, 1) if turn.board[1][1] is None else turn.moves[-1]",
]


_PLAIN = """
from copy import deepcopy

def player(board):
    return "X" if sum(row.count(None) for row in board) % 2 else "O"

def actions(board):
    return [(i, j) for i in range(3) for j in range(3) if board[i][j] is None]

def result(board, action):
    after = deepcopy(board)
    after[action[0]][action[1]] = player(board)
    return after

def value(board):
    diagonals = [[board[i][i] for i in range(3)], [board[i][2 - i] for i in range(3)]]
    for line in [*board, *zip(*board), *diagonals]:
        if line[0] and line[0] == line[1] == line[2]:
            return 1 if line[0] == "X" else -1
    values = [value(result(board, action)) for action in actions(board)]
    return (max if player(board) == "X" else min)(values, default=0)

def minimax(board):
    pick = max if player(board) == "X" else min
    return pick(actions(board), key=lambda action: value(result(board, action)))
"""


def main() -> None:
    heading(f"Grading on {os.cpu_count()} cores")
    with TemporaryDirectory() as folder:
        for number in range(30):
            source = _TEMPLATE.format(_KINDS[number % 5]) if number % 6 else _PLAIN
            Path(folder, f"student{number}.py").write_text(source, encoding="utf-8")
        argv, start = ["grade", "classic", folder, "--games", "20", "--json"], perf_counter()
        report = json.loads(in_new_process(f"from marubatsu.app.cli import main; main({argv})"))
        seconds = perf_counter() - start
    row("sound entrants", sum(not each["problem"] for each in report["entrants"]), "", least=30)
    plain = [each for each in report["entrants"] if each["plays"] == "minimax"]
    row("plain ones with full marks", sum(each["points"] == 10 for each in plain), "", least=5)
    row("their slowest move", max(each["slowest_seconds"] for each in plain), "s")
    row("classic, 20 games a pair", seconds, "s", most=180)
    _classes_of_two_sizes()


def _classes_of_two_sizes() -> None:
    seconds, peak = {}, 0.0
    for size in (10, 100):
        with TemporaryDirectory() as folder:
            for number in range(size):
                Path(folder, f"student{number}.py").write_text(_TEMPLATE.format(_KINDS[3]))
            argv = [sys.executable, "-m", "marubatsu", "grade", "classic", folder, "--jobs", "2"]
            start, grader = perf_counter(), subprocess.Popen(argv, stdout=subprocess.DEVNULL)
            while grader.poll() is None:
                peak = max(peak, _megabytes(grader.pid))
                sleep(0.2)
            seconds[size] = perf_counter() - start
        row(f"{size} quick entrants, --jobs 2", seconds[size], "s")
    row("100 against 10", seconds[100] / seconds[10], "×", most=10)
    row("resident memory of all processes", peak, "MB", most=500)


def _megabytes(process: int) -> float:
    """With all its descendants, on Linux."""
    with suppress(OSError):
        pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
        lists = Path(f"/proc/{process}/task").glob("*/children")
        children = [int(child) for each in lists for child in each.read_text().split()]
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6 + sum(map(_megabytes, children))
    return 0


if __name__ == "__main__":
    main()
