"""Draws what does not move: the cells, and whatever is written on them or points at them."""

from __future__ import annotations

from marubatsu.app.model.display.palette import TINT, WOOD, faded, mix
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.wording import number
from marubatsu.app.model.input.move_input import Place
from marubatsu.app.ui.board import wood
from marubatsu.app.ui.board.geometry import BoardGeometry
from marubatsu.app.ui.drawing import paint

_ROUNDED = 100  # cells; on a larger board round corners are too small to see, and slow


def draw_open_regions(geometry: BoardGeometry) -> None:
    """A glow beneath those in which the next move may be played."""
    glow = mix(geometry.theme["background"], geometry.theme["accent"], 0.6)
    for region in geometry.picture.regions:
        if region.is_open:
            paint.fill(geometry.around(region), glow, 1.6 * geometry.radius)


def tints(picture: Picture) -> tuple[dict[str, int], set[Place]]:
    """The cells that take on a side's colour, and those that are lit."""
    winning = {cell for line in picture.lines for cell in line}
    arriving = picture.animation.arrivals if picture.animation else {}
    owners = {
        cell: side
        for cell, side in picture.marks.items()
        if (picture.weights or cell in winning) and cell not in arriving
    }
    return owners, {*picture.targets, *picture.lit}


def draw_tiles(geometry: BoardGeometry) -> None:
    """The cells, with their weights."""
    theme, picture = geometry.theme, geometry.picture
    if picture.stones:
        wood.draw_board(geometry)
        return
    radius = geometry.radius if len(geometry.cells) <= _ROUNDED else 0
    is_short = all(0 <= weight < 10 for weight in picture.weights.values())
    owners, lit = tints(picture)
    for cell in geometry.cells:
        tile, ink, surface = geometry.tile(cell), theme["ink"], theme["card"]
        if cell in lit:
            surface = mix(surface, theme["accent"], TINT)
        if cell in owners:
            ink = geometry.colour(owners[cell])
            surface = mix(surface, ink, TINT)
        paint.fill(tile, surface, radius)
        if picture.weights:
            text, room = number(picture.weights[cell]), tile.inset(tile.width * 0.08)
            paint.write(text, room, geometry.pitch * (0.42 if is_short else 0.26), ink, bold=True)


def draw_won_regions(geometry: BoardGeometry) -> None:
    """One large mark over each, through which its own small ones still show."""
    for region in geometry.picture.regions:
        if region.owner is not None:
            box, theme = geometry.around(region), geometry.theme
            paint.fill(box, faded(theme["background"], 0.72))
            colour, circle = geometry.colour(region.owner), theme.is_circle(region.owner)
            paint.mark(box.centre, box.width * 0.72, colour, circle=circle)


def draw_pointers(geometry: BoardGeometry) -> None:
    """Frame the cells that the picture points out."""
    theme, picture = geometry.theme, geometry.picture
    width = min(theme.dp(2), geometry.pitch * 0.05)
    last = [picture.last] if picture.last and not (picture.lines or picture.stones) else []
    lit = [place for place in picture.lit if isinstance(place, str)]
    if lit and picture.last not in lit:
        last = []  # its frame would pass for one of theirs
    for cell in (*picture.ghosts, *picture.frames, *last):
        draw_frame(geometry, cell, "accent", width)
    for cell in lit:
        draw_frame(geometry, cell, "accent", 1.5 * width)
    if isinstance(picture.held, str) and picture.held not in picture.stacks:  # a plain mark
        draw_frame(geometry, picture.held, "action", 2 * width)

    for cell in picture.targets:
        corner = geometry.tile(cell).cut_top(geometry.pitch * 0.2)[0].cut_left(geometry.pitch * 0.2)
        paint.disc(corner[0].centre, geometry.pitch * 0.045, theme["accent"])
    for cell in (hint for hint in picture.hints if isinstance(hint, str)):
        draw_frame(geometry, cell, "good", 1.5 * width)
        if cell not in picture.notes and cell not in picture.stacks:
            x, y = geometry.centre(cell)
            at = (x, y - geometry.pitch * 0.3 if picture.weights else y)
            paint.disc(at, geometry.pitch * (0.2 if picture.stones else 0.07), geometry.ink("good"))


