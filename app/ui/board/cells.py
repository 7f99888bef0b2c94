"""Draws what is the same in every look: whatever is written on the cells or points at them."""

from __future__ import annotations

from marubatsu.app.model.display.palette import faded, mix
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.wording import number
from marubatsu.app.model.input.move_input import Place
from marubatsu.app.ui.board.look import Look
from marubatsu.app.ui.drawing import paint


def draw_open_regions(look: Look) -> None:
    """A glow beneath those in which the next move may be played."""
    glow = mix(look.theme["background"], look.theme["accent"], 0.6)
    for region in look.picture.regions:
        if region.is_open:
            paint.fill(look.around(region), glow, 1.6 * look.radius)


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


def draw_won_regions(look: Look) -> None:
    """One large mark over each, through which its own small ones still show."""
    for region in look.picture.regions:
        if region.owner is not None:
            box, theme = look.around(region), look.theme
            paint.fill(box, faded(theme["background"], 0.72))
            colour, circle = look.colour(region.owner), theme.is_circle(region.owner)
            paint.mark(box.centre, box.width * 0.72, colour, circle=circle)


def draw_pointers(look: Look) -> None:
    """Frame the cells that the picture points out."""
    theme, picture = look.theme, look.picture
    width = min(theme.dp(2), look.pitch * 0.05)
    lit = [place for place in picture.lit if isinstance(place, str)]
    # Beside lit cells, a frame on the last move would pass for one of theirs.
    if picture.last and not picture.lines and (not lit or picture.last in lit):
        look.draw_last(picture.last, width)
    for cell in (*picture.ghosts, *picture.frames):
        look.draw_frame(cell, "accent", width)
    for cell in lit:
        look.draw_frame(cell, "accent", 1.5 * width)
    if isinstance(picture.held, str):
        look.draw_held(picture.held, width)
    for cell in picture.targets:
        corner = look.tile(cell).cut_top(look.pitch * 0.2)[0].cut_left(look.pitch * 0.2)
        paint.disc(corner[0].centre, look.pitch * 0.045, theme["accent"])
    for cell in (hint for hint in picture.hints if isinstance(hint, str)):
        look.draw_frame(cell, "good", 1.5 * width)
        if cell not in picture.notes and cell not in picture.stacks:
            x, y = look.centre(cell)
            at = (x, y - look.pitch * 0.3 if picture.weights else y)
            paint.disc(at, look.pitch * look.hint_size, look.ink("good"))


def draw_destinations(look: Look, cell: str) -> None:
    """Frame the regions to which a move on `cell` would send the opponent."""
    theme = look.theme
    for region in look.picture.destinations.get(cell, ()):
        box, radius = look.around(region).inset(-look.pitch * 0.05), 2 * look.radius
        paint.fill(box, faded(theme["ink"], 0.12), radius)
        paint.outline(box, theme["ink"], radius, theme.dp(2.5))


def draw_sums(look: Look) -> None:
    """Each side's mark and points, the player's on the left."""
    picture = look.picture
    if (sums := picture.sums) and not (picture.badges or picture.lines):  # a line outweighs them
        strip, player = look.above(), picture.player
        for side, half in zip(
            (player, 1 - player), strip.columns(2, strip.height * 0.4), strict=True
        ):
            sign, figure = (half.cut_left if side == player else half.cut_right)(strip.height)
            colour = look.colour(side)
            paint.mark(sign.centre, strip.height * 0.42, colour, circle=look.is_circle(side))
            paint.write(number(sums[side]), figure, strip.height * 0.8, colour, bold=True)
        paint.write(":", strip, strip.height * 0.7, look.theme["dim"], bold=True)


def draw_notes(look: Look) -> None:
    """The cells' names, and the notes on them."""
    theme, picture = look.theme, look.picture
    is_legible, notes = look.has_room_for_notes, picture.notes
    if is_legible and look.pitch < theme.dp(28):  # so many bare signs would drown the figures
        notes = {cell: note for cell, note in notes.items() if note[0] != "≈"}
    for cell in look.cells if picture.named and not look.rim else ():
        if look.pitch >= theme.dp(44):
            clear = look.tile(cell).inset(look.radius * 0.25)  # of the rounded corner
            corner = clear.cut_top(theme.dp(18))[0].cut_right(theme.dp(22))[0]
            paint.write(cell, corner, theme.dp(10), theme["dim"])
        elif (
            look.is_on_rim(cell)
            and cell not in picture.marks
            and not (is_legible and cell in notes)
        ):
            paint.write(cell, look.tile(cell), look.name_size, theme["dim"])
    for cell, (text, tone) in notes.items():
        if not is_legible:  # until the board is zoomed, only what stands out gets a dot
            if tone != "dim":
                look.draw_dot(cell, tone)
            continue
        room = look.tile(cell).inset(look.pitch * 0.04)
        size = max(look.pitch * 0.19, min(theme.dp(12), look.pitch * 0.42))
        room, size = look.clear_for_note(room, size)
        paint.write(theme.translate(text), room, size, look.ink(tone), bold=True)
