"""Makes Drop four's opening book, from the values that the solver BitBully gives.

Run it with `uv run --group peers python -m tools.gravity_book`.
"""

import zlib

from bitbully import BitBully, Board

from marubatsu.games.variant import book


def main() -> None:
    """Goes through the positions by their number of discs, and leaves out those that are over."""
    solver, results = BitBully(), bytearray(book.count(book.MOST_DISCS + 1) // 4 + 1)
    games = [""]  # one way to each position, as columns from 0
    for _ in range(book.MOST_DISCS):
        longer = (game + column for game in games for column in "0123456")
        playable = (game for game in longer if game.count(game[-1]) <= book.HEIGHT)
        numbered = {book.number(_columns(game)): game for game in playable}
        games = []
        for number, game in numbered.items():
            score = -1 if (board := Board(game)).has_win() else solver.mtdf(board)
            results[number // 4] |= 1 + (score < 0) - (score > 0) << 2 * (number % 4)
            if not board.has_win():
                games.append(game)
        print(f"{len(numbered):,} positions: {len(zlib.compress(results, 9)):,} bytes so far")
    book.PATH.write_bytes(zlib.compress(results, 9))


def _columns(game: str) -> book.Columns:
    return [[ply % 2 for ply, each in enumerate(game) if each == column] for column in "0123456"]


if __name__ == "__main__":
    main()
