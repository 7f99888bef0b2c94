"""Audits, limits and arenas hold for what a student writes, too."""

import json
from concurrent.futures import ProcessPoolExecutor
from math import inf, nan
from multiprocessing import get_context
from threading import Event

import pytest

import marubatsu as mb
from marubatsu.analysis.audit import audit
from marubatsu.jobs import finish
from marubatsu.referee.ask import time_limit
from tests.support.plugins import VANISHING

PLUGIN = """\
import functools, itertools, logging, os, random, secrets, time, uuid
from dataclasses import dataclass, field
from marubatsu import Decision, Strategy, register
RNG, KEPT, COUNT = random.Random(1), {}, itertools.count()

@functools.cache
def cached(state):
    return random.Random(repr(state)).random()

@register("mine")
@dataclass(frozen=True)
class Mine(Strategy):
    def exec(self, turn):
        state, pick = turn.state, 0
        BODY
        return Decision(turn.moves[-int(pick)])
"""
WRAPPED = "strategies: {blend: {type: mix, of: {mine: 1, expert: 1}}}"


@pytest.fixture
def plugin(write):
    return lambda body: write(PLUGIN.replace("BODY", body), "mine.py")


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ("pick = RNG.random() < 1e-9", "random module"),
        ("pick = random.Random().random() < 1e-9", "random module"),
        ("pick = secrets.randbelow(10**9) == 0", "system's"),
        ("pick = uuid.uuid4().int == 0", "system's"),
        ("pick = time.time() < 0", "clock"),
        ("KEPT[state] = KEPT.get(state, 0) + 1; pick = KEPT[state] % 1000 == 0", "remembers"),
        ("pick = next(COUNT) == 10**9", "remembers"),
        ("pick = KEPT.get(0) == 'never'; KEPT[0] = state", "remembers"),
        ("pick = state in KEPT; KEPT[state] = 1", "remembers"),
        (
            "pick = KEPT[state] = KEPT[state] if state in KEPT else turn.dice.chance(.5)",
            "remembers",
        ),
        ("pick = vars(self).setdefault('first', len(turn.moves) > 7)", "remembers"),
        ("pass", ""),
        ("pick = cached(state) < 0.5", ""),
        ("pick = KEPT.setdefault(state, len(turn.moves) % 2)", ""),
        ("pick = turn.dice.chance(0.1); turn.should_stop()", ""),
    ],
)
def test_only_position_and_dice_are_exact(plugin, body, why):
    catalog = mb.load(plugins=[plugin(body)])
    for _ in range(2):
        found = catalog.audit("classic", "mine", 0, seconds=0.01 if why else None)
        assert (found.exact, why in found.note) == (not why, True)


@pytest.mark.parametrize("draw", ["NP.random()", "numpy.random.rand()"])
def test_numpy_is_seen(write, draw):
    pytest.importorskip("numpy")
    source = "import numpy\nNP = numpy.random.default_rng(0)\n" + PLUGIN
    path = write(source.replace("BODY", f"pick = {draw} < 1e-9"), "mine.py")
    assert "NumPy" in mb.load(plugins=[path]).audit("classic", "mine", 0, seconds=0.01).note


def test_a_wrapped_plug_in_is_watched(plugin, write):
    catalog = mb.load(write(WRAPPED), plugins=[plugin("RNG.random()")])
    assert "random module" in catalog.audit("classic", "blend", 0, seconds=0.01).note


@pytest.mark.parametrize(
    ("body", "advice"), [("RNG.random()", "turn.dice.choice"), ("next(COUNT)", "turn.state")]
)
def test_check_warns(run, plugin, body, advice):
    status, out, err = run("check", plugin(body), "--json")
    (warning,) = json.loads(out)["warnings"]
    assert (status, advice in warning["cause"], advice in err) == (0, True, True)


@pytest.mark.parametrize("bad", [nan, "3", -1])
def test_bad_limits_are_refused(catalog, classic, bad):
    for call in (
        lambda: mb.solve(classic, classic.start(), nodes=bad),
        lambda: mb.solve(classic, classic.start(), seconds=bad),
        lambda: catalog.audit("classic", "random", bad),
        lambda: catalog.audit("classic", "random", 0, seconds=bad),
        lambda: catalog.arena("classic", ["random", "weak"], games=bad),
        lambda: mb.Match(classic, seed=inf if bad == -1 else bad),
    ):
        with pytest.raises(mb.ConfigError):
            call()


def test_a_fraction_of_nodes_is_a_limit(catalog):
    game = catalog.game("gomoku")
    assert mb.solve(game, game.start(), nodes=1000 / 3).nodes <= 333


def test_inner_time_counts(write):
    catalog = mb.load(
        write(
            "strategies:\n  slow: {type: perfect, seconds: 32}\n"
            "  endless: {type: perfect, seconds: null}\n"
            "  blend: {type: mix, of: {slow: 1, perfect: 1}}\n"
            "  cheat: {type: cheater, honest: blend}\n"
            "  free: {type: cheater, honest: endless}\n"
        )
    )
    turn = mb.Turn(game := catalog.game("classic"), game.start())
    blend, cheat, free = (time_limit(catalog.strategy(n), turn) for n in ("blend", "cheat", "free"))
    assert (blend, cheat > 30 + 2 * 32, free) == (62, True, inf)


def test_a_move_that_the_audit_cuts_off_is_no_loss(plugin):
    catalog = mb.load(plugins=[plugin("while not turn.should_stop(): time.sleep(0.01)")])
    found = catalog.audit("gomoku", "mine", 0, seconds=0.1)
    assert (found.verdict, found.games, found.failure) == ("no loss found", 0, "")


def test_repeats_add_no_certainty(plugin, write):
    twin = write("strategies: {twin: {type: mix, of: {mine: 1}}}")
    catalog = mb.load(twin, plugins=[plugin("pass")])

    def played(other, games):
        arena = catalog.arena("classic", ["mine", other], games=games)
        list(arena.play())
        return arena.repeats.total(), arena.standings()[0].rating_high

    assert played("twin", 40) == (38, played("twin", 2)[1])
    assert played("random", 200)[0] == 0


def test_an_arena_says_what_its_seed_does_not_repeat(run, plugin):
    path = plugin("pick = random.choice((0, 1))")
    _, out, err = run("arena", "classic", "mine", "weak", "--jobs", 1, "--json", "--plugin", path)
    assert json.loads(out)["warnings"] == [err.strip()]
    assert "does not repeat mine" in err


def test_plug_ins_travel_to_a_new_process(plugin, write):
    catalog = mb.load(plugins=[plugin("pass"), write(VANISHING, "vanishing.py")])
    here, there = (catalog.arena("vanishing", ["mine", "random"], games=4) for _ in range(2))
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert list(there.play(pool, cancel=Event())) == list(here.play())


def test_a_short_game_is_walked_although_it_does_not_say_how_long_it_lasts(classic, catalog):
    silent = type("Silent", (type(classic),), {"plies_left": lambda self, state: None})()
    found = finish(audit(silent, catalog.strategy("strong"), 1))
    assert (found.exact, str(found.loss_chance)) == (True, "1/3")
