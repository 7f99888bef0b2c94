"""A strategy that is being designed, kept as plain YAML data. Its board is 3×3."""

from __future__ import annotations

from copy import deepcopy
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from marubatsu.config.character import FACE_PARTS, Face
from marubatsu.config.entries import Opponent
from marubatsu.grid import cell_names
from marubatsu.text import Multilingual

CELLS = cell_names(3, 3)
DEEPEST, LARGEST_FACTOR = 9, 99
# What each kind starts as. The editor opens the strategies of these types.
KINDS: dict[str, dict[str, Any]] = {
    "rules": {"rules": ["win", "block"]},
    "alphabeta": {"depth": 1, "slip": 0.0, "evaluate": {}},
    "cheater": {
        "honest": "textbook",
        "pinch": {"wind": 3, "earthquake": 3, "blackout": 4},
        "triple_speed": 0.2,
    },
}


@dataclass
class Draft:
    """It has settings for every kind, so that trying another kind loses nothing."""

    title: str
    face: Face
    description: str = ""
    kind: str = "rules"
    by_kind: dict[str, dict[str, Any]] = field(default_factory=lambda: deepcopy(KINDS))
    says: dict[str, Any] = field(default_factory=dict)  # carried along as it was written

    @classmethod
    def of(cls, entry: Opponent) -> Draft:
        """A copy of a strategy whose type is one of the `KINDS`."""
        settings = entry.factory.as_yaml(entry.strategy)
        draft = cls(entry.title, entry.character.face, entry.description, settings.pop("type"))
        draft.says = entry.character.as_yaml()["says"] if entry.own else {}
        if draft.kind == "alphabeta":
            guess = settings["evaluate"] or {}
            settings["evaluate"] = {guess: 1} if isinstance(guess, str) else guess
            settings["depth"] = min(settings["depth"] or DEEPEST, DEEPEST)
        draft.by_kind[draft.kind] = settings
        return draft

    @property
    def settings(self) -> dict[str, Any]:
        """Those of its kind, to be changed in place."""
        return self.by_kind[self.kind]

    def as_strategy(self) -> dict[str, Any]:
        """Its type and settings. What is still blank is left out."""
        settings = deepcopy(self.settings)
        if "rules" in settings:
            settings["rules"] = [step for step in settings["rules"] if step != {"cells": []}]
        if "evaluate" in settings:
            terms = settings.pop("evaluate").items()
            used = {name: term for name, term in terms if any(flat(term))}
            settings |= {"evaluate": used} if used else {}
        return {"type": self.kind, **settings}

    def as_entry(self) -> dict[str, Any]:
        """All that its file holds."""
        labels = {
            key: text.versions if isinstance(text, Multilingual) else text.strip()
            for key, text in (("title", self.title), ("description", self.description))
        }
        entry = {**labels, "face": asdict(self.face), "says": self.says}
        return {key: value for key, value in entry.items() if value} | self.as_strategy()

    def turn_face(self, part: str) -> None:
        """On to the next colour, pair of eyes, mouth or extra."""
        options = FACE_PARTS[part]
        at = options.index(getattr(self.face, part))
        self.face = replace(self.face, **{part: options[(at + 1) % len(options)]})


def flat(weights: Any) -> list[float]:
    """A number, or weights in rows or in one list, as one list."""
    return [n for each in weights for n in flat(each)] if isinstance(weights, list) else [weights]


def painted(weights: Any, cell: str, weight: int) -> list[list[float]]:
    """Rows of weights, with one cell changed."""
    numbers = flat(weights or [0] * len(CELLS))
    numbers[CELLS.index(cell)] = weight
    return [numbers[at : at + 3] for at in (0, 3, 6)]
