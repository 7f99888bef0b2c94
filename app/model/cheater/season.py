"""How far the player is in a mode's season of chapters."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

from marubatsu.config.catalog import Catalog
from marubatsu.config.entries import Mode, Opponent
from marubatsu.storage.archive import Archive
from marubatsu.storage.topics.cheater import LAST_VISITS, SEASONS
from marubatsu.text import Text


@dataclass(frozen=True)
class Season:
    """The chapters, and the player's place among them."""

    chapters: tuple[Opponent, ...]
    due: int  # the next chapter, counted from 0
    rounds: int  # how often the finale was finished

    @classmethod
    def of(cls, catalog: Catalog, archive: Archive, mode: Mode) -> Season | None:
        """None for a mode that has no season."""
        if not mode.season:
            return None
        place = archive.progress.get(SEASONS, mode.name)
        chapters = tuple(catalog.strategies[name] for name in mode.season)
        return cls(chapters, max(min(place.due, len(chapters) - 1), 0), place.rounds)

    @property
    def chapters_finished(self) -> int:
        """How many chapters have ever been played to their end."""
        return len(self.chapters) if self.rounds else self.due

    @property
    def up_next(self) -> str:
        """The heading of the chapter that is due."""
        return heading(self.due, self.chapters[self.due].title)


def heading(index: int, title: str) -> str:
    """A chapter's number and title."""
    return Text("Chapter {n}: {title}", n=index + 1, title=title)


def is_a_later_day(archive: Archive, mode: str) -> bool:
    """Whether the season was last played before today."""
    return "" < archive.progress.get(LAST_VISITS, mode) < date.today().isoformat()


def note_the_day(archive: Archive, mode: str) -> None:
    """Remember that the season was played today."""
    if archive.progress.get(LAST_VISITS, mode) != (today := date.today().isoformat()):
        archive.progress.write(LAST_VISITS, mode, today)
