import math
from random import Random

import pytest

from marubatsu.analysis.ratings import rate


def test_ratings_of_two_match_the_closed_form():
    (high, margin), (low, _) = rate([[0, 74.5], [24.5, 0]])
    assert high - low == pytest.approx(400 * math.log10(3))
    assert margin == pytest.approx(1.96 * 400 / math.log(10) / math.sqrt(100 * 0.75 * 0.25) / 2)


def test_intervals_cover_the_truth_95_times_in_100():
    truth, rng, covered = [1350, 1500, 1650], Random(0), 0
    for _ in range(300):
        points = [[0] * 3 for _ in truth]
        for a, b in ((0, 1), (0, 2), (1, 2)):
            chance = 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400))
            points[a][b] = sum(rng.random() < chance for _ in range(60))
            points[b][a] = 60 - points[a][b]
        covered += sum(
            abs(r - true) <= margin for (r, margin), true in zip(rate(points), truth, strict=True)
        )
    assert 0.93 <= covered / 900 <= 0.975
