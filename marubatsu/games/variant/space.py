"""The board and its lines. Cells are numbered in reading order, from the top layer down."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, permutations, product

Place = tuple[int, ...]  # the layer, the row and the column


@dataclass(frozen=True)
class Space:
    """`shape` is the number of layers, rows and columns."""

    shape: Place
    wraps: bool = False
    has_diagonals: bool = True
    holes: frozenset[int] = frozenset()

    @cached_property
    def places(self) -> list[Place]:
        return list(product(*map(range, self.shape)))

    @cached_property
    def cells(self) -> int:
        """Those that can be taken, a bit each."""
        return sum(1 << cell for cell in range(len(self.places)) if cell not in self.holes)

    def beside(self, step: Place) -> list[int | None]:
        """For each cell, the cell or hole one step away, or None beyond the edge."""
        axes = (
            [(at + by) % size if self.wraps else at + by for at in range(size)]
            for by, size in zip(step, self.shape, strict=True)
        )
        return list(map(self._numbers.get, product(*axes)))

    def runs(self, length: int) -> dict[tuple[int, ...], tuple[int, ...]]:
        """Every run of so many cells, with the cells that would make it longer."""
        distinct = {frozenset(run): (run, ends) for run, ends in [*self._runs(length)][::-1]}
        return dict(reversed(distinct.values()))

    def neighbours(self, length: int) -> list[int]:
        """For each cell, those that are next to it on some run of this length, a bit each."""
        found = [0] * len(self.places)
        for run, _ in self._runs(length):
            for a, b in pairwise(run):
                found[a] |= 1 << b
                found[b] |= 1 << a
        return found

    def has_run(self, length: int) -> bool:
        return any(self._runs(length))

    def _runs(self, length: int) -> Iterator[tuple[tuple[int, ...], tuple[int, ...]]]:
        for step in self._directions():
            after, before = self.beside(step), self.beside(tuple(-by for by in step))
            for first in range(len(self.places)):
                run = [first]
                while len(run) < length and (cell := after[run[-1]]) is not None:
                    run.append(cell)
                if len(set(run)) == length and self.holes.isdisjoint(run):
                    ends = (before[first], after[run[-1]])
                    yield tuple(run), tuple(cell for cell in ends if cell is not None)

    def symmetries(self) -> Iterator[list[int]]:
        """Each cell's image under every turn and flip that keeps the shape and the holes."""
        seen = set[tuple[int, ...]]()
        for axes, flips in product(permutations(range(3)), product((False, True), repeat=3)):
            if tuple(self.shape[axis] for axis in axes) == self.shape:
                image = tuple(
                    self._numbers[
                        tuple(self.shape[a] - 1 - place[a] if flips[a] else place[a] for a in axes)
                    ]
                    for place in self.places
                )
                if image not in seen and {image[hole] for hole in self.holes} == self.holes:
                    seen.add(image)
                    yield list(image)

    def _directions(self) -> Iterator[Place]:
        """One of each opposite pair: four on a flat board, and 13 with layers."""
        for step in product(*((0, 1, -1) if size > 1 else (0,) for size in self.shape)):
            if step > (0, 0, 0) and (self.has_diagonals or sum(map(abs, step)) == 1):
                yield step

    @cached_property
    def _numbers(self) -> dict[Place, int]:
        return {place: number for number, place in enumerate(self.places)}
