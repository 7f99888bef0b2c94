"""A verdict on each move of a game, updated as its positions are analysed in any order."""

from __future__ import annotations

from threading import Event
from typing import NamedTuple

from marubatsu.analysis.coach import (
    MISTAKES,
    RIGHT,
    Verdict,
    judge_move,
    plain_verdict,
    second_opinion,
)
from marubatsu.game import Move, State
from marubatsu.jobs import Job
from marubatsu.match import Match
from marubatsu.search.result import SearchResult


class Findings(NamedTuple):
    """About one position, and about the move that was played in it."""

    analysis: SearchResult
    plain: Verdict | None


class GameReview:
    """Position 0 is the start, and the nth turn leads to position n."""

    def __init__(self, match: Match) -> None:
        self._game, self._history = match.game, match.history
        self.states: list[State] = [match.game.start(), *(ply.state for ply in match.history)]
        self.analyses: dict[int, SearchResult] = {}  # by position
        self.verdicts: dict[int, Verdict] = {}  # by turn
        self._plain: dict[int, Verdict | None] = {}

    def unanalysed(self) -> list[int]:
        """The unfinished positions that are still to do."""
        going_on = [0, *(at for at, ply in enumerate(self._history, 1) if not ply.outcome)]
        return [at for at in going_on if at not in self.analyses]

    def examine(self, index: int, cancel: Event) -> Job[Findings]:
        """Work for any thread, whose result goes to `learn`."""
        state, move = self.states[index], self._move(index)
        plain = None if move is None else plain_verdict(self._game, state, move, cancel.is_set)
        yield
        return Findings(second_opinion(self._game, state, cancel), plain)

    def learn(self, index: int, findings: Findings) -> None:
        """A proof about one position is also one about the move that led to it, and so on back."""
        self.analyses[index], self._plain[index] = findings
        for at in range(index, -1, -1):
            before, after, move = self.analyses.get(at), self.analyses.get(at + 1), self._move(at)
            if before and move is not None:
                if after:
                    before = before.with_hindsight(self._game, self.states[at], move, after)
                self.analyses[at] = before
                verdict = self._plain[at] or judge_move(self._game, self.states[at], move, before)
                self.verdicts[at + 1] = verdict
            if at < index and not (before and before.is_proven):
                break

    def _move(self, index: int) -> Move | None:
        """The move played from a position, unless tricks came first."""
        if index >= len(self._history) or self._history[index].decision.tricks:
            return None
        return self._history[index].decision.move


def losing_move(match: Match, side: int, cancel: Event) -> Job[tuple[int, Verdict] | None]:
    """The last turn, counted from 0, in which `side` is proved to have thrown the game away."""
    review = GameReview(match)
    for at, ply in reversed(list(enumerate(match.history))):
        if ply.side == side:
            review.learn(at, (yield from review.examine(at, cancel)))
            if (verdict := review.verdicts.get(at + 1)) and verdict.grade == "losing":
                return at, verdict
    return None


def count_right_moves(match: Match, player: int, cancel: Event) -> Job[tuple[int, int] | None]:
    """So many of the so many that count, as the review grades them. None unless all are proved.

    It gives up at the first move that is unclear, so a big board costs one short search.
    """
    review, grades = GameReview(match), []
    for at, ply in enumerate(match.history):
        if ply.side == player:
            review.learn(at, (yield from review.examine(at, cancel)))
            verdict = review.verdicts.get(at + 1)
            if cancel.is_set() or not verdict or verdict.grade == "unclear":
                return None
            grades.append(verdict.grade)
    counted = [grade in RIGHT for grade in grades if grade in RIGHT + MISTAKES]
    return (sum(counted), len(counted)) if counted else None
