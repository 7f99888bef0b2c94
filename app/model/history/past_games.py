"""The stored games, a page at a time."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass

from marubatsu.app.model.cheater.season import heading
from marubatsu.app.model.display import wording
from marubatsu.app.model.display.dates import when
from marubatsu.app.model.display.picture import Picture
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

    def picture(self, record: Record) -> Picture | None:
        """Where the game ended, unless its rules are gone."""
        with suppress(Exception):  # a plug-in's game may raise anything
            match = saved_games.restore(self.services.catalog, record)
            return Picture.now(match, record.player).as_thumbnail()
        return None

    def caption(self, record: Record) -> tuple[str, str]:
        """The mode and the result; and beneath them, when and against whom."""
        catalog = self.services.catalog
        names, mode = saved_games.names(catalog, record), saved_games.mode_title(catalog, record)
        result = wording.winner(record.outcome, names) if record.outcome else Text("Unfinished")
        if record.outcome and record.outcome.cause == "resignation":
            result = wording.gave_up(names[1 - (record.outcome.winner or 0)])
        rival = names[1 - record.player]
        if record.strategy == HUMAN and not record.link:
            rival = (
                Text("{one} and {other}", one=names[0], other=names[1])
                if record.names
                else Text("Two people")
            )
        if record.in_season:
            entry = catalog.strategies.get(record.strategy)
            rival = heading(record.rung, entry.title if entry else record.strategy_title)
        about = Text("{date} · {name}", date=when(record.moved or record.started), name=rival)
        if record.assisted:
            about = Text("{game} (assisted)", game=about)
        return Text("{mode} · {result}", mode=mode, result=result), about
