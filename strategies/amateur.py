"""A player of five in a row who stays near the stones, and misses what a beginner misses.

The words are gomoku's. With lines of another length, a four is one stone short and a three two.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from marubatsu import Decision, Game, Move, Strategy, Turn, register
from marubatsu.games.mnk import MNK
from marubatsu.grid import DIRECTIONS, cell_place
from marubatsu.strategy import WINS_AT_ONCE
from marubatsu.text import Text

Coordinates = tuple[int, int]  # column and row
Run = tuple[int, bool]  # how many stones, and whether the cell after them is free

_OWN, _OTHER = 8, 3  # how many times more it likes a run for each stone in it


@register("amateur")
@dataclass(frozen=True)
class Amateur(Strategy):
    """Wins, blocks a four, and acts on the open threes that it `sees`. It plans nothing."""

    sees: Literal["fours", "threes", "broken_threes"]

    def cannot_play(self, game: Game) -> str | None:
        return (
            None
            if isinstance(getattr(game, "engine", game), MNK) and not game.misere
            else "it needs an m,n,k board where a line wins"
        )

    def exec(self, turn: Turn) -> Decision:
        game, dice = turn.game, turn.dice
        if wins := game.winning_moves(turn.state):
            return Decision(dice.choice(wins), WINS_AT_ONCE)
        threats = game.winning_moves(game.passed(turn.state))
        if blocks := [move for move in turn.moves if move in threats]:
            return Decision(dice.choice(blocks), Text("Blocks a line"))
        if fours := self._open_fours(turn, turn.side):
            return Decision(dice.choice(fours), Text("Makes a row that is open at both ends"))
        if blocks := self._open_fours(turn, 1 - turn.side):
            return Decision(dice.choice(blocks), Text("Blocks a row that is open at both ends"))
        liking = {move: _liking(turn, move) for move in turn.moves}
        if any(liking.values()):
            return Decision(dice.weighted(liking), Text("Plays next to the stones"))
        central = [move for move in turn.moves if _is_central(game, move)]
        return Decision(dice.choice(central or turn.moves), Text("Starts near the centre"))

    def _open_fours(self, turn: Turn, side: int) -> list[Move]:
        """The cells that would turn a three of `side` into an open four, as far as it sees."""
        if self.sees == "fours":
            return []
        three = len(turn.game.lines[0]) - 2
        return [
            move
            for move in turn.moves
            if any(
                before + after == three
                and starts_free
                and ends_free
                and (self.sees == "broken_threes" or three in (before, after))
                for (before, starts_free), (after, ends_free) in _runs_beside(turn, move, side)
            )
        ]


def _liking(turn: Turn, move: Move) -> int:
    """0 for a cell that touches no stone. Runs count one by one: it sees nothing across a gap."""
    return sum(
        worth**stones
        for side, worth in ((turn.side, _OWN), (1 - turn.side, _OTHER))
        for runs in _runs_beside(turn, move, side)
        for stones, _ in runs
        if stones
    )


def _runs_beside(turn: Turn, move: Move, side: int) -> Iterator[tuple[Run, Run]]:
    """For each direction, the unbroken runs of `side` before and after a cell."""
    place = cell_place(turn.game.format_move(move))
    for across, down in DIRECTIONS:
        yield _run(turn, place, (-across, -down), side), _run(turn, place, (across, down), side)


def _run(turn: Turn, place: Coordinates, step: Coordinates, side: int) -> Run:
    column, row, stones = place[0] + step[0], place[1] + step[1], 0
    while 0 <= column < turn.game.width and 0 <= row < turn.game.height:
        if (owner := turn.board[row][column]) != side:
            return stones, owner is None
        column, row, stones = column + step[0], row + step[1], stones + 1
    return stones, False


def _is_central(game: Game, move: Move) -> bool:
    column, row = cell_place(game.format_move(move))
    return max(abs(column - (game.width - 1) / 2), abs(row - (game.height - 1) / 2)) <= 1
