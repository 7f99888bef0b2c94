"""A verdict on each move of a game, updated as its positions are analysed in any order."""

from __future__ import annotations

from threading import Event

from marubatsu.analysis.coach import Verdict, judge_move, second_opinion
from marubatsu.game import Move, State
from marubatsu.jobs import Job
from marubatsu.match import Match
from marubatsu.search.result import SearchResult


class GameReview:
    """Position 0 is the start, and the nth turn leads to position n."""

    def __init__(self, match: Match) -> None:
        self._game, self._history = match.game, match.history
        self.states: list[State] = [match.game.start(), *(ply.state for ply in match.history)]
        self.analyses: dict[int, SearchResult] = {}  # by position
        self.verdicts: dict[int, Verdict] = {}  # by turn

    def unanalysed(self) -> list[int]:
        """The unfinished positions that are still to do."""
        is_over = bool(self._history and self._history[-1].outcome)
        return [at for at in range(len(self._history) + 1 - is_over) if at not in self.analyses]

    def learn(self, index: int, analysis: SearchResult) -> None:
        """Store a position's analysis, and update the verdicts on the moves before it."""
        self.analyses[index] = analysis
        self._revise(index)
        first = index - 1
        while self._revise(first):
            first -= 1
        for at in range(first, index + 2):
            self._judge(at)

    def _revise(self, index: int) -> bool:
        """Rescore a move from the next position. True if the likely winner changes."""
        before, after = self.analyses.get(index), self.analyses.get(index + 1)
        if not (before and after) or (move := self._move(index)) is None:
            return False
        self.analyses[index] = before.with_hindsight(self._game, self.states[index], move, after)
        return self.analyses[index].best.outlook != before.best.outlook

    def _judge(self, index: int) -> None:
        if (analysis := self.analyses.get(index)) and (move := self._move(index)) is not None:
            self.verdicts[index + 1] = judge_move(
                self._game, self.states[index], move, analysis, was_lost=self._seemed_lost(index)
            )

    def _seemed_lost(self, index: int) -> bool:
        """Whether the move that led to a position seemed to leave the side now on turn lost."""
        move, analysis = self._move(index - 1), self.analyses.get(index - 1)
        if not analysis or move is None:
            return False
        was_own = self._history[index - 1].side == self._history[index].side
        return analysis.scores[move].outlook == ("loss" if was_own else "win")

    def _move(self, index: int) -> Move | None:
        """The move played from a position, unless tricks came first."""
        if not 0 <= index < len(self._history) or self._history[index].decision.tricks:
            return None
        return self._history[index].decision.move


def count_best_moves(match: Match, player: int, cancel: Event) -> Job[tuple[int, int] | None]:
    """So many of so many, as the review grades them. None unless every grade is proven.

    It gives up at the first move that cannot be proven, so a big board costs one short search.
    """
    review, grades = GameReview(match), []
    for at, ply in enumerate(match.history):
        if ply.side != player:
            continue
        yield
        review.learn(at, second_opinion(match.game, review.states[at], cancel))
        verdict = review.verdicts.get(at + 1)
        if cancel.is_set() or not verdict or not verdict.is_proven:
            return None
        grades.append(verdict.grade)
    return (grades.count("best"), len(grades)) if grades else None
