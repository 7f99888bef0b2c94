"""The words and buttons around a board, as plain values."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from marubatsu.game import Game

Tone: TypeAlias = Literal["ink", "dim", "accent", "good", "player", "cpu"]
Mood: TypeAlias = Literal["calm", "thinking", "gloating", "wincing", "sad", "innocent"]


@dataclass(frozen=True)
class SeatStatus:
    """One of the two name plates."""

    name: str
    note: str
    side: int | None  # None until sides are picked
    lit: bool
    game: Game | None = None  # which says how its mark is drawn


@dataclass(frozen=True)
class Status:
    """The words under the board."""

    headline: str
    tone: Tone = "ink"
    detail: str = ""


@dataclass(frozen=True)
class Speech:
    """An opponent's mood, and perhaps a line."""

    mood: Mood = "calm"
    line: str = ""


@dataclass(frozen=True)
class Action:
    """A button's words, style and effect. Two that look alike count as equal."""

    text: str
    act: Callable[[], object] = field(compare=False)
    main: bool = False
    enabled: bool = True
    lit: bool = False
    confirms: bool = False  # a warning was given, and the next tap goes ahead

    @property
    def meaning(self) -> tuple[str, bool, bool]:
        """When this changes, a tap that comes too soon was meant for the button as it was."""
        return self.text, self.main, self.confirms
