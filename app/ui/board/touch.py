"""The board that can be played on: by tap, by drag, or by keyboard."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

from kivy.metrics import dp

from marubatsu.app.model.grip import Place
from marubatsu.app.model.picture import Picture
from marubatsu.app.ui import paint
from marubatsu.app.ui.board.stage import Stage
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.look import Look
from marubatsu.app.ui.paint import Point
from marubatsu.app.ui.widgets import TARGET, Control
from marubatsu.grid import cell_name

_STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
_DRAG = 12  # dp that a finger travels before a tap becomes a drag


def _ignore(*_: object) -> None:
    """For a listener that is not given."""


class Board(BoardView, Control):
    """Reports each chosen place to `tap`, and the end of each drag to `drop`.

    A cell too small for a finger takes two taps, of which the first is reported to `aim`.
    Such a board can be zoomed.
    """

    name = "board"

    def __init__(
        self,
        look: Look,
        picture: Picture,
        tap: Callable[[Place], None],
        drop: Callable[[Place | None], None] = _ignore,
        aim: Callable[[str], None] = _ignore,
    ) -> None:
        super().__init__(look, picture)
        self._tap, self._drop, self._aim = tap, drop, aim
        self._cursor: Place = cell_name(picture.width // 2, picture.height // 2)
        self._is_aimed = False
        self._carrier: Any = None  # the touch that may go on to drag what is held
        self._was_held = self._has_panned = False
        self._fingers: dict[Any, Point] = {}  # on a crowded board, where they may pan and pinch

    def show(self, picture: Picture, *, at_once: bool = False) -> None:
        self._is_aimed &= picture.marks == self.picture.marks
        if picture.held is None:
            self._carrier = None
        if self.lens.zoom > 1 and self._hides_news(picture):
            self.lens.zoom = 1
            self.redraw()
        super().show(picture, at_once=at_once)

    def _hides_news(self, picture: Picture) -> bool:
        """Whether the zoom would hide the end of a game, a move, a hint or where to play."""
        old, stage = self.picture, self.stage
        news = {picture.last, *picture.hints} - {old.last, *old.hints}
        if picture.last != old.last:
            news.update(
                region.cells[len(region.cells) // 2] for region in picture.regions if region.is_open
            )
        is_hidden = any(
            isinstance(cell, str) and not self.box.holds(stage.centre(cell)) for cell in news
        )
        return is_hidden or not self.enabled or picture.lines != old.lines

    def draw_pointers(self, stage: Stage) -> None:
        super().draw_pointers(stage)
        if (self.has_focus and self.enabled) or self._is_aimed:
            box = stage.places().get(self._cursor) or stage.tile(stage.cells[0])
            paint.outline(box, self.look["ink"], stage.radius, self.look.dp(2.5))

    def on_touch_down(self, touch: Any) -> bool:
        if not self.box.inset(-self.look.dp(6)).holds(touch.pos):
            return False
        if self._is_crowded:
            if touch.is_mouse_scrolling:
                self._move_lens(
                    [touch.pos], [touch.pos], 1.2 if touch.button == "scrolldown" else 1 / 1.2
                )
            else:  # it may be the start of a pinch, so it counts only when it lifts
                touch.grab(self)
                self._has_panned = bool(self._fingers)
                self._fingers[touch] = touch.pos
            return True
        if touch.is_mouse_scrolling or (place := self.stage.place_at(touch.pos)) is None:
            return False
        if self._carrier:  # a second finger
            return True
        self._cursor, self._was_held = place, place == self.picture.held
        if not self._was_held:  # else the finger may mean to drag it, not to put it back
            self._tap(place)
        if place == self.picture.held:
            self._carrier = touch
            touch.grab(self)
        return True

    def on_touch_move(self, touch: Any) -> None:
        if touch.grab_current is not self:
            return
        is_drag = math.dist(touch.pos, touch.opos) > dp(_DRAG)
        if touch in self._fingers and (is_drag or self._has_panned):
            was, self._has_panned = list(self._fingers.values()), True
            self._fingers[touch] = touch.pos
            self._move_lens(was, list(self._fingers.values()))
        elif touch is self._carrier and (self.finger or is_drag):
            self.carry(touch.pos)

    def on_touch_up(self, touch: Any) -> None:
        if touch.grab_current is not self:
            return
        touch.ungrab(self)
        if self._fingers.pop(touch, None) and not self._has_panned:
            self._tap_small(self.stage.place_at(touch.opos))
        elif touch is self._carrier:
            self._carrier = None
            if self.finger:
                self._drop(self.stage.place_at(touch.pos))
                self.carry(None)
            elif self._was_held:
                self._tap(self._cursor)

    @property
    def _is_crowded(self) -> bool:
        """Whether the cells are too small for a finger, before any zoom."""
        return not self.picture.full_hands and self.stage.pitch / self.lens.zoom < dp(TARGET)

    def _move_lens(self, was: list[Point], now: list[Point], factor: float = 1) -> None:
        self.lens.follow(self.box, was, now, factor)
        self.redraw()

    def _tap_small(self, place: Place | None) -> None:
        if place is not None:
            is_sure = self.stage.pitch >= dp(TARGET) or (self._is_aimed and place == self._cursor)
            self._cursor, self._is_aimed = place, not is_sure
            self._tap(place) if is_sure else self._aim(str(place))
            if not is_sure or self.picture.last != place:
                self.redraw()

    def on_key(self, key: str) -> bool:
        cells = self.stage.cells
        if key in _STEPS:
            if (place := self._neighbour(_STEPS[key])) is None:
                return False
            self._cursor = place
            self.redraw()
        elif key == "enter":
            self._tap(self._cursor)
        elif key.isdigit() and 1 <= int(key) <= len(cells) <= 9:
            self._tap(cells[int(key) - 1])
        else:
            return False
        return True

    def _neighbour(self, step: Point) -> Place | None:
        """The nearest place in a direction, hands included."""
        places = self.stage.places()
        here = places.get(self._cursor) or next(iter(places.values()))

        def distance(place: Place) -> float:
            across, up = (a - b for a, b in zip(places[place].centre, here.centre, strict=True))
            ahead, aside = across * step[0] + up * step[1], abs(across * step[1] + up * step[0])
            return ahead + 3 * aside if ahead > aside / 2 + 1 else math.inf

        nearest = min(places, key=distance)
        return None if distance(nearest) == math.inf else nearest
