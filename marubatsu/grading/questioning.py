"""Puts an exam to a strategy. It needs no process, so the browser uses it too."""

from __future__ import annotations

import io
import random
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from fractions import Fraction
from functools import partial
from pathlib import Path
from time import process_time
from typing import Any, NoReturn

from marubatsu.analysis.exact_audit import CannotWalk, every_roll
from marubatsu.analysis.recording import Recording, beneath
from marubatsu.dice import Dice
from marubatsu.game import Game, State
from marubatsu.grading.questions import Answers, Exam, Pruning, Question
from marubatsu.plugins.draws import PYTHON, DrawWatch
from marubatsu.plugins.parts import user_code
from marubatsu.ply import Ply
from marubatsu.referee.ask import ask
from marubatsu.search.trace import Branch
from marubatsu.strategy import Strategy, Turn

EXAM_SECONDS = 300  # after which no new question is put
_PAUSE = 3  # seconds
_TRIES = 30  # where its chance cannot be listed. They miss a slip of one in five once in 800 times
_SEARCHES, _MOST_CHOICE = 40, 6  # positions in which its cuts are checked, and their most moves
_RANDOM: Any = random.choice.__self__  # type: ignore[attr-defined]


class WantsInput(BaseException):
    """What `input` raises in homework. It is no `Exception`, so that no loop catches it."""


class NoInput(io.TextIOBase):
    """Stands in for `sys.stdin`."""

    def read(self, size: int | None = -1) -> NoReturn:
        raise WantsInput

    readline = read


def skip_pauses(folder: Path) -> None:
    """A short sleep, to look as if it were thinking, would be slept in thousands of positions."""
    sleep, own = time.sleep, str(folder)

    def nap(seconds: float) -> None:
        is_for_show = seconds <= _PAUSE and sys._getframe(1).f_code.co_filename.startswith(own)
        sleep(0 if is_for_show else seconds)

    time.sleep = nap  # type: ignore[assignment]


