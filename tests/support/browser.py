"""Plays the built site in Chromium: it reads the mirror, and touches the canvas beneath it."""

import re
import shutil
import time
from contextlib import contextmanager
from threading import Thread

from marubatsu.app.model.input.gestures import DOUBLE_TAP
from web.serve import SiteServer

PATIENCE = 30  # seconds
WITHOUT_JSPI = "for (const n of ['Suspending', 'promising', 'Suspender']) delete WebAssembly[n]"
COUNT_WRITES = """written = 0;
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (value, key) {
  written += value.length;
  return put.call(this, value, key);
};
written"""
COPY_THE_GAME = """
import sqlite3
with sqlite3.connect(shell.platform.folder / "games.sqlite3") as db:
    (record,) = db.execute("SELECT record FROM games").fetchone()
    record = record.replace('"replaced":false', '"replaced":true')
    rows = [(-n, str(n), record) for n in range(1, {} + 1)]
    db.executemany("INSERT INTO games VALUES (?, ?, 'classic', ?)", rows)
db.close()
"""
_PLACE = r"([a-t]\d+|In hand|持ち駒), "
_BUSY_MACHINE = "GPU stall|error from the audio device"
_OFFLINE_MACHINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
_ELEMENTS = """() => [...document.querySelectorAll('#mirror > *')].map(e => {
  const {x, y, width, height} = e.getBoundingClientRect();
  return {name: e.ariaLabel ?? e.textContent, role: e.role ?? (e.type ? 'input' : 'text'),
          enabled: !e.disabled, x: x + width / 2, y: y + height / 2, width, height};
})"""

_READ_THE_STORE = """async () => {
  for (const {name} of await indexedDB.databases()) await new Promise(done => {
    indexedDB.open(name).onsuccess = ({target: {result: database}}) => {
      database.transaction('blocks').objectStore('blocks').count().onsuccess = () => done();
      database.close();
    };
  });
}"""


@contextmanager
def serving(files):
    with SiteServer(files, "127.0.0.1", 0) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        server.url = f"http://127.0.0.1:{server.server_port}/"
        yield server
        server.shutdown()


def launch(playwright, profile, *, jspi=True, size=(390, 844), density=1, **options):
    """A phone's browser, which keeps its storage in the folder `profile`."""
    context = playwright.chromium.launch_persistent_context(
        profile,
        executable_path=shutil.which("google-chrome") or shutil.which("chromium"),
        args=_OFFLINE_MACHINE,
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=density,
        **{"has_touch": True, "is_mobile": True, "locale": "en-GB", **options},
    )
    if not jspi:
        context.add_init_script(WITHOUT_JSPI)
    return context


