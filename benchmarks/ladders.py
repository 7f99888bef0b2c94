"""Each rung of each ladder against the one below it. Arguments: games for each pair, then modes.

With `--slow` the searchers go by the clock, and get a tenth of their time, as on a slow device.
"""

import json
import sys
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import marubatsu as mb
from benchmarks.report import heading, row
from marubatsu.config.catalog import Catalog


def with_a_tenth_of_the_time(catalog: Catalog) -> Catalog:
    settings = {
        name: each.factory.as_yaml(each.strategy) for name, each in catalog.strategies.items()
    }
    slowed = {
        name: each | {"seconds": each["seconds"] / 10}
        for name, each in settings.items()
        if each.get("seconds")
    }
    with TemporaryDirectory() as folder:
        (file := Path(folder, "slow.yaml")).write_text(json.dumps({"strategies": slowed}))
        return mb.load(file)


def main(games: int, modes: list[str], *, slow: bool) -> None:
    catalog = with_a_tenth_of_the_time(mb.load()) if slow else mb.load()
    with ProcessPoolExecutor() as pool:
        for name in modes or [name for name, mode in catalog.modes.items() if mode.ladder]:
            heading(f"{name}: the upper rung's score in {games} games")
            for lower, upper in pairwise(catalog.modes[name].ladder):
                arena = catalog.arena(name, [upper, lower], games=games, clock=slow)
                deque(arena.play(pool), maxlen=0)
                wins, draws, _ = arena.score(upper, lower)
                row(f"{upper} against {lower}", 100 * (wins + draws / 2) / games, "%", least=50.1)


if __name__ == "__main__":
    words = [word for word in sys.argv[1:] if word != "--slow"]
    main(int(words[0]) if words else 200, words[1:], slow="--slow" in sys.argv)
