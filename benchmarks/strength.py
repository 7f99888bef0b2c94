"""`perfect` against the peers on the big boards. Arguments: seconds, games, then contests."""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

import marubatsu as mb
from benchmarks.peers import OnePly, SpielPlayer
from benchmarks.report import heading, row

# name: (mode, OpenSpiel's game or None for the one-ply player, whether its C++ bot, target in %)
CONTESTS = {
    "gomoku-cpp": ("gomoku", "gomoku", True, 95),
    "gomoku-one-ply": ("gomoku", None, False, 85),
    "ultimate-python": ("ultimate", "ultimate_tic_tac_toe", False, 90),
    "ultimate-cpp": ("ultimate", "ultimate_tic_tac_toe", True, None),
}


def play(contest: str, seconds: float, number: int) -> float:
    """Our score in one game. Seats alternate, and against one ply each opening is played twice."""
    mode, name, compiled, _ = CONTESTS[contest]
    catalog, seat = mb.load(), number % 2
    seats: list[mb.Strategy | None] = [None if name else OnePly()] * 2
    seats[seat] = catalog.strategy(catalog.modes[mode].ladder[-1], seconds=seconds)
    match = mb.Match(catalog.game(mode), *seats, seed=number)
    peer = SpielPlayer(name, seconds, number, compiled=compiled) if name else None
    if peer is None:
        middle = [f"{column}{row}" for column in "fghij" for row in range(6, 11)]
        match.replay(" ".join(Random(number // 2).sample(middle, 4)))
    while not match.outcome:
        match.play(peer.move()) if peer and match.to_move != seat else match.step()
        if peer:
            peer.tell(match.history[-1].notation(match.game))
    return 0.5 if match.outcome.winner is None else float(match.outcome.winner == seat)


def main(seconds: float, games: int, contests: list[str]) -> None:
    heading(f"{games} games each, at {seconds} s a move")
    with ProcessPoolExecutor() as pool:
        for contest in contests or CONTESTS:
            scores = list(pool.map(partial(play, contest, seconds), range(games)))
            tally = "-".join(str(scores.count(score)) for score in (1, 0.5, 0))
            row(f"{contest}: {tally}", 100 * sum(scores) / games, "%", least=CONTESTS[contest][3])


if __name__ == "__main__":
    seconds, games = [*sys.argv[1:3], *["0.25", "40"][len(sys.argv[1:3]) :]]
    main(float(seconds), int(games), sys.argv[3:])
