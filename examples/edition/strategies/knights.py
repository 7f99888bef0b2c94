"""A game and an opponent for the example edition."""

from dataclasses import dataclass

from geometry import steps

import marubatsu as mb


@mb.register("knights")
@dataclass(frozen=True)
class Knights(mb.PlacementGame):
    """A cell is barred if it is a knight's move from the other side, unless all are."""

    width: int = 4
    height: int = 4
    line: int = 3

    def moves(self, state: mb.State) -> list[int]:
        free, marks = list(super().moves(state)), self.marks(state)
        theirs = [self.cell_number(cell) for cell in marks if marks[cell] != self.to_move(state)]
        return [a for a in free if all(steps(self.width, a, b) != [1, 2] for b in theirs)] or free


@mb.register("hermit")
class Hermit(mb.Strategy):
    """Wins if it can, and else plays as far from all marks as it can."""

    def cannot_play(self, game: mb.Game) -> str | None:
        return None if game.placement else "it needs a board of plain marks"

    def exec(self, turn: mb.Turn) -> mb.Decision:
        game = turn.game
        taken = list(map(game.cell_number, game.marks(turn.state)))

        def distance(move: int) -> int:
            return min((sum(steps(game.width, move, cell)) for cell in taken), default=0)

        return mb.Decision(max(game.winning_moves(turn.state) or turn.moves, key=distance))
