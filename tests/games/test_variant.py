"""The game type `variant`, against a plain reference and published figures."""

import pickle
from collections import Counter
from random import Random
from unittest.mock import Mock

import pytest

import marubatsu as mb
from marubatsu.analysis.coach import Verdict, judge_move
from marubatsu.budget import Budget
from marubatsu.search.solver import Solver
from marubatsu.search.table import Table
from marubatsu.strategies.perfect import Perfect
from tests.support.games import CATALOG
from tests.support.plain_variant import PlainVariant, random_settings


def variant(**settings):
    return CATALOG.games.read({"type": "variant", **settings})


def mixture(seed):
    rng = Random(seed)
    while True:
        try:
            return variant(**(settings := random_settings(rng))), PlainVariant(**settings), rng
        except mb.ConfigError:
            continue


@pytest.mark.parametrize(
    "seed", [*range(30), *(pytest.param(n, marks=pytest.mark.exhaustive) for n in range(30, 150))]
)
def test_moves_ends_and_values_equal_the_reference(seed):
    game, plain, rng = mixture(seed)
    mb.check_game(game, games=2)
    assert pickle.loads(pickle.dumps(game)) == game
    for _ in range(4):
        seen = [(game.start(), plain.start)]
        while len(seen) < 30 and plain.result(seen[-1][1]) is None:
            state, position = seen[-1]
            moves = plain.moves(position)
            assert sorted(map(game.format_move, game.moves(state))) == sorted(moves)
            assert (game.to_move(state), game.outcome(state)) == (plain.side(position), None)
            name = rng.choice(sorted(moves))
            seen.append(
                (game.play(state, game.parse_move(state, name)), plain.play(position, moves[name]))
            )
        outcome = game.outcome(seen[-1][0])
        result = outcome and ("draw" if outcome.winner is None else outcome.winner)
        assert result == plain.result(seen[-1][1])
        state, position = seen[max(len(seen) - 3, 0)]
        wins = [
            n
            for n, m in plain.moves(position).items()
            if plain.result(plain.play(position, m)) == plain.side(position)
        ]
        assert sorted(map(game.format_move, game.winning_moves(state))) == sorted(wins)
        depth = 3 if len(game.moves(state)) < 8 else 2 if len(game.moves(state)) < 20 else 1
        value, side = mb.solve(game, state, nodes=3000), game.to_move(state)
        winner = (
            {"win": side, "loss": 1 - side}.get(value.result)
            if (value.plies or 99) <= depth
            else None
        )
        assert winner == plain.winner_within(position, depth)


@pytest.mark.parametrize(
    ("settings", "lines", "value", "ply", "counts"),
    [
        ({"marks": 3}, 8, ("win", 13), 8, (396_576, 0, 43_248)),
        ({"marks": 3, "then": "step"}, 8, ("win", 9), 8, (705_312, 0, 68_688)),
        ({"marks": 3, "then": "jump"}, 8, ("draw", None), 8, (3_569_184, 0, 389_232)),
        ({"symbols": "either"}, 8, ("win", 7), 4, (47_232, 0, 3_456)),
        ({"symbols": "same", "misere": True}, 8, ("win", 6), 5, (9_360, 0, 6_000)),
        ({"wrap": True}, 12, ("win", 7), 6, (51_840, 0, 7_776)),
        ({"breaker": True}, 8, ("win", 7), 5, (15_120, 1_440, 0)),
        ({"holes": ["b2"]}, 4, ("draw", None), 6, (18_720, 0, 1_296)),
        ({"per_turn": 2}, 8, ("win", 5), 6, (54_720, 0, 5_328)),
        ({"width": 4, "line": 4, "trap": 3}, 3, ("loss", 11), 6, (622_944, 39_744, 0)),
        (
            {"width": 6, "height": 1, "exact": True, "symbols": "same"},
            4,
            ("draw", None),
            5,
            (360, 144, 0),
        ),
        ({"layers": 3, "gravity": True}, 49, None, 6, (493_608, 0, 19_720)),
        ({"width": 7, "height": 6, "line": 4, "gravity": True}, 69, None, 7, (823_536, 13_032, 0)),
        ({"width": 4, "height": 4, "layers": 4, "line": 4}, 76, None, 1, (64, 0, 0)),
    ],
)
def test_the_known_figures(settings, lines, value, ply, counts):
    game = variant(**settings)
    ways = Counter([game.start()])
    for _ in range(ply):
        before, ways = ways, Counter()
        for state, count in before.items():
            for move in game.moves(state):
                ways[game.play(state, move)] += count
    won = Counter()
    for state, count in ways.items():
        won[(outcome := game.outcome(state)) and outcome.winner] += count
    assert (len(game.lines), ways.total(), won[0], won[1]) == (lines, *counts)
    if value:
        found = mb.solve(game, game.start())
        assert (found.result, found.plies) == value


def test_perfect_needs_no_time_in_infinite():
    game = CATALOG.game("infinite")
    opening = {Perfect(0.001).exec(mb.Turn(game, game.start(), seed)).move for seed in range(20)}
    assert set(map(game.format_move, opening)) == {"b1", "a2", "c2", "b3"}


