"""What a board in another program's app plays, and what it tells that app."""

from __future__ import annotations

from typing import NamedTuple

import marubatsu
from marubatsu.app.model.play.session import Phase, Session
from marubatsu.app.model.play.setup import requested
from marubatsu.app.model.preferences import PreferenceFile, SideChoice
from marubatsu.app.model.scheduler import Scheduler
from marubatsu.app.model.services import Services
from marubatsu.config.catalog import Catalog
from marubatsu.config.parsing.scalars import read_name
from marubatsu.errors import ConfigError
from marubatsu.game import Outcome
from marubatsu.match import Match
from marubatsu.storage.archive import Archive


class BoardOptions(NamedTuple):
    """The board's properties, as yet unchecked."""

    mode: str = "classic"
    opponent: str | None = None
    side: SideChoice = "first"
    catalog: Catalog | None = None
    theme: str = "dark"

    def session(self, scheduler: Scheduler) -> Session:
        """A session that saves nothing. Raises `ConfigError` unless all the wishes fit together."""
        if not isinstance(self.catalog, Catalog | None):
            raise ConfigError(f"catalog must come from marubatsu.load(), not be {self.catalog!r}")
        catalog, preferences = self.catalog or marubatsu.load(), PreferenceFile(None)
        preferences.change(theme=read_name(self.theme, "theme", ("dark", "light")))
        setup = requested(
            catalog, preferences.current, self.mode, opponent=self.opponent, side=self.side
        )
        return Session(Services(catalog, preferences, Archive(None), scheduler), setup)


class Announcer:
    """Tells each turn and each ending once. A turn with tricks waits until they have been seen."""

    def __init__(self) -> None:
        self._match: Match | None = None
        self._turns, self._has_ended = 0, False

    def news(self, session: Session) -> tuple[list[tuple[str, int]], Outcome | None]:
        """The notation and side of each turn since the last call, and the outcome if it is new."""
        match = session.match
        if match is not self._match:
            self._match, self._turns, self._has_ended = match, 0, False
        if session.phase is Phase.TRICK or self._has_ended:
            return [], None
        turns = [(ply.notation(match.game), ply.side) for ply in match.history[self._turns :]]
        self._turns, self._has_ended = len(match.history), bool(match.outcome)
        return turns, match.outcome
