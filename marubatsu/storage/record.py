"""A game as it is stored, and what a run of games adds up to."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from os import urandom
from time import time
from typing import Any, Literal, TypeAlias

from marubatsu.game import Outcome
from marubatsu.storage.values import UNREADABLE, from_json
from marubatsu.strategy import HUMAN

Result: TypeAlias = Literal["win", "draw", "loss"]

OFF_THE_BOARD = ("resignation", "forfeit", "declared")  # causes of an end
LEAST_STREAK = 2  # one win is not yet a streak


@dataclass(frozen=True)
class Record:
    """All that it takes to open a game again, whatever has become of its mode and opponent."""

    game: Mapping[str, Any]  # its type and settings, as in YAML, with any weights as dealt
    moves: str = ""  # tricks included
    outcome: Outcome | None = None
    mode: str = ""
    mode_title: str = ""
    tricks: bool = False
    opponent: str = HUMAN  # as it was chosen, so perhaps "adaptive"
    strategy: str = HUMAN  # who really took the seat
    strategy_title: str = ""
    rung: int = 0  # against "adaptive": its place on the ladder, from 0
    rungs: int = 0  # and the length of the ladder
    player: int = 0
    seed: int = 0
    assisted: bool = False
    started: float = field(default_factory=time)
    id: str = field(default_factory=lambda: urandom(8).hex())
    draw_counts: bool = False  # it was drawn, and perfect play is not known to allow better
    names: tuple[str, ...] = ()  # of two people, by side
    excuses: tuple[dict[str, str], ...] = ()  # what was said for each trick, by language
    in_season: bool = False  # `rung` and `rungs` then count chapters
    precautions: tuple[str, ...] = ()  # in the order in which they were taken
    stopped: tuple[str, ...] = ()  # the tricks that those stop
    rules: str = ""  # of an imported game that was not played by ours, such as "renju"
    replaced: bool = False  # it was left unfinished for another game, so its mode does not open it
    link: str = ""  # what ties together the turns of a game by link
    moved: float = field(default=0, compare=False)  # when the last move was made, if that is known

    @property
    def result(self) -> Result | None:
        """For the player; None while the game is unfinished."""
        if self.outcome is None:
            return None
        winner = self.outcome.winner
        return "draw" if winner is None else "win" if winner == self.player else "loss"

    @property
    def is_played_out(self) -> bool:
        """Whether it ended on the board, with nobody giving up."""
        return self.outcome is not None and self.outcome.cause not in OFF_THE_BOARD

    @property
    def is_earned(self) -> bool:
        """Whether it counts towards progress: finished, against a CPU, and without help."""
        return bool(self.outcome) and self.strategy != HUMAN and not self.assisted


def decode(text: bytes | str) -> Record | None:
    """The record that was stored as this JSON, or None if that is damaged."""
    try:
        record = from_json(text, Record)
    except UNREADABLE:
        return None
    return record if record.player in (0, 1) else None


@dataclass(frozen=True)
class Tally:
    """The player's earned results in one mode against one strategy, however it was chosen."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    @classmethod
    def of(cls, record: Record) -> Tally:
        """One game's."""
        return cls(*(int(record.result == result) for result in ("win", "draw", "loss")))

    def __add__(self, other: Tally) -> Tally:
        return Tally(self.wins + other.wins, self.draws + other.draws, self.losses + other.losses)


@dataclass(frozen=True)
class Standing:
    """The player's record in one mode against one opponent."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    streak: int = 0
    best: int = 0
    rung: int = 0  # of the ladder, from 0
    run: int = 0  # 1 after a win, -1 after a first loss on this rung, -2 after stepping down
    # In a season, `rung` is the next chapter, and `run` how often the last one was finished.

    def after(self, record: Record) -> Standing:
        """With one more finished game counted."""
        if record.result == "draw":
            counted = replace(self, draws=self.draws + 1)
        elif record.result == "loss":
            counted = replace(self, losses=self.losses + 1, streak=0)
        else:
            streak = self.streak + (not record.assisted)
            counted = replace(self, wins=self.wins + 1, streak=streak, best=max(self.best, streak))
        if record.in_season:
            return counted._after_chapter(record)
        return counted if record.assisted else counted._climbed(record)

    def _after_chapter(self, record: Record) -> Standing:
        """Only the chapter that is due moves a season on, and only if it ends on the board."""
        last = record.rungs - 1
        if not record.is_played_out or record.rung != max(min(self.rung, last), 0):
            return self
        if record.rung == last:
            return replace(self, rung=0, run=max(self.run, 0) + 1)
        return replace(self, rung=record.rung + 1)

    def _climbed(self, record: Record) -> Standing:
        """A win is a rung up, or two after another win. The second loss in a row is a rung down."""
        top = max(record.rungs - 1, 0)
        if record.rung < min(self.rung, top):  # an old game, taken up again
            return self
        if record.result == "loss":
            if self.run != -1:
                return replace(self, rung=record.rung, run=-1)
            return replace(self, rung=max(record.rung - 1, 0), run=-2)
        if record.result == "win":
            return replace(self, rung=min(record.rung + 1 + (self.run > 0), top), run=1)
        return replace(self, rung=min(record.rung + record.draw_counts, top), run=0)