class Tab:
    def __init__(self, page, url=None):
        self.page, self.errors = page, []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._hear)
        self.cdp = page.context.new_cdp_session(page)
        if url:
            self.open(url)

    def _hear(self, message):
        if message.type in ("error", "warning") and not re.search(_BUSY_MACHINE, message.text):
            self.errors.append(message.text)

    def open(self, url=None):
        self.page.goto(url) if url else self.page.reload()
        self.page.wait_for_selector("html[data-ready], #cover progress[hidden]", state="attached")
        assert self.is_ready(), (self.cover(), self.errors)
        return self

    def is_ready(self):
        return self.page.evaluate("document.documentElement.hasAttribute('data-ready')")

    def cover(self):
        return self.page.text_content("#cover p")

    def status(self):
        return self.page.get_by_role("status").text_content()

    def elements(self):
        return self.page.evaluate(_ELEMENTS)

    def names(self):
        return [each["name"] for each in self.elements()]

    def cells(self):
        """What is on each cell, by its name."""
        found = (re.match(r"([a-t]\d+), (.*)", each["name"]) for each in self.elements())
        return dict(each.groups() for each in found if each)

    def find(self, name):
        """The first control whose words are, or begin with, `name`."""
        controls = (e for e in self.elements() if e["role"] != "text" and e["enabled"])
        return next((e for e in controls if f"{e['name']},".startswith(f"{name},")), None)

    def until(self, is_so, seconds=PATIENCE):
        end = time.monotonic() + seconds
        while not (found := is_so()):
            assert time.monotonic() < end, (self.status(), self.names()[:40], self.errors)
            self.wait(0.05)
        return found

    def wait(self, seconds):
        self.page.wait_for_timeout(1000 * seconds)

    def wait_until_stored(self):
        """A reader waits for the write that has begun, and a second for the one behind that."""
        for _ in range(2):
            self.page.evaluate(_READ_THE_STORE)

    def touch(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self.cdp.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    def drag(self, start, end):
        """Slowly enough at the end not to fling."""
        self.touch("Start", start)
        for share in (0.3, 0.6, 1):
            self.touch("Move", [a + share * (b - a) for a, b in zip(start, end, strict=True)])
        self.wait(0.15)
        self.touch("End")
        self.wait(0.2)

    def tap(self, name):
        found = self.until(lambda: self.find(name))
        self.page.touchscreen.tap(found["x"], found["y"])
        return found

    def see(self, name):
        """Scroll to a control, and take the time to see it."""
        self.until(lambda: self.find(name))
        self.wait(0.5)
        width, height = self.page.viewport_size.values()
        for _ in range(12):
            if (found := self.find(name))["height"] > 20:
                break
            step = height / 4 if found["y"] < height / 2 else -height / 4
            self.drag((width / 2, height / 2), (width / 2, height / 2 + step))

    def press(self, *names):
        """A new screen ignores the second half of a double tap, so the next touch comes later."""
        for name in names:
            self.see(name)
            self.tap(name)
            self.wait(DOUBLE_TAP + 0.05)

    def play(self, cell):
        """Tap a cell, twice if it is small, and wait until the board has changed."""
        before = self.cells()[cell]
        if self.tap(cell)["width"] < 44 and "In hand" not in " ".join(self.names()):
            self.until(lambda: "Tap again" in self.status() or self.cells()[cell] != before)
            self.tap(cell)
        self.until(lambda: self.cells().get(cell) != before)

    def python(self, code):
        """Only to set a scene, or to look at what was stored."""
        start = "from kivy.app import App; shell = App.get_running_app().shell\n"
        run = "code => { const got = python.runPython(code); return got?.toJs?.() ?? got }"
        return self.page.evaluate(run, start + code)

    def saved_moves(self):
        return self.python("[game.moves for game in shell.services.archive.games(99)]")

    def two_people(self):
        """From a tab to the game of Classic between two people."""
        self.press("Friends", "Two people")
        self.until(lambda: self.find("Start") or self.find("Continue"))
        self.press("Start" if self.find("Start") else "Continue")
        self.skip_lesson()
        self.until(lambda: "to move" in self.status())

    def open_mode(self, mode, modes):
        """From the home screen. The variants of a large family have a screen of their own."""
        if mode.tricks and not mode.family:  # the head of the shelf
            return self.press(mode.description)
        if not self.find(mode.title):
            self.press(f"More of {modes[mode.family].title}")
        return self.press(mode.title)

    def skip_lesson(self):
        self.until(self.cells)
        if self.find("Skip"):
            self.press("Skip")
        self.wait(0.4)

    def play_out(self, rng):
        """Touch legal moves until the game is over. Python says only which those are."""
        look = """
session = shell.screen.session
game, state = session.match.game, session.match.state
ways = [game.gesture(state, move) for move in game.moves(state)]
places = list(shell.screen.board.geometry.places())
[session.phase.name, len(session.match.history),
 [[places.index(place) for place in way if place] for way in ways]]"""
        while (now := self.python(look))[0] != "OVER":
            phase, turns, ways = now
            assert phase != "CHOOSING_SIDE"
            if phase == "PERSON":
                self.wait(0.2)
                on_board = [e for e in self.elements() if re.match(_PLACE, e["name"])]
                way = [on_board[index] for index in rng.choice(ways)]
                for place in way:
                    for _ in range(2):
                        self.page.touchscreen.tap(place["x"], place["y"])
                        if not self.python("shell.screen.session.remark.startswith('Tap again')"):
                            break
                self.until(lambda turns=turns: self.python(look)[1] > turns, 10)
            elif phase == "TRICK":
                self.page.touchscreen.tap(200, 400)
            self.wait(0.1)
        self.wait(0.3)
