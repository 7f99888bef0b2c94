"""A position that is tried out, from a review or the editor. Nothing of it is kept."""

from __future__ import annotations

from dataclasses import replace

from marubatsu.app.model.play.kinds.kind import Button, GameKind
from marubatsu.app.model.play.setup import Setup
from marubatsu.config.catalog import Catalog
from marubatsu.text import Text


class Practice(GameKind):
    """Help costs nothing, and even the end of a game can be taken back."""

    judges_moves = shows_covered = True

    @classmethod
    def suits(cls, catalog: Catalog, setup: Setup) -> bool:
        return setup.kind == "practice"

    def next_game(self) -> None:
        """Go back to the start of the same board."""
        self._seed += 1
        self._open(replace(self.record, moves="", outcome=None, seed=self._seed))
        self.needs_side = self.has_cpu

    @property
    def can_undo(self) -> bool:
        return self.last_own_turn is not None

    def buttons_in_play(self, *, is_on_turn: bool, may_act: bool) -> list[Button]:
        return self._around(Button(Text("Best move"), "hint", enabled=is_on_turn))

    def buttons_at_the_end(self) -> list[Button]:
        return self._around(Button(Text("Same board"), "again"))

    def _around(self, middle: Button) -> list[Button]:
        undo = Button(Text("Undo"), "undo", enabled=self.can_undo)
        return [undo, middle, Button(Text("Leave"), "leave")]
