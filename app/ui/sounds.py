"""Plays the app's sounds. Without an audio device it plays nothing, and says nothing."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from marubatsu.app import ASSETS

FOLDER = ASSETS / "sounds"


class Sounds:
    """Loads no sound before a game is on show, which keeps the start quick."""

    def __init__(self, volume: Callable[[], float]) -> None:
        self._volume = volume
        self._loaded: dict[str, Any] = {}
        self._trick: Any = None

    def play(self, sound_name: str) -> None:
        """Play a sound such as "win" or "trick:wind". Any sound cuts a skipped trick short."""
        self.hush()
        is_trick, name = sound_name.startswith("trick:"), sound_name.removeprefix("trick:")
        if is_trick and not (FOLDER / f"{name}.wav").exists():
            name = "trick"
        if self._volume() > 0 and (sound := self._sound(name)):
            sound.stop()
            sound.volume = self._volume()
            sound.play()
            self._trick = sound if is_trick else None

    def warm_up(self) -> None:
        """Open the audio device and load a game's sounds now, not in the middle of a tap."""
        if self._volume() > 0:
            for name in ("move", "cpu", "win", "draw", "loss"):
                self._sound(name)

    def hush(self) -> None:
        """Stop the sound of a trick that is no longer shown."""
        if self._trick:
            self._trick.stop()
            self._trick = None

    def _sound(self, name: str) -> Any:
        if name not in self._loaded:
            with _without_stderr():
                from kivy.core.audio import SoundLoader

                sound = SoundLoader.load(str(FOLDER / f"{name}.wav"))
            self._loaded[name] = sound if sound is not None and sound.length > 0 else None
        return self._loaded[name]


@contextmanager
def _without_stderr() -> Iterator[None]:
    """ALSA complains of a missing device straight to the terminal, past Python's streams."""
    with ExitStack() as undo:
        with suppress(OSError):  # a windowed app may have no standard error at all
            undo.callback(os.close, saved := os.dup(2))
            undo.callback(os.close, void := os.open(os.devnull, os.O_WRONLY))
            undo.callback(os.dup2, saved, 2)
            os.dup2(void, 2)
        yield
