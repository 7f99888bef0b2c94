"""Marks some students' work, with progress on the terminal."""

from __future__ import annotations

import os
import shlex
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from marubatsu.analysis.arena import Rated
from marubatsu.analysis.grading.entrant import Entrant
from marubatsu.analysis.grading.intake import Work
from marubatsu.analysis.grading.marks import Mark, Rubric, mark
from marubatsu.analysis.grading.process import CannotStart, Stopped, allow_processes
from marubatsu.analysis.grading.questions import Exam
from marubatsu.analysis.grading.tournament import Tournament
from marubatsu.analysis.grading.worker import Contest
from marubatsu.app.cli import output
from marubatsu.app.cli.arguments import GRADED_GAMES, Options
from marubatsu.app.cli.interrupt import STOP, ctrl_c
from marubatsu.config.loader import Sources
from marubatsu.config.rubric import read_rubric
from marubatsu.config.submission import HandedIn
from marubatsu.errors import MarubatsuError

_YARDSTICKS = ("random", "weak", "perfect")
_WHOLE_SEARCH, _MOVE = 60, 5  # seconds a move: in a game that can be searched to its end, or not


@dataclass(frozen=True)
class Row:
    """All that was found about one entrant. A yardstick has no marks."""

    entrant: Entrant
    rated: Rated | None
    marks: list[Mark]

    @property
    def points(self) -> float | None:
        return sum(each.points for each in self.marks) if self.marks else None

    @property
    def flag(self) -> str | None:
        borrowed = self.entrant.answers.borrowed
        return f"It uses {borrowed}" if borrowed else None


class Marking:
    """The game, the rubric and the limits that the options ask for."""

    def __init__(self, sources: Sources, mode: str, options: Options) -> None:
        self._sources, self._mode, self._options = sources, mode, options
        catalog, seed = sources.load(), options.seed or 0
        self._game = catalog.undealt(mode, dict(options.set))
        self.exam = exam = Exam.of(self._game.dealt(seed))
        seconds = options.move_seconds or (_WHOLE_SEARCH if exam.complete else _MOVE)
        self._contest = Contest(exam, seed, seconds)
        self._fitting = [n for n in _YARDSTICKS if not catalog.strategy(n).cannot_play(self._game)]
        if options.rubric:
            self.rubric = read_rubric(options.rubric, catalog, exam)
        else:
            self.rubric = Rubric.usual(str(catalog.mode(mode).title), exam, self._fitting)

    def run(self, works: list[Work], *, rates: bool) -> list[Row]:
        """The students' rows, and then the yardsticks'. After Ctrl-C nobody has marks."""
        rated = self._fitting if rates else []
        yardsticks = dict.fromkeys([*rated, *self.rubric.rivals])
        entrants = [*map(self._entrant, works), *map(self._entrant, yardsticks or ["random"])]
        tournament = Tournament(self._game, entrants, self._options.games, self._contest.seed, STOP)
        self._play(tournament, len(works))
        results = tournament.results()
        if STOP.is_set():
            for each in entrants[: len(works)]:
                how = "Partly" if each in results else "Not"
                each.problem = each.problem or f"{how} graded: stopped"
        return [
            Row(
                each,
                results.get(each),
                [] if each.is_yardstick or STOP.is_set() else mark(each, self.rubric, tournament),
            )
            for each in entrants
        ]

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
            ("--seed", options.seed),
            ("--move-seconds", options.move_seconds),
            ("--games", options.games != GRADED_GAMES and options.games),
        ]
        words += [str(word) for pair in given if pair[1] for word in pair]
        return shlex.join([*words, work.entry.name if work.entry and work.is_one_file else "."])

    def _entrant(self, source: Work | str) -> Entrant:
        name = source if isinstance(source, str) else source.name
        return Entrant(name, HandedIn(self._sources, source), self._contest, STOP)

    def _play(self, tournament: Tournament, students: int) -> None:
        jobs = getattr(self._options, "jobs", None) or os.cpu_count() or 1
        try:
            with (
                allow_processes(HandedIn, len(tournament.entrants), jobs),
                ctrl_c(again=STOP.set),
                ThreadPoolExecutor(jobs) as pool,
                suppress(Stopped),
            ):
                with output.progress(students, "Marking") as advance:
                    tournament.examine(pool, advance, cuts="prunes" in self.rubric.checks)
                with output.progress(sum(map(len, tournament.pairs())), "Playing") as advance:
                    tournament.play(pool, advance)
        except CannotStart as error:
            raise MarubatsuError(str(error)) from None
        finally:
            for entrant in tournament.entrants:
                entrant.end()
