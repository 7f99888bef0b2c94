"""One strategy's answer to one position, timed and checked."""

from __future__ import annotations

from dataclasses import dataclass
from threading import Event

from marubatsu.analysis.trace import Trace
from marubatsu.game import Game, State
from marubatsu.ply import Ply
from marubatsu.question import Question
from marubatsu.strategy import Strategy, Turn


@dataclass(frozen=True)
class Answer:
    """The turn that it would make, and how long it took to decide."""

    ply: Ply
    seconds: float


def consult(
    strategy: Strategy,
    game: Game,
    state: State,
    *,
    seed: int | None = None,
    tricks: bool = False,
    cancel: Event | None = None,
    trace: Trace | None = None,
) -> Answer:
    """Ask as a referee would. Raises `IllegalMove` only if the game is over."""
    turn = Turn(game, state, seed, cancel=cancel)
    turn.trace = trace
    return timed(Question(strategy, turn), tricks=tricks)


def timed(question: Question, *, tricks: bool) -> Answer:
    """Put a question, with a stopwatch."""
    reply, seconds = question.exec_timed()
    return Answer(question.settle(reply, may_cheat=tricks), seconds)
