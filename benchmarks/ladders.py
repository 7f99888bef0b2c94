"""Each rung of each ladder against the one below it. Arguments: games for each pair, then modes."""

import sys
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise

import marubatsu as mb
from benchmarks.report import heading, row


def main(games: int, modes: list[str]) -> None:
    catalog = mb.load()
    with ProcessPoolExecutor() as pool:
        for name in modes or [name for name, mode in catalog.modes.items() if mode.ladder]:
            heading(f"{name}: the upper rung's score in {games} games")
            for lower, upper in pairwise(catalog.modes[name].ladder):
                arena = catalog.arena(name, [upper, lower], games=games)
                deque(arena.play(pool), maxlen=0)
                wins, draws, _ = arena.score(upper, lower)
                row(f"{upper} against {lower}", 100 * (wins + draws / 2) / games, "%", least=50.1)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200, sys.argv[2:])
