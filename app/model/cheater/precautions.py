"""The second season: before each game the player takes one more precaution, and loses anyway."""

from __future__ import annotations

from dataclasses import replace

from marubatsu.config.entries import Mode
from marubatsu.config.voices import precaution_words, waiting_line
from marubatsu.storage.progress import ProgressStore
from marubatsu.storage.record import Record
from marubatsu.storage.topics.cheater import PRECAUTIONS
from marubatsu.strategies.resourceful import RESOURCEFUL


class Precautions:
    """Those of a mode, and how far the player is with them."""

    def __init__(self, progress: ProgressStore, mode: Mode) -> None:
        self._store, self.mode = progress, mode
        stored = progress.get(PRECAUTIONS, mode.name)
        known = tuple(name for name in stored.taken if name in mode.precautions)
        self._now = replace(stored, taken=known, is_played=stored.is_played or not known)

    @property
    def taken(self) -> tuple[str, ...]:
        return self._now.taken

    @property
    def left(self) -> list[str]:
        return [name for name in self.mode.precautions if name not in self.taken]

    @property
    def is_time_to_choose(self) -> bool:
        """Whether no game is owed for the latest. After the last stand, it all begins again."""
        return self._now.is_played

    @property
    def has_begun(self) -> bool:
        return bool(self.taken or self._now.rounds)

    @property
    def was_finished(self) -> bool:
        """Whether the last stand has ever been reached."""
        return self._now.rounds > 0

    def stopped(self) -> tuple[str, ...]:
        """The tricks that are refused by now."""
        stops = (self.mode.precautions[name].stops for name in self.taken)
        return tuple(dict.fromkeys(trick for tricks in stops for trick in tricks))

    def welcome(self, name: str | None) -> str:
        """What the cheater says to the player's choice, or while there is none."""
        if name is None:
            return waiting_line(len(self.taken), len(self.left))
        words = precaution_words(self.mode.precautions[name])
        earlier = (words.after[each] for each in reversed(self.taken) if each in words.after)
        return next(earlier, words.welcome)

    def take(self, name: str) -> None:
        self._now = replace(self._now, taken=(*self.taken, name), is_played=False)
        self._store.write(PRECAUTIONS, self.mode.name, self._now)


def is_second_season(mode: Mode, opponent: str) -> bool:
    """Whether to choose this opponent is to choose the mode's precautions."""
    return opponent == RESOURCEFUL and bool(mode.precautions)


def badges(mode: Mode, record: Record) -> tuple[str, ...]:
    """For each precaution of a game, the trick by whose emblem it is shown."""
    taken = (mode.precautions.get(name) for name in record.precautions)
    return tuple(each.stops[0] for each in taken if each)
