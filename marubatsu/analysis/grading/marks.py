"""A rubric, and the points that it gives an entrant. A check is passed whole or not at all."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from marubatsu.analysis.grading.entrant import Entrant
from marubatsu.analysis.grading.questions import Exam
from marubatsu.analysis.grading.tournament import Tournament
from marubatsu.search.solver import solve

CHECKS = {
    "runs": "Runs, and answers in time",
    "never_loses": "Never loses, from either seat",
    "optimal": "Plays a best move in every position",
    "prunes": "Prunes, and every cut is sound",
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
    is_passed: bool
    out_of: float
    finding: str

    @property
    def points(self) -> float:
        return self.out_of if self.is_passed else 0


def has_a_lost_seat(exam: Exam) -> bool:
    """Whether even a perfect player is known to lose from one seat."""
    return exam.complete and solve(exam.game, exam.game.start()).result != "draw"


def mark(entrant: Entrant, rubric: Rubric, tournament: Tournament) -> list[Mark]:
    """In the rubric's order."""
    marks = []
    for check, points in rubric.checks.items():
        if check == "runs":
            is_passed, finding = not entrant.problem, entrant.problem or ""
        elif entrant.is_out:
            is_passed, finding = False, "It could not be checked."
        elif check in CHECKS:
            is_passed, finding = _FINDINGS[check](entrant)
        else:
            wins, draws, losses = tournament.score(entrant, check.removeprefix(BEATS))
            is_passed, finding = wins > losses, f"Won {wins}, drew {draws} and lost {losses}."
        marks.append(Mark(check, CHECKS.get(check, f"B{check[1:]}"), is_passed, points, finding))
    return marks


def _never_loses(entrant: Entrant) -> tuple[bool, str]:
    audits = [each for each in entrant.audits if each]
    if lost := [
        seat
        for seat, each in zip(("first", "second"), entrant.audits, strict=True)
        if each and each.losing_line is not None
    ]:
        return False, f"It can be beaten when it moves {' and when it moves '.join(lost)}."
    if len(audits) < 2:
        return False, "It could not be checked."
    return True, "" if all(each.kind != "sampled" for each in audits) else "No loss was found."


def _optimal(entrant: Entrant) -> tuple[bool, str]:
    if not entrant.optimal:
        return False, "No position of this game could be solved."
    right, asked, is_complete = entrant.optimal
    return (
        right == asked,
        f"Best in {right:,} of {asked:,} positions{'' if is_complete else ' tried'}.",
    )


def _prunes(entrant: Entrant) -> tuple[bool, str]:
    visited, of_minimax, cuts, unsound_after = entrant.pruning
    if not visited:
        return (
            False,
            "It records no search. Put @turn.watched above search(state, ply, alpha, beta).",
        )
    if unsound_after is not None:
        return (
            False,
            f"After {unsound_after or 'no move'}, it makes a cut that could change the value.",
        )
    counts = f"It visits {visited:,} positions where minimax visits {of_minimax:,}"
    return bool(cuts) and visited < of_minimax, f"{counts}{'' if cuts else ', and cuts nothing'}."


_FINDINGS = {"never_loses": _never_loses, "optimal": _optimal, "prunes": _prunes}
