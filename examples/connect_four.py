"""Connect Four. Play it: marubatsu play connect_four --plugin examples/connect_four.py"""

from dataclasses import dataclass

import marubatsu as mb


@mb.register("connect_four")
@dataclass(frozen=True)
class ConnectFour(mb.PlacementGame):
    """A mark falls to the lowest free cell of its column."""

    width: int = 7
    height: int = 6
    line: int = 4
    look = "discs"

    def moves(self, state: mb.State) -> list[int]:
        free = super().moves(state)
        return [cell for cell in free if cell + self.width not in free]

    def tapped_cell(self, state: mb.State, cell: str) -> str:
        playable = map(self.format_move, self.moves(state))
        return next((each for each in playable if each[0] == cell[0]), cell)

    def why_illegal(self, state: mb.State, text: str) -> str:
        if text not in self.cells:
            return super().why_illegal(state, text)
        lowest = self.tapped_cell(state, text)
        return "That column is full" if lowest == text else f"A mark there falls to {lowest}"

    def lessons(self) -> list[tuple[str, mb.State]]:
        falling = ("Tap a column. Your mark falls to the bottom.", self.start())
        return [falling, *super().lessons()[1:]]
