"""The lab's menu: its views, and the mode that they work on."""

from __future__ import annotations

from marubatsu.app.model.lab.context import LabContext
from marubatsu.app.model.services import Services


class LabMenu:
    """Keeps the position while the views' screens come and go."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self.choose_mode("")

    def choose_mode(self, name: str) -> None:
        """Start on an empty board of this mode, or of the first if there is no such mode."""
        self._catalog = self._services.catalog
        modes = self._catalog.modes
        self.context = LabContext(self._services, modes.get(name) or next(iter(modes.values())))

    def follow_reload(self) -> None:
        """Take up the user's files, if they have been read again."""
        if self._catalog is not self._services.catalog:
            self._catalog, self.context = self._services.catalog, self.context.reloaded()
