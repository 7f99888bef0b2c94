"""Kivy's text, drawn by the browser."""

from __future__ import annotations

from functools import cache
from pathlib import PurePath

import page
from kivy.core.image import ImageData
from kivy.core.text import LabelBase

from marubatsu.app.model.display.palette import css


@cache
def _font(file: str, size: int) -> tuple[str, int, int]:
    """The page's name for it, and how far it reaches above and below the baseline."""
    font, ascent, descent = page.font(PurePath(file).stem, size)
    return font, ascent, descent


class PageLabel(LabelBase):
    """Its methods are those that Kivy asks of a text provider."""

    @property
    def _own_font(self) -> tuple[str, int, int]:
        return _font(self.options["font_name_r"], int(self.options["font_size"]))

    def get_extents(self, text: str) -> tuple[int, int]:
        font, ascent, descent = self._own_font
        return page.textWidth(font, text), ascent + descent

    def get_ascent(self) -> int:
        return self._own_font[1]

    def get_descent(self) -> int:
        return -self._own_font[2]

    def _render_begin(self) -> None:
        page.beginText(*self._size)

    def _render_text(self, text: str, x: float, y: float) -> None:
        font, ascent, _ = self._own_font
        page.drawText(font, css(self.options["color"]), text, int(x), int(y) + ascent)

    def _render_end(self) -> ImageData:
        return ImageData(*self._size, "rgba", page.endText().to_bytes())
