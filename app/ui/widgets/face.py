"""An opponent's face, drawn from a few parts on a square from -1 to 1."""

from __future__ import annotations

import math

from kivy.graphics import Scale

from marubatsu.app.model.display.palette import FACE_COLOURS, FACE_INK, FACE_WHITE, Colour, faded
from marubatsu.app.model.display.status import Mood
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, Point
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import Component, Ticker, now
from marubatsu.config.character import Face

_REACTION = 0.9  # seconds for which it moves after a change of mood; then it rests
_EYES = (-0.36, 0.36)
_EYE_LEVEL, _MOUTH_LEVEL = 0.12, -0.42
_MOUTHS = {"thinking": "flat", "gloating": "grin", "wincing": "wavy", "sad": "frown"}
_GAZES = {"thinking": (0.08, 0.09), "innocent": (-0.08, 0.09)}


class FaceView(Component):
    """It blinks and stirs when its mood changes, and otherwise keeps still."""

    redraws_itself = True

    def __init__(self, theme: Theme, face: Face, mood: Mood = "calm") -> None:
        super().__init__(theme)
        self.face, self.mood = face, mood
        self._changed_at = -math.inf
        self._ticker = Ticker(self._frame)

    def show(self, face: Face, mood: Mood) -> None:
        """Change to another face or mood."""
        if (face, mood) != (self.face, self.mood):
            self.face, self.mood = face, mood
            if self.theme.animated:
                self._changed_at = now()
                self._ticker.start()
            self.redraw()

    def draw(self) -> None:
        time = paint.ramp(now() - self._changed_at, 0, _REACTION)
        draw_face(self.face, self.box, self.mood, time)

    def _frame(self) -> bool:
        self.redraw()
        return now() - self._changed_at < _REACTION and bool(self.get_root_window())


def draw_face(face: Face, box: Box, mood: Mood = "calm", time: float = 1) -> None:
    """As large as fits. `time` runs from 0 to 1 while it reacts to its mood."""
    pen, (x, y) = _Pen(min(box.width, box.height) / 2), box.centre
    swing = math.sin(2 * math.tau * time) * (1 - time)
    hop = 0.16 * abs(swing) if mood == "gloating" else 0
    tilt = {"wincing": 9 * swing, "sad": 4 * swing, "thinking": 3 * swing}.get(mood, 0)
    with paint.moved((x, y + hop * pen.unit), tilt):
        if face.extra in ("antenna", "halo", "hat"):  # make room above the head
            Scale(0.84, 0.84, 1, origin=(0, -pen.unit))
        pen.box((0, 0), 1, 1, 0.6, FACE_COLOURS[face.colour])
        _draw_eyes(pen, face, mood, is_blinking=0.55 < time < 0.7)
        _draw_mouth(pen, "small" if mood == "innocent" else _MOUTHS.get(mood, face.mouth))
        _draw_extra(pen, face)


class _Pen:
    """Draws in units of half a face."""

    def __init__(self, unit: float) -> None:
        self.unit = unit

    def dot(self, at: Point, radius: float, colour: Colour = FACE_INK) -> None:
        paint.disc((at[0] * self.unit, at[1] * self.unit), radius * self.unit, colour)

    def ring(self, at: Point, radius: float) -> None:
        unit = self.unit
        paint.ring((at[0] * unit, at[1] * unit), radius * unit, 0.06 * unit, FACE_INK)

    def line(self, *points: Point, width: float = 0.09, colour: Colour = FACE_INK) -> None:
        scaled = [(x * self.unit, y * self.unit) for x, y in points]
        (paint.curve if len(points) > 3 else paint.stroke)(scaled, width * self.unit, colour)
        if len(points) > 3:
            for end in (points[0], points[-1]):
                self.dot(end, width / 2, colour)

    def arc(self, at: Point, reach: float, sag: float, width: float = 0.09) -> None:
        """A curve that hangs `sag` below its two ends."""
        steps = [step / 6 for step in range(-6, 7)]
        self.line(*((at[0] + reach * t, at[1] + sag * (t * t - 0.5)) for t in steps), width=width)

    def box(self, at: Point, across: float, up: float, radius: float, colour: Colour) -> None:
        sides = (at[0] - across, at[1] - up, 2 * across, 2 * up)
        paint.fill(Box(*(side * self.unit for side in sides)), colour, radius * self.unit)