def test_with_no_rule_changed_it_searches_as_mnk_does():
    games = (CATALOG.games.read({"type": name, "width": 4}) for name in ("mnk", "variant"))
    budgets = [Budget(), Budget()]
    values = [Solver(g, b).analyse(g.start()).value for g, b in zip(games, budgets, strict=True)]
    assert (values[0], budgets[0].spent) == (values[1], budgets[1].spent)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("marks: 3, gravity: true", "marks.*gravity"),
        ("wrap: true, exact: true", "wrap.*exact"),
        ("marks: 2", "marks.*line"),
        ("holes: [a1, b2, c3]", "holes.*no line of 3"),
        ("holes: [z9]", "no cell z9"),
        ("width: 20, height: 20, layers: 2", "400 cells"),
    ],
)
def test_a_senseless_mixture_is_refused_with_its_line(write, settings, words):
    with pytest.raises(mb.ConfigError, match=f"line 3.*{words}"):
        mb.load(write(f"modes:\n  odd:\n    game: {{type: variant, {settings}}}"))


def test_a_mode_without_opponents_gets_a_ladder(write):
    catalog = mb.load(write("modes: {wild: {game: {type: variant, symbols: either}}}"))
    assert catalog.modes["wild"].ladder[::5] == ("random", "perfect")


def test_drop_four_reads_columns():
    game = CATALOG.game("drop")
    assert game.position("4453") == game.position("4 4 5 3") == game.position("d6 d5 e6 c6")


@pytest.mark.parametrize(
    ("mode", "moves", "cell"),
    [("infinite", "a1 b2 b1", "c1"), ("morris", "a1 b2 b1 a3 c2 a2", "c1")],
)
def test_weak_wins_and_blocks_where_marks_run_out(mode, moves, cell):
    game = CATALOG.game(mode)
    move = CATALOG.strategy("weak").exec(mb.Turn(game, game.position(moves), 0)).move
    assert game.format_move(move).endswith(cell)


@pytest.mark.parametrize("name", ["variant", "cube"])
def test_a_plugin_keeps_a_name_that_is_now_ours(write, name):
    source = f"import marubatsu as mb\n@mb.register('{name}')\nclass Own(mb.PlacementGame):\n"
    catalog = mb.load(plugins=[write(source + "    width = height = line = 2", "own.py")])
    assert type(catalog.game(name)).__name__ == "Own"
    drop = catalog.game("drop")
    assert catalog.games.read(catalog.games.describe(drop)) == drop


@pytest.mark.parametrize(
    "settings", [{"width": 4, "height": 3}, {"layers": 2, "height": 2, "width": 4, "wrap": True}]
)
def test_every_forcing_win_is_a_win_by_brute_force(settings):
    game, plain, rng, lengths = variant(**settings), PlainVariant(**settings), Random(0), Counter()
    for _ in range(12):
        state, position = game.start(), plain.start
        while moves := plain.moves(position):
            if (found := game.prover(Budget()).forcing_win(state)) and 1 < found[1] <= (
                5 if len(moves) < 10 else 3
            ):
                after = plain.play(position, moves[game.format_move(found[0])])
                assert plain.winner_within(after, found[1] - 1) == game.to_move(state)
                lengths[found[1]] += 1
            name = rng.choice(sorted(moves))
            state, position = (
                game.play(state, game.parse_move(state, name)),
                plain.play(position, moves[name]),
            )
    assert lengths.total() > 3


def test_a_long_win_by_fours_is_proved_without_being_called_the_fastest(shared):
    game = CATALOG.game("gomoku")
    value = mb.solve(game, game.position(shared("data/gomoku-fours.txt").read_text()), nodes=10_000)
    assert (value.result, value.within, value.plies) == ("win", 25, None)


@pytest.mark.parametrize(
    "settings", [{"symbols": "same"}, {"symbols": "either"}, {"marks": 3, "then": "jump"}]
)
def test_a_position_is_made_from_its_marks_and_passing_keeps_them(settings):
    game, rng = variant(width=4, height=4, **settings), Random(1)
    for _ in range(20):
        state = game.start()
        for _ in range(8):
            if moves := game.moves(state):
                state = game.play(state, rng.choice(moves))
                assert game.arrange(game.marks(state), game.to_move(state)) == state
                assert game.marks(game.passed(state)) == game.marks(state)


def test_vanishing_marks_are_arranged_in_order_of_age():
    game = variant(marks=3)
    assert game.arrange({"b2": 0, "a1": 1, "a2": 0}, 1) == game.position("b2 a1 a2")


def test_a_table_that_was_interrupted_is_filled_next_time(monkeypatch):
    table = Table(game := variant(marks=3, then="step"))
    monkeypatch.setitem(vars(game), "outcome", Mock(side_effect=KeyboardInterrupt))
    with pytest.raises(KeyboardInterrupt):
        table.fill(Budget())
    monkeypatch.undo()
    table.fill(Budget(nodes=10_000))
    assert table.is_full


def test_hints_and_review_have_the_proof_of_a_long_win_by_fours(shared):
    game = CATALOG.game("gomoku")
    state = game.position(shared("data/gomoku-fours.txt").read_text())
    opinion = Solver(game, Budget(nodes=20_000)).analyse(state, "all", may_guess=True)
    [move] = opinion.best_moves
    assert judge_move(game, state, move, opinion) == Verdict("best", "Wins within 13 moves")
    assert Perfect(nodes=20_000).exec(mb.Turn(game, state)).reason == "Wins within 25"
