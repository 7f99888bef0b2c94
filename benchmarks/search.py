"""The solver against easyAI, and MCTS against OpenSpiel, each from cold caches."""

import resource
from functools import partial
from statistics import median

import marubatsu as mb
from benchmarks.peers import easyai_result, spiel_rate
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

    heading("MCTS simulations a second, 1,000 from the empty board, medians of 3")
    for mode, name in {
        "classic": "tic_tac_toe",
        "ultimate": "ultimate_tic_tac_toe",
        "gomoku": "gomoku",
    }.items():

        def our_rate(mode: str = mode) -> float:
            catalog = mb.load()
            game, strategy = catalog.game(mode), catalog.strategy("mcts", seconds=None)
            return 10**6 / milliseconds(lambda: strategy.exec(mb.Turn(game, game.start(), seed=0)))

        rate = median(our_rate() for _ in range(3))
        for compiled in (False, True):
            peer = median(spiel_rate(name, compiled=compiled) for _ in range(3))
            label = f"{mode}: {rate:,.0f} against {'C++' if compiled else 'Python'} at {peer:,.0f}"
            row(label, rate / peer, "×", least=None if compiled else 8)


if __name__ == "__main__":
    main()