class Questioning:
    """The `answers` grow as questions are put."""

    def __init__(
        self, strategy: Strategy, exam: Exam, now: Callable[[], float] = process_time
    ) -> None:
        self.answers, self._strategy, self._exam, self._now = Answers(), strategy, exam, now
        self._watch = DrawWatch(user_code(strategy))

    def ask(
        self, questions: Sequence[Question], seconds: float = EXAM_SECONDS
    ) -> Iterator[Question]:
        """Yields each when it is answered. Those with chance besides the dice come again later."""
        start, chancy = self._now(), []
        for question in questions:
            if self._now() < start + seconds:
                rolls, doubt = self._roll(question)
                self._keep(question, rolls)
                if doubt:
                    chancy.append((question, doubt, rolls))
                yield question
        self.answers.seconds = self._now() - start
        end = self._now() + seconds
        for question, first_doubt, first in sorted(chancy, key=lambda each: -len(each[0].history)):
            rolls, doubt = first, first_doubt
            if self._exam.complete and self._now() < end:
                rolls, doubt = self._roll(question, walks_random=True)
                while doubt and len(rolls) < _TRIES and self._now() < end:
                    rolls += self._roll(question, seed=len(rolls))[0]
                rolls += first if doubt else []
            self.answers.needs_tries |= self._exam.complete and bool(doubt) and len(rolls) < _TRIES
            self.answers.doubt = doubt or self.answers.doubt
            self._keep(question, rolls)
            yield question

    def check_cuts(self) -> Pruning:
        """Record its search in some positions, and compare it with minimax to the same depth."""
        exam, found = self._exam, Pruning()
        wide = [q for q in exam.questions if 2 < len(exam.game.moves(q.state)) <= _MOST_CHOICE]
        wide = wide or exam.questions[-_SEARCHES:]
        chosen = random.Random(0).sample(wide, min(len(wide), _SEARCHES))
        for question in sorted(chosen, key=lambda each: -len(each.history)):
            recording = Recording(self._strategy, exam.game, question.state, seed=0)
            if recording.trace.is_whole and recording.can_be_ordered:
                depth = max(len(each.lineage()) for each in beneath(recording.root)) - 1
                unsound = exam.way_to(question) if recording.unsound_cuts else None
                lacks = _sides_without_a_bound(recording)
                found = Pruning(
                    found.visited + recording.root.size,
                    found.of_minimax + _tree_size(exam.game, question.state, depth),
                    found.cuts + recording.trace.cuts,
                    unsound if found.unsound_after is None else found.unsound_after,
                    found.uses_bounds | ({True, False} - lacks),
                )
        return found

    def _roll(
        self, question: Question, *, walks_random: bool = False, seed: int | None = None
    ) -> tuple[list[tuple[Fraction, Ply]], str]:
        """Its answers with their chances, and why there may be others. A `seed` asks just once."""
        plies, drawn, watch = list[Ply](), list[bool](), self._watch
        watch.source, before = "", _RANDOM.getstate()

        def once(dice: Dice) -> Ply:
            game, history = self._exam.game, question.history
            turn = Turn(game, question.state, dice=dice, history=history, clock=False)
            if walks_random:  # so that each run meets the same choices
                _RANDOM.setstate(before)
            with _random_by(dice if walks_random else None):
                plies.append(watch.run(partial(ask, self._strategy, turn), dice, closely=False))
            drawn.append(_RANDOM.getstate() != before)
            if turn.has_read_history:
                self.answers.doubt = (
                    "It reads the history, and each position was reached in one way"
                )
            return plies[-1]

        doubt = ""
        try:
            rolls = list(every_roll(once)) if seed is None else [(Fraction(1), once(Dice(seed)))]
        except CannotWalk as error:
            rolls, doubt = [(Fraction(1, len(plies)), ply) for ply in plies], str(error)
        return rolls, str(watch.source or doubt or PYTHON * any(drawn))

    def _keep(self, question: Question, rolls: list[tuple[Fraction, Ply]]) -> None:
        chances = self.answers.moves[question.state] = {}
        total = sum(chance for chance, _ in rolls)
        for chance, ply in rolls:
            chances[ply.decision.move] = chances.get(ply.decision.move, 0) + chance / total
            if ply.is_forfeit:
                self.answers.failures[question.state] = str(ply.decision.reason)


@contextmanager
def _random_by(dice: Dice | None) -> Iterator[None]:
    """Let the dice make `random`'s choices among few things, so that each of them is tried.

    Its `choice`, `randint`, `randrange`, `shuffle` and `sample` all go through one method.
    """
    ways = 1

    def below(count: int) -> int:
        nonlocal ways
        if dice and (ways := ways * count) <= _TRIES:
            with suppress(IndexError):  # other chance has led this run to a shorter list
                return dice.choice(range(count))
        return int(type(_RANDOM)._randbelow(_RANDOM, count))

    if dice:
        _RANDOM._randbelow = below
    try:
        yield
    finally:
        vars(_RANDOM).pop("_randbelow", None)


def _sides_without_a_bound(recording: Recording) -> set[bool]:
    """MAX (True) and MIN, unless it has cut with no win found, which only α or β allows."""
    game, lacks = recording.game, {True, False}

    def winner(branch: Branch) -> int | None:
        if outcome := game.outcome(branch.state):
            return outcome.winner
        side = game.to_move(branch.state)
        found = [winner(each) for each in branch.children if not each.is_pruned]
        if side not in found and len(found) < len(branch.children):
            lacks.discard(recording.is_max(branch))
        return side if side in found else None if None in found or not found else 1 - side

    winner(recording.root)
    return lacks


def _tree_size(game: Game, state: State, depth: int) -> int:
    moves = game.moves(state) if depth else ()
    return 1 + sum(_tree_size(game, game.play(state, move), depth - 1) for move in moves)
