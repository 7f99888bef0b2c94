"""A game as it is stored, and what a run of games adds up to."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from os import urandom
from time import time
from typing import Any, Literal, TypeAlias

from marubatsu.game import Outcome
from marubatsu.strategy import HUMAN

Result: TypeAlias = Literal["win", "draw", "loss"]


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

    @property
    def result(self) -> Result | None:
        """For the player; None while the game is unfinished."""
        if self.outcome is None:
            return None
        winner = self.outcome.winner
        return "draw" if winner is None else "win" if winner == self.player else "loss"


@dataclass(frozen=True)
class Standing:
    """The player's record in one mode against one opponent."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    streak: int = 0
    best: int = 0
    rung: int = 0  # of the ladder, from 0
    run: int = 0  # 1 after a win on this rung, -1 after a loss

    def after(self, record: Record) -> Standing:
        """With one more finished game counted."""
        if record.result == "draw":
            return replace(self, draws=self.draws + 1, run=0)
        if record.result == "loss":
            return replace(self, losses=self.losses + 1, streak=0)._climb(-1, record)
        streak = self.streak + (not record.assisted)
        won = replace(self, wins=self.wins + 1, streak=streak, best=max(self.best, streak))
        return won._climb(1, record)

    def _climb(self, step: int, record: Record) -> Standing:
        """The second win in a row moves up a rung, and the second loss down."""
        top = max(record.rungs - 1, 0)
        if record.rung != min(self.rung, top):  # an old game, taken up again
            return self
        if self.run != step:
            return replace(self, run=step)
        return replace(self, rung=max(min(record.rung + step, top), 0), run=0)
