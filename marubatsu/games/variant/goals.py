"""What the mark that has just landed brings about."""

from __future__ import annotations

from marubatsu.game import Outcome
from marubatsu.games.variant.space import Space
from marubatsu.text import Text


class Runs:
    """The runs of one length. A set of cells is a number with a bit for each."""

    def __init__(self, space: Space, length: int) -> None:
        self.all = space.runs(length)
        # For each cell: the cells to look at, and those among them that have to be held.
        self._through: list[list[tuple[int, int]]] = [[] for _ in space.places]
        self._tests = {run: (self._looked_at(run), _mask(run)) for run in self.all}
        for run, test in self._tests.items():
            for cell in run:
                self._through[cell].append(test)

    def is_made(self, marks: int, cell: int) -> bool:
        """Whether `marks` have a run through `cell`."""
        for looked_at, run in self._through[cell]:  # noqa: SIM110 (`any` is twice as slow)
            if marks & looked_at == run:
                return True
        return False

    def made_by(self, marks: int) -> list[tuple[int, ...]]:
        return [run for run, (seen, held) in self._tests.items() if marks & seen == held]

    def _looked_at(self, run: tuple[int, ...]) -> int:
        return _mask(run)


class ExactRuns(Runs):
    """A longer run does not count."""

    def _looked_at(self, run: tuple[int, ...]) -> int:
        return _mask(run) | _mask(self.all[run])


class LineWins:
    """The usual goal, from which the others differ."""

    full_board = Outcome(None, "full")
    worth = (1, 1)  # what an unfinished line is worth to each side
    can_backfire = False  # whether a move can lose at once

    def __init__(self, lines: Runs) -> None:
        self.lines = lines

    def winner(self, marks: int, cell: int, side: int) -> int | None:
        """Who has won, now that `side` has added `cell` to these `marks`."""
        return side if self.lines.is_made(marks, cell) else None

    def deciding(self, marks: int) -> list[tuple[int, ...]]:
        """The runs to point out at the end."""
        return self.lines.made_by(marks)

    def outcome(self, winner: int, mover: int) -> Outcome:
        return _WON[winner]


class LineLoses(LineWins):
    worth, can_backfire = (-1, -1), True

    def winner(self, marks: int, cell: int, side: int) -> int | None:
        return 1 - side if self.lines.is_made(marks, cell) else None


class Trapped(LineWins):
    """A shorter run loses, unless the same move wins."""

    can_backfire = True

    def __init__(self, lines: Runs, traps: Runs) -> None:
        super().__init__(lines)
        self._traps = traps

    def winner(self, marks: int, cell: int, side: int) -> int | None:
        if not self._traps.is_made(marks, cell):
            return None  # every line has a shorter run in it
        return side if self.lines.is_made(marks, cell) else 1 - side

    def deciding(self, marks: int) -> list[tuple[int, ...]]:
        return super().deciding(marks) or self._traps.made_by(marks)

    def outcome(self, winner: int, mover: int) -> Outcome:
        return _WON[winner] if winner == mover else Outcome(winner, "trap", _TOO_SHORT)


class Breaker(LineWins):
    """Only the first side wants a line of its own, and the second a full board."""

    full_board = Outcome(1, "full", Text("The board is full, and there is no line"))
    worth = (1, 0)

    def winner(self, marks: int, cell: int, side: int) -> int | None:
        return 0 if side == 0 and self.lines.is_made(marks, cell) else None


class SharedBreaker(Breaker):
    """Any line wins for the first side, whoever makes it."""

    can_backfire = True

    def winner(self, marks: int, cell: int, side: int) -> int | None:
        return 0 if self.lines.is_made(marks, cell) else None


_WON = (Outcome(0), Outcome(1))
_TOO_SHORT = Text("A run that is too short loses")


def _mask(cells: tuple[int, ...]) -> int:
    return sum(1 << cell for cell in cells)
