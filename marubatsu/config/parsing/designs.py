"""Reads what users design in YAML: the steps of a rule list, and a weighted sum of evaluations."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

from marubatsu.config.parsing.document import refusal
from marubatsu.config.parsing.scalars import (
    describe,
    read_choice,
    read_list,
    read_name,
    read_number,
    read_text,
)
from marubatsu.errors import Problem
from marubatsu.evaluation import Evaluation
from marubatsu.strategies.evaluations import WeightedSum
from marubatsu.strategies.rules import Rule
from marubatsu.strategies.steps import Ask, Cells, RuleStep, Weights
from marubatsu.strategy import Strategy
from marubatsu.text import fold

_CELL = re.compile("[a-z][1-9][0-9]?")
_LARGEST = 10**6  # of a weight, so that no sum outranks a win


def read_step(
    value: object,
    rules: Mapping[str, Rule],
    strategies: Collection[str],
    find: Callable[[object], Strategy],
) -> RuleStep:
    """A bare word is a rule, or else a cell, or else one of the `strategies`."""
    if isinstance(value, RuleStep | Strategy):
        return value if isinstance(value, RuleStep) else Ask(value)
    if isinstance(value, Mapping):
        if "type" in value:
            cause = (
                "give this strategy a name of its own under 'strategies:', and write {ask: NAME}"
            )
            raise refusal(value, cause)
        if len(value) != 1:
            raise refusal(value, "a step has one of cells, weights and ask; start each with '- '")
        ((key, body),) = value.items()
        kind = read_name(key, "kind of step", ("cells", "weights", "ask"))
        if kind == "ask":
            return Ask(find(body))
        return _cells(body) if kind == "cells" else _weights(body)
    if isinstance(value, list | tuple):
        return _cells(value) if value and _is_cell(value[0]) else _weights(value)
    if _is_cell(value) and fold(str(value)) not in rules:
        return _cells(value)
    if str(value).isdecimal():
        raise refusal(value, f"name a cell by its column and row, such as b2, not {value}")
    name = read_name(value, "rule", dict.fromkeys([*rules, *strategies]))
    return rules.get(name) or Ask(find(value))


def read_evaluation(value: object, evaluations: Mapping[str, Evaluation]) -> Evaluation:
    """One by name, or a mapping from several to their factors."""
    if isinstance(value, Evaluation):
        return value
    if fold(str(value)) == "points" and "points" not in evaluations:
        value = {value: 1}
    if not isinstance(value, Mapping):
        return read_choice(value, "evaluation", evaluations)
    if not value:
        raise refusal(value, "a weighted sum needs at least one evaluation")
    terms, cells, points = [], None, 0.0
    for key, factor in value.items():
        name = read_name(key, "evaluation", [*evaluations, "cells", "points"])
        if name in evaluations:
            terms.append((evaluations[name], _weight(factor)))
        elif name == "cells":
            cells = _weights(factor)
        else:
            points = _weight(factor)
    terms.sort(key=lambda term: term[0].name)  # the order in which they are written means nothing
    return Evaluation("weighted sum", WeightedSum(tuple(terms), cells, points))


def design_as_yaml(design: Cells | Weights | WeightedSum) -> dict[str, Any]:
    """As the two readers take it."""
    if isinstance(design, Cells):
        return {"cells": list(design.cells)}
    if isinstance(design, Weights):
        rows = [list(row) for row in design.rows]
        return {"weights": rows if len(rows) > 1 else rows[0]}
    terms: dict[str, Any] = {evaluation.name: factor for evaluation, factor in design.terms}
    cells = {"cells": design_as_yaml(design.cells)["weights"]} if design.cells else {}
    return (
        terms | cells | ({"points": design.points} if design.points or not (terms or cells) else {})
    )


def _is_cell(value: object) -> bool:
    return isinstance(value, str) and bool(_CELL.fullmatch(fold(value)))


def _cells(value: object) -> Cells:
    cells = read_list(value)
    for cell in cells:
        if not _is_cell(cell):
            raise refusal(cell, f"expected a cell such as b2, not {describe(cell)}")
    if not cells:
        raise refusal(value, "needs at least one cell")
    return Cells(tuple(fold(read_text(cell)) for cell in cells), written=_place(value))


def _weights(value: object) -> Weights:
    if isinstance(value, Mapping):
        raise refusal(value, "write the weights as rows, such as [[3, 2, 3], [2, 4, 2], [3, 2, 3]]")
    items = read_list(value)
    has_rows = any(isinstance(item, list | tuple) or " " in str(item).strip() for item in items)
    rows = [read_list(row) for row in items] if has_rows else [items]
    for written, row in zip(items if has_rows else [value], rows, strict=True):
        if not row or len(row) != len(rows[0]):
            raise refusal(written, "every row needs as many weights as the board has columns")
    return Weights(tuple(tuple(map(_weight, row)) for row in rows), written=_place(value))


def _weight(value: object) -> float:
    if not abs(number := read_number(value)) <= _LARGEST:
        raise refusal(value, f"a weight must be within ±{_LARGEST:,}")
    return int(number) if number == int(number) else number


def _place(value: object) -> Problem:
    return refusal(value, "").problems[0]
