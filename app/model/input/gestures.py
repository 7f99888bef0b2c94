"""Turns touches into taps, drags, flings and pinches, by the rules of Android and iOS."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]

SLOP = 10  # dp that a finger may stray from where it landed, and still tap
DOUBLE_TAP = 0.3  # seconds
NOTICE = 0.45  # seconds that it takes to see that one button has replaced another
_ECHO_SLOP = 2  # dp; no two fingers land this close together
_SLOWEST_FLING, _FASTEST_FLING = 50, 8000  # dp a second
_FLING_SECONDS = 0.1  # only the end of a drag counts towards its speed
_GLIDE_SECONDS = 0.325  # in which a glide loses all but 1/e of its speed


class TouchTarget:
    """Something under a finger. It overrides the gestures that it answers."""

    by_mouse = False  # whether what last pressed it was one
    replaced_at = -math.inf  # when it took the place of something else, if it did

    def stop_gliding(self) -> bool:
        """Come to rest, and say whether it was still moving from a fling."""
        return False

    def on_press(self, point: Point | None) -> None:
        """A finger has landed here and may tap; or, with None, no longer may."""

    def on_tap(self, point: Point) -> None:
        """The finger that landed here has lifted."""

    def start_drag(self, start: Point, now: Point) -> bool:
        """Whether it takes this drag. If not, whatever it lies in is asked."""
        return False

    def on_drag(self, was: Point, now: Point) -> None:
        """The dragging finger has moved."""

    def end_drag(self, point: Point | None, velocity: Point) -> None:
        """The finger has lifted, with a velocity if it flung. With None, the drag is called off."""

    def can_pinch(self) -> bool:
        """Whether two fingers zoom it."""
        return False

    def on_pinch(self, was: Point, now: Point, factor: float) -> None:
        """The middle of the fingers has moved, and their distance has grown by `factor`."""

    def on_wheel(self, point: Point, across: float, up: float) -> bool:
        """Whether it made use of a notch of the mouse wheel."""
        return False


@dataclass
class _Gesture:
    """From the first finger down to the last one up."""

    finger: Hashable
    start: Point
    targets: Sequence[TouchTarget]
    trail: deque[tuple[float, Point]]  # the first finger's latest places, with their times
    pressed: TouchTarget | None = None
    dragged: TouchTarget | None = None
    pinched: TouchTarget | None = None
    has_strayed: bool = False


class GestureRecogniser:
    """Takes the touches of one window. Points are in pixels, `dp` to each dp; times in seconds."""

    def __init__(self, dp: float = 1) -> None:
        self._dp = dp
        self._fingers: dict[Hashable, Point] = {}
        self._gesture = _Gesture(None, (0, 0), (), deque())
        self._ignores_until = -math.inf

    def down(
        self, finger: Hashable, point: Point, time: float, targets: Sequence[TouchTarget]
    ) -> None:
        """A finger lands on `targets`: the innermost first, then whatever that lies in."""
        if any(math.dist(point, at) < _ECHO_SLOP * self._dp for at in self._fingers.values()):
            return  # another app's window may deliver one touch both as a finger and as a mouse
        if self._is_only_holding_the_phone(time):
            self._fingers.clear()
        is_first, self._fingers[finger] = not self._fingers, point
        if not is_first:
            self._add_finger()
            return
        if time < self._ignores_until or any(time < t.replaced_at + NOTICE for t in targets):
            targets = ()
        self._gesture = gesture = _Gesture(finger, point, targets, deque([(time, point)], 32))
        was_gliding = [target.stop_gliding() for target in targets]
        if targets and not any(was_gliding):
            gesture.pressed = targets[0]
            gesture.pressed.on_press(point)

    def move(self, finger: Hashable, point: Point, time: float) -> None:
        """A finger moves."""
        if self._fingers.get(finger, point) == point:
            return
        gesture, before = self._gesture, dict(self._fingers)
        self._fingers[finger] = point
        if gesture.pinched:
            was, now = list(before.values())[:2], list(self._fingers.values())[:2]
            factor = _spread(now) / _spread(was)
            gesture.pinched.on_pinch(_middle(was), _middle(now), factor)
        elif finger == gesture.finger:
            gesture.trail.append((time, point))
            if not gesture.has_strayed and math.dist(point, gesture.start) > SLOP * self._dp:
                self._stray(point)
            if gesture.dragged:
                gesture.dragged.on_drag(before[finger], point)

    def up(self, finger: Hashable, point: Point, time: float) -> None:
        """A finger lifts."""
        self.move(finger, point, time)
        gesture = self._gesture
        if self._fingers.pop(finger, None) is None or finger != gesture.finger:
            return
        if tapped := self._release_press():
            tapped.on_tap(gesture.start)
        self._end_drag(point, self._fling(point, time))

    def cancel(self) -> None:
        """Call off whatever the fingers that are down have begun, and forget them."""
        self._fingers.clear()
        self._release_press()
        self._end_drag(None)

    def screen_changed(self, time: float) -> None:
        """Like `cancel`, and the second half of a double tap does not reach the new screen."""
        self.cancel()
        self._ignores_until = time + DOUBLE_TAP

    def _is_only_holding_the_phone(self, time: float) -> bool:
        """Whether the one finger that is down has been resting for a while where nothing is."""
        gesture = self._gesture
        is_alone = list(self._fingers) == [gesture.finger]
        return is_alone and not gesture.targets and time - gesture.trail[-1][0] > DOUBLE_TAP

    def _add_finger(self) -> None:
        """A second finger ends a tap. It starts a pinch, or else leaves a drag as it is."""
        gesture = self._gesture
        self._release_press()
        gesture.has_strayed = True
        gesture.pinched = next((each for each in gesture.targets if each.can_pinch()), None)
        if gesture.pinched:
            self._end_drag(None)

    def _stray(self, point: Point) -> None:
        gesture = self._gesture
        self._release_press()
        gesture.has_strayed = True
        takers = (each for each in gesture.targets if each.start_drag(gesture.start, point))
        gesture.dragged = next(takers, None)

    def _release_press(self) -> TouchTarget | None:
        pressed, self._gesture.pressed = self._gesture.pressed, None
        if pressed:
            pressed.on_press(None)
        return pressed

    def _end_drag(self, point: Point | None, velocity: Point = (0, 0)) -> None:
        dragged, self._gesture.dragged = self._gesture.dragged, None
        if dragged:
            dragged.end_drag(point, velocity)

    def _fling(self, end: Point, time: float) -> Point:
        """The velocity with which the first finger lifted; none if it had slowed or stopped."""
        *trail, (last_moved, _) = self._gesture.trail
        earlier = [each for each in trail if each[0] < time]
        if not earlier or time - last_moved > _FLING_SECONDS:
            return 0, 0
        # A slow phone reports a finger so seldom that no earlier place may be recent.
        since, start = next((e for e in earlier if time - e[0] <= _FLING_SECONDS), earlier[-1])
        speed = math.dist(start, end) / (time - since) / self._dp
        if speed < _SLOWEST_FLING:
            return 0, 0
        scale = min(_FASTEST_FLING / speed, 1) / (time - since)
        return (end[0] - start[0]) * scale, (end[1] - start[1]) * scale


def glide(speed: float, seconds: float) -> tuple[float, float]:
    """How far something flung at `speed` slides in so many seconds, and the speed that is left."""
    left = speed * math.exp(-seconds / _GLIDE_SECONDS)
    return (speed - left) * _GLIDE_SECONDS, left


def _middle(points: Sequence[Point]) -> Point:
    return (points[0][0] + points[-1][0]) / 2, (points[0][1] + points[-1][1]) / 2


def _spread(points: Sequence[Point]) -> float:
    return max(math.dist(points[0], points[-1]), 1)