def _draw_eyes(pen: _Pen, face: Face, mood: Mood, *, is_blinking: bool) -> None:
    y, (across, up) = _EYE_LEVEL, _GAZES.get(mood, (0, 0))
    for x in _EYES:
        inwards, pupil = -math.copysign(0.11, x), (x + across, y + up)
        if face.eyes == "shades":
            pen.box((x, y), 0.3, 0.19, 0.12, FACE_INK)
        elif mood == "wincing":
            pen.line((x - inwards, y + 0.11), (x + inwards, y), (x - inwards, y - 0.11))
        elif mood == "gloating":
            pen.arc((x, y), 0.15, -0.15)
        elif is_blinking or mood == "sad" or (face.eyes == "closed" and mood == "calm"):
            pen.arc((x, y), 0.16, 0.12)
        elif face.eyes == "wide" or mood == "innocent":
            pen.dot((x, y), 0.23, FACE_WHITE)
            pen.dot(pupil, 0.11)
        elif face.eyes in ("drowsy", "closed"):
            pen.dot((x + across, y - 0.05), 0.11)
            pen.line((x - 0.17, y + 0.04), (x + 0.17, y + 0.04))
        elif face.eyes == "square":
            pen.box(pupil, 0.1, 0.15, 0.03, FACE_INK)
        else:
            pen.dot(pupil, 0.11)
        if face.eyes == "glasses" or (face.eyes == "monocle" and x > 0):
            pen.ring((x, y), 0.29)
    if face.eyes in ("glasses", "shades"):
        pen.line((-0.08, y + 0.06), (0.08, y + 0.06), width=0.06)
    if face.eyes == "monocle":
        pen.line((0.62, y - 0.14), (0.72, -0.6), width=0.035)


def _draw_mouth(pen: _Pen, mouth: str) -> None:
    y = _MOUTH_LEVEL
    if mouth == "small":
        pen.dot((0, y), 0.11)
    elif mouth == "flat":
        pen.line((-0.24, y), (0.24, y))
    elif mouth == "smirk":
        pen.line(*((0.1 * n, y - 0.04 + 0.006 * (n + 2) ** 2) for n in range(-2, 4)))
    elif mouth == "wavy":
        pen.line(*((0.03 * n, y + 0.045 * math.sin(0.75 * n)) for n in range(-10, 11)), width=0.07)
    elif mouth == "grin":
        pen.box((0, y - 0.02), 0.34, 0.17, 0.17, FACE_INK)
        pen.box((0, y + 0.05), 0.25, 0.055, 0.05, FACE_WHITE)
    else:
        pen.arc((0, y), 0.3, -0.16 if mouth == "frown" else 0.18)


def _draw_extra(pen: _Pen, face: Face) -> None:
    for way in (-1, 1):
        if face.extra == "cheeks":
            pen.dot((0.64 * way, -0.24), 0.14, faded(FACE_COLOURS["red"], 0.55))
        elif face.extra == "freckles":
            for x, y in ((0.52, -0.2), (0.68, -0.17), (0.62, -0.31)):
                pen.dot((x * way, y), 0.032)
        elif face.extra == "brows":
            pen.line((0.18 * way, 0.48), (0.56 * way, 0.58))
        elif face.extra == "moustache":
            pen.arc((0.21 * way, -0.2), 0.19, 0.1, width=0.13)
    if face.extra == "antenna":
        pen.line((0, 0.98), (0, 1.2), colour=FACE_COLOURS[face.colour])
        pen.dot((0, 1.24), 0.13, FACE_COLOURS["red"])
    elif face.extra == "halo":
        turns = [math.tau * step / 24 for step in range(25)]
        oval = [(0.55 * math.cos(turn), 1.21 + 0.11 * math.sin(turn)) for turn in turns]
        pen.line(*oval, colour=FACE_COLOURS["yellow"])
    elif face.extra == "hat":
        pen.box((0, 1.1), 0.48, 0.28, 0.08, _HAT)
        pen.box((0, 0.85), 0.85, 0.07, 0.07, _HAT)


_HAT: Colour = (0.33, 0.35, 0.43, 1)
