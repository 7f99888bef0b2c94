"""Whole games, by touch and through the mirror."""

from random import Random

import pytest


def test_every_mode_by_touch(open_tab, catalog, jspi):
    tab = open_tab(jspi=jspi)
    tab.python("shell.change(pause=0.0)")
    for mode in catalog.modes.values():
        tab.open_mode(mode, catalog.modes)
        tab.wait(0.5)
        if mode.custom:
            tab.press("Play", "Play the CPU")
        tab.skip_lesson()
        if tab.python("shell.screen.session.phase.name") == "CHOOSING_SIDE":
            tab.press("Go first")
        tab.play_out(Random(1))
        assert tab.python("shell.screen.session.setup.mode.name") == mode.name
        assert tab.python("shell.screen.session.match.outcome.cause") != "forfeit"
        tab.press(*["Back"] * tab.python("len(shell.stack) - 1"))
        tab.until(lambda: tab.find("Lab"))
    tab.wait_until_stored()
    assert len(tab.open().saved_moves()) == len(catalog.modes)


def test_a_game_without_sight(open_tab):
    tab = open_tab()

    def activate(name):
        tab.page.get_by_role("button", name=name).first.dispatch_event("click")

    activate("Classic")
    activate("Skip")
    assert tab.until(lambda: tab.cells() == {f"{c}{r}": "empty" for c in "abc" for r in "123"})
    while not tab.find("Review"):
        before = tab.cells()
        cell = next(cell for cell in before if before[cell] == "empty")
        activate(f"{cell}, empty")
        tab.until(lambda cell=cell: tab.cells()[cell] == "cross")
        tab.until(lambda: "Your move" in tab.status() or tab.find("Review"))
        for reply in (c for c, now in tab.cells().items() if now == "circle" != before[c]):
            assert f"Random played {reply}." in tab.status()
    winner = tab.python("str(shell.screen.session.match.outcome.winner)")
    assert {"0": "You win", "1": "Random wins", "None": "Draw"}[winner] in tab.status()


@pytest.mark.parametrize(("locale", "words"), [("ja-JP", "その他"), ("fr-FR", "More")])
def test_the_language_is_the_browsers(open_tab, locale, words):
    assert open_tab(locale=locale).find(words)


def test_all_of_the_app_can_be_imported(open_tab):
    failures = open_tab().python("""
import importlib, pkgutil, marubatsu, sgfmill.sgf_grammar
names = [m.name for m in pkgutil.walk_packages(marubatsu.__path__, "marubatsu.")]
assert len(names) > 200
failures = []
for name in names:
    try:
        name.endswith("__main__") or importlib.import_module(name)
    except ImportError as error:
        failures.append(f"{name}: {error}")
failures""")
    assert failures == []


def test_kivys_clock_keeps_time(open_tab):
    code = """
import time
from kivy.clock import Clock
ours, kivys = time.monotonic(), Clock.time()
while time.monotonic() < ours + 0.3: pass
(Clock.time() - kivys) / (time.monotonic() - ours)"""
    assert open_tab().python(code) == pytest.approx(1, rel=0.5)


def test_frames_go_on_while_the_cpu_thinks(open_tab):
    tab = open_tab()
    tab.python("""
from kivy.clock import Clock
import marubatsu as mb
from marubatsu.app.model.scheduler import TaskGroup
tasks, seen, game = TaskGroup(shell.services.scheduler), [], shell.catalog.game("gomoku")
def think():
    turn, before = mb.Turn(game, game.position("h8 i9"), cancel=tasks.cancelled), Clock.frames
    shell.catalog.strategy("perfect").exec(turn)
    return Clock.frames - before
tasks.background(think, seen.append)
seen""")
    (frames,) = tab.until(lambda: tab.python("seen"))
    assert frames > 1


def test_without_jspi_a_long_job_goes_in_slices(open_tab):
    tab = open_tab(jspi=False)
    tab.python("""
from kivy.clock import Clock
from marubatsu.analysis.audit import audit
from marubatsu.app.model.scheduler import TaskGroup
found, before = [], Clock.frames
work = audit(shell.catalog.game("classic"), shell.catalog.strategy("random"), 1)
done = lambda audit: found.extend([audit.verdict, Clock.frames - before])
TaskGroup(shell.services.scheduler).run_job(work, done)""")
    verdict, frames = tab.until(lambda: tab.python("found"))
    assert (verdict, frames > 3) == ("can lose", True)


def test_the_monkey(open_tab, jspi):
    from tests.support.browser_monkey import BrowserMonkey

    tab = open_tab(jspi=jspi)
    monkey = BrowserMonkey(tab, seed=int(jspi))
    for _ in range(250):
        monkey.step()
    assert len(monkey.screens) >= 5
    assert tab.open().find("Lab")
