"""Kivy's sounds, played by the browser."""

from __future__ import annotations

from pathlib import PurePath

import page
from kivy.core.audio import Sound, SoundLoader


class PageSound(Sound):
    """The page fetches the file by its name."""

    @staticmethod
    def extensions() -> tuple[str, ...]:
        return ("wav",)

    def load(self) -> None:
        self._sound = page.sound(PurePath(self.source).name)

    def _get_length(self) -> float:
        """It is not known yet, but 0 would mean that there is no sound."""
        return 1

    def play(self) -> None:
        self._sound.play(self.volume)

    def stop(self) -> None:
        self._sound.stop()


SoundLoader.register(PageSound)
