"""The player's results against CPUs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from marubatsu.storage.record import Record
from marubatsu.storage.topics.topic import Held, Key, Topic, Totals
from marubatsu.strategy import HUMAN

LEAST_STREAK = 2  # one win is not yet a streak


class _Results(Totals):
    """Of all games, by mode and by the opponent as it was chosen."""

    def key_of(self, record: Record) -> Key | None:
        return None if record.opponent == HUMAN else (record.mode, record.opponent)


class _Tallies(Totals):
    """Of games without help, by mode and by the strategy that took the seat."""

    def key_of(self, record: Record) -> Key | None:
        return (record.mode, record.strategy) if record.is_earned else None


@dataclass(frozen=True)
class Streak:
    """Wins without help since the last loss, and the most that there have been."""

    now: int = 0
    best: int = 0


class _Streaks(Topic[Streak]):
    """By mode, whoever the opponents were. A draw neither adds to a streak nor ends it."""

    def merge(self, one: Streak, other: Streak) -> Streak:
        return Streak(max(one.now, other.now), max(one.best, other.best))

    def key_of(self, record: Record) -> Key | None:
        return None if record.opponent == HUMAN else (record.mode,)

    def after(self, value: Streak | None, record: Record) -> Streak:
        before = value or Streak()
        is_earned_win = record.result == "win" and not record.assisted
        now = 0 if record.result == "loss" else before.now + is_earned_win
        return Streak(now, max(before.best, before.now, now))

    def restored(
        self, ours: Held[Streak], theirs: Held[Streak], games: Sequence[Record]
    ) -> dict[Key, Streak]:
        """The running streak is that of both devices' games, in the order of their play."""
        counted, merged = self.count(games), super().restored(ours, theirs, games)
        return {key: Streak(counted.get(key, each).now, each.best) for key, each in merged.items()}


RESULTS, TALLIES = _Results("results", "mode strategy"), _Tallies("tallies", "mode strategy")
STREAKS = _Streaks("streaks", Streak, "mode")
