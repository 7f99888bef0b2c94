"""`marubatsu grade` on a class of thirty, five of whom hand in a plain and slow minimax."""

import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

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


if __name__ == "__main__":
    main()
