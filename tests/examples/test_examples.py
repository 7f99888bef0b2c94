"""The example games and the PettingZoo environment, against other programs and a brute force."""

import pickle
import runpy
from functools import cache, partial
from importlib import import_module
from random import Random

import pytest

import marubatsu as mb
from tests.support.brute import Brute, board_of, flip, playout, rank, triple
from tests.support.games import CATALOG
from tests.support.paths import EXAMPLES
from tests.support.plugins import GAME_FILES


@pytest.fixture(scope="module")
def catalog():
    return mb.load(plugins=GAME_FILES)


@pytest.mark.parametrize("name", ["connect_four", "wild"])
def test_the_games_keep_the_contract(catalog, name):
    mb.check_game(catalog.game(name))


def test_connect_four_is_openspiel_s_move_by_move(catalog, peer):
    ours, theirs = catalog.game("connect_four"), peer("pyspiel").load_game("connect_four")
    winners = set()
    for seed in range(200):
        state, other, rng = ours.start(), theirs.new_initial_state(), Random(seed)
        while moves := {move % 7: move for move in ours.moves(state)}:
            assert sorted(moves) == other.legal_actions()
            assert ours.to_move(state) == other.current_player()
            # Half the games put off their end, so that full columns and draws come up.
            quiet = [c for c in moves if seed % 2 and moves[c] not in ours.winning_moves(state)]
            column = rng.choice(quiet or sorted(moves))
            state = ours.play(state, moves[column])
            other.apply_action(column)
            assert ours.format_state(state).split("/") == str(other).split()
        winners.add(winner := ours.outcome(state).winner)
        assert other.is_terminal()
        assert other.returns() == {0: [1, -1], 1: [-1, 1], None: [0, 0]}[winner]
    assert winners == {0, 1, None}


def test_wild_has_the_values_of_a_brute_force(catalog):
    game, has_line = catalog.game("wild"), Brute().has_line

    @cache
    def value(board):
        if has_line(board, "x") or has_line(board, "o"):
            return ("loss", 0, None)
        free = [at for at in range(9) if board[at] == "."]
        after = [board[:at] + mark + board[at + 1 :] for at in free for mark in "xo"]
        return max((flip(value(each)) for each in after), key=rank, default=("draw", None, None))

    assert value("." * 9) == ("win", 7, None)
    later = {state for seed in range(8) for state in playout(game, Random(seed))[3:-1]}
    for state in (game.start(), *later):
        assert triple(mb.solve(game, state)) == value(board_of(game, state))


@pytest.fixture
def env_class(peer):
    peer("pettingzoo")
    return runpy.run_path(str(EXAMPLES / "pettingzoo_env.py"))["MarubatsuEnv"]


@pytest.mark.parametrize("mode", [*CATALOG.modes, "connect_four", "wild"])
def test_the_environment_passes_pettingzoo_s_own_tests(catalog, env_class, peer, mode):
    checks = peer("pettingzoo.test")
    opponent = "cheater" if catalog.mode(mode).tricks else "random"
    if mode == "rigged_five":
        opponent = catalog.strategy("cheater", honest="weak")  # its own would think for long
    for seats in ((), (opponent, 0), (opponent, 1)):
        checks.api_test(env_class(mode, *seats, catalog=catalog), num_cycles=250)
    checks.seed_test(lambda: env_class(mode, opponent, 1, catalog=catalog))


def test_the_environment_shows_and_pays_each_agent_its_own(catalog, env_class):
    env = env_class(catalog=catalog)
    env.reset()
    for action in (0, 3, 1, 4):
        env.step(action)
    for action in (0, 9, -1, None):
        with pytest.raises(mb.IllegalMove):
            env.step(action)
    first, second = map(env.observe, env.agents)
    assert first["observation"][..., 0].tolist() == [[1, 1, 0], [0, 0, 0], [0, 0, 0]]
    assert (second["observation"][..., 1] == first["observation"][..., 0]).all()
    assert first["action_mask"].tolist() == [0, 0, 1, 0, 0, 1, 1, 1, 1]
    assert not second["action_mask"].any()
    env.step(2)
    assert env.rewards == {"player_0": 1, "player_1": -1}


def test_an_agent_loses_to_the_cheater(catalog, env_class):
    env = env_class("rigged", "cheater", 1, catalog=catalog)
    env.reset(seed=3)
    for _ in env.agent_iter():
        seen, reward, is_over, _, _ = env.last()
        env.step(None if is_over else seen["action_mask"].argmax())
    assert (env.possible_agents, reward) == (["player_1"], -1)


def test_the_environment_renders_and_a_pickled_one_plays_on(peer, monkeypatch):
    checks = peer("pettingzoo.test")
    monkeypatch.syspath_prepend(EXAMPLES)
    make = partial(import_module("pettingzoo_env").MarubatsuEnv, "classic")
    checks.render_test(make)
    (env := make(render_mode="ansi")).reset(seed=0)
    env.step(4)
    twin = pickle.loads(pickle.dumps(env))
    for each in (env, twin):
        each.step(0)
    assert twin.render() == env.render() != ""
