"""Marks some students' work, with progress on the terminal."""

from __future__ import annotations

import os
import shlex
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from marubatsu.analysis.arena import Rated
from marubatsu.app.cli import output
from marubatsu.app.cli.arguments import GRADED_GAMES, Options
from marubatsu.app.cli.interrupt import STOP, ctrl_c
from marubatsu.config.loader import Sources
from marubatsu.errors import MarubatsuError
from marubatsu.grading.entrant import Entrant, Player, Yardstick
from marubatsu.grading.intake import Work
from marubatsu.grading.marks import Mark, Rubric, mark, total
from marubatsu.grading.process import CannotStart, Stopped, allow_processes
from marubatsu.grading.questions import Exam
from marubatsu.grading.rubric import read_rubric
from marubatsu.grading.submission import HandedIn
from marubatsu.grading.tournament import Tournament
from marubatsu.grading.worker import Contest

_YARDSTICKS = ("random", "weak", "perfect")
_WHOLE_SEARCH, _MOVE = 60, 5  # seconds a move: in a game that can be searched to its end, or not


@dataclass(frozen=True)
class MarkedRow:
    """All that was found about one entrant. A yardstick has no marks."""

    entrant: Player
    rated: Rated | None
    marks: list[Mark]

    @property
    def points(self) -> float | None:
        return total(self.marks)

    @property
    def problem(self) -> str | None:
        """What is wrong with it, or else why it is not marked."""
        unchecked = (each.finding for each in self.marks if each.is_passed is None)
        return self.entrant.problem or next(unchecked, None)

    @property
    def flag(self) -> str | None:
        borrowed = self.entrant.answers.borrowed
        return f"It uses {borrowed}" if borrowed else None


class Marking:
    """The game, the rubric and the limits that the options ask for."""

    def __init__(self, sources: Sources, mode: str, options: Options) -> None:
        self._sources, self._mode, self._options = sources, mode, options
        catalog, seed = sources.load(), options.seed or 0
        self._catalog = catalog
        self._game = catalog.undealt(mode, dict(options.set))
        self.exam = exam = Exam.of(self._game.dealt(seed))
        seconds = options.move_seconds or (_WHOLE_SEARCH if exam.complete else _MOVE)
        self._contest = Contest(exam, seed, seconds)
        self._fitting = [n for n in _YARDSTICKS if not catalog.strategy(n).cannot_play(self._game)]
        if options.rubric:
            self.rubric = read_rubric(options.rubric, catalog, exam)
        else:
            self.rubric = Rubric.usual(str(catalog.mode(mode).title), exam, self._fitting)

    def run(self, works: list[Work], *, rates: bool, all_meet: bool = False) -> list[MarkedRow]:
        """The students' rows, and then the yardsticks'. After Ctrl-C nobody has marks.

        If it `rates`, each student meets all the yardsticks, and if `all_meet` each other too.
        """
        names = dict.fromkeys([*(self._fitting if rates else []), *self.rubric.rivals])
        # One that never errs would find a loss that `check` does not, unless both play it.
        names = names | dict.fromkeys(self._fitting if "never_loses" in self.rubric.checks else ())
        yardsticks = [Yardstick(n, self._catalog.strategy(n)) for n in names or ["random"]]
        students = [Entrant(HandedIn(self._sources, w), self._contest, STOP) for w in works]
        games, seed = self._options.games, self._contest.seed
        tournament = Tournament(self._game, students, yardsticks, games, seed, STOP)
        marked = self._play(tournament, all_meet=all_meet)
        results, rows = tournament.results(), []
        for each in students:
            marks = []
            if STOP.is_set():
                how = "Partly" if each in results else "Not"
                each.problem = each.problem or f"{how} graded: stopped"
            else:
                marks = marked[each]
            rows.append(MarkedRow(each, results.get(each), marks))
        return [*rows, *(MarkedRow(each, results.get(each), []) for each in yardsticks)]

    def command_for(self, work: Work) -> str:
        """With which a student gets the same marks. It names no folder of the teacher's."""
        options, words = self._options, ["marubatsu", "check", "--mode", self._mode]
        given = [
            *(("--set", f"{key}={value}") for key, value in options.set),
            *(
                (flag, Path(name).name)
                for flag, names in (("--config", options.config), ("--plugin", options.plugin))
                for name in names
            ),
            ("--rubric", Path(options.rubric or "").name),
            ("--entry", options.entry),
            ("--zip-encoding", options.zip_encoding != "utf-8" and options.zip_encoding),
            ("--seed", options.seed),
            ("--move-seconds", options.move_seconds),
            ("--games", options.games != GRADED_GAMES and options.games),
        ]
        words += [str(word) for pair in given if pair[1] for word in pair]
        return shlex.join([*words, work.entry.name if work.entry and work.is_one_file else "."])

    def _play(self, tournament: Tournament, *, all_meet: bool) -> dict[Entrant, list[Mark]]:
        """The marks are given before students meet, so that none can change another's."""
        marks = {}
        jobs = getattr(self._options, "jobs", None) or os.cpu_count() or 1
        try:
            with (
                allow_processes(min(jobs, len(tournament.students))),
                ctrl_c(again=STOP.set),
                ThreadPoolExecutor(jobs) as pool,
                suppress(Stopped),
            ):
                with output.progress(len(tournament.students), "Marking") as advance:
                    tournament.examine(pool, advance, cuts="prunes" in self.rubric.checks)
                for each in tournament.students:
                    marks[each] = mark(
                        each, self.rubric, self.exam, partial(tournament.score, each)
                    )
                if all_meet:
                    with output.progress(sum(map(len, tournament.pairs())), "Playing") as advance:
                        tournament.play(pool, advance)
        except CannotStart as error:
            raise MarubatsuError(str(error)) from None
        finally:
            for entrant in tournament.students:
                entrant.end()
        return marks
