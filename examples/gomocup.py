"""Seats a gomoku engine that speaks the Gomocup (Piskvork) protocol. Try it:

GOMOCUP_ENGINE=/path/to/pbrain-x marubatsu arena gomoku gomocup perfect --plugin examples/gomocup.py

An engine runs through a game, and so keeps its table, as it would in a tournament.
The protocol is at https://plastovicka.github.io/protocl2en.htm.
"""

import atexit
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import chain, zip_longest
from pathlib import Path
from queue import Empty, Queue
from subprocess import DEVNULL, PIPE, Popen
from threading import Event, Lock, Thread
from time import monotonic
from typing import IO

from marubatsu import Decision, Game, IllegalMove, Move, State, Strategy, Turn, register
from marubatsu.errors import require_range
from marubatsu.games.mnk import MNK

# The engine's program and its arguments. If this is empty, the variable gives them.
# It is no setting, since a YAML file must never be able to start a program.
COMMAND: list[str] = []
VARIABLE = "GOMOCUP_ENGINE"

_LONGEST_LINE = 200  # bytes; the protocol lets us cut the rest
_SECONDS_TO_END = 1
_MOST_WAITING = 2  # engines, since nobody tells a strategy that a game was lost or left


Stones = set[tuple[int, int]]  # each is a cell's number and a side
_waiting: list["_Engine"] = []  # for the other side's reply, the oldest first
_lock = Lock()


class EngineFault(Exception):
    """Why the engine forfeits."""


class _Cancelled(Exception):
    """The move is no longer wanted."""


@register("gomocup")
@dataclass(frozen=True)
class Gomocup(Strategy):
    """Asks an outside engine, which has `grace` seconds to start and as many to be late by."""

    seconds: float = 1.0
    grace: float = 10.0

    def __post_init__(self) -> None:
        require_range("seconds", self.seconds, 0, 3600)
        require_range("grace", self.grace, 0.1, 14)  # twice this fits the referee's 30 seconds

    def command(self) -> list[str]:
        """To seat a second engine, register a subclass that overrides this."""
        words = shlex.split(os.environ.get(VARIABLE, ""), posix=sys.platform != "win32")
        return COMMAND or [word.strip('"') for word in words]

    def cannot_play(self, game: Game) -> str | None:
        try:
            command = self.command()
        except ValueError as error:
            return f"{VARIABLE} cannot be read: {error}"
        if not command:
            return f"set the environment variable {VARIABLE} to the command of an engine"
        if not shutil.which(command[0]):
            if Path(command[0]).is_file():
                return f"{command[0]!r} cannot be run; make it executable, or check {VARIABLE}"
            return f"there is no program {command[0]!r} to run; check {VARIABLE}"
        if type(game) is not MNK or game.line != 5 or game.misere:
            return "a Gomocup engine plays only five in a row"
        return None

    def exec(self, turn: Turn) -> Decision:
        turn.dice.enumerable = False  # an audit of another program can only be a sample
        game, command, stones = turn.game, self.command(), _stones(turn.game, turn.state)
        seconds = self.seconds if turn.seconds is None else max(min(self.seconds, turn.seconds), 0)
        try:
            with ExitStack() as unless_it_goes_on:
                engine = _waiting_engine((command, game), stones) or _Engine(command, game)
                unless_it_goes_on.callback(engine.close)
                question = self._question(engine, turn, stones)
                answer = engine.ask(
                    [*_limits(seconds), *question], seconds + self.grace, turn.cancel
                )
                after = game.play(turn.state, move := _move(turn, answer))
                if game.outcome(after):
                    engine.end()
                else:
                    unless_it_goes_on.pop_all()
                    _let_wait(engine, _stones(game, after))
        except _Cancelled:
            return Decision(turn.moves[0], "stopped before the engine answered")
        return Decision(move, "the engine's choice")

    def _question(self, engine: "_Engine", turn: Turn, stones: Stones) -> list[str]:
        """The other side's reply; or, to a new engine, the whole position."""
        if engine.stones:
            [(number, _)] = stones - engine.stones
            return [f"TURN {number % turn.game.width},{number // turn.game.width}"]
        width, height = turn.game.width, turn.game.height
        start = f"START {width}" if width == height else f"RECTSTART {width},{height}"
        if not re.match(r"(?i)OK\b", answer := engine.ask([start], self.grace, turn.cancel)):
            raise EngineFault(f"the engine answered {answer!r:.80} to {start}")
        return _position(turn)


def _stones(game: Game, state: State) -> Stones:
    return {(game.cell_number(cell), side) for cell, side in game.marks(state).items()}


