"""Reads a teacher's rubric."""

from __future__ import annotations

from pathlib import Path

from marubatsu.config import SHIPPED
from marubatsu.config.catalog import Catalog
from marubatsu.config.entries import why_unfit
from marubatsu.config.parsing.document import read, refusal
from marubatsu.config.parsing.problems import Problems
from marubatsu.config.parsing.scalars import read_choice, read_name, read_number, read_text
from marubatsu.config.parsing.settings import read_mapping
from marubatsu.errors import ConfigError, Problem
from marubatsu.grading.marks import BEATS, CHECKS, Rubric, has_a_lost_seat
from marubatsu.grading.questions import Exam
from marubatsu.text import fold


def read_rubric(name: str, catalog: Catalog, exam: Exam) -> Rubric:
    """From a file, or a shipped one by its name. Raises `ConfigError` with every problem."""
    shipped = {path.stem: path for path in (SHIPPED / "rubrics").glob("*.yaml")}
    path, problems = shipped.get(name, Path(name)), Problems()
    document = read_mapping(read(path, problems.found))
    written = {read_name(key, "key", ("title", "checks")): value for key, value in document.items()}
    checks: dict[str, float] = {}
    for key, value in read_mapping(written.get("checks")).items():
        with problems.gather():
            if not 0 <= (points := read_number(value)) <= 10**6:
                raise refusal(value, "points must be from 0 to a million")
            checks[_check(key, catalog, exam)] = int(points) if points == int(points) else points
    problems.check()
    if not checks:
        raise ConfigError(Problem("needs checks, as in 'checks: {runs: 2, optimal: 8}'", str(path)))
    return Rubric(read_text(written.get("title", path.stem)), checks)


def _check(key: str, catalog: Catalog, exam: Exam) -> str:
    if not fold(key).startswith(BEATS):
        check = read_name(key, "check", [*CHECKS, f"{BEATS}NAME"])
        if check == "never_loses" and has_a_lost_seat(exam):
            raise refusal(key, "nobody can pass never_loses: in this game one seat is lost")
        return check
    try:
        rival = read_choice(fold(key).removeprefix(BEATS).strip(), "strategy", catalog.strategies)
    except ConfigError as error:
        raise refusal(key, str(error)) from None
    if why := why_unfit(rival.name, rival.strategy, exam.game, tricks=False):
        raise refusal(key, why)
    return BEATS + rival.name
