"""Start-up and the statistics screen, with 100,000 stored games and with none."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

import marubatsu as mb
from benchmarks.basics import OUR_APP
from benchmarks.report import heading, in_new_process, row
from marubatsu.storage.archive import Archive
from marubatsu.storage.record import Record

_STATISTICS = """
import time
from tests.support.robot import Robot
robot = Robot()
robot.frame(draw=True)
start = time.perf_counter()
robot.press("More")
robot.press("Statistics")
robot.frame(draw=True)
print(time.perf_counter() - start)
"""


def fill(folder: Path, count: int) -> None:
    """A real game for every shipped pairing, copied until there are `count`."""
    catalog, archive = mb.load(), Archive(folder)
    for name, mode in catalog.modes.items():
        for opponent in catalog.offered(mode):
            match = catalog.match(name, "random", "random", seed=0)
            while not match.outcome:
                match.step()
            game = catalog.games.describe(match.game)
            record = Record(
                game, match.notation(), match.outcome, name, opponent=opponent, strategy=opponent
            )
            archive.save(record, None)
    with closing(sqlite3.connect(folder / "games.sqlite3")) as db, db:
        while missing := count - db.execute("SELECT count(*) FROM games").fetchone()[0]:
            copies = "SELECT hex(randomblob(8)), mode, record FROM games LIMIT ?"
            db.execute(f"INSERT INTO games (id, mode, record) {copies}", (missing,))


def main() -> None:
    heading("Extra time with 100,000 games, median of 9 runs in turn")
    with tempfile.TemporaryDirectory() as full:
        fill(Path(full), 100_000)
        for name, code in (("start-up", OUR_APP), ("statistics screen", _STATISTICS)):
            runs = [[float(in_new_process(code, home)) for home in (None, full)] for _ in range(9)]
            empty, crowded = (1000 * median(column) for column in zip(*runs, strict=True))
            row(f"{name}, {empty:.0f} ms with none", crowded - empty, "ms", most=100)


if __name__ == "__main__":
    main()
