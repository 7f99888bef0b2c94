"""Which tricks the player has seen. Each keeps the moment at which it was first played."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce

from marubatsu.app.model.cheater.moment import Moment, moments
from marubatsu.app.model.services import Services
from marubatsu.config.voices import words_of
from marubatsu.jobs import Job
from marubatsu.match import Match
from marubatsu.storage.record import Record
from marubatsu.strategies.tricks import TRICKS
from marubatsu.text import Text

_PAGES, _SEARCH = "album", "album_search"  # topics of the player's progress


@dataclass(frozen=True)
class Page:
    """A kind of trick, with its moment once it has been seen."""

    trick: str
    moment: Moment | None

    @property
    def title(self) -> str:
        return words_of(self.trick).title if self.moment else Text("Not seen yet")


class Album:
    """Reads the archive anew at every call."""

    def __init__(self, services: Services) -> None:
        self._services, self._progress = services, services.archive.progress

    def pages(self) -> list[Page]:
        """One for each of the app's own tricks, then one for each plug-in's that was seen."""
        seen = self._seen()
        return [Page(trick, seen.get(trick)) for trick in dict.fromkeys((*TRICKS, *sorted(seen)))]

    def summary(self) -> str:
        """How full it is, or "" while it is empty."""
        pages = self.pages()
        seen = sum(page.moment is not None for page in pages)
        return Text("{n} of {total} tricks seen", n=seen, total=len(pages)) if seen else ""

    def collect(self, record: Record, match: Match) -> list[str]:
        """Add the tricks of a game that have no page yet, and return their names."""
        return self._add((trick.name, moment) for trick, moment in moments(record, match))

    def search_old_games(self, grown: Callable[[], object]) -> None:
        """Once, off the main loop, collect from the games that were saved without an album."""
        if self._progress.read(_SEARCH, bool).get("done"):
            return

        def adopt(found: dict[str, Moment] | None) -> None:
            if found is not None:
                added = self._add(found.items())
                self._progress.write(_SEARCH, "done", True)
                if added:
                    grown()

        self._services.scheduler.background(self._first_moments(), adopt)

    def _first_moments(self) -> Job[dict[str, Moment] | None]:
        if (records := self._services.archive.rigged_games()) is None:
            return None
        found: dict[str, Moment] = {}
        for record in records:
            yield
            # Only a game that has something to add is worth replaying.
            if set(re.findall(r"(\w+):", record.moves)) - found.keys():
                with suppress(Exception):  # a damaged game, or a plug-in's that fails
                    game = self._services.catalog.games.read(record.game)
                    for trick, moment in moments(record, Match.from_notation(game, record.moves)):
                        found.setdefault(trick.name, moment)
        return found

    def _add(self, found: Iterable[tuple[str, Moment]]) -> list[str]:
        seen, added = self._seen(), []
        for trick, moment in found:
            if trick not in seen and trick not in added:
                self._progress.write(_PAGES, trick, moment)
                added.append(trick)
        return added

    def _seen(self) -> dict[str, Moment]:
        return self._progress.read(_PAGES, Moment)


def news_of(tricks: Sequence[str]) -> str:
    """What the game says when one trick or more get their pages."""
    phrases = [words_of(trick).phrase for trick in tricks]
    listed = reduce(lambda one, other: Text("{one}, {other}", one=one, other=other), phrases)
    return Text("New in your album: {trick}", trick=listed)
