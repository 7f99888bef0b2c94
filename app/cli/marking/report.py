"""A class's marks as a table, as JSON, and as rows for a spreadsheet."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from marubatsu.analysis.audit import Audit
from marubatsu.app.cli import output
from marubatsu.app.cli.marking.run import MarkedRow
from marubatsu.app.cli.spreadsheet import Key
from marubatsu.app.model.display.wording import percent
from marubatsu.game import SIDES
from marubatsu.grading.entrant import Entrant
from marubatsu.grading.marks import Rubric

_RESULTS = ("wins", "draws", "losses", "forfeits", "rating", "rating_low", "rating_high")
_AUDIT = ("verdict", "exact", "loss_chance", "losing_line")
_OPTIMAL = ("right", "of", "complete")
_REST = (*_RESULTS, "slowest_seconds", "plays", "problem", "points", "out_of", "flag")


def as_json(row: MarkedRow) -> dict[str, Any]:
    entrant = row.entrant
    audits = (each and output.audit_json(each) for each in entrant.audits)
    return {
        "name": entrant.name,
        "student": entrant.work.student if isinstance(entrant, Entrant) else entrant.name,
        "id": entrant.work.id if isinstance(entrant, Entrant) else "",
        "points": row.points,
        "out_of": sum(each.out_of for each in row.marks) if row.marks else None,
        "checks": {each.check: each.points for each in row.marks},
        "problem": row.problem,
        "flag": row.flag,
        "plays": entrant.plays and entrant.plays.name,
        "optimal": entrant.optimal and dict(zip(_OPTIMAL, entrant.optimal, strict=True)),
        **dict(zip(SIDES, audits, strict=True)),
        **{key: row.rated and getattr(row.rated, key) for key in _RESULTS},
        "slowest_seconds": entrant.slowest and round(entrant.slowest, 6),
    }


def csv_headings(rubric: Rubric) -> list[str]:
    audits = (f"{side}_{key}" for side in SIDES for key in _AUDIT)
    return [
        "name",
        *audits,
        *_REST,
        *(f"optimal_{key}" for key in _OPTIMAL),
        *rubric.checks,
        "student",
        "id",
    ]


def as_csv_row(rubric: Rubric, row: MarkedRow) -> Iterator[object]:
    """Chances are decimals here, since a spreadsheet takes 1/3 for a date."""
    yield row.entrant.name
    for each in row.entrant.audits:
        if each is None:
            yield from [None] * len(_AUDIT)
        else:
            chance = None if each.loss_chance is None else round(float(each.loss_chance), 6)
            yield from (each.verdict, each.exact, chance, " ".join(each.losing_line or ()))
    yield from map(as_json(row).get, _REST)
    yield from row.entrant.optimal or [None] * len(_OPTIMAL)
    yield from [each.points for each in row.marks] or [None] * len(rubric.checks)
    yield from (Key(as_json(row)[key]) for key in ("student", "id"))


def best_first(row: MarkedRow) -> tuple[float, ...]:
    right, asked, _ = row.entrant.optimal or (0, 1, False)
    points = -1 if row.points is None else row.points
    return -points, -right / asked, -row.rated.rating if row.rated else 0


def show(
    rows: Sequence[MarkedRow], rubric: Rubric, left_out: Mapping[str, str], *, rates: bool
) -> None:
    """The table, and then the flags and problems. If it `rates`, the yardsticks are in it too."""
    console, lines = output.console(), []
    shown = sorted((row for row in rows if rates or not row.entrant.is_yardstick), key=best_first)
    for row in shown:
        entrant, rated = row.entrant, row.rated
        right, asked, is_complete = entrant.optimal or (0, 0, True)
        games = (
            (
                f"{rated.wins}-{rated.draws}-{rated.losses}",
                f"{rated.rating:.0f} ±{rated.rating_high - rated.rating:.0f}",
            )
            if rated
            else ("-", "-")
        )
        lines.append(
            (
                _label(row),
                _points(row, rubric),
                f"{right}/{asked}{'' if is_complete else '?'}" if asked else "-",
                *(games if rates else map(_verdict, entrant.audits)),
                "-" if entrant.slowest is None else f"{entrant.slowest:.2f} s",
            )
        )
    results = ("W-D-L", "Rating") if rates else ("As first", "As second")
    console.print(output.table(("Entrant", "Points", "Best moves", *results, "Slowest"), lines), "")
    notes = [f"Points: {', '.join(f'{check} {n:g}' for check, n in rubric.checks.items())}."]
    if rates:
        notes.append("(Yardsticks) are shipped.")
    if any("?" in cell for line in lines for cell in line[1:]):
        notes.append("? is no proof. --json says why.")
    notes += [f"Left out: {name} ({why})." for name, why in left_out.items()]
    for row in shown:
        entrant = row.entrant
        if entrant.plays and entrant.plays.among > 1:
            notes.append(
                "{} plays '{}', of the {} in its file.".format(entrant.name, *entrant.plays)
            )
        if row.flag:
            notes.append(f"* {entrant.name}: {row.flag}.")
        if row.problem:
            notes.append(f"! {entrant.name}: {row.problem.rstrip('.')}.")
    for note in notes:
        console.print(note, soft_wrap=True)


def _points(row: MarkedRow, rubric: Rubric) -> str:
    if row.points is None:
        return "-" if row.entrant.is_yardstick else "not marked"
    return f"{row.points:g}/{rubric.out_of:g}"


def _label(row: MarkedRow) -> str:
    if row.entrant.is_yardstick:
        return f"({row.entrant.name})"
    return row.entrant.name + " *" * bool(row.flag) + " !" * bool(row.problem)


def _verdict(audit: Audit | None) -> str:
    if audit is None:
        return "-"
    words = f"loses {percent(audit.loss_chance)}" if audit.loss_chance else audit.verdict
    return words if audit.exact or words == "can lose" else f"{words}?"
