"""Draws a picture, and animates the way from one picture to the next."""

from __future__ import annotations

import math

from kivy.graphics import Canvas, PopMatrix, PushMatrix, Rotate, Translate

from marubatsu.app.model.palette import TINT, faded, mix
from marubatsu.app.model.picture import Picture
from marubatsu.app.model.wording import number
from marubatsu.app.ui import paint
from marubatsu.app.ui.board.effects import effect_for
from marubatsu.app.ui.board.stage import Stage
from marubatsu.app.ui.look import Look
from marubatsu.app.ui.paint import ease, ramp
from marubatsu.app.ui.widgets import Part, Ticker, now

_PEN = 0.22  # seconds for a mark to draw itself
_STRIKE = 0.35  # and then for the winning line
_SHAKE = 0.3


class BoardView(Part):
    """A board to look at. Only what moves is drawn again each frame."""

    def __init__(self, look: Look, picture: Picture) -> None:
        super().__init__(look)
        self.picture = picture
        self._fresh: set[str] = set()  # marks that are still drawing themselves
        self._changed_at = self._shaken_at = -math.inf
        self._act_at = now()
        self._ticker = Ticker(self._frame)
        self._moving = Canvas()

    @property
    def stage(self) -> Stage:
        """Where the cells are just now."""
        stretch = ease(ramp(self._act_time, 0.05, 0.45)) if self.look.animated else 1
        return Stage(self.look, self.picture, self.box, stretch)

    @property
    def is_moving(self) -> bool:
        """Whether any animation is still running."""
        ends = max(self._changed_at + _PEN + _STRIKE, self._shaken_at + _SHAKE)
        return now() < ends or self._act_time < 1

    def show(self, picture: Picture) -> None:
        """Go to another picture."""
        before, self.picture = self.picture, picture
        if picture == before:
            return
        if picture.act is not before.act:
            self._act_at = now()
        if self.look.animated and (picture.marks, picture.lines) != (before.marks, before.lines):
            self._fresh = {c for c, side in picture.marks.items() if before.marks.get(c) != side}
            self._changed_at = now()
        self.redraw()

    def shake(self) -> None:
        """Say no."""
        if self.look.animated:
            self._shaken_at = now()
            self._ticker.start()

    def draw(self) -> None:
        if not self.is_moving:
            self._fresh = set()
        stage = self._drawn_stage = self.stage
        PushMatrix()
        self._shift, self._tilt = Translate(), Rotate(origin=self.center)
        self._draw_tiles(stage)
        self.draw_pointers(stage)
        self._draw_notes(stage)
        in_motion = {*self._fresh, *(self.picture.act.placed if self.picture.act else ())}
        for cell, side in self.picture.marks.items():
            if cell not in in_motion:
                stage.mark(cell, side)
        for cell, side in self.picture.ghosts.items():
            stage.mark(cell, side, opacity=0.45)
        self.canvas.before.add(self._moving)
        PopMatrix()
        self._draw_motion(stage)
        if self.is_moving:
            self._ticker.start()

    def draw_pointers(self, stage: Stage) -> None:
        """Frame the cells that deserve a look."""
        look, picture = self.look, self.picture
        width = min(look.dp(2), stage.pitch * 0.05)
        for cell in (
            *picture.ghosts,
            *([picture.last] if picture.last and not picture.lines else []),
        ):
            paint.outline(stage.tile(cell), look["accent"], stage.radius, width)

        for cell in picture.hints:
            paint.outline(stage.tile(cell), look["good"], stage.radius, 1.5 * width)
            if cell not in picture.notes:
                x, y = stage.centre(cell)
                at = (x, y - stage.pitch * 0.3 * bool(picture.weights))
                paint.disc(at, stage.pitch * 0.07, look["good"])

    def _draw_notes(self, stage: Stage) -> None:
        for cell in stage.cells if self.picture.named else ():
            if stage.pitch >= self.look.dp(44):
                corner = (
                    stage.tile(cell).cut_top(self.look.dp(18))[0].cut_right(self.look.dp(22))[0]
                )
                paint.write(cell, corner, self.look.dp(10), self.look["dim"])
            elif cell not in (*self.picture.marks, *self.picture.notes) and stage.is_on_rim(cell):
                paint.write(cell, stage.tile(cell), stage.pitch * 0.42, self.look["dim"])
        for cell, (text, tone) in self.picture.notes.items():
            room = stage.tile(cell).inset(stage.pitch * 0.04)
            size = max(stage.pitch * 0.19, min(self.look.dp(12), stage.pitch * 0.42))
            if self.picture.weights:  # keep clear of the cell's own number
                room, size = room.cut_bottom(room.height * 0.32)[0], size * 0.85
            paint.write(self.look.translate(text), room, size, self.look[tone], bold=True)

    @property
    def _act_time(self) -> float:
        return ramp(now() - self._act_at, 0, self.picture.act.seconds) if self.picture.act else 1

    def _frame(self) -> bool:
        if not self.is_placed or not self.get_root_window():
            return False
        stage = self.stage
        if self.is_moving and stage.tile("a1") == self._drawn_stage.tile("a1"):
            self._draw_motion(stage)
        else:
            self.redraw()
        return self.is_moving

    def _draw_tiles(self, stage: Stage) -> None:
        look, picture = self.look, self.picture
        winning = {cell for line in picture.lines for cell in line}
        owners = {**picture.marks}
        for cell in picture.act.placed if picture.act else ():
            owners.pop(cell)
        for cell in stage.cells:
            tile, owner = stage.tile(cell), owners.get(cell)
            ink = look["ink"] if owner is None else stage.colour(owner)
            tinted = owner is not None and (cell in winning or bool(picture.weights))
            paint.fill(tile, mix(look["card"], ink, TINT * tinted), stage.radius)
            if picture.weights:
                text, room = number(picture.weights[cell]), tile.inset(tile.width * 0.08)
                paint.write(text, room, stage.pitch * 0.26, ink, bold=True)

    def _draw_motion(self, stage: Stage) -> None:
        picture, elapsed = self.picture, now() - self._changed_at
        shaken = ramp(now() - self._shaken_at, 0, _SHAKE)
        (across, up), tilt = (6 * math.sin(shaken * 3 * math.tau) * (1 - shaken), 0.0), 0.0
        self._moving.clear()
        with self._moving:
            for cell in self._fresh.difference(picture.act.placed if picture.act else ()):
                stage.mark(cell, picture.marks[cell], share=ease(ramp(elapsed, 0, _PEN)))
            if struck := ease(ramp(elapsed, _PEN, _PEN + _STRIKE)):
                for line in picture.lines:
                    self._strike(stage, line, struck)
            if picture.act:
                effect = effect_for(picture.act, animated=self.look.animated)
                effect.draw(stage, picture.act, self._act_time)
                (across, up), tilt = effect.sway(self._act_time)
        self._shift.xy, self._tilt.angle = (self.look.dp(across), self.look.dp(up)), tilt

    def _strike(self, stage: Stage, line: tuple[str, ...], share: float) -> None:
        first, last = stage.centre(line[0]), stage.centre(line[-1])
        overhang = (0.2 if self.picture.weights else 0.38) / (len(line) - 1)
        start = paint.between(first, last, -overhang)
        end = paint.between(first, last, -overhang + share * (1 + 2 * overhang))
        if self.picture.weights:  # a highlighter, since a thin stroke would read as a minus sign
            paint.stroke([start, end], stage.pitch * 0.36, faded(self.look["ink"], 0.17))
        else:
            paint.stroke([start, end], stage.pitch * 0.036, self.look["ink"])
