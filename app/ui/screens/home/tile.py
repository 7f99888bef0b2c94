"""A game on the shelf, with its variants beneath it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from marubatsu.app.model.display.palette import TINT, faded, mix
from marubatsu.app.model.display.status import Tone
from marubatsu.app.model.home.shelf import YOUR_MOVE, Tile
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.widgets.base import TARGET, Component, Label, Tappable
from marubatsu.app.ui.widgets.charts import LevelBar
from marubatsu.app.ui.widgets.controls import draw_icon
from marubatsu.app.ui.widgets.face import FaceView
from marubatsu.config.character import Face
from marubatsu.config.entries import Mode
from marubatsu.text import Text

_RADIUS, _PADDING = 16, 10  # dp
_WIDE = 205  # dp, from which the words stand beside the picture


class TileView(Component):
    """A tap opens its mode. One variant has a row of its own, and several share one."""

    def __init__(
        self,
        theme: Theme,
        tile: Tile,
        play: Callable[[Mode], object],
        choose: Callable[[Tile], object],
        *,
        is_head: bool = False,
    ) -> None:
        super().__init__(theme)
        self._is_head, self._waits = is_head, any(t.waiting for t in (tile, *tile.variants))
        self._main = self.add((_Head if is_head else _Game)(theme, tile, partial(play, tile.mode)))
        self._variants = None
        if len(tile.variants) == 1:
            [only] = tile.variants
            row = _Variants(theme, only.mode.title, only.about, only.tone, partial(play, only.mode))
            self._variants = self.add(row)
        elif tile.variants:
            title = Text("More of {mode}", mode=tile.mode.title)
            waiting = [each for each in tile.variants if each.waiting]
            about = ", ".join(theme.translate(each.mode.title) for each in waiting or tile.variants)
            about = Text("{mode} · {result}", mode=about, result=YOUR_MOVE) if waiting else about
            row = _Variants(
                theme, title, about, "accent" if waiting else "dim", partial(choose, tile)
            )
            self._variants = self.add(row)

    def height_for(self, width: float) -> float:
        has_row = self._variants and not self._is_one_row(width)
        return self._main.height_for(width) + (self.theme.dp(TARGET + 4) if has_row else 0)

    def lay_out(self, box: Box) -> None:
        if self._variants:
            is_beside = self._is_one_row(box.width)
            row, box = (
                box.cut_right(box.width / 3) if is_beside else box.cut_bottom(self.theme.dp(52))
            )
            self._variants.place(row)
        self._main.place(box)

    def draw(self) -> None:
        theme, radius = self.theme, self.theme.dp(_RADIUS)
        paint.fill(self.box, mix(theme["panel"], theme["cpu"], TINT * self._is_head), radius)
        if self._waits:
            paint.outline(self.box, theme["accent"], radius, theme.dp(2))

    def _is_one_row(self, width: float) -> bool:
        return self._is_head and width > self.theme.dp(520)


class _Part(Tappable):
    """It has no surface of its own until it is pressed."""

    def draw(self) -> None:
        radius = self.theme.dp(_RADIUS)
        if self._is_pressed:
            paint.fill(self.box.inset(self.theme.dp(2)), self.surface("panel"), radius)
        self.draw_focus(radius)

    def stack(self, room: Box, components: Sequence[Component], *, from_top: bool = False) -> None:
        """Place them one under the other, the second giving way."""
        heights = [each.height_for(room.width) + self.theme.dp(3) for each in components]
        heights[0] = min(heights[0], self.theme.dp(30))
        heights[1] -= max(sum(heights) - room.height, 0)
        room = room if from_top else room.at_most(room.width, sum(heights))
        for component, height in zip(components, heights, strict=True):
            strip, room = room.cut_top(height)
            component.place(strip)


class _Game(_Part):
    def __init__(self, theme: Theme, tile: Tile, action: Callable[[], object]) -> None:
        super().__init__(theme, action)
        self.name, self._is_mastered = str(tile.mode.title), tile.is_mastered
        self._picture = self.add(BoardView(theme, tile.picture))
        self._face = tile.face and self.add(FaceView(theme, tile.face))
        self._lines: list[Component] = [
            self.add(Label(theme, tile.mode.title, 17, bold=True)),
            self.add(Label(theme, tile.about, 13, tile.tone)),
        ]
        if tile.levels:
            self._lines.append(self.add(LevelBar(theme, *tile.levels, "good")))

    def height_for(self, width: float) -> float:
        return self.theme.dp(104 if width > self.theme.dp(_WIDE) else 164)

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        room = box.inset(dp(_PADDING))
        if box.width > dp(_WIDE):
            picture, words = room.cut_top(dp(84))[0].cut_left(dp(84), dp(8))
            corner = room.inset(-dp(2)).cut_top(dp(24))[0].cut_right(dp(24))[0]
            words = words.cut_top(dp(22))[1]
        else:
            words, above = room.cut_bottom(dp(60), dp(2))
            picture, beside = above.cut_left(min(above.height, above.width - dp(40)), dp(4))
            corner = beside.cut_top(dp(36))[0].cut_right(dp(36))[0]
        self._picture.place(picture)
        self._star = (corner.centre[0], corner.y - dp(18))
        if box.width > dp(_WIDE):
            self._star = (corner.x - dp(18), corner.centre[1])
        if self._face:
            self._face.place(corner)
        self.stack(words, self._lines, from_top=True)  # level with its neighbours' words

    def draw(self) -> None:
        super().draw()
        if self._is_mastered:
            paint.star(self._star, self.theme.dp(13), self.theme["good"])


class _Head(_Part):
    """The cheater, and its invitation."""

    def __init__(self, theme: Theme, tile: Tile, action: Callable[[], object]) -> None:
        super().__init__(theme, action)
        self.name, mode = str(tile.mode.title), tile.mode
        self._face = self.add(FaceView(theme, tile.face or Face.from_name(mode.name), "innocent"))
        about = Text("{mode} · {result}", mode=mode.title, result=tile.about)
        self._lines = [
            self.add(Label(theme, mode.description, 19, bold=True)),
            self.add(
                Label(theme, mode.title if tile.about is mode.description else about, 13, tile.tone)
            ),
        ]
        words = Text("Continue") if tile.waiting else Text("Try anyway")
        self._call = self.add(Label(theme, words, 15, "on_action", bold=True, align="center"))

    def height_for(self, width: float) -> float:
        return self.theme.dp(116)

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        face, room = box.inset(dp(_PADDING + 2), dp(_PADDING)).cut_left(dp(88), dp(12))
        self._face.place(face)
        call, words = room.cut_bottom(dp(40), dp(4))
        self._call.place(call.cut_left(dp(150))[0])
        self.stack(words, self._lines)

    def draw(self) -> None:
        super().draw()
        paint.fill(self._call.box, self.surface("action"), self._call.height)


class _Variants(_Part):
    def __init__(
        self, theme: Theme, title: str, about: str, tone: Tone, action: Callable[[], object]
    ) -> None:
        super().__init__(theme, action)
        self.name = str(title)
        self._lines = [
            self.add(Label(theme, title, 14, bold=True)),
            self.add(Label(theme, about, 12, tone)),
        ]

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        self._arrow, words = box.inset(dp(_PADDING), dp(2)).cut_right(dp(12))
        self.stack(words, self._lines)

    def draw(self) -> None:
        super().draw()
        theme, box = self.theme, self.box.inset(self.theme.dp(_PADDING))
        if self.height < theme.dp(60):
            paint.fill(box._replace(y=self.top - 1, height=1), faded(theme["dim"], 0.25))
        draw_icon(theme, "next", self._arrow.centre, "dim", 6)
