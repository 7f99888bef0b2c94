"""What every look has to draw. An instance is one picture, laid out in one box."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import NamedTuple

from kivy.metrics import dp

from marubatsu.app.model.display.palette import Colour, faded
from marubatsu.app.model.input.move_input import Place
from marubatsu.app.ui.board.geometry import RIM, BoardGeometry
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, Point, ease, ramp
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import TARGET
from marubatsu.grid import cell_name

PEN = 0.22  # seconds for a mark to arrive


class Arrival(NamedTuple):
    """What is on its way to the board since the last picture."""

    cells: Collection[str] = ()  # whose marks are new
    dropped_at: Point | None = None  # where a finger let go of what it carried


class Look(BoardGeometry, ABC):
    """A subclass draws the board, a mark and a winning line. It may change any of the rest."""

    hint_size = 0.07  # the radius of the dot on a good move, in cells
    aims_by_sliding = False  # whether a finger may slide over the board, and play where it lifts

    @abstractmethod
    def draw_board(self) -> None:
        """The empty board. It is drawn again only when its cells change their colours."""

    @abstractmethod
    def draw_mark(
        self, side: int, centre: Point, radius: float, share: float, opacity: float, degrees: float
    ) -> None:
        """One mark, which has got `share` of the way to being there."""

    @abstractmethod
    def draw_line(self, line: tuple[str, ...], share: float) -> None:
        """The first `share` of a winning line."""

    @classmethod
    def draw_sign(cls, theme: Theme, side: int, centre: Point, size: float, colour: Colour) -> None:
        """A side's mark away from the board, as on a name plate."""
        paint.mark(centre, size, colour, circle=theme.is_circle(side))

    def draw_at_rest(self, arrival: Arrival, *, dragging: bool = False, scale: float = 1) -> None:
        """Every mark that is not still arriving."""
        for cell, side in self.picture.marks.items():
            if cell not in arrival.cells:
                is_faint = cell in self.picture.fading or (dragging and cell == self.picture.held)
                self.mark(cell, side, scale=scale, opacity=0.35 if is_faint else 1)

    def draw_arrival(self, arrival: Arrival, seconds: float) -> None:
        """The marks that are arriving, so long after they set out."""
        for cell in arrival.cells:
            side, source, share = (
                self.picture.marks[cell],
                self.picture.source,
                ease(ramp(seconds, 0, PEN)),
            )
            if cell == self.picture.last and isinstance(source, str):  # it slides there
                at = paint.between(
                    arrival.dropped_at or self.centre(source), self.centre(cell), share
                )
                self.draw_mark(side, at, self.mark_radius(cell), 1, 1, 0)
            else:
                self.mark(
                    cell, side, share=share, opacity=0.35 if cell in self.picture.fading else 1
                )

    def draw_carried(self, cell: str, finger: Point) -> None:
        """What a finger has lifted from a cell."""
        if (side := self.picture.marks.get(cell)) is not None:
            self.draw_mark(side, finger, 1.15 * self.mark_radius(cell), 1, 1, 0)

    def draw_pressed(self, place: Place) -> None:
        """Where a finger rests. A look that aims by sliding shows a cell in `draw_aim` instead."""
        if self.aims_by_sliding and isinstance(place, str):
            return
        if box := self.box_of(place):
            paint.fill(box, faded(self.ink("ink"), 0.18), self.radius)

    def draw_aim(self, cell: str) -> None:
        """What helps to judge a move on the cell under a finger, or under the cursor."""

    @property
    def name_size(self) -> float:
        """Of a cell's name, where that fills the cell."""
        return self.pitch * 0.42

    @property
    def has_room_for_notes(self) -> bool:
        return self.pitch >= self.theme.dp(28)

    @property
    def has_small_cells(self) -> bool:
        """Whether a finger could miss its cell."""
        return not self._has_hands and self.pitch < dp(TARGET)

    def draw_held(self, cell: str, width: float) -> None:
        self.draw_frame(cell, "action", 2 * width)

    def draw_last(self, cell: str, width: float) -> None:
        """Point out the latest move, beneath the marks."""
        self.draw_frame(cell, "accent", width)

    def draw_over_marks(self) -> None:
        """Whatever is written on the marks themselves."""

    def draw_frame(self, cell: str, tone: str, width: float) -> None:
        paint.outline(self.tile(cell), self.ink(tone), self.radius, width)

    def draw_dot(self, cell: str, tone: str) -> None:
        """It stands for a note that would be too small to read."""
        paint.disc(self.centre(cell), self.pitch * 0.2, self.ink(tone))

    def clear_for_note(self, room: Box, size: float) -> tuple[Box, float]:
        """Make a cell ready for a note, and return where and how large to write that."""
        return room, size

    @property
    def ground(self) -> Colour:
        """What lies between the cells."""
        return self.theme["background"]

    def ink(self, token: str) -> Colour:
        """A colour of the theme, as it can be read on this board."""
        return self.theme[token]

    def colour(self, side: int) -> Colour:
        """A side's colour. Marks that are anyone's have neither's."""
        if self.picture.shares_marks:
            return self.theme["ink"]
        return self.theme.side_colour(side, self.picture.player)

    def is_circle(self, side: int) -> bool:
        """Whether a side's mark is drawn as ○."""
        return side == 1 if self.picture.shares_marks else self.theme.is_circle(side)

    def mark_centre(self, cell: str) -> Point:
        return self.centre(cell)

    def mark_radius(self, cell: str) -> float:
        return 0.47 * self.pitch

    def mark(
        self,
        cell: str,
        side: int,
        *,
        share: float = 1,
        opacity: float = 1,
        shift: Point = (0, 0),
        degrees: float = 0,
        scale: float = 1,
    ) -> None:
        """Draw a cell's mark, shifted by so many cells. Tricks move marks and fade them by this."""
        if opacity > 0.01 and scale > 0.01 and share > 0:
            (x, y), radius = self.mark_centre(cell), self.mark_radius(cell) * scale
            centre = (x + shift[0] * self.pitch, y + shift[1] * self.pitch)
            self.draw_mark(side, centre, radius, share, opacity, degrees)

    def draw_coordinates(self, visible: Box) -> None:
        """Letters along the top and numbers down the left, which no zoom takes out of sight."""
        picture, whole, dp = self.picture, self.whole(), self.theme.dp
        depth, size = min(self.pitch * (RIM + 0.1), dp(22)), min(self.pitch * 0.45, dp(13))
        ground = faded(self.ground, 0.9)
        top, left = whole.cut_top(depth)[0], whole.cut_left(depth)[0]
        if top.y > (highest := visible.cut_top(depth)[0].y) + 1:
            paint.fill(top := top._replace(y=highest), ground)
        if left.x < visible.x - 1:
            paint.fill(left := left._replace(x=visible.x), ground)
        for column in range(picture.width):
            cell = cell_name(column, 0)
            room = top._replace(x=self.centre(cell)[0] - depth / 2, width=depth)
            paint.write(cell[0], room, size, self.ink("dim"))
        for row in range(picture.height):
            room = left._replace(y=self.centre(cell_name(0, row))[1] - depth / 2, height=depth)
            paint.write(str(row + 1), room, size, self.ink("dim"))

    def whole(self) -> Box:
        """The board with its rims."""
        picture, pitch, (x, y) = self.picture, self.pitch, self.centre("a1")
        rims = self.rim + self.far_rim
        width, height = (picture.width + rims) * pitch, (picture.height + rims) * pitch
        reach = (0.5 + self.rim) * pitch
        return Box(x - reach, y + reach - height, width, height)
