"""The catalog, preferences, archive and scheduler that controllers share."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from marubatsu.app.model.preferences import PreferenceFile
from marubatsu.app.model.scheduler import Scheduler
from marubatsu.config.catalog import Catalog
from marubatsu.config.loader import Sources
from marubatsu.errors import ConfigError, Problem
from marubatsu.jobs import as_job
from marubatsu.registry import Registry
from marubatsu.storage.archive import Archive
from marubatsu.text import Text


@dataclass
class Services:
    """One set for the whole app."""

    catalog: Catalog
    preferences: PreferenceFile
    archive: Archive
    scheduler: Scheduler
    notices: list[str] = field(default_factory=list)
    find_files: Callable[[], Sources] = field(default=partial(Sources.find, user=True))

    by_mouse: bool = False  # whether the last touch was a click
    registered: Registry | None = None  # by the Python that the user has last run in the app

    def sources(self) -> Sources:
        """The user's files as they are now."""
        return replace(self.find_files(), registered=self.registered)

    def take_notices(self) -> list[str]:
        """The errors reported since the last call."""
        taken: list[str] = []
        for source in (self.notices, self.preferences.notices, self.archive.notices):
            taken += source
            source.clear()
        return taken

    def reload(self, first: Callable[[], list[str]], done: Callable[[list[str]], None]) -> None:
        """Off the main loop, do `first` and read the user's files again; then report to `done`.

        The report starts with what `first` returned. If a file that worked now fails, the last good
        catalog is kept.
        """
        old = self.catalog

        def load() -> tuple[Catalog, list[str]]:
            try:
                news = first()
            except ConfigError as error:
                return old, in_words(error)
            found = self.sources()
            catalog, problems, _ = found.load_what_works()
            if (old.origins & {*found.files, *found.plugins}) - catalog.origins:
                kept = Text("What worked before is kept, because of these faults:")
                return old, [*news, kept, *map(str, problems)]
            return catalog, [*news, *left_out(problems)]

        def adopt(loaded: tuple[Catalog, list[str]]) -> None:
            self.catalog, news = loaded
            done(news)

        self.scheduler.background(as_job(load), adopt)


def left_out(problems: list[Problem]) -> list[str]:
    """The notice for files that could not be loaded."""
    heading = Text("Some of your files were left out, for these reasons:")
    return [heading, *map(str, problems)] if problems else []


def in_words(error: ConfigError) -> list[str]:
    """A paragraph for each of its problems."""
    return [str(each) if each.file else each.cause for each in error.problems]
