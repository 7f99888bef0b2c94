"""A whole game. Play it: marubatsu play vanishing --plugin examples/vanishing.py"""

from dataclasses import dataclass

from marubatsu import Game, Outcome, register

# The mover's cells and the other side's, each oldest first, and the side to move.
Marks = tuple[tuple[str, ...], tuple[str, ...], int]

_LINES = "a1 b1 c1, a2 b2 c2, a3 b3 c3, a1 a2 a3, b1 b2 b3, c1 c2 c3, a1 b2 c3, c1 b2 a3"


@register("vanishing")
@dataclass(frozen=True)
class Vanishing(Game):
    """Each side has three marks. Placing a fourth makes its oldest vanish."""

    width = height = 3
    lines = tuple(tuple(line.split()) for line in _LINES.split(","))

    def start(self) -> Marks:
        return (), (), 0

    def moves(self, state: Marks) -> list[str]:
        taken = state[0] + state[1]
        return [] if self.outcome(state) else [cell for cell in self.cells if cell not in taken]

    def play(self, state: Marks, move: str) -> Marks:
        mine, theirs, side = state
        return theirs, (*mine[-2:], move), 1 - side

    def to_move(self, state: Marks) -> int:
        return state[2]

    def outcome(self, state: Marks) -> Outcome | None:
        has_line = set(state[1]) in map(set, self.lines)
        return Outcome(winner=1 - state[2]) if has_line else None

    def owner(self, state: Marks, cell: str) -> int | None:
        mine, theirs, side = state
        return side if cell in mine else 1 - side if cell in theirs else None

    def format_move(self, move: str) -> str:
        return move

    def fading_cells(self, state: Marks) -> list[str]:
        return [cells[0] for cells in state[:2] if len(cells) == 3]
