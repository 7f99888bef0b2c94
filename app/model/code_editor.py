"""Where the user types Python: over the app in a browser, and beside it on a desktop."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable


class CodeEditor(ABC):
    is_on_screen = True  # if not, it is another program, which `launch` starts

    @abstractmethod
    def open(self, name: str, text: str, changed: Callable[[str], None]) -> None:
        """Show a draft. `changed` gets the whole text after each change that it learns of."""

    def place(self, left: float, bottom: float, width: float, height: float) -> None:  # noqa: B027
        """In the window's pixels."""

    def launch(self) -> str:
        """Returns the file that the other program edits."""
        return ""

    def catch_up(self) -> None:  # noqa: B027
        """Learn of any change that was made meanwhile."""

    def close(self) -> None:
        """Its screen is left."""
        self.catch_up()
