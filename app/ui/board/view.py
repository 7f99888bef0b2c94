"""Draws a picture, and animates the way from one picture to the next."""

from __future__ import annotations

import math
from operator import attrgetter

from kivy.graphics import Canvas, PopMatrix, PushMatrix, Rotate, Scale, ScissorPop, Translate

from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.input.move_input import Place
from marubatsu.app.ui.board import cells, pieces
from marubatsu.app.ui.board.effects import draw_badges, effect_for
from marubatsu.app.ui.board.geometry import Zoom
from marubatsu.app.ui.board.look import PEN, Arrival, Look
from marubatsu.app.ui.board.looks import look_of
from marubatsu.app.ui.board.shapes import Pose
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Point, ease, ramp
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import Component, Ticker, now
from marubatsu.game import Piece

_STRIKE = 0.35  # seconds for the winning line, once the last mark has arrived
_SHAKE = 0.3
_CONTENTS = attrgetter("marks", "lines", "stacks")  # a change in these is animated


class BoardView(Component):
    """A board to look at. Only what moves is drawn again each frame."""

    def __init__(self, theme: Theme, picture: Picture) -> None:
        super().__init__(theme)
        self.picture = picture
        self._arrival = Arrival()
        self._changed_at = self._shaken_at = -math.inf
        self._animation_at = now()
        self.finger: Point | None = None  # while it drags what is held
        self.pressed: Place | None = None
        self._ticker = Ticker(self._frame)
        self._moving, self._tiles = Canvas(), Canvas()
        self._tiles_content: object = None
        self.zoom = Zoom()

    @property
    def aspect(self) -> float:
        """The height that it would like, for a width of 1."""
        return look_of(self.picture.look).aspect(self.picture)

    @property
    def geometry(self) -> Look:
        """Where the cells are just now."""
        stretch = ease(ramp(self._animation_time, 0.05, 0.45)) if self.theme.animated else 1
        return look_of(self.picture.look)(
            self.theme, self.picture, self.zoom.enlarge(self.box), stretch
        )

    @property
    def is_moving(self) -> bool:
        """Whether any animation is still running."""
        ends = max(self._changed_at + PEN + _STRIKE, self._shaken_at + _SHAKE)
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
            self._arrival = Arrival(_arriving(before, picture), self.finger)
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
            self._arrival = Arrival()
        look = self.drawn_geometry = self.geometry
        if self.zoom.factor > 1:
            paint.clip(self.box)
        PushMatrix()
        self._shift, self._tilt = Translate(), Rotate(origin=self.center)
        self._scale = Scale(origin=self.center)
        cells.draw_open_regions(look)
        self._draw_tiles(look)
        self.draw_pointers(look)
        by_trick = self.picture.animation.arrivals if self.picture.animation else ()
        in_motion = self._arrival._replace(cells={*self._arrival.cells, *by_trick})
        look.draw_at_rest(in_motion, dragging=bool(self.finger))
        pieces.draw_hands(look, dragging=bool(self.finger))
        for cell, side in self.picture.ghosts.items():
            look.mark(cell, side, opacity=0.45)
        cells.draw_won_regions(look)
        self.canvas.before.add(self._moving)
        cells.draw_notes(look)
        cells.draw_sums(look)
        draw_badges(look)
        look.draw_over_marks()
        if look.rim:
            look.draw_coordinates(self.box)
        PopMatrix()
        if self.zoom.factor > 1:
            ScissorPop()
        self._draw_motion(look)
        if self.is_moving:
            self._ticker.start()

    def draw_pointers(self, look: Look) -> None:
        """Frame the cells that the picture points out."""
        cells.draw_pointers(look)

    @property
    def considered(self) -> Place | None:
        """The place on which a move is about to be made."""
        return self.pressed

    @property
    def _animation_time(self) -> float:
        animation = self.picture.animation
        return ramp(now() - self._animation_at, 0, animation.seconds) if animation else 1

    def _frame(self) -> bool:
        if not self.is_placed or not self.get_root_window():
            return False
        drawn = self.drawn_geometry
        is_stretching = self.picture.animation and self.geometry.tile("a1") != drawn.tile("a1")
        if is_stretching or (not self.is_moving and (self.picture.stacks or self.picture.regions)):
            self.redraw()
        else:
            self._draw_motion(self.drawn_geometry)
        return self.is_moving

    def _draw_tiles(self, look: Look) -> None:
        """They are most of the drawing, and most moves leave them as they are."""
        picture = self.picture
        shape = (look.cells, look.tile("a1"), picture.look, picture.is_thumbnail, picture.holes)
        content = (shape, cells.tints(picture), picture.weights, picture.player)
        if content != self._tiles_content:
            self._tiles_content = content
            self._tiles.clear()
            with self._tiles:
                look.draw_board()
        self.canvas.before.add(self._tiles)

    def _draw_motion(self, look: Look) -> None:
        picture, elapsed = self.picture, now() - self._changed_at
        shaken = ramp(now() - self._shaken_at, 0, _SHAKE)
        pose = Pose((6 * math.sin(shaken * 3 * math.tau) * (1 - shaken), 0))
        self._moving.clear()
        with self._moving:
            if self.pressed:
                look.draw_pressed(self.pressed)
            if isinstance(considered := self.considered, str):
                cells.draw_destinations(look, considered)
                look.draw_aim(considered)
            look.draw_arrival(self._arrival, elapsed)
            if self.finger and isinstance(picture.held, str):
                look.draw_carried(picture.held, self.finger)
            elif self.finger and isinstance(picture.held, Piece):
                pieces.draw_lifted(look, picture.held, self.finger)
            if struck := ease(ramp(elapsed, PEN, PEN + _STRIKE)):
                for line in picture.lines:
                    look.draw_line(line, struck)
            if picture.animation:
                effect = effect_for(picture.animation, animated=self.theme.animated)
                effect.draw(look, picture.animation, self._animation_time)
                pose = effect.pose(picture.animation, self._animation_time)
        self._shift.xy, self._tilt.angle = tuple(map(self.theme.dp, pose.shift)), pose.tilt
        self._scale.xyz = (pose.scale, pose.scale, 1)


def _arriving(before: Picture, picture: Picture) -> set[str]:
    """The cells on which something new lands. A trick draws its own marks."""
    if picture.stacks:  # what a piece uncovers was there all along
        return {picture.last} if picture.last and picture.source else set()
    new = {cell for cell, side in picture.marks.items() if before.marks.get(cell) != side}
    return new - set(picture.animation.arrivals if picture.animation else ())
