"""A strategy. Try it: marubatsu audit classic busy --plugin examples/busy_cells.py"""

from dataclasses import dataclass

from marubatsu import Decision, Move, Strategy, Turn, register


@register("busy")
@dataclass(frozen=True)
class Busy(Strategy):
    """Plays the cell that lies on the most lines."""

    def exec(self, turn: Turn) -> Decision:
        def lines_through(move: Move) -> int:
            return sum(turn.game.format_move(move) in line for line in turn.game.lines)

        return Decision(max(turn.moves, key=lines_through), reason="the busiest cell")
