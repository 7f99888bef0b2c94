"""The player's way through a mode: from its lessons, up its ladder, to mastery."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from marubatsu.storage.record import Record
from marubatsu.storage.topics.topic import Held, Key, Ticked, Topic
from marubatsu.strategy import ADAPTIVE

TO_MASTER = 3  # games in a row against the top rung, each won or, where that counts, drawn


@dataclass(frozen=True, order=True)
class LadderPlace:
    """A rung, counted from 0, and how the player came to it."""

    rung: int = 0
    run: int = 0  # 1 after a win, -1 after a first loss on this rung, -2 after stepping down


class _Places(Topic[LadderPlace]):
    """By mode. Of two places the higher one holds."""

    def merge(self, one: LadderPlace, other: LadderPlace) -> LadderPlace:
        return max(one, other)

    def key_of(self, record: Record) -> Key | None:
        climbs = record.opponent == ADAPTIVE and not (record.in_season or record.assisted)
        return (record.mode,) if climbs else None

    def after(self, value: LadderPlace | None, record: Record) -> LadderPlace:
        """A win is a rung up, or two after another win. The second loss in a row is a rung down."""
        place, top = value or LadderPlace(), max(record.rungs - 1, 0)
        if record.rung < min(place.rung, top):  # an old game, taken up again
            return place
        if record.result == "loss":
            if place.run != -1:
                return LadderPlace(record.rung, -1)
            return LadderPlace(max(record.rung - 1, 0), -2)
        if record.result == "win":
            return LadderPlace(min(record.rung + 1 + (place.run > 0), top), 1)
        return LadderPlace(min(record.rung + record.draw_counts, top), 0)


class _Mastery(Topic[int]):
    """By mode, the games in a row against its top rung. Once it is `TO_MASTER`, it stays."""

    def merge(self, one: int, other: int) -> int:
        return max(one, other)

    def key_of(self, record: Record) -> Key | None:
        return (record.mode,) if record.against_top else None

    def after(self, value: int | None, record: Record) -> int:
        if (run := value or 0) >= TO_MASTER:
            return run
        return run + 1 if _holds_off(record) else 0

    def restored(
        self, ours: Held[int], theirs: Held[int], games: Sequence[Record]
    ) -> dict[Key, int]:
        """A run goes on across devices, but only a game completes it, and never a restore."""
        runs: dict[Key, int] = {}
        for record in games:
            if record.outcome and (key := self.key_of(record)):
                runs[key] = min(self.after(runs.get(key), record), TO_MASTER - 1)
        merged = super().restored(ours, theirs, games)
        return {k: run if run >= TO_MASTER else runs.get(k, run) for k, run in merged.items()}


def _holds_off(record: Record) -> bool:
    return record.is_earned and (record.result == "win" or record.draw_counts)


PLACES, MASTERY = _Places("ladders", LadderPlace, "mode"), _Mastery("mastery", int, "mode")
LESSONS = Ticked(
    "lessons", "lesson"
)  # the name of a game's rules, or of one step of their tutorial
