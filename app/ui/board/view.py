"""Draws a picture, and animates the way from one picture to the next."""

from __future__ import annotations

import math
from operator import attrgetter

from kivy.graphics import Canvas, PopMatrix, PushMatrix, Rotate, Scale, ScissorPop, Translate

from marubatsu.app.model.display.palette import faded
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.input.move_input import Place
from marubatsu.app.ui.board import cells, pieces, wood
from marubatsu.app.ui.board.effects import draw_badges, effect_for
from marubatsu.app.ui.board.geometry import HAND, SUMS, BoardGeometry, Zoom
from marubatsu.app.ui.board.shapes import Pose
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Point, ease, ramp
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import Component, Ticker, now
from marubatsu.game import Piece

_PEN = 0.22  # seconds for a mark to draw itself
_STRIKE = 0.35  # and then for the winning line
_FLIGHT = 0.45  # for a piece to travel
_SHAKE = 0.3
_CONTENTS = attrgetter("marks", "lines", "stacks")  # a change in these is animated


class BoardView(Component):
    """A board to look at. Only what moves is drawn again each frame."""

    def __init__(self, theme: Theme, picture: Picture) -> None:
        super().__init__(theme)
        self.picture = picture
        self._fresh: set[str] = set()  # marks that are still drawing themselves
        self._changed_at = self._shaken_at = -math.inf
        self._animation_at = now()
        self.finger: Point | None = None  # while it drags what is held
        self._dropped_at: Point | None = None
        self.pressed: Place | None = None
        self._is_landing = False
        self._ticker = Ticker(self._frame)
        self._moving, self._tiles = Canvas(), Canvas()
        self._tiles_look: object = None
        self.zoom = Zoom()

    @property
    def aspect(self) -> float:
        """The height that it would like, for a width of 1."""
        picture = self.picture
        hands = 2 * HAND if picture.full_hands else 0
        return (
            picture.height + hands + SUMS * bool(picture.sums or picture.badges)
        ) / picture.width

    @property
    def geometry(self) -> BoardGeometry:
        """Where the cells are just now."""
        stretch = ease(ramp(self._animation_time, 0.05, 0.45)) if self.theme.animated else 1
        return BoardGeometry(self.theme, self.picture, self.zoom.enlarge(self.box), stretch)

    @property
    def is_moving(self) -> bool:
        """Whether any animation is still running."""
        ends = max(self._changed_at + _PEN + _STRIKE, self._shaken_at + _SHAKE)
        return now() < ends or self._animation_time < 1

    def height_for(self, width: float) -> float:
        return width * self.aspect

    def show(self, picture: Picture) -> None:
        """Go to another picture."""
        before, self.picture = self.picture, picture
        if picture == before:
            return
        if picture.animation is not before.animation:
            self._animation_at = now()
        has_changed = _CONTENTS(picture) != _CONTENTS(before)
        if self.theme.animated and has_changed:
            self._is_landing = bool(picture.stacks and picture.source)
            self._dropped_at = self.finger
            self._fresh = {c for c, side in picture.marks.items() if before.marks.get(c) != side}
            self._changed_at = now()
        if picture.held is None:
            self.finger = None
        self.redraw()

    def carry(self, finger: Point | None) -> None:
        """Draw what is held under a finger, or with None back in its place."""
        was_carried, self.finger = bool(self.finger), finger
        if was_carried and finger:
            self._draw_motion(self.drawn_geometry)
        else:
            self.redraw()

    def press(self, place: Place | None) -> None:
        """Show that a finger rests on `place`, or with None that none does."""
        self.pressed = place
        self._draw_motion(self.drawn_geometry)

    def shake(self) -> None:
        """Shake the board, to show that a move is refused."""
        if self.theme.animated:
            self._shaken_at = now()
            self._ticker.start()

    def draw(self) -> None:
        if not self.is_moving:
            self._fresh, self._is_landing = set(), False
        geometry = self.drawn_geometry = self.geometry
        if self.zoom.factor > 1:
            paint.clip(self.box)
        PushMatrix()
        self._shift, self._tilt = Translate(), Rotate(origin=self.center)
        self._scale = Scale(origin=self.center)
        cells.draw_open_regions(geometry)
        self._draw_tiles(geometry)
        self.draw_pointers(geometry)
        in_motion = self._fresh.union(self._placed_by_trick)
        for cell, side in self.picture.marks.items():
            if cell not in in_motion and cell not in self.picture.stacks:
                geometry.mark(cell, side)
        pieces.draw_at_rest(geometry, landing=self._is_landing, dragging=bool(self.finger))
        for cell, side in self.picture.ghosts.items():
            geometry.mark(cell, side, opacity=0.45)
        cells.draw_won_regions(geometry)
        self.canvas.before.add(self._moving)
        cells.draw_notes(geometry)
        cells.draw_sums(geometry)
        draw_badges(geometry)
        if self.picture.stones and not self.picture.animation:
            wood.draw_on_stones(geometry)
        if geometry.rim:
            wood.draw_coordinates(geometry, self.box)
        PopMatrix()
        if self.zoom.factor > 1:
            ScissorPop()
        self._draw_motion(geometry)
        if self.is_moving:
            self._ticker.start()

    def draw_pointers(self, geometry: BoardGeometry) -> None:
        """Frame the cells that the picture points out."""
        cells.draw_pointers(geometry)

    @property
    def considered(self) -> Place | None:
        """The place on which a move is about to be made."""
        return self.pressed

    @property
    def _placed_by_trick(self) -> tuple[str, ...]:
        return tuple(self.picture.animation.arrivals) if self.picture.animation else ()

    @property
    def _animation_time(self) -> float:
        animation = self.picture.animation
        return ramp(now() - self._animation_at, 0, animation.seconds) if animation else 1

    def _frame(self) -> bool:
        if not self.is_placed or not self.get_root_window():
            return False
        drawn = self.drawn_geometry
        is_stretching = self.picture.animation and self.geometry.tile("a1") != drawn.tile("a1")
        if is_stretching or (not self.is_moving and (self._is_landing or self.picture.regions)):
            self.redraw()
        else:
            self._draw_motion(self.drawn_geometry)
        return self.is_moving

    def _draw_tiles(self, geometry: BoardGeometry) -> None:
        """They are most of the drawing, and most moves leave them as they are."""
        picture = self.picture
        shape = (geometry.cells, geometry.tile("a1"), picture.stones, picture.is_thumbnail)
        if (
            look := (shape, cells.tints(picture), picture.weights, picture.player)
        ) != self._tiles_look:
            self._tiles_look = look
            self._tiles.clear()
            with self._tiles:
                cells.draw_tiles(geometry)
        self.canvas.before.add(self._tiles)

    def _draw_motion(self, geometry: BoardGeometry) -> None:
        picture, elapsed = self.picture, now() - self._changed_at
        shaken = ramp(now() - self._shaken_at, 0, _SHAKE)
        pose = Pose((6 * math.sin(shaken * 3 * math.tau) * (1 - shaken), 0))
        self._moving.clear()
        with self._moving:
            if self.pressed and (box := geometry.box_of(self.pressed)):
                paint.fill(box, faded(geometry.ink("ink"), 0.18), geometry.radius)
            if isinstance(considered := self.considered, str):
                cells.draw_destinations(geometry, considered)
            for cell in self._fresh.difference(self._placed_by_trick, picture.stacks):
                geometry.mark(cell, picture.marks[cell], share=ease(ramp(elapsed, 0, _PEN)))
            if self._is_landing and picture.source:
                start = self._dropped_at or geometry.start_of(picture.source)
                seconds = _PEN / 2 if self._dropped_at else _FLIGHT
                pieces.draw_in_flight(geometry, start, ease(ramp(elapsed, 0, seconds)))
            if self.finger and picture.held:
                self._draw_carried(geometry, picture.held, self.finger)
            if struck := ease(ramp(elapsed, _PEN, _PEN + _STRIKE)):
                for line in picture.lines:
                    self._strike(geometry, line, struck)
            if picture.animation:
                effect = effect_for(picture.animation, animated=self.theme.animated)
                effect.draw(geometry, picture.animation, self._animation_time)
                pose = effect.pose(picture.animation, self._animation_time)
        self._shift.xy, self._tilt.angle = tuple(map(self.theme.dp, pose.shift)), pose.tilt
        self._scale.xyz = (pose.scale, pose.scale, 1)

    def _draw_carried(self, geometry: BoardGeometry, held: Place, finger: Point) -> None:
        picture = self.picture
        if isinstance(held, Piece):
            pieces.draw_lifted(geometry, held, finger)
        elif held in picture.stacks:
            pieces.draw_lifted(geometry, picture.stacks[held][-1], finger)

    def _strike(self, geometry: BoardGeometry, line: tuple[str, ...], share: float) -> None:
        if self.picture.stones:
            wood.draw_winning_line(geometry, line, share)
            return
        first, last = geometry.centre(line[0]), geometry.centre(line[-1])
        overhang = (0.2 if self.picture.weights else 0.38) / (len(line) - 1)
        start = paint.between(first, last, -overhang)
        end = paint.between(first, last, -overhang + share * (1 + 2 * overhang))
        if self.picture.weights:  # a highlighter, since a thin stroke would read as a minus sign
            paint.stroke([start, end], geometry.pitch * 0.36, faded(self.theme["ink"], 0.17))
        else:
            paint.stroke(
                [start, end],
                max(geometry.pitch * 0.036, min(self.theme.dp(3), geometry.pitch * 0.14)),
                self.theme["ink"],
            )