def _waiting_engine(kind: tuple[list[str], Game], stones: Stones) -> "_Engine | None":
    """The one whose game this is: it knows all the stones but one."""
    with _lock:
        for engine in _waiting:
            if engine.kind == kind and engine.stones < stones and len(stones - engine.stones) == 1:
                _waiting.remove(engine)
                return engine
    return None


def _let_wait(engine: "_Engine", stones: Stones) -> None:
    engine.stones = stones
    with _lock:
        _waiting.append(engine)
    _end_waiting_engines(but=_MOST_WAITING)


@atexit.register
def _end_waiting_engines(but: int = 0) -> None:
    with _lock:
        while len(_waiting) > but:
            (oldest := _waiting.pop(0)).end()
            oldest.close()


def _limits(seconds: float) -> list[str]:
    """A time for the move, since 0 means no limit.  By rule 0, five or more in a row win."""
    limits = {
        "timeout_turn": max(round(seconds * 1000), 1),
        "timeout_match": 0,
        "time_left": 2**31 - 1,
    }
    return [f"INFO {key} {value}" for key, value in {**limits, "rule": 0}.items()]


def _position(turn: Turn) -> list[str]:
    """Its own stones are 1 and the others 2. Some engines replay them, so they alternate."""
    cells = [(x, y, owner) for y, row in enumerate(turn.board) for x, owner in enumerate(row)]
    own = [f"{x},{y},1" for x, y, owner in cells if owner == turn.side]
    others = [f"{x},{y},2" for x, y, owner in cells if owner == 1 - turn.side]
    stones = [stone for stone in chain(*zip_longest(others, own)) if stone]
    return ["BOARD", *reversed(stones), "DONE"] if stones else ["BEGIN"]


def _move(turn: Turn, answer: str) -> Move:
    if not (found := re.fullmatch(r"(?:SUGGEST\s+)?(\d+)\s*,\s*(\d+)", answer, re.IGNORECASE)):
        raise EngineFault(f"the engine answered {answer!r:.80} instead of a move")
    try:
        return turn.move_at(row=int(found[2]), column=int(found[1]))
    except IllegalMove:
        raise EngineFault(f"the engine played {answer!r:.80}, which is no free cell") from None


class _Engine:
    """The conversation with a running engine. A thread reads, so that waiting can end."""

    def __init__(self, command: list[str], game: Game) -> None:
        self.kind, self.stones = (command, game), Stones()
        stack = ExitStack()
        self._process = process = stack.enter_context(_running(command))
        self.close = stack.close
        self._answers: Queue[str | None] = Queue()
        Thread(target=self._read, args=(process.stdout,), daemon=True).start()

    def ask(self, lines: list[str], seconds: float, cancel: Event | None) -> str:
        """Send the lines, and wait so long for the answer."""
        self._send(lines)
        deadline = monotonic() + seconds
        while monotonic() < deadline:
            if cancel and cancel.is_set():
                raise _Cancelled
            with suppress(Empty):
                if (answer := self._answers.get(timeout=0.02)) is None:
                    status = self._wait()
                    how = "closed its output" if status is None else f"exited with status {status}"
                    raise EngineFault(f"the engine {how} before it answered")
                return answer
        raise EngineFault(f"the engine did not answer within {seconds:g} seconds")

    def end(self) -> None:
        """Give it a moment to tidy up and exit."""
        self._send(["END"])
        self._wait()

    def _wait(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_END)
        return self._process.returncode

    def _send(self, lines: list[str]) -> None:
        with suppress(OSError):  # it has exited, which the reader reports
            if self._process.stdin:
                self._process.stdin.write("".join(f"{line}\r\n" for line in lines).encode())

    def _read(self, output: IO[bytes]) -> None:
        rest = b""
        with suppress(OSError, ValueError):  # the pipe is closed once the engine is
            while chunk := output.read(4096):
                *lines, rest = (line[:_LONGEST_LINE] for line in re.split(rb"[\r\n]", rest + chunk))
                for line in (line.decode("ascii", "replace").strip() for line in lines):
                    if line and not line.upper().startswith(("MESSAGE", "DEBUG")):
                        self._answers.put(line)
        self._answers.put(None)


@contextmanager
def _running(command: list[str]) -> Iterator[Popen[bytes]]:
    """The engine's process. Afterwards it is gone, and except on Windows so are its children."""
    with ExitStack() as stack:
        group = None
        if sys.platform != "win32":
            # This shell leads a new process group. It waits for its input to close, as it does
            # even if we are killed, and then kills the group.
            script = ["/bin/sh", "-c", "read _; kill -s KILL 0"]
            group = stack.enter_context(Popen(script, stdin=PIPE, process_group=0)).pid
        try:
            process = Popen(
                command, 0, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, process_group=group
            )
        except OSError as error:
            raise EngineFault(f"the engine could not be started: {error}") from None
        stack.enter_context(process)
        stack.callback(process.kill)
        yield process
