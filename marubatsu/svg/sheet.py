"""Lays exercises out on pages for printing, each with its answers upside down at the foot."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from xml.etree.ElementTree import Element

from marubatsu.game import Game, State
from marubatsu.svg.elements import GREY, INK, add, add_group, add_text, as_text, document
from marubatsu.svg.position import add_mark, draw_position

# Lengths are in millimetres. A page fits both A4 and Letter inside margins of half an inch.
_WIDTH, _HEIGHT = 184, 250
_EDGE = 1  # keeps the outermost strokes whole
_ROOM = _WIDTH - 2 * _EDGE
_GRIDS = ((2, 3), (3, 4), (4, 5))  # columns and rows, the roomiest first
_SMALL, _LINE = 2.7, 3.7  # the size of small print, and the height of a line of it
_CAPTION, _BLANK = 5, 8  # above and below a diagram
_LETTERS, _MOST_LINES = 130, 4  # of the instructions


@dataclass(frozen=True)
class Exercise:
    """A position, what to do in it, and the answer. The `note` goes under the diagram."""

    state: State
    task: str
    answer: str
    note: str = ""


def count_pages(game: Game, exercises: int) -> int:
    """How many pages so many exercises take."""
    columns, rows = _legible_grids(game)[-1]
    return ceil(exercises / (columns * rows))


def draw_sheet(
    game: Game, exercises: Sequence[Exercise], *, title: str, instructions: str, source: str
) -> list[str]:
    """One SVG document for each page, since SVG has no page breaks. `source` is a footnote."""
    total, pages = count_pages(game, len(exercises)), []
    grid = next(g for g in _legible_grids(game) if total * g[0] * g[1] >= len(exercises))
    numbered, each = list(enumerate(exercises, 1)), grid[0] * grid[1]
    for page in range(total):
        root = document(_WIDTH, _HEIGHT, title, unit="mm")
        part = numbered[page * each : (page + 1) * each]
        top = _add_heading(root, title + f" ({page + 1}/{total})" * (total > 1), instructions)
        bottom = _add_answers(root, part, grid, source)
        width, height = _ROOM / grid[0], (bottom - top) / grid[1]
        for at, (number, exercise) in enumerate(part):
            row, column = divmod(at, grid[0])
            box = add_group(root, _EDGE + column * width, top + row * height)
            _add_exercise(box, game, number, exercise, width, height)
        pages.append(as_text(root))
    return pages


def is_black_and_white(game: Game) -> bool:
    """Whether a sheet shows the sides as black and white discs, not as crosses and rings."""
    return game.look == "wood" or bool(game.hand(game.start(), 0))


def _legible_grids(game: Game) -> Sequence[tuple[int, int]]:
    longer = max(game.width, game.grid_height)
    if longer > 7:
        return _GRIDS[:1]
    has_small_print = game.weights or game.hand(game.start(), 0)
    return _GRIDS[:2] if longer > 4 or has_small_print else _GRIDS


def _add_heading(root: Element, title: str, instructions: str) -> float:
    """Returns the height at which it ends."""
    add_text(root, title, _EDGE, 4.5, 5.5, anchor="start", room=110, font_weight="bold")
    add_text(root, "Name", 126, 5, 3.2, anchor="end")
    _add_rule(root, 128, _WIDTH - _EDGE, 6.5)
    lines = textwrap.wrap(instructions, _LETTERS, max_lines=_MOST_LINES, placeholder=" …")
    for at, line in enumerate(lines):
        # Prose is narrower than `text_width` allows for.
        add_text(root, line, _EDGE, 11.5 + at * _LINE, _SMALL, anchor="start", room=1.17 * _ROOM)
    return 12.5 + len(lines) * _LINE


def _add_exercise(
    box: Element, game: Game, number: int, exercise: Exercise, width: float, height: float
) -> None:
    note = _LINE if exercise.note else 0
    size = min(width - 4, height - _CAPTION - _BLANK - note)
    left, side = max((width - max(size, 42)) / 2, 0), game.to_move(exercise.state)
    label = f"{number}."
    add_text(box, label, left, 2.5, 3.6, anchor="start", font_weight="bold")
    x = left + 2.1 * len(label) + 2
    if not game.shares_marks:
        add_mark(box, side, x, 2.5, 1.4, stone=is_black_and_white(game))
    add_text(box, exercise.task, x + 2.6, 2.5, 3, anchor="start", room=1.15 * (width - x - 4))
    add_group(box, (width - size) / 2, _CAPTION, draw_position(game, exercise.state, size))
    y = _CAPTION + size
    if exercise.note:
        add_text(box, exercise.note, width / 2, y + note / 2, _SMALL, room=width - 2)
    _add_rule(box, width / 2 - 12, width / 2 + 15, y + note + _BLANK - 2.5)


def _add_answers(
    root: Element, part: Sequence[tuple[int, Exercise]], grid: tuple[int, int], source: str
) -> float:
    """Under a line to fold or cut along, at one height on every page. Returns that height."""
    columns, rows = grid
    fold = _HEIGHT - (rows + 1) * _LINE - 4
    _add_rule(root, _EDGE, _WIDTH - _EDGE, fold, stroke=INK, stroke_dasharray="2 1.5")
    foot = add(root, "g", transform=f"rotate(180 {_WIDTH / 2:g} {(fold + _HEIGHT) / 2:g})")
    y, width = fold + 2.5, _ROOM / columns
    heading = "Answers: every first move that works (and one way the game may go)"
    add_text(foot, heading, _EDGE, y, _SMALL, anchor="start", font_weight="bold")
    add_text(foot, source, _WIDTH - _EDGE, y, _SMALL, anchor="end", room=_ROOM / 2, fill=GREY)
    for at, (number, exercise) in enumerate(part):
        row, column = divmod(at, columns)
        place = (_EDGE + column * width, y + (row + 1) * _LINE + 0.5)
        add_text(foot, f"{number}. {exercise.answer}", *place, _SMALL, anchor="start", room=width)
    return fold


def _add_rule(parent: Element, left: float, right: float, y: float, **style: str) -> None:
    style = {"stroke": GREY, **style}
    add(parent, "line", x1=left, x2=right, y1=y, y2=y, stroke_width=0.2, **style)
