"""The colours of the two themes. Every ink has a contrast of 4.5:1 or more on every surface."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

Colour: TypeAlias = tuple[float, float, float, float]

TINT = 0.11  # how much of its owner's colour a cell takes on; more would cost contrast

_THEMES = {
    # token: (dark, light)
    "background": ("14161c", "f6f4ee"),
    "panel": ("1b1e27", "ffffff"),
    "card": ("232732", "e7e4db"),
    "ink": ("f2f0ea", "1b1e27"),
    "dim": ("a3a9b8", "565c6b"),
    "player": ("ff6f61", "a82216"),
    "cpu": ("5ab0ff", "0c549e"),
    "accent": ("ffd166", "7d5600"),
    "good": ("6fdc9c", "146c3c"),
    "action": ("ffd166", "ffc845"),  # the main button, which keeps its yellow in daylight
    "on_action": ("14161c", "14161c"),
}


def palette(theme: str) -> dict[str, Colour]:
    """The colour of each token."""
    return {token: _colour(codes[theme == "light"]) for token, codes in _THEMES.items()}


def mix(base: Colour, tint: Colour, share: float) -> Colour:
    """`base` with a share of `tint` stirred in."""
    red, green, blue, alpha = (a + (b - a) * share for a, b in zip(base, tint, strict=True))
    return red, green, blue, alpha


def faded(colour: Colour, opacity: float) -> Colour:
    """`colour`, seen through."""
    return (*colour[:3], colour[3] * opacity)


def css(colour: Sequence[float]) -> str:
    """As a page writes it."""
    return "#" + bytes(round(255 * part) for part in colour).hex()


def _colour(code: str) -> Colour:
    red, green, blue = (byte / 255 for byte in bytes.fromhex(code))
    return red, green, blue, 1.0


# A wooden board is the same in both themes, so what is written on it has inks of its own.
WOOD, LAST_STONE = _colour("e2bc7c"), _colour("e5341f")
STONES = (
    (_colour("08090c"), _colour("23262e")),
    (_colour("8f8878"), _colour("fbfaf6")),
)  # edge, top
WOOD_INKS = {
    "ink": _colour("14161c"),
    "dim": _colour("54401f"),
    "player": _colour("8c150b"),
    "cpu": _colour("0a4380"),
    "accent": _colour("5d2a8c"),
    "good": _colour("08542a"),
}

# Faces are the same in both themes.
FACE_INK, FACE_WHITE = _colour("14161c"), _colour("f9f8f4")
FACE_COLOURS = {
    "mint": _colour("7ddcc3"),
    "peach": _colour("ffb38a"),
    "lilac": _colour("b9a2ff"),
    "yellow": _colour("ffd166"),
    "red": _colour("ff6f61"),
    "blue": _colour("5ab0ff"),
    "green": _colour("a5d96a"),
    "pink": _colour("ff9ecb"),
    "grey": _colour("b4bac8"),
}


def hex_palette(theme: str) -> dict[str, str]:
    """A theme's colours as `#rrggbb`, for files."""
    return {token: css(colour[:3]) for token, colour in palette(theme).items()}
