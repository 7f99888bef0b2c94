"""Draws the `Picture` of a game in progress as lines of text. Colour only repeats the signs."""

from __future__ import annotations

from rich.text import Text

from marubatsu.app.cli.output import MARKS, size_letter
from marubatsu.app.model.display.picture import Picture
from marubatsu.grid import cell_name, cell_place


def draw(picture: Picture) -> Text:
    """The board with its letters and numbers, widened to any mark beyond the edge."""
    corners = [(0, 0), (picture.width - 1, picture.height - 1)]
    xs, ys = zip(*corners, *map(cell_place, picture.marks), strict=True)
    columns, rows = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
    faces = {(x, y): _face(picture, cell_name(x, y)) for y in rows for x in columns}
    width, margin = max(map(len, faces.values())), len(str(rows[-1] + 1))
    starts = [cell_place(region.cells[0]) for region in picture.regions]
    walls, floors = {x for x, _ in starts} - {0}, {y for _, y in starts} - {0}

    floors |= set(range(0, picture.height, picture.height // picture.layers)) - {0}

    def line(label: object, cells: list[Text], wall: str) -> Text:
        text = Text.assemble((f"{label:>{margin}} ", "dim"))
        for x, cell in zip(columns, cells, strict=True):
            text.append(wall if x in walls else "", "dim")
            text.append(" " * (width - len(cell))).append(cell)
        text.rstrip()
        return text

    lines = [line("", [Text(f"{cell_name(x, 0)[0]} ", "dim") for x in columns], " ")]
    for y in rows:
        if y in floors:
            lines.append(line("", [Text("-" * width, "dim") for _ in columns], "+"))
        lines.append(line(y + 1, [faces[x, y] for x in columns], "|"))
    return Text("\n").join(lines)


def _face(picture: Picture, cell: str) -> Text:
    """A cell's weight and sign: in [ ] on a completed line, and in ( ) for the last move."""
    region = next((each.cells for each in picture.regions if cell in each.cells), (cell,))
    sign = _sign(picture, cell)
    if any(part in region for line in picture.lines for part in line):
        face = Text.assemble("[", sign, "]", style=sign.style)
        face.stylize("reverse")
    elif cell == picture.last:
        face = Text.assemble(("(", "yellow"), sign, (")", "yellow"))
    else:
        face = Text.assemble(" ", sign, "'" if cell in picture.fading else " ")
    # Room for a size, so that the columns stay put as pieces arrive.
    if picture.full_hands and not picture.shares_marks:
        face.pad_left(max(5 - len(face), 0))
    if cell in picture.weights:
        owner = picture.marks.get(cell)
        weight = (f"  {picture.weights[cell]} ", "" if owner is None else MARKS[owner][1])
        return Text.assemble(weight, face)
    return face


def _sign(picture: Picture, cell: str) -> Text:
    region = next((each for each in picture.regions if cell in each.cells), None)
    if region and region.owner is not None:
        sign, style = MARKS[region.owner]
        return Text(sign.upper(), style)
    if stack := picture.stacks.get(cell):
        shown = stack if picture.see_through else stack[-1:]
        pieces = [Text(MARKS[p.side][0] + size_letter(p), MARKS[p.side][1]) for p in shown]
        return Text("<", pieces[-1].style).join(pieces)
    if cell in picture.holes:
        return Text("#", "dim")
    if cell in picture.marks:
        return Text(*MARKS[picture.marks[cell]])
    if region and region.is_open:
        return Text("*", "green")
    x, y = cell_place(cell)
    return Text("." if 0 <= x < picture.width and 0 <= y < picture.height else " ", "dim")
