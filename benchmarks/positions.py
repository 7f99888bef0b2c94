"""Reading a position: ten times the input should take about ten times as long."""

from collections.abc import Callable
from functools import partial
from random import Random

import marubatsu as mb
from benchmarks.report import heading, milliseconds, row
from marubatsu.formats.sgf import write_sgf
from marubatsu.game import Game
from marubatsu.grid import cell_place


def long_game(game: Game, length: int) -> list[str]:
    """Random moves that neither end the game nor repeat a position."""
    rng, state, names = Random(0), game.start(), list[str]()
    seen = {state}
    while len(names) < length:
        move = rng.choice(game.moves(state))
        after = game.play(state, move)
        if after not in seen and not game.outcome(after):
            names.append(game.format_move(move))
            seen.add(state := after)
    return names


def main() -> None:
    catalog = mb.load()
    board, stacking = catalog.game("gomoku", width=20, height=20), catalog.game("stacking")
    cells, slides = long_game(board, 300), long_game(stacking, 5000)

    def psq(count: int) -> str:
        lines = (f"{x + 1},{y + 1},0" for x, y in map(cell_place, cells[:count]))
        return "\n".join(["Piskvorky 20x20, 11:11, 0", *lines])

    forms: list[tuple[str, Game, int, Callable[[int], str]]] = [
        ("moves of stacking", stacking, 500, lambda n: " ".join(slides[:n])),
        ("joined moves", board, 30, lambda n: "".join(cells[:n])),
        ("marks on a board", board, 30, lambda n: board.format_state(board.position(psq(n)))),
        ("moves of SGF", board, 30, lambda n: write_sgf(20, 20, cells[:n])),
        ("SGF comments", board, 9000, lambda n: f"(;GM[4]{';C[a note]' * n})"),
        ("moves of .psq", board, 30, psq),
        ("tricks in a turn", board, 50, lambda n: "a1 " + "steal:-a1+a1 " * n + "b2"),
    ]
    heading("Time for ten times the input, best of 5")
    for name, game, count, write in forms:
        reads = [partial(mb.Match.from_notation, game, write(n)) for n in (count, 10 * count)]
        short, long = (min(milliseconds(read) for _ in range(5)) for read in reads)
        row(f"{10 * count:,} {name}, {long:.0f} ms", long / short, "times", most=13)


if __name__ == "__main__":
    main()
