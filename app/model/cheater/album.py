"""Which tricks the player has seen. Each keeps the moment at which it was first played."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from marubatsu.app.model.cheater.moment import moments
from marubatsu.app.model.services import Services
from marubatsu.config.voices import words_of
from marubatsu.match import Match
from marubatsu.storage.record import Record
from marubatsu.storage.topics.cheater import ALBUM, Moment
from marubatsu.strategies.tricks import TRICKS
from marubatsu.text import Text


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
        self._progress = services.archive.progress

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
        seen, added = self._seen(), []
        for trick, moment in moments(record, match):
            if trick.name not in seen and trick.name not in added:
                self._progress.write(ALBUM, trick.name, moment)
                added.append(trick.name)
        return added

    def _seen(self) -> dict[str, Moment]:
        return self._progress.read(ALBUM)


def news_of(tricks: Sequence[str]) -> str:
    """What the game says when one trick or more get their pages."""
    phrases = [words_of(trick).phrase for trick in tricks]
    listed = reduce(lambda one, other: Text("{one}, {other}", one=one, other=other), phrases)
    return Text("New in your album: {trick}", trick=listed)
