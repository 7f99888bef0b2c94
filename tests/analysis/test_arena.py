"""Openings, a limit on moves, who beat whom, and a cluster."""

import json
from collections import Counter

import pytest

import marubatsu as mb
from tests.support.paths import ROOT
from tests.support.processes import python
from tests.support.submissions import bot
from tests.test_docs import blocks


def test_each_opening_is_played_from_both_seats(catalog):
    arena = catalog.arena("classic", ["perfect", "expert"], games=40, moves="a1", openings=4)
    starts = [tuple(game.moves.split()[:5]) for game in arena.play()]
    assert starts[::2] == starts[1::2]
    assert {start[0] for start in starts} == {"a1"}
    assert len(set(starts)) > 15
    assert all(
        catalog.game("classic").moves(catalog.game("classic").position(" ".join(s))) for s in starts
    )


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"openings": 9}, "ask for fewer"),
        ({"openings": -1}, "openings: must be"),
        ({"moves": "a1 a2 b1 b2 c1"}, "the game is over"),
        ({"moves": "a1 a1"}, "taken"),
        ({"move_seconds": 0}, "above 0"),
    ],
)
def test_a_start_that_cannot_be_played_is_refused_at_once(catalog, options, words):
    with pytest.raises(mb.MarubatsuError, match=words):
        catalog.arena("classic", ["weak", "random"], **options)


def test_pairs_say_who_beat_whom_in_which_seat(run, catalog):
    names = ["random", "weak", "textbook"]
    report = json.loads(run("arena", "classic", *names, "--games", 9, "--jobs", 1, "--json")[1])
    games = catalog.arena("classic", names, games=9).play()
    counts = Counter((*game.names, game.outcome.winner) for game in games)
    assert len(report["pairs"]) == 6
    for first, second, *results in (pair.values() for pair in report["pairs"]):
        assert results == [counts[first, second, winner] for winner in (0, None, 1)]


@pytest.mark.parametrize(
    ("body", "forfeits"), [("while True: pass", 2), ("while not turn.should_stop(): pass", 0)]
)
def test_a_slow_move_forfeits_and_one_that_asks_is_warned(run, write, monkeypatch, body, forfeits):
    monkeypatch.setattr("marubatsu.match.SHARE_TO_THINK", 0.01)  # room for a busy machine
    folder = write(bot(body), "bots/slow.py").parent
    options = ("--moves", "a1 b1 c1 b2 b3 c2 a2", "--move-seconds", 10 if not forfeits else 0.1)
    argv = ("arena", "classic", "my_bot", "random", "--games", 2 if forfeits else 1, "--jobs", 1)
    report = json.loads(run(*argv, *options, "--plugin", folder, "--json")[1])
    assert sum(each["forfeits"] for each in report["standings"]) == forfeits


def test_check_can_keep_to_one_mode(run, write):
    plugin = write(bot("assert len(turn.board) == 3"), "small.py")
    assert run("check", plugin)[0] == 2
    assert run("check", plugin, "--mode", "classic")[0] == 0


ON_A_CLUSTER = """
import marubatsu as mb
from distributed import LocalCluster

catalog = mb.load(plugins=[{plugin!r}])
here, arena = (catalog.arena("classic", ["my_bot", "weak"], games=8) for _ in range(2))
with LocalCluster(host="127.0.0.1", dashboard_address=None, n_workers=1) as cluster:
    exec({example!r}.replace("tcp://scheduler:8786", cluster.scheduler_address))
print(len(games), games == list(here.play()))
"""


@pytest.mark.slow
def test_a_plug_in_plays_on_a_dask_cluster(peer, write):
    """In another process, since Dask's threads outlive its cluster."""
    peer("dask")
    plugin = write(bot(move="turn.dice.choice(turn.moves)"), "bot.py")
    (example,) = blocks(ROOT / "docs/api.md", "py")
    done = python(ON_A_CLUSTER.format(plugin=str(plugin), example=example))
    assert done.stdout == "8 True\n", done.stderr
