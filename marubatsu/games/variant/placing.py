"""Where a mark may go."""

from __future__ import annotations

from marubatsu.games.variant.space import Space


class Anywhere:
    """On any free cell."""

    def __init__(self, space: Space) -> None:
        self._cells = space.cells

    def open(self, taken: int) -> int:
        """The cells that can be played, a bit each."""
        return self._cells ^ taken

    def landing(self, taken: int, cell: int) -> int:
        """Where a mark comes to rest that is aimed at `cell`."""
        return cell

    def survives(self, image: list[int]) -> bool:
        """Whether a symmetry of the board is one of this rule too."""
        return True


class Falling(Anywhere):
    """Onto the edge, a hole or a mark: down the rows, or else through the layers."""

    def __init__(self, space: Space) -> None:
        super().__init__(space)
        layers, rows, columns = space.shape
        self.fall, self._count = columns * (rows if layers > 1 else 1), len(space.places)
        self._floor = self._cells & ~(self._cells >> self.fall)

    def open(self, taken: int) -> int:
        return (self._floor | taken >> self.fall) & (self._cells ^ taken)

    def landing(self, taken: int, cell: int) -> int:
        playable = self.open(taken)
        is_free = not taken >> cell & 1
        for each in range(cell, self._count, self.fall) if is_free else range(cell, -1, -self.fall):
            if playable >> each & 1:
                return each
            if not self._cells >> each & 1:
                break
        return cell

    def survives(self, image: list[int]) -> bool:
        above = range(self._count - self.fall)
        return all(image[cell + self.fall] == image[cell] + self.fall for cell in above)
