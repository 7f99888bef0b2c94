"""What every controller may call on."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from marubatsu.app.model.preferences import PreferenceFile
from marubatsu.app.model.scheduler import Scheduler
from marubatsu.config.catalog import Catalog
from marubatsu.config.loader import Sources
from marubatsu.storage.archive import Archive


@dataclass
class Services:
    """One set for the whole app."""

    catalog: Catalog
    preferences: PreferenceFile
    archive: Archive
    scheduler: Scheduler
    notices: list[str] = field(default_factory=list)
    # Looks for the user's files anew.
    sources: Callable[[], Sources] = field(default=partial(Sources.find, user=True))

    def take_notices(self) -> list[str]:
        """Whatever has gone wrong behind the scenes since the last call."""
        taken: list[str] = []
        for source in (self.notices, self.preferences.notices, self.archive.notices):
            taken += source
            source.clear()
        return taken