def draw_frame(geometry: BoardGeometry, cell: str, tone: str, width: float) -> None:
    """A frame on a cell. On a wooden board it is a ring, wide enough to show around a stone."""
    if geometry.picture.stones:
        radius = geometry.pitch * (0.55 if cell in geometry.picture.marks else 0.38)
        paint.ring(geometry.centre(cell), radius, 1.3 * width, geometry.ink(tone))
    else:
        paint.outline(geometry.tile(cell), geometry.ink(tone), geometry.radius, width)


def draw_destinations(geometry: BoardGeometry, cell: str) -> None:
    """Frame the regions to which a move on `cell` would send the opponent."""
    theme = geometry.theme
    for region in geometry.picture.destinations.get(cell, ()):
        box, radius = geometry.around(region).inset(-geometry.pitch * 0.05), 2 * geometry.radius
        paint.fill(box, faded(theme["ink"], 0.12), radius)
        paint.outline(box, theme["ink"], radius, theme.dp(2.5))


def draw_sums(geometry: BoardGeometry) -> None:
    """Each side's mark and points, the player's on the left."""
    picture = geometry.picture
    if (sums := picture.sums) and not (picture.badges or picture.lines):  # a line outweighs them
        strip, player = geometry.above(), picture.player
        for side, half in zip(
            (player, 1 - player), strip.columns(2, strip.height * 0.4), strict=True
        ):
            sign, figure = (half.cut_left if side == player else half.cut_right)(strip.height)
            colour = geometry.colour(side)
            paint.mark(sign.centre, strip.height * 0.42, colour, circle=geometry.is_circle(side))
            paint.write(number(sums[side]), figure, strip.height * 0.8, colour, bold=True)
        paint.write(":", strip, strip.height * 0.7, geometry.theme["dim"], bold=True)


def draw_notes(geometry: BoardGeometry) -> None:
    """The cells' names, and the notes on them."""
    theme, picture = geometry.theme, geometry.picture
    is_legible = geometry.pitch >= theme.dp(28)
    for cell in geometry.cells if picture.named and not geometry.rim else ():
        if geometry.pitch >= theme.dp(44):
            clear = geometry.tile(cell).inset(geometry.radius * 0.25)  # of the rounded corner
            corner = clear.cut_top(theme.dp(18))[0].cut_right(theme.dp(22))[0]
            paint.write(cell, corner, theme.dp(10), theme["dim"])
        elif (
            geometry.is_on_rim(cell)
            and cell not in picture.marks
            and not (is_legible and cell in picture.notes)
        ):
            paint.write(cell, geometry.tile(cell), geometry.pitch * 0.42, theme["dim"])
    for cell, (text, tone) in picture.notes.items():
        if not is_legible:  # until the board is zoomed, only what stands out gets a dot
            if tone != "dim" and picture.stones:  # a dark dot would pass for a stone
                with paint.moved(geometry.centre(cell), 45):
                    diamond = paint.Box(0, 0, 0, 0).inset(-geometry.pitch * 0.17)
                    paint.fill(diamond, geometry.ink("cpu" if tone == "ink" else tone))
            elif tone != "dim":
                paint.disc(geometry.centre(cell), geometry.pitch * 0.2, geometry.ink(tone))
            continue
        room = geometry.tile(cell).inset(geometry.pitch * 0.04)
        size = max(geometry.pitch * 0.19, min(theme.dp(12), geometry.pitch * 0.42))
        if picture.weights:  # keep clear of the cell's own number
            room, size = room.cut_bottom(room.height * 0.32)[0], size * 0.85
        elif picture.full_hands:
            room, size = room.at_most(room.width * 0.8, size * 1.25), size * 0.9
            paint.fill(room, theme["background"], room.height)
        elif picture.stones:  # the lines would strike it through
            paint.fill(room.at_most(room.width, size * 1.2), WOOD)
        paint.write(theme.translate(text), room, size, geometry.ink(tone), bold=True)
