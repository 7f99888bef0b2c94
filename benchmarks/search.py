"""The solver against easyAI, from cold caches, and MCTS against OpenSpiel."""

import resource
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter

import marubatsu as mb
from benchmarks.peers import easyai_result, our_rate, spiel_rate
from benchmarks.report import heading, milliseconds, row
from marubatsu import grid
from marubatsu.games.mnk import MNK


def solve_cold(width: int, height: int, line: int) -> mb.Value:
    grid.straight_lines.cache_clear()
    grid.cell_names.cache_clear()
    game = MNK(width, height, line)
    return mb.solve(game, game.start())


def main() -> None:
    heading("Solving the empty board, medians of 5")
    for (width, height, line), target in {(3, 3, 3): 10, (4, 4, 3): 50, (4, 4, 4): 100}.items():
        ours, theirs = (
            partial(solve_cold, width, height, line),
            partial(easyai_result, MNK(width, height, line)),
        )
        if ours().result != theirs():
            raise SystemExit("the two disagree")
        our_time, their_time = (
            median(milliseconds(each) for _ in range(5)) for each in (ours, theirs)
        )
        name = f"{width},{height},{line}: {our_time:.2f} ms against easyAI's {their_time:.0f} ms"
        row(name, their_time / our_time, "×", least=target)
        helped = median(milliseconds(partial(theirs, ordered=True)) for _ in range(5))
        row(f"  against its {helped:.0f} ms with our order of moves", helped / our_time, "×")
    values: list[mb.Value] = []
    spent = milliseconds(lambda: values.append(solve_cold(5, 5, 4)))
    row(f"5,5,4 is a {values[0].result}, {values[0].nodes:,} positions", spent / 1000, "s", most=30)
    row(
        "peak memory, peers included",
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
        "MB",
        most=1024,
    )

    users_game()
    mcts_rates()


def users_game() -> None:
    heading("examples/connect_four.py from the empty board, one run each")
    catalog = mb.load(plugins=[Path(__file__).parents[1] / "examples" / "connect_four.py"])
    for width, height in ((5, 4), (4, 5), (6, 4), (4, 6), (5, 5)):
        game, start = catalog.game("connect_four", width=width, height=height), perf_counter()
        result, middle = mb.solve(game, game.start()).result, perf_counter()
        if easyai_result(game) != result:
            raise SystemExit("the two disagree")
        ours, theirs = middle - start, perf_counter() - middle
        name = f"{width}×{height}, a {result}: {ours:.2f} s against easyAI's {theirs:.2f} s"
        row(name, theirs / ours, "×", least=3)


def mcts_rates() -> None:
    heading("MCTS simulations a processor second, 1,000 from the empty board, no solver, medians")
    for mode, name, runs in (
        ("classic", "tic_tac_toe", 21),
        ("ultimate", "ultimate_tic_tac_toe", 3),
        ("gomoku", "gomoku", 3),
    ):
        game = mb.load().game(mode)
        # The three take turns, so that a busy machine slows them alike.
        rates = [
            (
                our_rate(game, seed),
                spiel_rate(name, seed, compiled=False),
                spiel_rate(name, seed, compiled=True),
            )
            for seed in range(runs)
        ]
        ours, python, compiled = map(median, zip(*rates, strict=True))
        row(f"{mode}: {ours:,.0f} against Python at {python:,.0f}", ours / python, "×", least=8)
        row(f"{mode}: {ours:,.0f} against C++ at {compiled:,.0f}", ours / compiled, "×")


if __name__ == "__main__":
    main()
