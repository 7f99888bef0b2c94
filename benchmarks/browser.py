"""The site in Chromium at 390×844: what it fetches, how soon it starts, and how long it freezes."""

import gzip
import re
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.report import heading, row
from tests.support.browser import COPY_THE_GAME, COUNT_WRITES, Tab, launch, serving
from tests.support.submissions import TIMID
from web import Files
from web.build import site
from web.toolchain import node_modules

_NOTE_READY = """new MutationObserver(() => { window.readyAt ??= performance.now() })
  .observe(document, {subtree: true, attributeFilter: ['data-ready']})"""
_BARE_PAGE = b"""<script type="module">
import {loadPyodide} from './pyodide.mjs';
await loadPyodide();
document.documentElement.setAttribute('data-ready', '');
</script>"""
_FETCHED = """performance.getEntriesByType('resource')
  .filter(each => each.responseEnd < readyAt && each.name.startsWith('http'))
  .map(each => new URL(each.name).pathname.slice(1))"""
_NOTE_FRAMES = """window.gaps = [];
let last = performance.now();
(function note() {
  gaps.push(performance.now() - last);
  last = performance.now();
  requestAnimationFrame(note);
})()"""
# The browser's own measure, in steps of 8 ms: from an event to the showing of the next frame.
_NOTE_TAPS = """window.taps = [];
new PerformanceObserver(list => {
  for (const each of list.getEntries()) if (each.name === 'pointerup') taps.push(each.duration);
}).observe({type: 'event', durationThreshold: 16})"""
_GOMOKU = "h8 i9 h9 h10 i8 g8 j8 k8 j7 g10 k6 l5 j6 j5 j9 j10"
_LOST_GAMES = f"""
from marubatsu import Outcome
from marubatsu.storage.record import Record
for mode, moves in (("gomoku", "{_GOMOKU}"), ("ultimate", "e5 d4 a1 b2 f5 h5 e4 e2 d5 b5")):
    game = shell.catalog.games.describe(shell.catalog.game(mode))
    lost = Outcome(1, "resignation")
    record = Record(game, moves, lost, mode, opponent="perfect", strategy="perfect")
    shell.services.archive.save(record, None)
"""
_THINK = """
from marubatsu.app.model.play.setup import requested
shell.play(requested(shell.catalog, shell.preferences, "gomoku", opponent="perfect", moves="h8"))
"""
_EDITED = {
    "cheater": {"honest": "random"},
    "rules": {"rules": ["any"]},
    "alphabeta": {"depth": 9, "slip": 0.2},
}
_IS_PROVED = "[each.exact for each in shell.screen.editor._audit_runner.audits] == [True, True]"
_JOBS = {
    "looking for mistakes": ["Puzzles"],
    "review of gomoku": ["More", "Past games", "Gomoku · You gave up"],
    "training": ["Lab", "Learn"],
    "audit": ["Lab", "Audit"],
    "arena": ["Lab", "Arena", "Run"],
    "evaluations": ["Lab", "Evaluate"],
}


def _starts(tab: Any, url: str, files: Files) -> None:
    tab.open(url)
    fetched = {"index.html", *tab.page.evaluate(_FETCHED)}
    size = sum(len(gzip.compress(files[name], 6)) for name in fetched)
    row("Fetched before the first frame, gzipped", size / 1e6, "MB", most=9)
    row("First start", tab.page.evaluate("readyAt"), "ms")
    tab.page.evaluate("navigator.serviceWorker.ready")
    stock = {f"bare/{p.name}": p.read_bytes() for p in (node_modules() / "pyodide").iterdir()}
    with serving({**stock, "bare/index.html": _BARE_PAGE}) as bare:
        pages = (url, f"{bare.url}bare/")
        times = [[tab.open(each).page.evaluate("readyAt") for each in pages] for _ in range(8)]
    ours, theirs = (median(column) for column in zip(*times[1:], strict=True))
    row("A later start", ours, "ms")
    row("A later start of a bare Pyodide", theirs, "ms")
    row("The one against the other", ours / theirs, "×", most=2)


def _taps(tab: Any) -> None:
    """From the finger's lifting until the next frame shows, in three games of two people."""
    tab.two_people()
    tab.page.evaluate(_NOTE_TAPS)
    tab.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    games = []
    for _ in range(3):
        for cell in ("a1", "a2", "b1", "b2", "c1"):
            tab.wait(1.5)
            place = tab.find(cell)
            tab.touch("Start", (place["x"], place["y"]))
            tab.wait(0.1)  # as long as a finger rests
            tab.touch("End")
        tab.wait(1.5)
        games.append(tab.page.evaluate("taps.slice(-5)"))
        tab.press("Play again")
    tab.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    *moves, last = map(median, zip(*games, strict=True))
    row("A tap, with the processor slowed four times", max(moves), "ms", most=100)
    row("The tap that ends the game", last, "ms", most=100)


