"""Cheating as data, so that the referee can check, record and replay it."""

from __future__ import annotations

import re
from dataclasses import dataclass

from marubatsu.errors import IllegalMove, MarubatsuError
from marubatsu.game import Game, State
from marubatsu.grid import overhanging_lines
from marubatsu.text import Text, fold

LAST_STAND = "small_print"  # the one trick that may follow the end of a game, and cannot be stopped
_NOTATION = re.compile(r"(\w+):((?:-[a-z][0-9]+)*)((?:\+[a-z][0-9]+)*)((?:~[a-z][0-9]+)*)")


@dataclass(frozen=True)
class Trick:
    """Marks that vanish, then marks that appear: the cheater's `places`, the other side's `gives`.

    One of `places` may lie just beyond the edge, if it completes a line there. As text a trick is
    `wind:-a1-b2`, `steal:-c1+c1` or `nudge:-b2~b1`.
    """

    name: str
    removes: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    gives: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", fold(self.name))
        if not re.fullmatch(r"\w+", self.name):
            raise MarubatsuError(
                f"a trick's name has letters, digits and _ only, not '{self.name}'"
            )
        for key in ("removes", "places", "gives"):
            cells = getattr(self, key)
            cells = tuple(map(fold, [cells] if isinstance(cells, str) else cells))
            if not all(re.fullmatch("[a-z][0-9]+", cell) for cell in cells):
                raise MarubatsuError(f"a trick's {key} must be cell names, not {cells}")
            object.__setattr__(self, key, cells)

    def __str__(self) -> str:
        removed = "".join(f"-{cell}" for cell in self.removes)
        placed = "".join(f"+{cell}" for cell in self.places)
        given = "".join(f"~{cell}" for cell in self.gives)
        return f"{self.name}:{removed}{placed}{given}"

    @classmethod
    def parse(cls, text: str) -> Trick:
        """Parse a trick from its notation."""
        found = _NOTATION.fullmatch(fold(text))
        if not found:
            raise IllegalMove(Text("'{text}' is not a trick", text=text))
        name, *lists = found.groups()
        return cls(name, *(tuple(re.findall(r"\w+", cells)) for cells in lists))

    def apply(self, game: Game, state: State) -> State:
        """The board after this trick, with the cheater still to move."""
        if not game.placement:
            raise IllegalMove(Text("Tricks cannot be played in this game"))
        side, marks = game.to_move(state), game.marks(state)
        for cell in self.removes:
            if marks.pop(cell, None) is None:
                raise IllegalMove(Text("There is no mark on {cell} to remove", cell=cell))
        for cell in self.places:
            if cell in marks:
                raise IllegalMove(Text("That cell is taken"))
            if cell in game.cells:
                marks[cell] = side
        for cell in self.gives:
            if cell in marks:
                raise IllegalMove(Text("That cell is taken"))
            if cell not in game.cells:
                raise IllegalMove(Text("A mark on {cell} would be off the board", cell=cell))
            marks[cell] = 1 - side
        return game.arrange(marks, side)


def lines_beyond(game: Game, state: State) -> list[tuple[str, ...]]:
    """The lines that the side to move could finish with one mark beyond the edge, that one last."""
    side, marks = game.to_move(state), game.marks(state)
    return [
        line
        for line in overhanging_lines(game.width, game.height, len(game.lines[0]))
        if all(marks.get(cell) == side for cell in line[:-1])
    ]
