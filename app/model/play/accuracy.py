"""How many of the player's moves in a finished game were best."""

from __future__ import annotations

from threading import Event

from marubatsu.analysis.coach import second_opinion
from marubatsu.analysis.game_review import GameReview
from marubatsu.jobs import Job
from marubatsu.match import Match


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
