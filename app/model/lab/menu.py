"""The lab's menu: its views, and the mode that they work on."""

from __future__ import annotations

from marubatsu.app.model.lab.context import LabContext
from marubatsu.app.model.lab.editor.editor import Editor
from marubatsu.app.model.services import Services
from marubatsu.text import Text

VIEW_CAPTIONS = {
    "compare": (Text("Compare"), Text("Several strategies on one position")),
    "watch": (Text("Watch"), Text("CPU against CPU, with their reasons")),
    "tree": (Text("Tree"), Text("A search, step by step")),
    "evaluate": (Text("Evaluate"), Text("Guesses at a position, against the solver")),
    "audit": (Text("Audit"), Text("Can it be beaten, and how?")),
    "arena": (Text("Arena"), Text("A round robin, with ratings")),
    "learn": (Text("Learn"), Text("Train a learner, and teach it yourself")),
}


class LabMenu:
    """Keeps the position and the editor's draft while their screens come and go."""

    def __init__(self, services: Services) -> None:
        self._services, self.editor = services, Editor(services)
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
