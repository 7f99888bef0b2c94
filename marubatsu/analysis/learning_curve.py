"""How beatable a learner is as its training goes on: an audit at each of a few checkpoints."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from threading import Event

from marubatsu.analysis.audit import Audit, audit
from marubatsu.errors import MarubatsuError
from marubatsu.jobs import Job, finish
from marubatsu.learner import Training
from marubatsu.registry import is_built_in
from marubatsu.text import Text

_STEPS = 10
_SECONDS = 1  # for each walk and each sample; a 3×3 game is walked however long it takes


@dataclass(frozen=True)
class Checkpoint:
    """The audits of both seats after so many games of training."""

    games: int
    audits: tuple[Audit, ...]


def checkpoints(games: int) -> list[int]:
    """From 0 to `games`, closer together early on, where most is learnt."""
    return sorted({games * step**2 // _STEPS**2 for step in range(_STEPS + 1)})


def measure(
    training: Training, games: int, cancel: Event, seed: int = 0, *, lines: bool = True
) -> Job[Checkpoint | None]:
    """Train until so many games are played, and audit. None if `cancel` cut either short.

    Without losing `lines` it is several times quicker, as our learners treat mirror images alike.
    """
    while training.played < games and not training.is_full and not cancel.is_set():
        with reporting_failure():
            training.step(cancel)
        yield
    of_seat = partial(
        audit,
        training.game,
        training.player(),
        seed=seed,
        seconds=_SECONDS,
        cancel=cancel,
        mirrors=not lines and is_built_in(training.learner) and is_built_in(training.game),
    )
    audits = (yield from of_seat(0)), (yield from of_seat(1))
    return None if cancel.is_set() else Checkpoint(training.played, audits)


def learning_curve(
    training: Training, games: int, cancel: Event, seed: int = 0
) -> Iterator[Checkpoint]:
    """Each checkpoint as it is reached. It ends early on `cancel`, or once the table is full."""
    for goal in checkpoints(games):
        if training.is_full or not (checkpoint := finish(measure(training, goal, cancel, seed))):
            return
        yield checkpoint


@contextmanager
def reporting_failure() -> Iterator[None]:
    """Turn whatever a plug-in learner raises into a `MarubatsuError`."""
    try:
        yield
    except (Exception, SystemExit) as error:
        why = error if isinstance(error, MarubatsuError) else f"{type(error).__name__}: {error}"
        raise MarubatsuError(Text("The learner fails: {why}", why=str(why))) from error
