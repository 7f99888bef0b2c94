"""A perfect move from cold, a balanced deal, and the first frame beside an empty Kivy app's."""

from functools import partial
from statistics import mean, median

import marubatsu as mb
from benchmarks.report import heading, in_new_process, milliseconds, row

_COLD_MOVE = """
import time, marubatsu as mb
catalog = mb.load()
game = catalog.game({mode!r}, **{settings!r})
start = time.perf_counter()
catalog.strategy("perfect").exec(mb.Turn(game, game.start(), seed=0))
print(time.perf_counter() - start)
"""
_STOPWATCH = """
import os, time
start = time.perf_counter()
def stop_at_first_frame():
    from kivy.core.window import Window
    Window.bind(on_flip=lambda *_: (print(time.perf_counter() - start, flush=True), os._exit(0)))
"""
EMPTY_APP = f"""{_STOPWATCH}
os.environ.update(KIVY_NO_CONFIG="1", KIVY_NO_FILELOG="1")
os.environ.update(KCFG_GRAPHICS_WIDTH="420", KCFG_GRAPHICS_HEIGHT="720")
from kivy.app import App
stop_at_first_frame()
App().run()
"""
OUR_APP = f"""{_STOPWATCH}
from marubatsu.app.cli import main
from marubatsu.app.ui.platform import Desktop
open_window = Desktop.open_window
Desktop.open_window = lambda self: (open_window(self), stop_at_first_frame())
main([])
"""


def cold_move(mode: str, **settings: object) -> float:
    return 1000 * float(in_new_process(_COLD_MOVE.format(mode=mode, settings=settings)))


def main() -> None:
    catalog = mb.load()
    heading("The first move of perfect, in a new process")
    row("classic, worst of 10", max(cold_move("classic") for _ in range(10)), "ms", most=20)
    deals = [catalog.game("weighted", seed=seed).weights for seed in range(30)]
    worst = max(cold_move("weighted", weights=weights) for weights in deals)
    row("weighted, worst of 30 deals", worst, "ms", most=20)

    heading("A balanced deal")
    times = [milliseconds(partial(catalog.game, "weighted", seed=seed)) for seed in range(300)]
    row("mean of 300", mean(times), "ms", most=200)
    row("worst of 300", max(times), "ms")
    times = [milliseconds(partial(catalog.game, "weighted_small", seed=n)) for n in range(300)]
    row("small numbers, mean of 300", mean(times), "ms", most=200)

    heading("The first frame, median of 21 runs in turn")
    runs = [[float(in_new_process(app)) for app in (EMPTY_APP, OUR_APP)] for _ in range(21)]
    empty, ours = (1000 * median(column) for column in zip(*runs, strict=True))
    row("an empty Kivy app", empty, "ms")
    row("Marubatsu", ours, "ms")
    row("ratio", ours / empty, "×", most=1.5)


if __name__ == "__main__":
    main()
