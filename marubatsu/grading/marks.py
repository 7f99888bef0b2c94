"""A rubric, and the points that it gives an entrant. A check is passed whole or not at all."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from marubatsu.analysis.audit import Audit
from marubatsu.game import SIDES
from marubatsu.grading.questions import Answers, Exam, Pruning
from marubatsu.grading.submission import Chosen
from marubatsu.search.solver import solve

CHECKS = {
    "runs": "Runs, and answers in time",
    "never_loses": "Never loses, from either seat",
    "optimal": "Plays a best move in every position",
    "prunes": "Makes alpha-beta's cuts, and every cut is sound",
}
BEATS = "beats "


@dataclass(frozen=True)
class Rubric:
    """Points for each of the `CHECKS`, or for `beats NAME`."""

    title: str
    checks: Mapping[str, float]

    @classmethod
    def usual(cls, title: str, exam: Exam, rivals: Collection[str]) -> Rubric:
        """The one that fits a game, in which these `rivals` can play."""
        if not exam.complete:
            wins = {BEATS + name: n for name, n in (("random", 3), ("weak", 5)) if name in rivals}
            return cls(title, {"runs": 2, **wins})
        if has_a_lost_seat(exam):
            return cls(title, {"runs": 2, "optimal": 8})
        return cls(title, {"runs": 2, "never_loses": 4, "optimal": 4})

    @property
    def rivals(self) -> list[str]:
        return [check.removeprefix(BEATS) for check in self.checks if check not in CHECKS]

    @property
    def out_of(self) -> float:
        return sum(self.checks.values())


class Mark(NamedTuple):
    """One check of one entrant, and what was found."""

    check: str
    title: str
    is_passed: bool | None  # None where it could not be checked
    out_of: float
    finding: str

    @property
    def points(self) -> float | None:
        return None if self.is_passed is None else self.out_of * self.is_passed


def has_a_lost_seat(exam: Exam) -> bool:
    """Whether even a perfect player is known to lose from one seat."""
    return exam.complete and solve(exam.game, exam.game.start()).result != "draw"


class Examined(Protocol):
    """What is known of a program, whether it ran in a process or in the page."""

    problem: str | None
    plays: Chosen | None
    answers: Answers
    pruning: Pruning
    audits: list[Audit | None]
    optimal: tuple[int, int, bool] | None
    lost_games: dict[int, tuple[str, ...]]
    is_out: bool
    is_unmarkable: bool


Verdict = tuple[bool | None, str]


def mark(
    found: Examined, rubric: Rubric, exam: Exam, score: Callable[[str], tuple[int, int, int]]
) -> list[Mark]:
    """In the rubric's order. `score` gives the wins, draws and losses against a strategy."""

    def judge(check: str) -> Verdict:
        if found.is_unmarkable:
            return None, (found.problem or "") * (check == next(iter(rubric.checks)))
        if check == "runs":
            return not found.problem, found.problem or ""
        if found.is_out:
            return False, "It does not run."
        if check in CHECKS:
            return _FINDINGS[check](found, exam)
        wins, draws, losses = score(check.removeprefix(BEATS))
        return wins > losses, f"Won {wins}, drew {draws} and lost {losses}."

    marks = []
    for check, points in rubric.checks.items():
        is_passed, finding = judge(check)
        marks.append(Mark(check, CHECKS.get(check, f"B{check[1:]}"), is_passed, points, finding))
    return marks


def total(marks: Sequence[Mark]) -> float | None:
    """None unless every check was made."""
    points = [each.points for each in marks]
    return None if None in points or not points else sum(filter(None, points))


def _unfinished(found: Examined, exam: Exam) -> Verdict:
    if found.answers.cover(exam):
        return (
            None,
            "It is too slow to try its chance often enough. Make it faster, or mark it by hand.",
        )
    asked = f"{len(found.answers.moves):,} of {len(exam.questions):,} positions"
    return None, f"Time ran out after {asked}. Make it faster, or mark it by hand."


def _never_loses(found: Examined, exam: Exam) -> Verdict:
    if lost := [SIDES[seat] for seat in sorted(found.lost_games)]:
        return False, f"It can be beaten when it moves {' and when it moves '.join(lost)}."
    if all(each and each.kind != "sampled" for each in found.audits):
        return True, ""
    if exam.complete and (found.answers.needs_tries or not found.answers.cover(exam)):
        return _unfinished(found, exam)
    if not all(found.audits):
        return False, "It fails while it is audited."
    return True, "No loss was found."


def _optimal(found: Examined, exam: Exam) -> Verdict:
    if not found.optimal:
        return None, "No position of this game could be solved. Take optimal out of the rubric."
    right, asked, is_complete = found.optimal
    if right == asked and (asked < len(exam.questions) or found.answers.needs_tries):
        return _unfinished(found, exam)
    return (
        right == asked,
        f"Best in {right:,} of {asked:,} positions{' tried' * (not is_complete)}.",
    )


def _prunes(found: Examined, exam: Exam) -> Verdict:
    visited, of_minimax, cuts, unsound_after, uses_bounds = found.pruning
    if found.problem:
        return False, "It has to run without fault first."
    if not visited and found.plays and found.plays.is_plain:
        return None, (
            "A plain minimax(board) cannot be checked for cuts. Hand in a strategy, as "
            "`marubatsu new NAME --lesson 3` writes it, or mark this by hand."
        )
    if not visited:
        advice = "Put @turn.watched above search(state, ply, alpha, beta)."
        return False, f"It records no search. {advice}"
    if unsound_after is not None:
        where = unsound_after or "no move"
        return False, f"After {where}, it makes a cut that could change the value."
    counts = f"It visits {visited:,} positions where minimax visits {of_minimax:,}"
    if not cuts:
        return False, f"{counts}, and cuts nothing."
    if len(uses_bounds) < 2:
        return False, f"{counts}, but alpha-beta cuts for both sides, and not only at a win."
    return visited < of_minimax, f"{counts}."


_FINDINGS = {"never_loses": _never_loses, "optimal": _optimal, "prunes": _prunes}
