"""The puzzles that the player has solved, and the mistakes that are still to be put right."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from marubatsu.storage.topics.topic import Either, LatestDay, Noted, Ticked
from marubatsu.storage.values import to_json


@dataclass(frozen=True)
class SolvedDay:
    """What is stored under a date whose puzzle was solved."""

    game: str
    offset: int  # minutes by which the clock was ahead of UTC


@dataclass(frozen=True)
class KeptMistake:
    """A mistake of the player's, and how the tries to put it right have gone."""

    mode: str
    game: Mapping[str, Any]
    mistake: Mapping[str, Any]  # the fields of a `Mistake`
    made: float  # when its game began
    tried: str = ""  # the date on which it was last solved with help
    is_learnt: bool = False
    helped: str = ""  # the date of the latest hint or wrong move


class _Mistakes(Noted[KeptMistake]):
    """One that was made again is due again. Otherwise, what was learnt stays learnt."""

    def merge(self, one: KeptMistake, other: KeptMistake) -> KeptMistake:
        return max(one, other, key=lambda x: (x.made, x.is_learnt, x.tried, x.helped, to_json(x)))


SOLVED = Ticked("puzzles", "rules moves")  # whether it was without help
HELPED = Ticked("puzzles-helped", "rules moves")  # whether the try in hand has had help
FOUND = Either("found-puzzles", list[dict[str, Any]], "rules")  # the fields of each `Puzzle`
ON_THE_DAY, LATER = Either("daily", SolvedDay, "date"), Either("daily-later", SolvedDay, "date")
DAILY_HELPED = LatestDay("daily-helped", "moves")
MISTAKES = _Mistakes("mistakes", KeptMistake, "digest")  # of the rules and the position
SEARCHED = Ticked("mistakes-searched", "game")
