"""Starts the real main.py as iOS would, taps the board, and checks that the tap counts once.

Run it from the project's folder. It knows the app only by its command line and its saved games.
"""

import os
import runpy
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from types import SimpleNamespace

IOS = SimpleNamespace(
    get_scale=lambda: 1,
    get_dpi=lambda: 160,
    get_kheight=lambda: 0,
    get_safe_area=lambda: {"left": 0, "top": 20, "right": 0, "bottom": 20},
)
touches = []


def tap_once_running():
    """Kivy must not be imported before main.py has set it up, so this waits in a thread."""
    while not (app := getattr(sys.modules.get("kivy.app"), "App", None)):
        time.sleep(0.05)
    while not (running := app.get_running_app()) or not running.root_window:
        time.sleep(0.05)
    from kivy.clock import Clock

    steps = [flick, lambda: send("down"), lambda: send("up"), running.stop]

    def next_step(_elapsed):
        steps.pop(0)()
        return bool(steps)

    running.root_window.bind(on_touch_down=lambda _, touch: touches.append(touch.device))
    Clock.schedule_interval(next_step, 1)


def flick():
    """It lands and moves far within one frame, and must not be taken for a tap where it ends."""
    for action, x in (("down", 0.6), ("motion", 0.3), ("up", 0.3)):
        send(action, x)


def send(action, x=0.5):
    """SDL reports a finger twice: as itself, and as a mouse."""
    from kivy.core.window import Window
    from kivy.core.window.window_sdl2 import SDL2MotionEventProvider

    if action != "motion":
        Window.dispatch(f"on_mouse_{action}", x * Window.width, Window.height / 2, "left", [])
    SDL2MotionEventProvider.q.appendleft((f"finger{action}", 1, x, 0.5, 1.0))


def main():
    with TemporaryDirectory() as home:
        os.environ.update(KIVY_BUILD="ios", KIVY_HOME=home, MARUBATSU_HOME=home, LANGUAGE="en")
        os.environ.update(SDL_VIDEODRIVER="offscreen", SDL_AUDIODRIVER="dummy")
        os.environ.update(KCFG_GRAPHICS_WIDTH="360", KCFG_GRAPHICS_HEIGHT="640")
        sys.modules["ios"] = IOS
        sys.path.insert(0, str(Path.cwd()))
        sys.argv = ["main.py", "play", "classic", "--opponent", "human"]
        Thread(target=tap_once_running, daemon=True).start()
        try:
            runpy.run_path("main.py", run_name="__main__")
        except SystemExit as stop:
            if stop.code:
                raise
        if len(touches) != 2:
            sys.exit(f"A flick and a tap arrived as {touches}")
        with closing(sqlite3.connect(Path(home, "games.sqlite3"))) as database:
            saved = database.execute("SELECT json_extract(record, '$.moves') FROM games").fetchall()
    if [len(moves.split()) for (moves,) in saved] != [1]:
        sys.exit(f"One tap should play one move, but these were saved: {saved}")
    print("ok: a phone's tap counts once")


main()
