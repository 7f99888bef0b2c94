"""A draft of Python, and what its latest run has shown. Only `run` ever runs it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from marubatsu.app import ASSETS
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.status import Status
from marubatsu.app.model.drafts import Drafts
from marubatsu.app.model.scheduler import TaskGroup
from marubatsu.app.model.services import Services, in_words
from marubatsu.config.catalog import Catalog
from marubatsu.config.entries import Mode, Opponent, why_unfit
from marubatsu.config.own.entries import lasting_name
from marubatsu.errors import ConfigError
from marubatsu.game import Move
from marubatsu.grading.marks import mark, total
from marubatsu.grading.questions import Exam, Question
from marubatsu.grading.rubric import read_rubric
from marubatsu.grading.trial import NAME, Fault, Trial, exam_of
from marubatsu.registry import Registry
from marubatsu.strategy import Strategy
from marubatsu.text import Text

STARTERS = {
    "strategy": Text("A working strategy"),
    "lesson2": Text("Lesson 2: minimax"),
    "lesson3": Text("Lesson 3: pruning"),
}
LONGEST = 200_000  # characters


@dataclass
class CodeDraft:
    title: str
    source: str
    lesson: str = ""  # whose rubric marks it


class Writing:
    """It calls `changed` whenever a run has news."""

    _trial: Trial | None

    def __init__(self, services: Services, name: str | None = None) -> None:
        """It opens the draft of that name, or else the latest."""
        self._services, self._tasks = services, TaskGroup(services.scheduler)
        self._drafts = Drafts(services.archive.progress, CodeDraft)
        self.changed: Callable[[], None] = lambda: None
        kept = self._drafts.all()
        if (name := name or next(iter(kept), "")) in kept:
            self._begin(name, kept[name])
        else:
            self.start("strategy")

    @property
    def can_play(self) -> bool:
        """Whether the catalog has what the latest run has made."""
        return bool(self.mode)

    @property
    def printed(self) -> str:
        return self._trial.output.text if self._trial else ""

    def start(self, starter: str) -> None:
        """A new draft. It is kept from its first change on."""
        source = (
            (ASSETS / "starters" / f"{starter}.txt").read_text("utf-8").replace("NAME", "my_bot")
        )
        lesson = starter * (starter != "strategy")
        self._begin(lasting_name("code"), CodeDraft(STARTERS[starter], source, lesson))

    def take(self, title: str, source: str) -> None:
        """A file's text as a new draft, under the same rubric."""
        self._begin(lasting_name("code"), CodeDraft(title, "", self.draft.lesson))
        self.edit(source)

    def edit(self, source: str) -> None:
        self.draft.source = source
        self._drafts.keep(self.name, self.draft)

    def prepare(self) -> None:
        """Work the usual exam out while the user types."""
        if classic := self._services.catalog.modes.get("classic"):
            self._tasks.background(partial(exam_of, classic.game.dealt(0)), lambda _: None)

    def run(self) -> None:
        self.stop()
        self._forget()
        self._trial = Trial(self.draft.source, self._tasks.cancelled)
        self.is_running, self.status = True, Status(Text("Running…"), "dim")
        self._tasks.follow(self._steps(self._trial), self._show)
        self.changed()

    def stop(self) -> None:
        self._tasks.cancel()
        if self.is_running:
            self.is_running = False
            self.status = replace(self.status, detail=Text("Stopped"))
            self.changed()

    def _begin(self, name: str, draft: CodeDraft) -> None:
        self._tasks.cancel()
        self.name, self.draft = name, draft
        self._forget()

    def _forget(self) -> None:
        self._trial = None
        self.mode: Mode | None = None  # in which it can be played
        self.opponent = NAME
        self.is_running, self.progress = False, 0.0
        self.status = Status(Text("Press Run to try it in every position"), "dim")
        self.mistake: tuple[Picture, str] | None = None
        self.marks: list[str] = []

    def _show(self, news: list[Callable[[], None]]) -> bool:
        for each in news:
            each()
        self.changed()
        return self.is_running

    def _steps(self, trial: Trial) -> Iterator[Callable[[], None] | None]:
        """Runs in the background, and yields what is to be done on the main loop."""
        try:
            registered, player = trial.load(self._services.catalog)
            sources = self._services.sources().load_what_works()[2]
            catalog = replace(sources, registered=registered).load()
            own = [catalog.modes[name] for name in registered.games if name in catalog.modes]
            mode = self._mode_for(catalog.strategies.get(NAME), [*own, *catalog.modes.values()])
            yield partial(self._adopt, catalog, registered, mode, NAME if player else "mcts")
            if player and (exam := _small_exam(mode)):
                yield from self._examine(trial, player, exam)
            else:
                yield partial(self._end, Status(Text("It runs, and is ready to play"), "good"))
        except Fault as fault:
            yield partial(self._end, Status(fault.message, "player"))
        except ConfigError as error:
            yield partial(self._end, Status(in_words(error)[0], "player"))

    def _examine(
        self, trial: Trial, player: Strategy, exam: Exam
    ) -> Iterator[Callable[[], None] | None]:
        rubric = (
            read_rubric(self.draft.lesson, self._services.catalog, exam)
            if self.draft.lesson in STARTERS
            else None
        )
        wrong = set[object]()
        for question in trial.examine(
            player, exam, cuts=bool(rubric and "prunes" in rubric.checks)
        ):
            answers = trial.answers.moves
            if moves := [m for m in answers[question.state] if m is None or m in question.wrong]:
                wrong.add(question.state)
                yield partial(self._point_out, exam, question, moves[0])
            yield partial(self._count, len(answers) - len(wrong), len(answers), len(exam.questions))
        marks = mark(trial, rubric, exam, lambda _: (0, 0, 0)) if rubric else []
        lines = [
            f"{each.points or 0:g}/{each.out_of:g} {each.title}. {each.finding}" for each in marks
        ]
        if rubric and (points := total(marks)) is not None:
            lines.insert(0, Text("Points: {n} / {all}", n=f"{points:g}", all=f"{rubric.out_of:g}"))
        count = Text(
            "A best move in {n} of {all}",
            n=f"{len(exam.questions) - len(wrong):,}",
            all=f"{len(exam.questions):,}",
        )
        is_short = wrong or (rubric and total(marks) != rubric.out_of)
        yield partial(self._end, Status(count, "accent" if is_short else "good"), lines)

    def _mode_for(self, entry: Opponent | None, modes: list[Mode]) -> Mode:
        if entry is None:
            return modes[0]
        whys = [why_unfit(NAME, entry.strategy, mode.game, tricks=False) for mode in modes]
        if all(whys):
            raise Fault(str(whys[0]))
        return next(mode for mode, why in zip(modes, whys, strict=True) if not why)

    def _adopt(self, catalog: Catalog, registered: Registry, mode: Mode, opponent: str) -> None:
        self._services.catalog, self._services.registered = catalog, registered
        self.mode, self.opponent = mode, opponent

    def _count(self, right: int, asked: int, every: int) -> None:
        self.progress = asked / every
        so_far = Text("So far right in {n} of {all}", n=f"{right:,}", all=f"{asked:,}")
        self.status = Status(so_far, "dim")

    def _point_out(self, exam: Exam, question: Question, move: Move) -> None:
        """Only the first that is found, which is among the simplest."""
        game, state = exam.game, question.state
        if self.mistake:
            return
        better = [each for each in game.moves(state) if each not in question.wrong]
        picture = Picture.of(game, state).with_names()
        words = Text("It fails here")
        if move is not None:
            cell, names = game.gesture(state, move)[1], map(game.format_move, (move, better[0]))
            picture = replace(
                picture.pointing_at(game, state, better), ghosts={cell: game.to_move(state)}
            )
            words = Text(
                "It played {move}, but {better} is better", move=next(names), better=next(names)
            )
        self.mistake = picture, words

    def _end(self, status: Status, marks: Sequence[str] = ()) -> None:
        self.status, self.marks, self.is_running = status, list(marks), False


def _small_exam(mode: Mode) -> Exam | None:
    game = mode.game.dealt(0)
    return exam if len(game.cells) <= 9 and (exam := exam_of(game)).complete else None
