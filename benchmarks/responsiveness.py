"""Every offered opponent keeps to its time, stops when told, and lets frames through."""

import resource
from random import Random
from statistics import quantiles
from threading import Event, Timer
from time import perf_counter

import marubatsu as mb
from benchmarks.report import heading, in_new_process, milliseconds, row
from marubatsu.strategies.tricks import TRICKS
from marubatsu.tricks import LAST_STAND
from tests.support.tricks import opening_for

# Times idle frames, and then those for which a script's `is_busy` holds. Between those it calls
# the script's `act`, which returns True once there is no more to see.
_EVERY_FRAME = """
import os, threading, time
os.environ["KCFG_GRAPHICS_MAXFPS"] = "60"
from marubatsu.app.ui.platform import this_device; this_device().open_window()
from kivy.app import App
from kivy.clock import Clock
from marubatsu.app.cli import main
idle, busy, marks = [], [], []
def play_best(session):
    game, state = session.match.game, session.match.state
    session.tap(game.format_move([*game.winning_moves(state), *game.candidates(state)][0]))
def tick(_):
    screen = App.get_running_app().shell.screen
    screen.board.canvas.ask_update()  # so that every frame is drawn, as during an animation
    marks.append(time.perf_counter())
    if len(idle) <= 180:
        idle.extend(marks[-1] - before for before in marks[-2:-1])
    elif is_busy(screen, screen.session):
        busy.append(marks[-1] - marks[-2])
    elif act(screen.session):
        print(*idle[20:], ";", *busy, flush=True); os._exit(0)
Clock.schedule_interval(tick, 0)
"""

_THINKING = """
def is_busy(screen, session):
    return threading.active_count() > threads
def act(session):
    return len(busy) > 180 or session.match.outcome or play_best(session)
Clock.schedule_once(lambda _: globals().update(threads=threading.active_count()), 2)
main("play gomoku --opponent perfect --seed 1".split())
"""

_ENDINGS = """
counted = 0  # busy frames before this game
def is_busy(screen, session):
    return screen.confetti.pieces
def act(session):
    global counted
    if len(busy) > 180:
        return True
    if not session.match.outcome:
        play_best(session)
    elif session.record.result != "win" or len(busy) > counted:  # confetti starts late
        counted = len(busy)
        session.play_again()
main("play classic --opponent random --seed 1".split())
"""

_TRICK = """
*before, last = "{moves}".split()
def is_busy(screen, session):
    assert not session.scenes or session.scenes[0].animation.name == "{trick}"
    return session.scenes
def act(session):
    return busy or session.tap(last)
wishes = "play rigged --opponent {opponent} --seed {seed} --side first".split()
main(wishes + ["--moves", " ".join(before)] * bool(before))
"""

_LAST_STAND = """
from marubatsu.config.loader import user_folder
from marubatsu.storage.archive import Archive
from tests.support.tricks import take_precautions
take_precautions(Archive(user_folder()))
def is_busy(screen, session):
    return session.scenes
def act(session):
    return session.match.outcome or play_best(session)
main("play rigged --opponent resourceful --seed 1 --side first".split())
"""


def positions(game: mb.Game) -> list[mb.State]:
    """After 0, 2, 7 and 20 random moves, as far as the game lasts."""
    rng, states = Random(1), [game.start()]
    while len(states) <= 20 and (moves := game.moves(states[-1])):
        states.append(game.play(states[-1], rng.choice(moves)))
    return [state for at, state in enumerate(states) if at in (0, 2, 7, 20) and game.moves(state)]


def delay_in_stopping(strategy: mb.Strategy, game: mb.Game, state: mb.State, after: float) -> float:
    cancel, due = Event(), perf_counter() + after
    timer = Timer(after, cancel.set)
    timer.start()
    strategy.exec(mb.Turn(game, state, cancel=cancel))
    timer.cancel()
    return (perf_counter() - due) * 1000


def slow_frames(script: str) -> list[float]:
    """The 95th percentile in milliseconds, while idle and while busy."""
    runs = in_new_process(_EVERY_FRAME + script).split(";")
    return [1000 * quantiles(map(float, run.split()), n=20)[-1] for run in runs]


def compare_frames(what: str, script: str) -> None:
    _, (idle, busy), _ = sorted((slow_frames(script) for _ in range(3)), key=lambda t: t[1] / t[0])
    row(f"{what} {busy:.1f} ms against idle {idle:.1f} ms", busy / idle, "×", most=1.5)


def trick_frames() -> None:
    for trick in TRICKS:
        if trick != LAST_STAND:
            compare_frames(trick, _TRICK.format(trick=trick, **opening_for(trick)))
    compare_frames("the game with every precaution", _LAST_STAND)


def main() -> None:
    catalog = mb.load()
    heading("Every offered opponent and rung, in every mode and on 20×20")
    games = [(mode, catalog.game(name, seed=0)) for name, mode in catalog.modes.items()]
    games.append((catalog.modes["custom"], catalog.game("custom", width=20, height=20, line=5)))
    moves, stops = [], []
    for mode, game in games:
        for name in dict.fromkeys([*mode.opponents, *mode.ladder]):
            strategy = catalog.strategy(name)
            for state in positions(game):
                turn = mb.Turn(game, state, seed=0)
                moves.append(spent := (milliseconds(lambda: strategy.exec(turn)), name, mode.name))  # noqa: B023
                if spent[0] > 200:
                    stops += [
                        (delay_in_stopping(strategy, game, state, t), name, mode.name)
                        for t in (0.001, 0.15)
                    ]
    for what, found, most in (("slowest move", moves, 1100), ("slowest stop", stops, 50)):
        worst, name, mode_name = max(found)
        row(f"{what} of {len(found)}: {name} in {mode_name}", worst, "ms", most=most)
    row("peak memory", resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, "MB", most=150)

    heading("Frames, 95th percentile, median of 3 runs")
    for what, script in (
        ("thinking in gomoku", _THINKING),
        ("face, result and confetti", _ENDINGS),
    ):
        compare_frames(what, script)
    trick_frames()


if __name__ == "__main__":
    main()
