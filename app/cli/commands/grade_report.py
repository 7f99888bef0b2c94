"""The results of grading as a table, as JSON, and as rows for a spreadsheet."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from marubatsu.analysis.arena import Rated
from marubatsu.analysis.audit import Audit
from marubatsu.analysis.grading.entrant import Entrant
from marubatsu.app.cli import output
from marubatsu.app.model.display.wording import percent
from marubatsu.game import SIDES

_RESULTS = ("wins", "draws", "losses", "forfeits", "rating", "rating_low", "rating_high")
_AUDIT = ("verdict", "exact", "loss_chance", "losing_line")
CSV_HEADINGS = [
    "name",
    *(f"{side}_{key}" for side in SIDES for key in _AUDIT),
    *_RESULTS,
    "slowest_seconds",
    "plays",
    "problem",
]


def as_row(entrant: Entrant, results: Rated | None) -> dict[str, Any]:
    """One entrant in JSON."""
    return {
        "name": entrant.name,
        "problem": entrant.problem,
        "plays": entrant.plays and entrant.plays.name,
        **{
            side: each and output.audit_json(each)
            for side, each in zip(SIDES, entrant.audits, strict=True)
        },
        **{key: results and getattr(results, key) for key in _RESULTS},
        "slowest_seconds": entrant.slowest and round(entrant.slowest, 6),
    }


def as_csv_row(entrant: Entrant, results: Rated | None) -> Iterator[object]:
    """Chances are decimals here, since a spreadsheet takes 1/3 for a date."""
    yield entrant.name
    for each in entrant.audits:
        if each is None:
            yield from [None] * len(_AUDIT)
        else:
            chance = None if each.loss_chance is None else round(float(each.loss_chance), 6)
            yield from (each.verdict, each.exact, chance, " ".join(each.losing_line or ()))
    yield from map(as_row(entrant, results).get, (*_RESULTS, "slowest_seconds", "plays", "problem"))


def show(
    entrants: Sequence[Entrant], results: Mapping[Entrant, Rated], left_out: Sequence[str]
) -> None:
    """Best first, with the yardsticks among them, and then the problems."""
    console = output.console()
    rows = []
    for each in sorted(entrants, key=lambda e: -results[e].rating if e in results else 10**9):
        own = results.get(each)
        rows.append(
            (
                _label(each),
                *map(_verdict, each.audits),
                f"{own.wins}-{own.draws}-{own.losses}" if own else "-",
                f"{own.rating:.0f} ±{own.rating_high - own.rating:.0f}" if own else "-",
                "-" if each.slowest is None else f"{each.slowest:.3f} s",
            )
        )
    headings = ("Entrant", "As first", "As second", "W-D-L", "Rating", "Slowest")
    console.print(output.table(headings, rows), "")
    console.print(
        "(Yardsticks) are shipped."
        " A share is the chance of losing to an opponent who knows its weakness."
    )
    if any(audit and not audit.exact for each in entrants for audit in each.audits):
        console.print("? is no proof. --json says why.")
    if left_out:
        console.print(f"Left out: {', '.join(left_out)}", soft_wrap=True)
    for each in entrants:
        if each.plays and each.plays.among > 1:
            name, among = each.plays
            console.print(
                f"{each.name} plays '{name}', of the {among} in its file.", soft_wrap=True
            )
    for each in entrants:
        if each.problem:
            forfeits = f" Forfeits: {results[each].forfeits}." if each in results else ""
            console.print(f"! {each.name}: {each.problem.rstrip('.')}.{forfeits}", soft_wrap=True)


def _label(entrant: Entrant) -> str:
    if entrant.is_yardstick:
        return f"({entrant.name})"
    return f"{entrant.name} !" if entrant.problem else entrant.name


def _verdict(audit: Audit | None) -> str:
    if audit is None:
        return "-"
    words = f"loses {percent(audit.loss_chance)}" if audit.loss_chance else audit.verdict
    return words if audit.exact else f"{words}?"
