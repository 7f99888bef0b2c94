from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from threading import Event

import pytest

import marubatsu as mb
from marubatsu.analysis.exact_audit import CannotWalk, every_roll, walk
from marubatsu.config.entries import why_unfit
from marubatsu.config.parsing.settings import fields_of
from marubatsu.jobs import finish
from marubatsu.ply import judge
from marubatsu.registry import shared_registry
from tests.support.brute import every_decision, playout
from tests.support.games import CATALOG, GAMES


def repeatable(name):
    """The strategy on a small budget of nodes instead of the clock, where it has one."""
    timed = "nodes" in fields_of(type(CATALOG.strategy(name)))
    if parts := getattr(CATALOG.strategy(name), "of", None):
        return CATALOG.strategy(name, of={repeatable(part.name): n for part, n in parts.items()})
    if "simulations" in fields_of(type(CATALOG.strategy(name))):
        return CATALOG.strategy(name, simulations=20, seconds=None)
    if isinstance(CATALOG.strategy(name), mb.Learner):
        return CATALOG.strategy(name, games=10)
    if "depth" in fields_of(type(CATALOG.strategy(name))):
        return CATALOG.strategy(name, depth=1)
    return CATALOG.strategy(name, **({"nodes": 60, "seconds": None} if timed else {}))


def test_the_contract_covers_every_type_of_strategy():
    registry = shared_registry()
    assert {type(CATALOG.strategy(n)) for n in CATALOG.strategies} == set(
        registry.strategies.values()
    )


