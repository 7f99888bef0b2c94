"""However an arena is stopped, it prints its results, no traceback, and leaves no process."""

import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import suppress
from threading import Event

import pytest

import marubatsu as mb
from marubatsu.analysis.arena import Arena

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")

PLUGIN = """\
import itertools, os, pathlib
from marubatsu import Decision, Strategy, register

moves = itertools.count()

@register("tiring")
class Tiring(Strategy):
    def exec(self, turn):
        if next(moves) >= 1000:
            pathlib.Path(__file__).with_name("tired").touch()
            {then}
        return Decision(turn.moves[0])
"""


@pytest.fixture
def start(write):
    """Start an endless arena, and return once some games are done and `then` has begun."""
    processes = []

    def start(jobs, then="pass"):
        plugin = write(PLUGIN.format(then=then), "tiring.py")
        argv = f"arena classic tiring weak --games 9999999 --json --jobs {jobs}".split()
        process = subprocess.Popen(
            [sys.executable, "-m", "marubatsu", *argv, "--plugin", plugin],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        processes.append(process)
        deadline = time.monotonic() + 120
        while process.poll() is None and not plugin.with_name("tired").exists():
            assert time.monotonic() < deadline
            time.sleep(0.02)
        return process

    yield start
    for process in processes:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


def ending(process):
    """The workers share its pipes, so this returns only when they have all gone."""
    out, err = process.communicate(timeout=60)
    assert "Traceback" not in err
    return process.returncode, out and json.loads(out), err


@pytest.mark.parametrize(
    ("jobs", "send", "then"),
    [
        (1, "killpg", "pass"),
        (2, "killpg", "pass"),
        (2, "kill", "pass"),
        (1, "killpg", "while True: pass"),
        (2, "kill", "while True: pass"),
    ],
)
def test_ctrl_c_prints_the_results_so_far(start, jobs, send, then):
    process = start(jobs, then)
    getattr(os, send)(process.pid, signal.SIGINT)
    status, report, _ = ending(process)
    assert (status, report["complete"], report["causes"]) == (130, False, {})
    assert report["games"] > 0
    assert sum(row["wins"] + row["draws"] / 2 for row in report["standings"]) == report["games"]


def test_a_worker_that_dies_is_reported(start):
    status, report, err = ending(start(2, "os._exit(3)"))
    assert (status, report["complete"], "ended its whole process" in err) == (2, False, True)


def test_workers_do_not_outlive_a_killed_command(start):
    process = start(2)
    process.kill()
    assert ending(process)[0] == -signal.SIGKILL


def test_a_cancel_keeps_the_games_that_were_finished(catalog):
    arena, cancel, games = catalog.arena("classic", ["weak", "random"], games=400), Event(), []
    for game in arena.play(cancel=cancel):
        games.append(game)
        cancel.set()
    assert 0 < len(games) == arena.results.total() < arena.total


def test_games_that_were_waiting_ask_for_no_move_after_a_cancel(classic):
    """Each would wait a second for a strategy that hangs."""
    asked, cancel = [], Event()

    class Noted(mb.Strategy):
        def exec(self, turn):
            asked.append(turn.state)
            return mb.Decision(turn.moves[0])

    waiting = list(Arena(classic, {"one": Noted(), "other": Noted()}).batches())
    cancel.set()
    assert not any(batch.play(cancel) for batch in waiting)
    assert not asked


@pytest.mark.parametrize(("error", "cancels"), [(BrokenExecutor, False), (ValueError, True)])
def test_waiting_games_are_cancelled_unless_their_pool_is_broken(catalog, error, cancels):
    futures = []

    class FirstFails(Executor):
        def submit(self, job):
            futures.append(Future())
            if len(futures) == 1:
                futures[0].set_exception(error())
            return futures[-1]

    with pytest.raises(error):
        list(catalog.arena("classic", ["weak", "random"]).play(FirstFails()))
    assert {future.cancelled() for future in futures[1:]} == {cancels}
