"""Turns text into textures: the right font, good line breaks, and a size that fits.

Text is never read as markup.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from kivy.core.text import Label as CoreLabel
from kivy.core.text import LabelBase
from kivy.core.text.markup import MarkupLabel
from kivy.metrics import Metrics
from kivy.utils import escape_markup

from marubatsu.app import ASSETS
from marubatsu.app.model.display.plain_text import plain_text
from marubatsu.app.model.display.wrap import wrap

JAPANESE = "BIZ UDPGothic"
LabelBase.register(
    JAPANESE,
    str(ASSETS / "fonts" / "BIZUDPGothic-Regular.ttf"),
    fn_bold=str(ASSETS / "fonts" / "BIZUDPGothic-Bold.ttf"),
)

_BOTH = "both"  # stands for the font of a text that needs Roboto and the Japanese one
_BEYOND_ROBOTO = re.compile("([^\x00-\u052f\u1e00-\u203a\u203c-\u20bf−∞≈≤≥]+)")
# The rarer Latin letters, Cyrillic, currency signs, and Greek beyond its plain alphabet.
_NEEDS_ROBOTO = re.compile("(?![Α-Ωα-ρσ-ω])[\u0180-\u052f\u1e00-\u1fff\u2070-\u20bf]")
_SMALLEST = 0.7  # text shrinks to this share of its usual size before any of it is cut
_LONGEST = 2000  # characters; more could not be read, and would overflow a texture


@dataclass(frozen=True)
class Block:
    """Text laid out."""

    label: Any  # kept, because it refills its texture when a phone loses the graphics context
    is_cut: bool


def font_for(text: str) -> str:
    """The one font that has all the letters of `text`, if there is one. Kivy has no fallback."""
    if not _BEYOND_ROBOTO.search(text):
        return "Roboto"
    return _BOTH if _NEEDS_ROBOTO.search(text) else JAPANESE


def runs(text: str) -> list[tuple[str, str]]:
    """The stretches of a text that needs both fonts, each with its font."""
    parts = enumerate(_BEYOND_ROBOTO.split(text))
    return [(part, JAPANESE if number % 2 else "Roboto") for number, part in parts if part]


@lru_cache(maxsize=200)
def block(text: str, size: float, room: tuple[float, float], *, bold: bool, align: str) -> Block:
    """`text` wrapped to fit `room`: shrunk if it must be, and at worst ending in "…"."""
    text = _shown(text)
    font, (width, height) = font_for(text), room
    spacing = 1.3 if font == JAPANESE else 1.05
    for percent in range(100, round(100 * _SMALLEST / max(Metrics.fontscale, 1)) - 1, -6):
        pixels = round(size * percent / 100)
        extents = _extents(font, pixels, bold)
        lines = wrap(text, width, _width_by(extents))
        line_height = extents("Ag")[1]
        most = max(int((height - line_height) / (line_height * spacing)) + 1, 1)
        breaks_a_word = font == "Roboto" and len(" ".join(lines).split()) > len(text.split())
        if len(lines) <= most and line_height <= height + 1 and not breaks_a_word:
            break
    is_cut = len(lines) > most or line_height > height + 1
    if len(lines) > most:
        lines = [*lines[: most - 1], lines[most - 1][:-2] + "…"]
    spacing = spacing if len(lines) > 1 else 1
    return Block(_label("\n".join(lines), font, pixels, bold, align, spacing), is_cut)


def one_line(text: str, size: float, width: float, *, bold: bool) -> Any:
    """The texture of a short text, shrunk to `width` if need be."""
    text = _shown(text)
    font, pixels = font_for(text), max(round(size), 4)
    if (natural := _extents(font, pixels, bold)(text)[0]) > width:
        pixels = max(int(pixels * width / natural), 4)
    return _label(text, font, pixels, bold, "center", 1).texture


def _shown(text: str) -> str:
    return plain_text(text[:_LONGEST]).replace("\t", " ")[:_LONGEST]


def _width_by(extents: Callable[[str], tuple[int, int]]) -> Callable[[str], float]:
    return lambda text: extents(text)[0]


@lru_cache(maxsize=64)
def _extents(font: str, pixels: int, bold: bool) -> Callable[[str], tuple[int, int]]:
    if font == _BOTH:

        def of_runs(text: str) -> tuple[int, int]:
            sizes = [_extents(name, pixels, bold)(part) for part, name in runs(text)]
            return sum(width for width, _ in sizes), max((high for _, high in sizes), default=0)

        return of_runs
    label = CoreLabel(font_name=font, font_size=pixels, bold=bold)
    label.resolve_font_name()
    return lru_cache(maxsize=512)(label.get_extents)


@lru_cache(maxsize=400)
def _label(text: str, font: str, pixels: int, bold: bool, align: str, spacing: float) -> Any:
    style = {"font_size": pixels, "bold": bold, "halign": align, "line_height": spacing}
    if font == _BOTH:
        tagged = (f"[font={name}]{escape_markup(part)}[/font]" for part, name in runs(text))
        label = MarkupLabel(text="".join(tagged), **style)
    else:
        label = CoreLabel(text=text, font_name=font, **style)
    label.refresh()
    return label
