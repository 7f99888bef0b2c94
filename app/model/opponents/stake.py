"""A game that has begun cannot be dropped for another without counting as a loss."""

from __future__ import annotations

from marubatsu.app.model.play.opening import left_in
from marubatsu.app.model.play.session import Session
from marubatsu.app.model.services import Services
from marubatsu.config.entries import Mode


class Stake:
    """The game that a new one would replace. The player is warned once before it is lost."""

    def __init__(self, session: Session | None) -> None:
        self._replaced = session
        self.session = session if session and session.kind.stake else None
        self.warning = ""

    @classmethod
    def left_in(cls, services: Services, mode: Mode) -> Stake:
        """That of the game which was left unfinished in a mode, if there is one."""
        waiting = left_in(services, mode)
        return cls(Session(services, waiting.setup) if waiting else None)

    def give_up(self) -> bool:
        """Whether to go ahead. If a game is at stake, warn first and resign next time."""
        if self.session is None:
            if self._replaced:
                self._replaced.kind.abandon()
            return True
        if self.warning:
            self.session.resign()
            return True
        self.warning = self.session.kind.stake
        return False
