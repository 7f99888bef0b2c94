"""Draws what does not move: the cells, and whatever is written on them or points at them."""

from __future__ import annotations

from marubatsu.app.model.palette import TINT, faded, mix
from marubatsu.app.model.wording import number
from marubatsu.app.ui import paint
from marubatsu.app.ui.board.stage import Stage

_ROUNDED = 100  # cells; on a larger board round corners are too small to see, and slow


def draw_tiles(stage: Stage) -> None:
    """The cells, with their weights."""
    look, picture = stage.look, stage.picture
    winning = {cell for line in picture.lines for cell in line}
    owners = {**picture.marks}
    for cell in picture.act.placed if picture.act else ():
        owners.pop(cell)
    for region in picture.regions:
        if region.is_open:
            paint.fill(
                stage.around(region),
                mix(look["background"], look["accent"], 0.6),
                1.6 * stage.radius,
            )
    radius = stage.radius if len(stage.cells) <= _ROUNDED else 0
    lit = mix(look["card"], look["accent"], TINT)
    for cell in stage.cells:
        tile, owner = stage.tile(cell), owners.get(cell)
        ink = look["ink"] if owner is None else stage.colour(owner)
        tinted = owner is not None and (cell in winning or bool(picture.weights))
        surface = lit if cell in picture.targets else look["card"]
        paint.fill(tile, mix(surface, ink, TINT) if tinted else surface, radius)
        if picture.weights:
            text, room = number(picture.weights[cell]), tile.inset(tile.width * 0.08)
            paint.write(text, room, stage.pitch * 0.26, ink, bold=True)


def draw_won_regions(stage: Stage) -> None:
    """One large mark over each, through which its own small ones still show."""
    for region in stage.picture.regions:
        if region.owner is not None:
            box, look = stage.around(region), stage.look
            paint.fill(box, faded(look["background"], 0.72))
            colour, circle = stage.colour(region.owner), look.is_circle(region.owner)
            paint.mark(box.centre, box.width * 0.72, colour, circle=circle)


def draw_pointers(stage: Stage) -> None:
    """Frame the cells that deserve a look."""
    look, picture = stage.look, stage.picture
    width = min(look.dp(2), stage.pitch * 0.05)
    for cell in (
        *picture.ghosts,
        *picture.frames,
        *([picture.last] if picture.last and not picture.lines else []),
    ):
        paint.outline(stage.tile(cell), look["accent"], stage.radius, width)

    for cell in picture.targets:
        paint.disc(
            stage.tile(cell).cut_top(stage.pitch * 0.2)[0].cut_left(stage.pitch * 0.2)[0].centre,
            stage.pitch * 0.045,
            look["accent"],
        )
    for cell in (hint for hint in picture.hints if isinstance(hint, str)):
        paint.outline(stage.tile(cell), look["good"], stage.radius, 1.5 * width)
        if cell not in picture.notes and cell not in picture.stacks:
            x, y = stage.centre(cell)
            at = (x, y - stage.pitch * 0.3 * bool(picture.weights))
            paint.disc(at, stage.pitch * 0.07, look["good"])


def draw_notes(stage: Stage) -> None:
    """The cells' names, and the notes on them."""
    is_legible = stage.pitch >= stage.look.dp(28)
    for cell in stage.cells if stage.picture.named else ():
        if stage.pitch >= stage.look.dp(44):
            clear = stage.tile(cell).inset(stage.radius * 0.25)  # of the rounded corner
            corner = clear.cut_top(stage.look.dp(18))[0].cut_right(stage.look.dp(22))[0]
            paint.write(cell, corner, stage.look.dp(10), stage.look["dim"])
        elif (
            stage.is_on_rim(cell)
            and cell not in stage.picture.marks
            and not (is_legible and cell in stage.picture.notes)
        ):
            paint.write(cell, stage.tile(cell), stage.pitch * 0.42, stage.look["dim"])
    for cell, (text, tone) in stage.picture.notes.items():
        if not is_legible:  # until the board is zoomed, only what stands out gets a dot
            if tone != "dim":
                paint.disc(stage.centre(cell), stage.pitch * 0.2, stage.look[tone])
            continue
        room = stage.tile(cell).inset(stage.pitch * 0.04)
        size = max(stage.pitch * 0.19, min(stage.look.dp(12), stage.pitch * 0.42))
        if stage.picture.weights:  # keep clear of the cell's own number
            room, size = room.cut_bottom(room.height * 0.32)[0], size * 0.85
        elif stage.picture.full_hands:
            room, size = room.at_most(room.width * 0.8, size * 1.25), size * 0.9
            paint.fill(room, stage.look["background"], room.height)
        paint.write(stage.look.translate(text), room, size, stage.look[tone], bold=True)
