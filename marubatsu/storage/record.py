"""A game as it is stored."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from os import urandom
from time import time
from typing import Any, Literal, TypeAlias

from marubatsu.game import Outcome
from marubatsu.storage.values import UNREADABLE, from_json
from marubatsu.strategy import HUMAN

Result: TypeAlias = Literal["win", "draw", "loss"]

OFF_THE_BOARD = ("resignation", "forfeit", "declared")  # causes of an end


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
    pair: str = ""  # the lasting name of those two
    excuses: tuple[dict[str, str], ...] = ()  # what was said for each trick, by language
    in_season: bool = False  # `rung` and `rungs` then count chapters
    precautions: tuple[str, ...] = ()  # in the order in which they were taken
    stopped: tuple[str, ...] = ()  # the tricks that those stop
    last_stand: bool = False  # it ended with every precaution taken
    against_top: bool = False  # it ended against the top of its mode's ladder
    rules: str = ""  # of an imported game that was not played by ours, such as "renju"
    replaced: bool = False  # it was left unfinished for another game, so its mode does not open it
    link: str = ""  # what ties together the turns of a game by link
    moved: float = field(
        default=0.0, compare=False
    )  # when the last move was made, if that is known

    @property
    def result(self) -> Result | None:
        """For the player; None while the game is unfinished."""
        if self.outcome is None:
            return None
        winner = self.outcome.winner
        return "draw" if winner is None else "win" if winner == self.player else "loss"

    @property
    def when(self) -> float:
        """When it was last played."""
        return self.moved or self.started

    @property
    def is_waiting(self) -> bool:
        """Whether it is still to be played on."""
        return not (self.outcome or self.replaced)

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
