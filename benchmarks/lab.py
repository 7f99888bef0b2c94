"""The audit and the arena."""

import sys
import tracemalloc
from collections import deque
from functools import partial
from statistics import mean

import marubatsu as mb
from benchmarks.report import heading, milliseconds, row
from marubatsu.learner import Training
from marubatsu.plugins.parts import parts
from marubatsu.strategies.qlearning import QLearning


def arena(games: int) -> None:
    deque(mb.load().arena("classic", ["weak", "textbook"], games=games).play(), maxlen=0)


def peak_memory(games: int) -> float:
    tracemalloc.start()
    arena(games)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1024


def table_at_its_limit() -> float:
    """Megabytes in a full table of Q-learning on 5×5."""
    catalog = mb.load()
    training = Training(
        QLearning(exploration=1),
        catalog.game("classic", width=5, height=5, line=4),
    )
    training.train_until(10**6)
    held = {id(part): part for part in (training.table, *parts(training.table))}
    return sum(map(sys.getsizeof, held.values())) / 2**20


def main() -> None:
    catalog = mb.load()
    heading("The audit of a rule list on 3×3, both seats")
    for name in ("random", "weak", "textbook", "strong", "expert"):
        spent = milliseconds(lambda: [catalog.audit("classic", name, seat) for seat in (0, 1)])  # noqa: B023
        row(name, spent / 1000, "s", most=1)
    heading("Q-learning")
    training = Training(learner := QLearning(), catalog.game("classic"))
    row(
        "training as shipped",
        milliseconds(partial(training.train_until, learner.games)) / 1000,
        "s",
        most=3,
    )
    row("a table at its limit", table_at_its_limit(), "MB")
    heading("An arena of weak against textbook, on one core")
    # The short runs go on both sides of the long one, so that a drifting machine evens out.
    times = [
        milliseconds(partial(arena, games)) for games in (10_000, 10_000, 100_000, 10_000, 10_000)
    ]
    long, short = times.pop(2), mean(times)
    row("10,000 games", short / 1000, "s", most=3)
    row("100,000 games against 10,000", long / short, "×", most=11)
    for games in (2000, 20_000):
        row(f"peak memory, {games:,} games", peak_memory(games), "KB")


if __name__ == "__main__":
    main()
