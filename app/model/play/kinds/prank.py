"""A few chapters of the cheater's, dressed up as the first level of a fair game."""

from __future__ import annotations

from dataclasses import replace

from marubatsu.app.model.display.wording import YOU
from marubatsu.app.model.play.ending import Ending
from marubatsu.app.model.play.kinds.kind import Button, GameKind
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.preferences import Choice
from marubatsu.config.catalog import Catalog
from marubatsu.config.entries import Mode, Opponent
from marubatsu.errors import MarubatsuError
from marubatsu.storage.topics.topic import Tally
from marubatsu.text import Text


def prank_mode(catalog: Catalog) -> Mode | None:
    """The first mode that has chapters for it."""
    return next((mode for mode in catalog.modes.values() if mode.prank), None)


def prank_setup(catalog: Catalog) -> Setup:
    if not (mode := prank_mode(catalog)):
        raise MarubatsuError(Text("That game cannot be opened."))
    return Setup(mode, Choice(mode.prank[0]), kind="prank")


class Prank(GameKind):
    """It has a fair mode's title and its weakest opponent's face. Nothing of it is kept."""

    @classmethod
    def suits(cls, catalog: Catalog, setup: Setup) -> bool:
        return setup.kind == "prank"

    def _look_up(self) -> None:
        modes = self.services.catalog.modes.values()
        alike = (m for m in modes if m.game == self.mode.game and m.ladder and not m.tricks)
        self._fair = next(alike, self.mode)

    def go_on_after(self, losses: int) -> None:
        """As it stood before the page was loaded again."""
        self.score = Tally(losses=losses)
        self.next_game()

    def _rival(self) -> str:
        return self.mode.prank[self.score.losses % len(self.mode.prank)]

    def _end(self) -> None:
        self.score += Tally.of(self.record)

    @property
    def is_time_to_own_up(self) -> bool:
        return self.score.losses >= len(self.mode.prank)

    @property
    def is_rigged(self) -> bool:
        return False

    @property
    def opponent(self) -> Opponent:
        return self.services.catalog.strategies[(*self._fair.ladder, *self.mode.prank)[0]]

    @property
    def names(self) -> tuple[str, str]:
        return YOU, self.opponent.title

    @property
    def title(self) -> str:
        return self._fair.title

    @property
    def rules(self) -> Mode:
        return replace(self._fair, tricks=False)

    def note(self, side: int) -> str:
        return "" if side == self.record.player else Text("Level {n}", n=1)

    def buttons_at_the_end(self) -> list[Button]:
        if self.is_time_to_own_up:
            return [Button(Text("Is this game fair?"), "own up", main=True)]
        return [Button(Text("Try again"), "again", main=True)]

    def ending(self) -> Ending:
        return Ending(Text("Try again"))
