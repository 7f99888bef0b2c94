"""What a review comes to: who stood to win after each move, and a count of the verdicts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from math import tanh
from statistics import median
from typing import NamedTuple

from marubatsu.analysis.game_review import GameReview
from marubatsu.app.model.display import wording
from marubatsu.app.model.display.status import Status
from marubatsu.match import Match
from marubatsu.text import Plural, Text

_GUESS = 0.6  # how far from level an estimate may lie


class Standing(NamedTuple):
    """One point of the graph."""

    height: float  # from -1, lost, to 1, won
    is_proven: bool


def standings(match: Match, review: GameReview, side: int) -> dict[int, Standing]:
    """For `side`, by position, as far as they have been analysed."""
    analyses, found = review.analyses, {}
    sizes = [abs(each.best.number) for each in analyses.values() if each.best.outlook == "unknown"]
    scale = 3 * median(sizes or [0]) or 1  # each game's estimates have a scale of their own
    for at, analysis in analyses.items():
        sign = 1 if match.game.to_move(review.states[at]) == side else -1
        height = {"win": 1.0, "draw": 0.0, "loss": -1.0}.get(analysis.value.result)
        guess = _GUESS * tanh(analysis.best.number / scale)
        found[at] = Standing(sign * (guess if height is None else height), height is not None)
    for at, ply in enumerate(match.history, 1):
        if ply.outcome:
            found[at] = Standing({side: 1, None: 0}.get(ply.outcome.winner, -1), True)
    return found


def summary(match: Match, review: GameReview, names: Sequence[str], player: int | None) -> Status:
    """The result, and how `player` moved. With None, both sides' moves are counted."""
    result: str = Text("Unfinished")
    if outcome := match.outcome:
        result = wording.winner(outcome, names)
        if outcome.cause == "resignation":
            result = wording.how_it_ended(match, outcome, names)
    if left := len(review.unanalysed()):
        return Status(result, detail=Text("Checking the moves… {n} to go", n=left))
    turns = [n for n, ply in enumerate(match.history, 1) if player in (None, ply.side)]
    grades = Counter(verdict.grade for n in turns if (verdict := review.verdicts.get(n)))
    right, missed, losing = grades["best"] + grades["good"], grades["missed"], grades["losing"]
    rest = len(turns) - right - missed - losing
    parts: list[str] = [
        words
        for count, words in (
            (right, Text("{n} right", n=right)),
            (missed, Plural("{n} missed win", "{n} missed wins", n=missed)),
            (losing, Text("{n} losing", n=losing)),
            (rest, Text("{n} not counted", n=rest)),
        )
        if count
    ]
    if not parts:
        return Status(result)
    whose = Text("Both sides") if player is None else names[player]
    counts = reduce(lambda one, other: Text("{one}, {other}", one=one, other=other), parts)
    return Status(result, detail=Text("{name}: {counts}", name=whose, counts=counts))
