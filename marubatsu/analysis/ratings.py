"""Elo ratings with 95% intervals, by the Bradley–Terry model. A draw counts as half a win."""

from __future__ import annotations

from collections.abc import Sequence
from math import exp, log, sqrt

MEAN = 1500
_ELO = 400 / log(10)


def rate(points: Sequence[Sequence[float]]) -> list[tuple[float, float]]:
    """Each player's rating and the half-width of its interval. `points[a][b]` is what a took off b.

    Every pair is given one extra drawn game, which keeps a perfect score's rating finite.
    """
    players = range(len(points))
    won = [[points[a][b] + 0.5 * (a != b) for b in players] for a in players]
    strength = [0.0] * len(points)
    for _ in range(200):  # Newton's method on the likelihood
        chance = [[1 / (1 + exp(strength[b] - strength[a])) for b in players] for a in players]
        surplus = [
            sum(won[a][b] - (won[a][b] + won[b][a]) * chance[a][b] for b in players)
            for a in players
        ]
        weights = [
            [(won[a][b] + won[b][a]) * chance[a][b] * chance[b][a] for b in players]
            for a in players
        ]
        # Only differences are known. Adding 1 throughout pins the mean, and makes this invertible.
        covariance = _inverse(
            [[(a == b) * sum(weights[a]) - weights[a][b] + 1 for b in players] for a in players]
        )
        steps = [sum(covariance[a][b] * surplus[b] for b in players) for a in players]
        scale = max(1, *map(abs, steps))
        strength = [old + step / scale for old, step in zip(strength, steps, strict=True)]
        if max(map(abs, steps)) < 1e-9:
            break
    variances = [max(covariance[a][a] - 1 / len(points) ** 2, 0) for a in players]
    return [(MEAN + _ELO * strength[a], 1.96 * _ELO * sqrt(variances[a])) for a in players]


def _inverse(matrix: list[list[float]]) -> list[list[float]]:
    """Gauss–Jordan. The matrix is positive definite, so it needs no pivoting."""
    size = len(matrix)
    rows = [[*row, *(float(at == n) for n in range(size))] for at, row in enumerate(matrix)]
    for at in range(size):
        pivot = rows[at] = [value / rows[at][at] for value in rows[at]]
        for other in set(range(size)) - {at}:
            rows[other] = [v - rows[other][at] * p for v, p in zip(rows[other], pivot, strict=True)]
    return [row[size:] for row in rows]
