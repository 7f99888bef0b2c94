"""The games that the archive keeps, move by move."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from marubatsu.app.model.cheater.album import Album
from marubatsu.app.model.play.kinds.kind import GameKind
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.services import Services


class StoredGame(GameKind):
    """It is stored from its first move, or from the choice of a side. The archive counts it."""

    can_choose = teaches = True

    def __init__(self, services: Services, setup: Setup) -> None:
        self._archive, self._progress = services.archive, services.archive.progress
        self._saved = setup.record
        super().__init__(services, setup)

    def next_game(self) -> None:
        self.abandon()
        self._saved = None
        super().next_game()

    def take_side(self, player: int) -> None:
        super().take_side(player)
        self._store()

    def abandon(self) -> None:
        if self._saved and self._saved.is_waiting:
            self._saved = self._archive.save(replace(self._saved, replaced=True), self._saved)

    def note_tricks(self, lines: Sequence[str]) -> None:
        super().note_tricks(lines)
        self.new_in_album = Album(self.services).collect(self.record, self.match)

    def _keep(self) -> None:
        if (self.record.moves or self.record.outcome or self._saved) and self.record != self._saved:
            self._store()

    def _store(self) -> None:
        self.record = self._saved = self._archive.save(self.record, self._saved)
        if self.record.outcome:
            self._look_up()
