"""Cell names and straight lines on a rectangular board."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache
from string import ascii_lowercase

DIRECTIONS = ((1, 0), (0, 1), (1, 1), (-1, 1))


@cache
def cell_name(column: int, row: int) -> str:
    """`a1` is the top left. Just beyond the edge lie column `z` (left of `a`) and row 0."""
    return f"{ascii_lowercase[column]}{row + 1}"


@lru_cache(maxsize=1024)
def cell_place(cell: str) -> tuple[int, int]:
    """The column and row of a cell name, counted from 0."""
    column = -1 if cell[0] == "z" else ascii_lowercase.index(cell[0])
    return column, int(cell[1:]) - 1


@cache
def cell_names(width: int, height: int) -> tuple[str, ...]:
    """Every cell, in reading order."""
    return tuple(cell_name(column, row) for row in range(height) for column in range(width))


@cache
def straight_lines(width: int, height: int, length: int) -> tuple[tuple[str, ...], ...]:
    """Every run of `length` cells across, down or diagonally."""
    names = cell_names(width, height)
    return tuple(
        names[row * width + column :: down * width + across][:length]
        for across, down in DIRECTIONS
        for row in range(height - (length - 1) * down)
        for column in range(width)
        if 0 <= column + (length - 1) * across < width
    )


def overhanging_lines(width: int, height: int, length: int) -> Iterator[tuple[str, ...]]:
    """Every run of `length` cells whose last cell, and only that, lies beyond the edge."""

    def inside(column: int, row: int) -> bool:
        return 0 <= column < width and 0 <= row < height

    for column, row in map(cell_place, cell_names(width, height)):
        for across, down in (*DIRECTIONS, *((-x, -y) for x, y in DIRECTIONS)):
            run = [(column + step * across, row + step * down) for step in range(length)]
            if inside(*run[-2]) and not inside(*run[-1]):
                yield tuple(cell_name(*place) for place in run)


def mirror_images(width: int, height: int) -> list[list[int]]:
    """For each flip and turn that keeps the board's shape, the image of each cell's number."""
    across, down = (range(width), range(width)[::-1]), (range(height), range(height)[::-1])
    images = [[y * width + x for y in ys for x in xs] for ys in down for xs in across]
    turned = [[x * width + y for y in ys for x in xs] for ys in down for xs in across]
    return images + turned * (width == height)
