"""Finds, proves and writes the ready-made puzzles. Name some modes to make only theirs."""

import sys
from itertools import islice

import marubatsu
from marubatsu.analysis.puzzles.finder import find_puzzles
from marubatsu.config.shipped_puzzles import FOLDER, as_text

# For each mode, how many puzzles of each length in plies, as far as the game has them.
WANTED = {
    "classic": {1: 10, 3: 32, 5: 18},
    "misere": {2: 14, 4: 32, 6: 12, 8: 2},
    "weighted": {1: 10, 3: 32, 5: 18},
    "stacking": {1: 10, 3: 20, 5: 18, 7: 12},
    "four": {1: 6, 3: 14, 5: 18, 7: 14, 9: 8},
    "gomoku": {1: 8, 3: 16, 5: 22, 7: 14},
    "ultimate": {1: 10, 3: 22, 5: 22, 7: 6},
    "infinite": {1: 8, 3: 16, 5: 16, 7: 12},
    "morris": {1: 8, 3: 12, 5: 10},
    "drop": {1: 8, 3: 16, 5: 16, 7: 12},
    "cube": {1: 8, 3: 16, 5: 16, 7: 8},
}
_MOST_EFFORT = 6000  # so that a slow phone can answer any move within a second


def main() -> None:
    catalog = marubatsu.load()
    for name in sys.argv[1:] or WANTED:
        game, seed = catalog.game(name, seed=0), list(WANTED).index(name)
        puzzles = [
            puzzle
            for plies, count in WANTED[name].items()
            for puzzle in islice(find_puzzles(game, plies, seed, most_effort=_MOST_EFFORT), count)
        ]
        puzzles.sort(key=lambda puzzle: puzzle.difficulty(game))
        text = as_text(catalog, game, puzzles)
        (FOLDER / f"{name}.txt").write_text(text, encoding="utf-8", newline="\n")
        print(f"{name}: {len(puzzles)} puzzles", flush=True)


if __name__ == "__main__":
    main()
