"""The board that can be played on: by tap, by drag, or by keyboard."""

from __future__ import annotations

import math

from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.input.gestures import TouchTarget
from marubatsu.app.model.input.move_input import Aim, Mover, Place
from marubatsu.app.ui.board.look import Look
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Point
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import TARGET, Control
from marubatsu.grid import cell_name

_STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
_WHEEL_ZOOM = 1.2  # for each notch
_SMALL_BOARD = 6  # cells across; one no larger has nothing to zoom into


class PlayableBoard(BoardView, Control):
    """Reports each chosen place, and the two ends of a drag, to a `Mover`.

    A cell too small for a finger takes two taps unless `one_tap` is set, or one click.
    A large board zooms.
    """

    name = "board"
    one_tap = False

    def __init__(self, theme: Theme, picture: Picture, mover: Mover) -> None:
        super().__init__(theme, picture)
        self._mover = mover
        self._aim = Aim(cell_name(picture.width // 2, picture.height // 2))
        self._touched: Place | None = None  # where the finger landed, in this very position
        self._slides = False  # whether the latest drag aims, and carries nothing

    @property
    def cursor(self) -> Place:
        """Where the keyboard is."""
        return self._aim.cursor

    @cursor.setter
    def cursor(self, place: Place) -> None:
        self._aim.cursor = place

    def choose(self, place: Place) -> None:
        """As a tap that cannot miss would."""
        self._aim.cursor = place
        self._mover.tap(place)

    def show(self, picture: Picture) -> None:
        if (picture.marks, picture.stacks) != (self.picture.marks, self.picture.stacks):
            self._aim.is_waiting, self._touched, self.pressed = False, None, None
        if self.zoom.factor > 1 and self._hides_news(picture):
            self.zoom.factor = 1
            self.redraw()
        super().show(picture)

    def _hides_news(self, picture: Picture) -> bool:
        """Whether the zoom would hide the end of a game, a move, a hint or where to play."""
        old, look = self.picture, self.geometry
        news = {picture.last, *picture.hints} - {old.last, *old.hints}
        if picture.last != old.last:
            news.update(
                region.cells[len(region.cells) // 2] for region in picture.regions if region.is_open
            )
        is_hidden = any(
            isinstance(cell, str) and not self.box.holds(look.centre(cell)) for cell in news
        )
        return is_hidden or not self.enabled or picture.lines != old.lines

    def draw_pointers(self, look: Look) -> None:
        super().draw_pointers(look)
        if self._shows_cursor:
            box = look.box_of(self._aim.cursor) or look.tile(look.cells[0])
            paint.outline(box, look.ink("ink"), look.radius, self.theme.dp(2.5))

    @property
    def considered(self) -> Place | None:
        return self.pressed or (self._aim.cursor if self._shows_cursor else None)

    @property
    def _shows_cursor(self) -> bool:
        return (self.has_focus and self.enabled) or self._aim.is_waiting

    def targets_at(self, point: Point) -> list[TouchTarget]:
        return [self] if self.box.inset(-self.theme.dp(6)).holds(self.local(point)) else []

    def on_press(self, point: Point | None) -> None:
        if point:
            self._touched = self._place_at(point)
        self.press(self._touched if point and self.enabled else None)

    def on_tap(self, point: Point) -> None:
        if (place := self._touched) is None:
            return
        was_aimed = self._aim.is_waiting
        is_small = isinstance(place, str) and self._has_small_cells
        if self._aim.tap(place, is_small=is_small and not (self.one_tap or self.by_mouse)):
            self._mover.tap(place)
        else:
            self._mover.aim(str(place))
        if self._aim.is_waiting or (was_aimed and self.picture.last != place):
            self.redraw()

    def start_drag(self, start: Point, now: Point) -> bool:
        """A drag pans a zoomed board, and else carries whatever can be lifted."""
        if self.zoom.factor > 1:
            return True
        if (place := self._touched) is not None:
            self._aim.cursor = place
            self._mover.lift(place)
        is_lifted = place is not None and place == self.picture.held
        self._slides = (
            isinstance(place, str) and not is_lifted and self.drawn_geometry.aims_by_sliding
        )
        return is_lifted or self._slides

    def on_drag(self, was: Point, now: Point) -> None:
        if self.zoom.factor > 1:
            self.on_pinch(was, now, 1)
        elif self._slides:
            self.on_press(now)
        elif self.picture.held:
            self.carry(self.local(now))

    def end_drag(self, point: Point | None, velocity: Point) -> None:
        if self.finger:
            self._mover.drop(self._place_at(point))
            self.carry(None)
        elif self._slides and self.zoom.factor == 1:
            place = self.pressed
            self.press(None)
            if place and point:
                self._mover.tap(place)

    def can_pinch(self) -> bool:
        is_large = max(self.picture.width, self.picture.height) > _SMALL_BOARD
        return is_large or self.zoom.factor > 1 or self._has_small_cells

    def on_pinch(self, was: Point, now: Point, factor: float) -> None:
        self.zoom.follow(self.box, self.local(was), self.local(now), factor)
        self.redraw()

    def on_wheel(self, point: Point, across: float, up: float) -> bool:
        if self.can_pinch():
            panned = (point[0] - across * self.theme.dp(TARGET), point[1])
            self.on_pinch(point, panned, _WHEEL_ZOOM**up)
        return self.can_pinch()

    @property
    def _has_small_cells(self) -> bool:
        return self.drawn_geometry.has_small_cells

    def _place_at(self, point: Point | None) -> Place | None:
        return self.drawn_geometry.place_at(self.local(point)) if point else None

    def on_key(self, key: str) -> bool:
        cells = self.geometry.cells
        if key in _STEPS:
            if (place := self._neighbour(_STEPS[key])) is None:
                return False
            self._aim.cursor = place
            self.redraw()
        elif key == "enter":
            self._mover.tap(self._aim.cursor)
        elif key.isdigit() and 1 <= int(key) <= len(cells) <= 9:
            self._mover.tap(cells[int(key) - 1])
        else:
            return False
        return True

    def _neighbour(self, step: Point) -> Place | None:
        """The nearest place in a direction, hands included."""
        places = self.geometry.places()
        here = places.get(self._aim.cursor) or next(iter(places.values()))

        def distance(place: Place) -> float:
            across, up = (a - b for a, b in zip(places[place].centre, here.centre, strict=True))
            ahead, aside = across * step[0] + up * step[1], abs(across * step[1] + up * step[0])
            return ahead + 3 * aside if ahead > aside / 2 + 1 else math.inf

        nearest = min(places, key=distance)
        return None if distance(nearest) == math.inf else nearest
