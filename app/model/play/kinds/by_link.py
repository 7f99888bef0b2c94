"""A game by link, in which only the player's own moves are made at this device."""

from __future__ import annotations

from dataclasses import replace
from time import time

from marubatsu.app.model.display.status import Status
from marubatsu.app.model.play import saved_games
from marubatsu.app.model.play.kinds.kind import Button
from marubatsu.app.model.play.kinds.stored import StoredGame
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.preferences import Choice
from marubatsu.app.model.services import Services
from marubatsu.config.catalog import Catalog
from marubatsu.match import Match
from marubatsu.storage.record import Record
from marubatsu.strategy import HUMAN
from marubatsu.text import Text


def link_setup(catalog: Catalog, record: Record) -> Setup:
    """Raises `MarubatsuError` if the game's rules are not known here."""
    mode = saved_games.mode_for(catalog, record, saved_games.mode_title(catalog, record))
    return Setup(mode, Choice(HUMAN), record=record, kind="link")


def recipient(match: Match) -> int:
    """The side that a link of this game is meant for."""
    if match.outcome and match.outcome.cause == "resignation":
        return match.outcome.winner or 0
    return 1 - match.history[-1].side if match.outcome else match.to_move


class LinkGame(StoredGame):
    """There is no undo and no hint."""

    teaches = False

    @classmethod
    def suits(cls, catalog: Catalog, setup: Setup) -> bool:
        return setup.kind == "link"

    def __init__(self, services: Services, setup: Setup) -> None:
        super().__init__(services, setup)
        self._saved = self.record if self.record.moved else None

    @property
    def has_news(self) -> bool:
        """Whether the last word was the player's, and so is to be sent."""
        return recipient(self.match) != self.record.player

    def let_them_start(self) -> None:
        record = self.record
        self.record = replace(record, names=record.names[::-1], moved=time())
        self.take_side(1 - record.player)

    def is_here(self, side: int) -> bool:
        return side == self.record.player

    @property
    def can_undo(self) -> bool:
        return False

    @property
    def has_begun(self) -> bool:
        return self._saved is not None

    def buttons_in_play(self, *, is_on_turn: bool, may_act: bool) -> list[Button]:
        if not self.has_begun:
            return [Button(Text("Let them start"), "let them start")]
        if is_on_turn:
            return [Button(Text("Give up"), "give up")]
        return [Button(Text("Paste"), "paste"), Button(Text("More"), "more"), _SEND]

    def _ways_on(self) -> list[Button]:
        again = Button(Text("Rematch"), "rematch", main=not self.has_news)
        return [again, _SEND] if self.has_news else [again]

    def status_in_play(self) -> Status:
        if self.is_here(self.match.to_move):
            is_new = all(ply.side != self.record.player for ply in self.match.history)
            hint = self.match.game.goal_in_words if is_new else Text("A move cannot be taken back")
            return Status(Text("Your move"), detail=hint)
        waiting = Text("{name} to move", name=self.names[self.match.to_move])
        return Status(waiting, "dim", Text("Send the link in any chat. The answer is a link too"))

    def status_at_the_end(self) -> Status:
        status = super().status_at_the_end()
        detail = Text("Send the link, so that they see it too") if self.has_news else status.detail
        return Status(status.headline, "good" if self.record.result == "win" else "ink", detail)

    def sound_at_the_end(self) -> str:
        return "win" if self.record.result == "win" else "move"


_SEND = Button(Text("Send the link"), "send", main=True)
