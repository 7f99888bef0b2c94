"""A board as text, such as `o../.x./..x`, and an order of moves that reaches it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from marubatsu.errors import IllegalMove
from marubatsu.formats.playable import Playable
from marubatsu.formats.refusals import OtherGame, require_size
from marubatsu.text import Text, fold

_OWNERS = dict.fromkeys("x×✕", 0) | dict.fromkeys("o○◯〇", 1) | dict.fromkeys(".-_·・", None)
_PADDING = re.compile(r"[\s|,]")
_MOST_CELLS_TRIED = 2_000_000  # only a game that narrows its moves ever takes a move back


def is_board(text: str) -> bool:
    """Whether `text` is made of a board's signs and nothing else."""
    signs = set(_PADDING.sub("", text.casefold())) - {"/"}
    return bool(signs) and signs <= _OWNERS.keys()


def read_board(game: Playable, text: str) -> dict[str, int]:
    """The owner of each marked cell. Rows end at `/` or a line end, or are all run together."""
    lines = text.casefold().replace("/", "\n").splitlines()
    rows = [row for line in lines if (row := _PADDING.sub("", line))]
    if len(rows) > 1 or len(rows[0]) != len(game.cells):
        for number, row in enumerate(rows, 1):
            if len(row) != len(rows[0]):
                raise IllegalMove(Text("Row {number} is not as long as row 1", number=number))
        require_size(game, len(rows[0]), len(rows))
    owners = zip(game.cells, map(_OWNERS.get, "".join(rows)), strict=False)
    return {cell: side for cell, side in owners if side is not None}


def moves_to(game: Playable, marks: Mapping[str, int]) -> list[str]:
    """Moves that lead to exactly these marks, with no earlier end of the game.

    Marks that make no line can be played in any order. So it is enough to keep back a mark
    without which the game would not be over.
    """
    if not game.placement:
        raise OtherGame(Text("A board does not say enough in this game: give its moves"))
    last_sides = {0, 1}
    if _alternates(game):
        second = sum(marks.values())
        if (first := len(marks) - second) - second not in (0, 1):
            raise IllegalMove(
                Text(
                    "Play cannot reach that board: it has {x} x and {o} o, and x moves first",
                    x=first,
                    o=second,
                )
            )
        last_sides = {(len(marks) - 1) % 2}
    last: set[str] = set()
    if marks and game.outcome(game.arrange(marks, 1 - min(last_sides))):
        last = {cell for cell in marks if marks[cell] in last_sides and _ends(game, marks, cell)}
        if not last:
            raise IllegalMove(
                Text("Play cannot reach that board: the game would have ended sooner")
            )
    return _order(game, marks, last)


def _alternates(game: Playable) -> bool:
    """Whether the sides take single turns, judged by one game."""
    state = game.start()
    for ply in range(len(game.cells)):
        if not (moves := game.moves(state)):
            break
        if game.to_move(state) != ply % 2:
            return False
        state = game.play(state, moves[0])
    return True


def _ends(game: Playable, marks: Mapping[str, int], cell: str) -> bool:
    """Whether the game would still be going on without the mark on `cell`."""
    others = {other: side for other, side in marks.items() if other != cell}
    return not game.outcome(game.arrange(others, marks[cell]))


def _order(game: Playable, marks: Mapping[str, int], last: set[str]) -> list[str]:
    """Play the marks, those in `last` as late as possible, taking moves back at a dead end."""
    cells, seen = set(game.cells), set()

    def cell_of(state: Any, move: Any) -> str:
        if (name := fold(game.format_move(move))) in cells:
            return name
        return min(game.marks(game.play(state, move)).keys() - game.marks(state).keys(), default="")

    def steps(state: Any) -> Iterator[tuple[str, Any]]:
        side = game.to_move(state)
        placed = [(cell_of(state, move), move) for move in game.moves(state)]
        for cell, move in sorted(placed, key=lambda pair: pair[0] in last):
            if marks.get(cell) == side and (after := game.play(state, move)) not in seen:
                seen.add(after)
                yield game.format_move(move), after

    if game.marks(game.start()) == marks:
        return []
    to_place = len(marks) - len(game.marks(game.start()))
    path = [("", steps(game.start()))]
    while path:
        if len(seen) * len(cells) > _MOST_CELLS_TRIED:
            raise IllegalMove(Text("No order of moves was found for that board: give its moves"))
        if (step := next(path[-1][1], None)) is None:
            path.pop()
            continue
        name, state = step
        path.append((name, steps(state)))
        if len(path) > to_place and game.marks(state) == marks:
            return [name for name, _ in path[1:]]
    raise IllegalMove(Text("Play cannot reach that board: no order of moves is legal"))