@pytest.mark.parametrize("name", CATALOG.strategies)
def test_contract(name):
    strategy, played = repeatable(name), 0
    untouched = repr(strategy)
    for label, game in GAMES.items():
        if why_unfit(name, strategy, game, tricks=True):
            continue
        *states, _ = playout(game, Random(label))
        for seed, state in list(enumerate(states))[:: 1 + len(states) // 8]:
            decision = strategy.exec(mb.Turn(game, state, seed=seed))
            judge(game, state, decision, may_cheat=strategy.cheats)
            assert decision == strategy.exec(mb.Turn(game, state, seed=seed))
            assert str(decision.reason)
            assert set(decision.scores) <= set(game.moves(state)) or decision.tricks
            played += 1
    assert played
    assert repr(strategy) == untouched


def test_no_strategy_is_run_on_a_finished_game(classic):
    with pytest.raises(mb.IllegalMove, match="the game is over"):
        mb.Turn(classic, classic.position("a1 a2 b1 b2 c1"))


def test_a_turn_knows_when_to_stop(classic):
    cancel = Event()
    turn = mb.Turn(classic, classic.start(), seconds=3600, cancel=cancel)
    assert not turn.should_stop()
    cancel.set()
    assert turn.should_stop()
    assert mb.Turn(classic, classic.start(), seconds=0).should_stop()


@pytest.mark.parametrize(
    ("name", "seat", "loss", "plies", "against_random"),
    [
        ("weak", 0, "7/15", 8, "20311/22680 37/405 11/840"),
        ("weak", 1, "89/96", 7, "529/756 1357/5670 691/11340"),
        ("textbook", 0, "0", 0, "553/576 23/576 0"),
        ("textbook", 1, "1", 7, "2404/2835 397/2835 34/2835"),
        ("strong", 0, "0", 0, "2761/2880 119/2880 0"),
        ("strong", 1, "1/3", 7, "2416/2835 397/2835 22/2835"),
    ],
)
def test_rule_lists_fare_as_enumerated(catalog, classic, name, seat, loss, plies, against_random):
    prospect = finish(walk(classic, catalog.strategy(name), seat))
    assert str(prospect.loss_chance) == loss
    assert " ".join(map(str, prospect.against_random)) == against_random
    assert len(prospect.losing_line or ()) == plies
    if plies:
        assert classic.outcome(classic.position(" ".join(prospect.losing_line))).winner == 1 - seat


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("name", ["expert", "perfect"])
def test_never_loses(catalog, classic, name, seat):
    prospect = finish(walk(classic, catalog.strategy(name), seat))
    assert (prospect.loss_chance, prospect.losing_line) == (0, None)


@pytest.mark.parametrize(
    ("rule", "shape", "moves", "named"),
    [
        ("win", {}, "a1 a2 b1 b2", "c1"),
        ("block", {}, "a1 a2 b1 b2", "c2"),
        ("fork", {}, "a1 b2 c3 c1", "a3"),
        ("block_fork", {}, "a1 b2 c3", "b1 a2 c2 b3"),
        ("opposite_corner", {}, "b2 a1", "c3"),
        ("escape_sandwich", {}, "a1 b2 c3", "b1 a2 c2 b3"),
        ("escape_sandwich", {}, "a1 b2 c2", ""),
        ("open_center_or_corner", {}, "", "a1 c1 b2 a3 c3"),
        ("open_center_or_corner", {}, "b1", ""),
        ("center", {"width": 4}, "", "b2 c2"),
        ("center", {"width": 4, "height": 4}, "b2", "c2 b3 c3"),
        ("corner", {"width": 5, "height": 1}, "", "a1 e1"),
        ("edge", {"width": 4}, "", "b1 c1 a2 d2 b3 c3"),
        ("win", {"misere": True}, "a1 a2 b1 b2", ""),
    ],
)
def test_each_rule_names_its_moves_evenly(catalog, rule, shape, moves, named):
    game = catalog.game("classic", **shape)
    state = game.position(moves)
    found = list(every_decision(catalog.strategy("weak", rules=[rule]), game, state))
    expected = named.split() or [game.format_move(move) for move in game.moves(state)]
    assert {game.format_move(d.move): p for p, d in found} == dict.fromkeys(
        expected, Fraction(1, len(expected))
    )
    assert {d.rule for _, d in found} == {rule if named else None}


def test_mix_follows_its_weights(catalog, classic):
    state = classic.position("a1 a2 b1 b2")
    found = every_decision(catalog.strategy("sleepy"), classic, state)
    wins = sum(p for p, d in found if classic.format_move(d.move) == "c1")
    assert wins == Fraction(3, 4) + Fraction(1, 4) / 5


def roll(dice):
    return dice.choice("ab") if dice.chance(0.1) else dice.weighted({"a": 0.5, "c": 1, "d": 0})


def test_dice_are_walked_with_exact_fractions_and_roll_accordingly():
    exact = Counter()
    for probability, result in every_roll(roll):
        exact[result] += probability
    assert exact == {"a": Fraction(7, 20), "b": Fraction(1, 20), "c": Fraction(3, 5)}
    rolled = Counter(roll(mb.Dice(seed)) for seed in range(4000))
    assert {key: count / 4000 for key, count in rolled.items()} == pytest.approx(exact, abs=0.02)


@pytest.mark.parametrize(
    "misuse",
    [
        lambda d: d.choice([]),
        lambda d: d.chance(2),
        lambda d: d.weighted({"a": 0}),
        lambda d: d.weighted({"a": float("inf")}),
    ],
)
def test_impossible_rolls_are_refused(misuse):
    with pytest.raises(mb.MarubatsuError):
        misuse(mb.Dice(0))


def test_bulk_randomness_and_the_clock_cannot_be_walked(catalog, classic):
    @dataclass(frozen=True)
    class Bulk(mb.Strategy):
        def exec(self, turn):
            return mb.Decision(turn.dice.rng.choice(turn.moves))

    with pytest.raises(CannotWalk):
        finish(walk(classic, Bulk(), 0))
    big = catalog.game("classic", width=9, height=9, line=5)
    with pytest.raises(CannotWalk):
        list(every_decision(catalog.strategy("perfect", seconds=0.01), big, big.start()))


def test_the_lost_game_on_show_is_the_trap_that_works_most_often(catalog):
    assert catalog.audit("classic", "textbook", 1).losing_line[:3] == ("a1", "b2", "c3")
