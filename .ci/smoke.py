"""Run against an installed copy: the app opens, finds its data, and its CPU makes a move."""

import sys
from importlib.util import find_spec

from marubatsu.app import ASSETS
from marubatsu.app.cli import main
from marubatsu.app.ui.platform import this_device

this_device().open_window()
failures = [
    f"{name} is installed bare" for name in ("app", "config", "strategies") if find_spec(name)
]
failures += [
    f"no {name}" for name in ("icon.png", "sounds/win.wav") if not (ASSETS / name).exists()
]


def watch(_elapsed):
    from kivy.app import App

    app = App.get_running_app()
    if app.shell.screen.session.match.history:
        if app.shell.screen.status.headline.text != "3つ並べたら勝ち":  # the tutorial's first step
            failures.append("the app does not speak Japanese")
        app.stop()


def run():
    from kivy.clock import Clock

    Clock.schedule_interval(watch, 0.1)
    Clock.schedule_once(lambda _: sys.exit("the CPU never moved"), 60)
    return main(["play", "classic", "--opponent", "perfect", "--side", "second"])


sys.exit(run() or "; ".join(failures) or 0)
