"""Picking several names from a list."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Selection:
    """The names picked so far, oldest first, and how many may be."""

    picked: list[str]
    fewest: int
    most: int

    @property
    def is_enough(self) -> bool:
        return len(self.picked) >= self.fewest

    def toggle(self, name: str) -> bool:
        """Pick or unpick, and say whether there was room."""
        if name in self.picked:
            self.picked.remove(name)
        elif len(self.picked) < self.most:
            self.picked.append(name)
        else:
            return False
        return True
