"""The ready-made puzzles, which `tools/puzzles.py` finds and proves.

A file in `puzzles/` holds one game's. Its first line is the game's type and settings in JSON. Each
other line has a puzzle's plies, effort, solutions and moves, separated by tabs, easiest first.
"""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from marubatsu.analysis.puzzles.puzzle import Puzzle
from marubatsu.config import SHIPPED
from marubatsu.config.catalog import Catalog
from marubatsu.game import Game
from marubatsu.games.weighted import Weighted

FOLDER = SHIPPED / "puzzles"


def shipped_puzzles(catalog: Catalog, game: Game) -> list[Puzzle]:
    """Those for a game's rules, in whatever mode; none if no file has these rules."""
    if (path := _files().get(rules_key(catalog, game))) is None:
        return []
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[1:])
    return [
        Puzzle(moves, int(plies), tuple(solutions.split()), int(effort))
        for plies, effort, solutions, moves in rows
    ]


def shipped_game(catalog: Catalog, name: str) -> Game:
    """The game of one file, even if a user has given its mode other rules."""
    rules = next(rules for rules, path in _files().items() if path.stem == name)
    return catalog.games.read(json.loads(rules))


def as_text(catalog: Catalog, game: Game, puzzles: Iterable[Puzzle]) -> str:
    """The content of a file."""
    rows = (f"{p.plies}\t{p.effort}\t{' '.join(p.solutions)}\t{p.moves}" for p in puzzles)
    return "\n".join([rules_key(catalog, game), *rows, ""])


def rules_key(catalog: Catalog, game: Game) -> str:
    """Shared by games with the same puzzles. A win by a line does not depend on the weights."""
    spec = catalog.games.describe(game)
    left_out = ("weights", "deal", "head_start") if isinstance(game, Weighted) else ()
    return json.dumps({key: spec[key] for key in sorted(spec) if key not in left_out}, default=str)


@cache
def _files() -> dict[str, Path]:
    return {
        path.read_text(encoding="utf-8").partition("\n")[0]: path for path in FOLDER.glob("*.txt")
    }
