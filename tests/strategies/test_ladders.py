from fractions import Fraction
from functools import cache
from itertools import pairwise

from tests.support.brute import every_decision


def exact_score(game, one, other, choices):
    """What `one` scores against `other` on average, over both seats and every roll."""

    @cache
    def score(state, seat):
        if outcome := game.outcome(state):
            return Fraction(1, 2) if outcome.winner is None else outcome.winner == seat
        mover = one if game.to_move(state) == seat else other
        return sum(
            p * score(game.play(state, move), seat) for move, p in choices(mover, state).items()
        )

    return (score(game.start(), 0) + score(game.start(), 1)) / 2


def test_each_rung_of_classic_beats_the_one_below_exactly(catalog, classic):
    @cache
    def choices(name, state):
        strategy, found = catalog.strategy(name), {}
        parts = getattr(strategy, "of", None)
        if parts:  # spares solving each position once for every blend
            total = sum(map(Fraction, parts.values()))
            rolls = [
                (Fraction(weight) / total * p, move)
                for part, weight in parts.items()
                for move, p in choices(part.name, state).items()
            ]
        else:
            rolls = [(p, d.move) for p, d in every_decision(strategy, classic, state)]
        for p, move in rolls:
            found[move] = found.get(move, 0) + p
        return found

    ladder = catalog.modes["classic"].ladder
    scores = [exact_score(classic, upper, lower, choices) for lower, upper in pairwise(ladder)]
    assert min(scores) > 0.51, [float(score) for score in scores]


def test_every_ladder_runs_from_the_weakest_to_perfect(catalog):
    for mode in filter(lambda mode: mode.ladder, catalog.modes.values()):
        first = "gomoku_newcomer" if mode.name == "gomoku" else "random"
        assert (mode.ladder[0], mode.ladder[-1]) == (first, "perfect")
        assert len(mode.ladder) >= 5
