"""How everything is drawn just now: colours, language, scale, shapes and motion."""

from __future__ import annotations

from copy import copy

from kivy.metrics import dp, sp

from marubatsu.app.model.display.language import Translator
from marubatsu.app.model.display.palette import Colour, palette
from marubatsu.app.model.preferences import Preferences

_PROJECTOR = 1.5  # the least scale of a window that is 1,080 high


class Theme:
    """Colours, language and scale. Fixed for a widget's life: a change rebuilds the screen."""

    def __init__(self, preferences: Preferences, system_language: str, scale: float = 1.0) -> None:
        self.translate = Translator(preferences.language, system_language)
        self.scale = scale  # tablets and projectors get everything a little larger
        self.animated = not preferences.reduce_motion
        self._colours = palette(preferences.theme)
        first_is_circle = {"auto": self.translate.language == "ja", "first": True, "second": False}
        self._circle_side = 0 if first_is_circle[preferences.circle] else 1

    def __getitem__(self, token: str) -> Colour:
        return self._colours[token]

    def dp(self, size: float) -> float:
        """A length in pixels."""
        return float(dp(size * self.scale))

    def sp(self, size: float) -> float:
        """A font size in pixels."""
        return float(sp(size * self.scale))

    def for_a_projector(self) -> Theme:
        """Larger still on a projector, for a view that has the room. Elsewhere just the same."""
        larger = copy(self)
        larger.scale *= 1.45 if self.scale >= _PROJECTOR else 1
        return larger

    def is_circle(self, side: int) -> bool:
        """Whether a side's mark is ○ rather than ×."""
        return side == self._circle_side

    def side_colour(self, side: int, player: int) -> Colour:
        """The player is always the warm colour, whichever side that is."""
        return self["player" if side == player else "cpu"]
