"""Trains one or two learners in turn, off the main loop, and keeps their curves."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from marubatsu.analysis.learning_curve import Checkpoint, checkpoints, measure, reporting_failure
from marubatsu.app.model.lab.learn.chart import Curve, changed_settings
from marubatsu.app.model.scheduler import TaskGroup
from marubatsu.errors import MarubatsuError
from marubatsu.jobs import Job
from marubatsu.learner import Training, games_allowed

T = TypeVar("T")

_LEAST_ROUND = 100  # games, for a learner whose settings ask for none


@dataclass
class Pupil:
    """A learner in the view. Its `training` is replaced, never changed, so threads may read it."""

    title: str
    training: Training
    curve: list[Checkpoint] = field(default_factory=list)
    goals: list[int] = field(default_factory=lambda: [0])  # the checkpoints still to reach

    @property
    def round(self) -> int:
        """The games in one round of training: the learner's own number, if the board allows it."""
        return games_allowed(self.training.game, self.training.learner.games or _LEAST_ROUND)

    def stop(self) -> None:
        """Train no further, but still audit it as it stands."""
        played = self.training.played
        self.goals = [] if self.curve and self.curve[-1].games == played else [played]


class Race:
    """Always advances the learner that is furthest behind. Calls `changed` at each checkpoint."""

    def __init__(
        self, pupils: list[Pupil], tasks: TaskGroup, seed: int, changed: Callable[[], None]
    ) -> None:
        self.pupils, self._tasks, self._seed, self._changed = pupils, tasks, seed, changed
        self.problem = ""

    @property
    def is_training(self) -> bool:
        """Whether there are games still to play."""
        return any(goal > each.training.played for each in self.pupils for goal in each.goals)

    @property
    def games(self) -> int:
        """How far the curves will reach."""
        return max((max([e.training.played, *e.goals]) for e in self.pupils), default=0)

    def curves(self) -> list[Curve]:
        """As far as they are known."""
        return [
            Curve(each.title, tuple(each.curve), changed_settings(each.training.learner))
            for each in self.pupils
        ]

    def add_round(self) -> None:
        """Plan more training for each learner whose table has room."""
        for each in self.pupils:
            each.stop()
            if not each.training.is_full:
                each.goals += [each.training.played + n for n in checkpoints(each.round)[1:]]

    def stop(self) -> None:
        """Drop the planned training."""
        for each in self.pupils:
            each.stop()

    def go_on(self) -> None:
        """Start on the next checkpoint, in place of any that is under way."""
        self._tasks.cancel()
        if self.problem or not (waiting := [each for each in self.pupils if each.goals]):
            return
        pupil = min(waiting, key=lambda each: each.goals[0])
        before, goal, cancel = pupil.training, pupil.goals[0], self._tasks.cancelled

        def work() -> Job[tuple[Training, Checkpoint | None]]:
            training = before.copy()
            return training, (yield from measure(training, goal, cancel, self._seed, lines=False))

        self.attempt(self._tasks, work(), partial(self._reached, pupil))

    def attempt(
        self,
        tasks: TaskGroup,
        work: Job[T],
        done: Callable[[T], None],
        pause: float = 0.01,
    ) -> None:
        """Run a learner's code in the background. If it fails, all stops and `problem` says why."""

        def guarded() -> Job[Callable[[], None]]:
            try:
                with reporting_failure():
                    return partial(done, (yield from work))
            except MarubatsuError as error:
                return partial(self._fail, error.message)

        tasks.run_job(guarded(), lambda then: then(), at_least=pause)

    def _fail(self, problem: str) -> None:
        self.problem = problem
        self.stop()
        self._changed()

    def _reached(self, pupil: Pupil, result: tuple[Training, Checkpoint | None]) -> None:
        pupil.training, checkpoint = result
        pupil.curve += [checkpoint] if checkpoint else []
        pupil.goals = [] if pupil.training.is_full else pupil.goals[1:]
        self.go_on()
        self._changed()
