"""The stored games, a page at a time."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime

from marubatsu.app.model.cheater.season import heading
from marubatsu.app.model.display import wording
from marubatsu.app.model.play import saved_games
from marubatsu.app.model.services import Services
from marubatsu.storage.record import Record
from marubatsu.strategy import HUMAN
from marubatsu.text import Text

PAGE = 20  # games


@dataclass
class PastGames:
    """One page of games, the newest first. Page 0 is the latest."""

    services: Services
    page: int = 0

    def read(self) -> tuple[list[Record], bool]:
        """The page's games, and whether there are older ones."""
        games = self.services.archive.games(PAGE + 1, self.page * PAGE)
        return [each for each in games[:PAGE] if each.moves or each.outcome], len(games) > PAGE

    def caption(self, record: Record) -> tuple[str, str]:
        """The mode and the result; and beneath them, when and against whom."""
        catalog = self.services.catalog
        names, mode = saved_games.names(catalog, record), saved_games.mode_title(catalog, record)
        result = wording.winner(record.outcome, names) if record.outcome else Text("Unfinished")
        if record.outcome and record.outcome.cause == "resignation":
            result = wording.gave_up(names[1 - (record.outcome.winner or 0)])
        rival = Text("Two people") if record.strategy == HUMAN else names[1 - record.player]
        if record.in_season:
            entry = catalog.strategies.get(record.strategy)
            rival = heading(record.rung, entry.title if entry else record.strategy_title)
        started = datetime.fromtimestamp(min(max(record.started, 1e5), 1e10))
        about = Text("{date} · {name}", date=f"{started:%Y-%m-%d %H:%M}", name=rival)
        if record.assisted:
            about = Text("{game} (assisted)", game=about)
        return Text("{mode} · {result}", mode=mode, result=result), about
