"""All that differs between a desktop, a phone and a browser. `app/ui/platform` has one of each."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from marubatsu.app.model.code_editor import CodeEditor
from marubatsu.app.model.display.language import first_spoken
from marubatsu.app.model.report import Reported
from marubatsu.app.model.scheduler import Scheduler
from marubatsu.config.loader import user_folder


class Insets(NamedTuple):
    """The pixels along each edge of the window that system bars or a notch cover."""

    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0


class Platform(ABC):
    """It also calls the app's `on_pause` and `on_resume`, as it leaves the screen and returns."""

    has_files = True  # whether a file can be handed to the player, and taken from the player
    is_embedded = False  # whether it is a frame in someone's page, for the board alone
    site = ""  # the app's own address, where it has one

    @property
    @abstractmethod
    def scheduler(self) -> Scheduler:
        """Its timers, and its way of working in the background."""

    @property
    def folder(self) -> Path:
        """Where games and settings are stored. The platform sees to it that they last."""
        return user_folder()

    @property
    def language(self) -> str:
        """The one to speak unless the player has chosen another."""
        return first_spoken(self.wanted_languages())

    @abstractmethod
    def wanted_languages(self) -> Iterable[str]:
        """The system's, best first, such as `ja_JP` or `en-GB`."""

    @abstractmethod
    def copy(self, text: str, done: Reported) -> None:
        """Put text on the clipboard."""

    @abstractmethod
    def paste(self, done: Callable[[str], None]) -> None:
        """Hand the clipboard's text to `done`, unless the player calls it off."""

    def share(self, text: str, done: Reported) -> None:
        """Open the system's share sheet; where there is none, copy the text."""
        self.copy(text, done)

    def share_file(self, stem: str, suffix: str, content: bytes, done: Reported) -> None:
        """Open the system's share sheet; where there is none, `save_file`."""
        self.save_file(stem, suffix, content, done)

    def save_file(self, stem: str, suffix: str, content: bytes, done: Reported) -> None:
        """Give the player a new file."""
        raise NotImplementedError

    def choose_file(
        self, pattern: str, done: Callable[[Path], None], offer: Callable[[list[Path]], None]
    ) -> None:
        """Let the player pick a file for `done`. With no dialog for that, `offer` likely ones."""
        raise NotImplementedError

    def code_editor(self) -> CodeEditor:
        """Only where it `has_files`."""
        raise NotImplementedError

    def insets(self) -> Insets:
        """What lies outside the safe area."""
        return Insets()

    def match_theme(self, theme: str, language: str) -> None:  # noqa: B027 (most need nothing)
        """Suit whatever the system shows around the app to the app's own look."""

    def offline_note(self) -> str:
        """Whether the app would start with no network, where that is in doubt."""
        return ""

    def rest(self) -> list[str]:
        """The player is between games: tidy up, and return any advice that is due."""
        return []
