"""Strategies designed in YAML, against plain readings of what their files say."""

import pickle
from random import Random

import pytest
import yaml

import marubatsu as mb
from marubatsu.analysis.positions import every_position
from marubatsu.dice import Dice
from marubatsu.strategies.evaluations import centre, open_lines
from tests.support.games import CATALOG

DESIGNS = """
strategies:
  priorities:
    type: rules
    rules:
      - win
      - block
      - cells: [b2]
      - weights: [[3, 2, 3], [2, 4, 2], [3, 2, 3]]
  careful: {type: rules, rules: [win, block, {ask: mcts}]}
  bare: {type: rules, rules: [win, B2, [a1, c3], perfect]}
  flat: {type: rules, rules: [{weights: [0, 1, 2, 3, 4, 5, 6, 7, 8]}]}
  greedy: {type: rules, rules: [win, block, highest]}
  blended:
    type: alphabeta
    depth: 2
    evaluate: {open_lines: 1, centre: 2, cells: [[3, 2, 3], [2, 4, 2], [3, 2, 3]]}
  counting: {type: alphabeta, depth: 1, evaluate: {points: 0.5}}
"""
GAME = CATALOG.game("classic")
SAMPLE = [state for state, _ in Random(0).sample(every_position(GAME), 200)]


@pytest.fixture
def designed(write):
    return mb.load(write(DESIGNS))


def answer(strategy, moves, game=GAME):
    decision = strategy.exec(mb.Turn(game, game.position(moves), dice=Dice(0)))
    return game.format_move(decision.move), decision.reason


def test_each_step_gives_its_reason(designed):
    priorities, bare = map(designed.strategy, ("priorities", "bare"))
    assert answer(priorities, "a1") == ("b2", "Takes b2")
    assert answer(priorities, "b2")[1] == "Takes the cell of the highest weight"
    assert answer(bare, "b2 a1 a2") == ("c3", "Takes a1/c3")
    assert answer(bare, "b2 a1 c3")[0] in ("c1", "a3")  # as the solver says
    assert answer(designed.strategy("flat"), "c3")[0] == "b3"
    game = designed.game("weighted", weights=[1, 2, 3, 9, 5, 6, 7, 8, 4])
    assert answer(designed.strategy("greedy"), "", game) == ("a2", "Takes the cell worth most")


def test_weights_that_spell_out_the_textbook_are_audited_like_it(designed):
    for seat in (0, 1):
        ours, textbook = (designed.audit("classic", n, seat) for n in ("priorities", "textbook"))
        assert (ours.exact, ours.against_random) == (True, textbook.against_random)
    assert designed.audit("classic", "blended", 0).exact


def test_a_weighted_sum_is_the_sum_of_its_terms(designed):
    weights = dict(zip(GAME.cells, (3, 2, 3, 2, 4, 2, 3, 2, 3), strict=True))
    weighted = designed.game("weighted", weights=list(weights.values()))
    for state in SAMPLE:
        signs = {
            cell: 1 if side == GAME.to_move(state) else -1
            for cell, side in GAME.marks(state).items()
        }
        lead = sum(weights[cell] * sign for cell, sign in signs.items())
        expected = open_lines(GAME, state) + 2 * centre(GAME, state) + lead
        assert designed.strategy("blended").evaluate(GAME, state) == expected
        assert designed.strategy("counting").evaluate(weighted, state) == lead / 2


def test_each_is_offered_only_where_it_fits(designed):
    def modes(name):
        return {key for key, mode in designed.modes.items() if name in designed.offered(mode)}

    assert "classic" in modes("priorities") - modes("greedy") - modes("counting")
    assert "four" in modes("careful") - modes("priorities") - modes("blended")
    with pytest.raises(mb.ConfigError, match=r"mine\.yaml, line 9: 3×3 weights do not fit .* 5×5"):
        designed.match("four", "priorities", "random")


def test_they_are_written_back_and_sent_to_other_processes(designed, write):
    own = {name: entry for name, entry in designed.strategies.items() if entry.own}
    text = yaml.safe_dump(
        {"strategies": {n: e.factory.as_yaml(e.strategy) for n, e in own.items()}}
    )
    again = mb.load(write(text, "again.yaml"))
    for name, entry in own.items():
        assert again.strategy(name) == entry.strategy == pickle.loads(pickle.dumps(entry.strategy))


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("weights: [[1, 2, 3], [4, 5, 6]]", "3×2 weights do not fit"),
        ("weights: [1, 2, 3, 4, 5, 6, 7, 8]", "8 weights do not fit"),
        ("weights: [[1, 2, 3], [4, 5], [7, 8, 9]]", "every row"),
        ("weights: [1, 2, 3, 4, 5, 6, 7, 8, x]", "number"),
        ("weights: []", "every row"),
        ("cells: [z9]", "no cell z9"),
        ("cells: [middle]", "a cell such as b2"),
        ("ask: mine", "in a circle: mine -> mine"),
        ("ask: mtcs", "did you mean 'mcts'"),
        ("perfekt", "did you mean 'perfect'"),
        ("cell: b2", "did you mean 'cells'"),
    ],
)
def test_a_bad_step_is_refused_with_its_line(write, step, cause):
    text = f"strategies:\n  mine:\n    type: rules\n    rules:\n      - win\n      - {step}\n"
    with pytest.raises(mb.ConfigError, match=f"mine.yaml, line 6: .*{cause}"):
        mb.load(write(text))


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("strategies: {a: {type: rules, rules: [{type: alphabeta, depth: 2}]}}", "ask: NAME"),
        ("strategies: {a: {type: rules, rules: [win, 5]}}", "such as b2"),
        ("strategies: {a: {type: rules, rules: [{weights: {b2: 4}}]}}", "as rows"),
        ("a: {type: rules, rules: [win]}", "under a line 'strategies:'"),
    ],
)
def test_a_likely_first_attempt_is_shown_the_way(write, text, advice):
    with pytest.raises(mb.ConfigError, match=advice):
        mb.load(write(text))
