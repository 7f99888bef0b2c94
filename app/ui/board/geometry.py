"""Where a picture's cells lie in a box."""

from __future__ import annotations

import math

from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.input.move_input import Place
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, Point, ramp
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import TARGET
from marubatsu.game import Piece, Region
from marubatsu.grid import cell_name, cell_names, cell_place

HAND = 0.72  # the height of a hand, in cells
RIM = 0.6  # the room for coordinates at the edge, in cells
SUMS = 0.5  # and for the running sums above the board
MOST_NAMED = 6  # cells across, up to which each cell has room for its own name
_IN_HAND = 0.7  # pieces wait a little smaller than they play


class BoardGeometry:
    """The board as large as fits. `stretch` makes room, from 0 to 1, for marks beyond its edge."""

    rim: float
    far_rim: float
    roundness = 0.12  # of a cell's corners, in cells
    headroom = 0.0  # cells, for whatever a look draws above the board

    def __init__(self, theme: Theme, picture: Picture, box: Box, stretch: float = 1) -> None:
        self.theme, self.picture, self.box = theme, picture, box
        # Marks that either side may play wait side by side in a tray, below the board.
        self._has_tray = picture.shares_marks and bool(picture.full_hands)
        self._has_hands = bool(picture.full_hands) and not self._has_tray
        self._tray, box = box.cut_bottom(min(theme.dp(TARGET), box.height / 6) * self._has_tray)
        self._room = box
        self.cells = cell_names(picture.width, picture.height)
        places = [(0, 0), (picture.width - 1, picture.height - 1), *map(cell_place, picture.marks)]
        columns, rows = zip(*places, strict=True)
        left, top = -min(columns) * stretch, -min(rows) * stretch
        across = left + picture.width + (max(columns) + 1 - picture.width) * stretch
        down = top + picture.height + (max(rows) + 1 - picture.height) * stretch
        self.rim, self.far_rim = (0, 0) if picture.is_thumbnail else self._rims()
        left, top, across, down = (each + self.rim for each in (left, top, across, down))
        across, down = across + self.far_rim, down + self.far_rim
        above, below = self._margins(picture)
        top, down = top + above, down + above + below
        self.pitch: float = min(box.width / across, box.height / down)  # from one cell to the next
        self.radius = self.pitch * self.roundness
        self._grouped: dict[str, Point] = {}  # a region's cells draw together, to set it apart
        for region in picture.regions:
            middle = paint.between(cell_place(region.cells[0]), cell_place(region.cells[-1]), 0.5)
            self._grouped |= {c: paint.between(cell_place(c), middle, 0.11) for c in region.cells}
        x, y = box.centre
        self._left = x + (left - across / 2) * self.pitch
        self._top = y + (down / 2 - top) * self.pitch

    @classmethod
    def aspect(cls, picture: Picture) -> float:
        """The height that the board would like, for a width of 1."""
        tray = 0.14 if picture.shares_marks and picture.full_hands else 0
        return (picture.height + sum(cls._margins(picture))) / picture.width + tray

    @classmethod
    def _margins(cls, picture: Picture) -> tuple[float, float]:
        """The room above and below the board, in cells."""
        hand = HAND if picture.full_hands and not picture.shares_marks else 0
        headroom = 0 if picture.is_thumbnail or picture.named else cls.headroom
        return hand + headroom + SUMS * bool(picture.sums or picture.badges), hand

    def _rims(self) -> tuple[float, float]:
        """The room, in cells, for coordinates at the top left, and that on the opposite sides."""
        return RIM if self.picture.named and self.picture.width > MOST_NAMED else 0, 0

    def centre(self, cell: str) -> Point:
        """The middle of a cell."""
        column, row = cell_place(cell)
        across, down = self._grouped.get(cell, (column, row))
        return self._left + (across + 0.5) * self.pitch, self._top - (down + 0.5) * self.pitch

    def above(self) -> Box:
        """The strip for the running sums, or for the precautions."""
        return Box(self._left, self._top, self.picture.width * self.pitch, SUMS * self.pitch)

    def around(self, region: Region) -> Box:
        """A region's cells, and a margin."""
        first, last = self.tile(region.cells[0]), self.tile(region.cells[-1])
        box = Box(first.x, last.y, last.x + last.width - first.x, first.y + first.height - last.y)
        return box.inset(-self.pitch * 0.09)

    def tile(self, cell: str) -> Box:
        """A cell, less the gap around it."""
        (x, y), size = self.centre(cell), self.pitch * (0.83 if self._grouped else 0.93)
        return Box(x - size / 2, y - size / 2, size, size)

    def piece_radius(self, piece: Piece) -> float:
        """Each size is plainly larger than the last. A plain mark is as large as any."""
        return self.pitch * (min(0.08 + 0.11 * piece.size, 0.45) if piece.size else 0.4)

    def hand_slots(self) -> list[tuple[Piece, Point, float]]:
        """Each piece's centre and radius while it waits."""
        if not self._has_tray:
            return self._slots_in_hands()
        pieces, size = self.picture.full_hands, self._tray.height
        rooms = self._tray.at_most(1.5 * size * len(pieces)).columns(len(pieces), 0)
        return [
            (piece, room.centre, 0.42 * size) for piece, room in zip(pieces, rooms, strict=True)
        ]

    def _slots_in_hands(self) -> list[tuple[Piece, Point, float]]:
        """The player's hand is the near one."""
        slots, picture = [], self.picture
        width = min((picture.width + 0.9) * self.pitch, self.box.width)
        for side in (0, 1):
            pieces = [piece for piece in picture.full_hands if piece.side == side]
            radii = [self.piece_radius(piece) * _IN_HAND for piece in pieces]
            gap = (width - 2 * sum(radii)) / max(len(pieces), 1)
            rows = picture.height + HAND / 2 if side == picture.player else -HAND / 2
            x, y = self.box.centre[0] - width / 2, self._top - rows * self.pitch
            for piece, radius in zip(pieces, radii, strict=True):
                slots.append((piece, (x + gap / 2 + radius, y), radius))
                x += gap + 2 * radius
        return slots

    def places(self) -> dict[Place, Box]:
        """Everything that can be tapped. Pieces of one size share one place in their hand."""
        places: dict[Place, Box] = {cell: self.tile(cell) for cell in self.cells}
        if self._has_tray:
            reach = self._tray.height / 2
            slots = (each for each in self.hand_slots() if each[0] in self.picture.hands)
            return places | {
                piece: Box(*at, 0, 0).inset(-1.4 * reach, -reach) for piece, at, _ in slots
            }
        short = max(self.theme.dp(TARGET) - self.pitch * HAND, 0)  # made up away from the board
        height = self.pitch * HAND * 0.92 + short
        for piece, (x, y), radius in self.hand_slots():
            if piece in self.picture.hands:
                y += math.copysign(short / 2, y - self.box.centre[1])
                margin = radius + self.pitch * 0.07
                left = places[piece].x if piece in places else x - margin
                places[piece] = Box(left, y - height / 2, x + margin - left, height)
        return places

    def box_of(self, place: Place) -> Box | None:
        """One of `places`."""
        is_cell = isinstance(place, str) and place in self.cells
        return self.tile(str(place)) if is_cell else self.places().get(place)

    def start_of(self, place: Place) -> Point:
        """From where a piece that has left `place` set out."""
        if isinstance(place, str):
            return self.centre(place)
        slots = [centre for piece, centre, _ in self.hand_slots() if piece == place]
        return slots[min(self.picture.hands.count(place), len(slots) - 1)]

    def place_at(self, point: Point) -> Place | None:
        """What is under a finger. The gaps count, so that no tap falls between two cells."""
        column = math.floor((point[0] - self._left) / self.pitch)
        row = math.floor((self._top - point[1]) / self.pitch)
        inside = 0 <= column < self.picture.width and 0 <= row < self.picture.height
        if inside:
            return cell_name(column, row)
        slack = self.theme.dp(6)
        hands = (item for item in self.places().items() if isinstance(item[0], Piece))
        return next((piece for piece, box in hands if box.inset(-1, -slack).holds(point)), None)

    def is_on_rim(self, cell: str) -> bool:
        """Whether a cell is in the top row or the left column."""
        return 0 in cell_place(cell)


_MOST = 4.0


class Zoom:
    """A board's zoom and pan, kept in shares of the box so that they survive a rotation."""

    def __init__(self) -> None:
        self.factor = 1.0
        self._anchor = (0.5, 0.5)  # where the box lies within the enlarged board, from 0 to 1

    def enlarge(self, box: Box) -> Box:
        """The box that the whole board now fills."""
        across, up = box.width * (self.factor - 1), box.height * (self.factor - 1)
        x, y = box.x - across * self._anchor[0], box.y - up * self._anchor[1]
        return Box(x, y, box.width + across, box.height + up)

    def follow(self, box: Box, was: Point, now: Point, factor: float = 1) -> None:
        """Zoom by `factor`, and keep what was under the fingers under them."""
        before, old = self.enlarge(box), self.factor
        self.factor = min(max(old * factor, 1), _MOST)

        def anchor(axis: int) -> float:
            edge = now[axis] - (was[axis] - before[axis]) * self.factor / old
            return ramp(box[axis] - edge, 0, max(box[axis + 2] * (self.factor - 1), 1e-6))

        self._anchor = (anchor(0), anchor(1))