def _writes(tab: Any) -> None:
    """The most that any move of a game hands to IndexedDB, its last one included."""
    tab.page.evaluate(COUNT_WRITES)
    tab.two_people()
    tab.play("a1")
    tab.python(COPY_THE_GAME.format(10_000))
    most = 0
    for cell in ("a2", "b1", "b2", "c1"):
        tab.wait(2)
        tab.page.evaluate("written = 0")
        tab.play(cell)
        tab.wait(0.5)
        most = max(most, tab.page.evaluate("written"))
    row("A move writes, with 10,000 stored games", most / 1000, "KB", most=100)


def _waits(tab: Any, url: str) -> None:
    """From the last tap until the answer is on the screen."""

    def seconds_until(words: str) -> float:
        start = perf_counter()
        tab.until(lambda: re.search(words, " ".join((tab.status(), *tab.names()))), 120)
        return perf_counter() - start

    def after_tapping(name: str, words: str) -> float:
        """What stood there before is gone first."""
        tab.see(name)
        tab.tap(name)
        return seconds_until("Trying|Looking") + seconds_until(words)

    tab.open(url).press("Invent a game", "Start from another game")
    for starter, most in (("No edges", 1), ("Exactly five", 3), ("Six, two at a time", 3)):
        row(f"First figures: {starter}", after_tapping(starter, "even game"), "s", most=most)
        row("and the sentence", seconds_until("Too |fair|hardly"), "s later")
        tab.press("Start from another game")
    tab.press("Six, two at a time")
    tab.page.evaluate(_NOTE_TAPS)
    tab.press("Goal", "Diagonals count", "Diagonals count", "Done", "Marks", "Done")
    row(
        "The slowest tap during a verdict",
        max(tab.page.evaluate("taps"), default=0),
        "ms",
        most=100,
    )
    row("Surprise me", after_tapping("Surprise me", "^(?!.*Looking for)"), "s", most=10)

    tab.open(url).press("Lab", "Strategy editor")
    for kind, settings in _EDITED.items():
        tab.python(
            f"e = shell.screen.editor; e.draft.kind = {kind!r}; e.draft.settings.update({settings})"
        )
        start = perf_counter()
        tab.python("shell.screen.editor.edited()")
        tab.until(lambda: tab.python(_IS_PROVED), 120)
        row(f"The editor's proof: {kind} {settings}"[:56], perf_counter() - start, "s", most=3)

    tab.open(url).press("Lab", "Write Python")
    tab.page.get_by_role("textbox", name="Python").click()
    tab.page.keyboard.press("Control+a")
    tab.page.keyboard.insert_text(TIMID)
    tab.tap("Run")
    row("A wrong minimax's first wrong position", seconds_until("It played"), "s", most=3)

    tab.open(f"{url}#demo=lesson_learning").until(lambda: tab.find("Pause"))
    row("Lesson 5 trains", seconds_until("Train more"), "s", most=8)


def _gaps(tab: Any, seconds: float) -> list[float]:
    tab.page.evaluate("gaps.length = 0")
    tab.wait(seconds)
    return list(tab.page.evaluate("gaps"))


def _freezes(tab: Any, *, jspi: bool) -> None:
    tab.page.evaluate(_NOTE_FRAMES)
    tab.python(_LOST_GAMES + "shell.change(pause=0.0)" + _THINK)
    tab.until(lambda: tab.python("shell.screen.session.phase.name") == "PERSON")
    tab.wait(1)
    tab.python("shell.screen.session.play('c3')")
    gaps = _gaps(tab, 1 if jspi else 2)
    if jspi:
        row("Frames in a second of thinking", len(gaps), "", least=20)
    row("Longest freeze: a move of perfect in gomoku", max(gaps), "ms")
    one_move = max(gaps) * 1.1
    for job, path in _JOBS.items():
        tab.python("shell.open(replacing=len(shell.stack) - 1)")
        tab.press(*path)
        row(f"Longest freeze: {job}", max(_gaps(tab, 8)), "ms", most=None if jspi else one_move)


def main() -> None:
    files = site()
    with serving(files) as server, sync_playwright() as playwright:
        for jspi in (True, False):
            heading(f"The site, {'with' if jspi else 'without'} JSPI")
            with TemporaryDirectory() as profile, launch(playwright, profile, jspi=jspi) as browser:
                browser.add_init_script(_NOTE_READY)
                tab = Tab(browser.pages[0])
                if jspi:
                    _starts(tab, server.url, files)
                    _taps(tab.open(server.url))
                    _waits(tab, server.url)
                _freezes(tab.open(server.url), jspi=jspi)
                if not jspi:
                    _writes(tab.open(server.url))


if __name__ == "__main__":
    main()
