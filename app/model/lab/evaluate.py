"""Evaluations side by side: their numbers on one position, and how often each finds a best move."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from inspect import getdoc

from marubatsu.analysis.agreement import Agreement, Questions, agreement, questions
from marubatsu.analysis.coach import second_opinion
from marubatsu.app.model.display.notes import value_notes
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.status import Tone
from marubatsu.app.model.display.wording import percent
from marubatsu.app.model.lab.compare import solvers_verdict
from marubatsu.app.model.lab.context import Controller, LabContext
from marubatsu.evaluation import Evaluation
from marubatsu.game import GAME_OVER, Move
from marubatsu.ply import Ply
from marubatsu.referee.ask import ask
from marubatsu.registry import is_built_in
from marubatsu.search.result import SearchResult
from marubatsu.strategies.alphabeta import AlphaBeta
from marubatsu.strategies.minimax import Minimax
from marubatsu.strategy import Turn
from marubatsu.text import Plural, Text

_DEEPEST = 4
_ABOUT = {
    "": Text("What the built-in searches use"),
    "centre": Text("Marks near the centre are worth more"),
    "open_lines": Text("Lines still open to me, less those open to you"),
    "fuller_lines": Text("An open line counts ten times more for each mark in it"),
}


@dataclass(frozen=True)
class EvaluationPanel:
    """What one evaluation's panel shows."""

    title: str
    about: str
    picture: Picture
    choice: tuple[str, Tone]  # its move, with the solver's verdict on that
    verdict: tuple[str, Tone]
    share: float
    basis: str
    failure: str


class EvaluateController(Controller):
    """The user's evaluations come first, and the game's own, whose name is empty, last."""

    name = "evaluate"

    def __init__(self, context: LabContext) -> None:
        super().__init__(context)
        known = context.services.catalog.reader.evaluations.values()
        self._evaluations: dict[str, Evaluation | None] = {
            each.name: each for each in sorted(known, key=lambda each: is_built_in(each.function))
        }
        self._evaluations[""] = None
        depths = range(1, _DEEPEST + 1)
        self.depths = [n for n in depths if n == 1 or not Minimax(n).cannot_play(context.game)]
        self.depth = context.shared("depth", self.depths, 1)
        self._answers: dict[tuple[str, int], Ply] = {}
        self._analysis: SearchResult | None = None
        self._questions: Questions | None = None
        self._agreements: dict[tuple[str, int], Agreement] = {}

    def settings(self) -> dict[str, int]:
        return {"depth": self.depth}

    def reset(self) -> None:
        self._answers, self._analysis = {}, None

    def resume(self) -> None:
        game, position, cancel = self.context.game, self.context.position, self.tasks.cancelled
        keys = [(name, self.depth) for name in self._evaluations]
        unasked = [key for key in keys if key not in self._answers and not position.outcome]
        if unasked:
            # Minimax has a number for every move, where alpha-beta would have bounds.
            search = Minimax(self.depth, evaluate=self._evaluations[unasked[0][0]])
            think = partial(ask, search, Turn(game, position.state, 0, cancel=cancel))
            self.tasks.background(think, partial(self._answered, unasked[0]))
        elif self._analysis is None and not position.outcome:
            self.tasks.background(
                partial(second_opinion, game, position.state, cancel), self._solved
            )
        elif self._questions is None:
            self.tasks.run_job(questions(game, cancel), self._found)
        elif key := next((key for key in keys if key not in self._agreements), None):
            faster = AlphaBeta(self.depth, evaluate=self._evaluations[key[0]])
            work = agreement(game, faster, self._questions, cancel)
            self.tasks.run_job(work, partial(self._measured, key))

    def set_depth(self, depth: int) -> None:
        """Look so many plies ahead before evaluating."""
        self.depth = max(min(depth, self.depths[-1]), 1)
        self.activate()

    def panels(self) -> list[EvaluationPanel]:
        """One for each evaluation."""
        return [self._panel(name) for name in self._evaluations]

    def _answered(self, key: tuple[str, int], answer: Ply) -> None:
        self._answers[key] = answer
        self.activate()

    def _solved(self, analysis: SearchResult) -> None:
        self._analysis = analysis
        self.activate()

    def _found(self, found: Questions) -> None:
        self._questions = found
        self.activate()

    def _measured(self, key: tuple[str, int], found: Agreement) -> None:
        self._agreements[key] = found
        self.activate()

    def _panel(self, name: str) -> EvaluationPanel:
        game, position = self.context.game, self.context.position
        picture, evaluation = Picture.now(position).seen_through(), self._evaluations[name]
        about = _ABOUT.get(name, "")
        if evaluation and not is_built_in(evaluation.function):
            about = (getdoc(evaluation.function) or "").partition("\n")[0]
        elif evaluation and game.misere:
            about = Text("It assumes that a line wins, but here a line loses")
        choice: tuple[str, Tone] = (GAME_OVER if position.outcome else Text("Thinking…"), "dim")
        found = self._agreements.get((name, self.depth))
        failure = found.failure if found else ""
        if answer := self._answers.get((name, self.depth)):
            decision = answer.decision
            if answer.is_forfeit:
                choice, failure = (Text("Forfeits"), "player"), decision.reason
            else:
                notes = value_notes(game, position.state, decision.scores, numbers_all=True)
                frames = (game.gesture(position.state, decision.move)[1],)
                picture = replace(picture, notes=notes, frames=frames, last=None)
                choice = self._choice(decision.move)
        title = name or Text("The game's own")
        return EvaluationPanel(title, about, picture, choice, *self._verdict(found), failure)

    def _choice(self, move: Move) -> tuple[str, Tone]:
        plays = Text("Plays {move}", move=self.context.game.format_move(move))
        if self._analysis is None:
            return plays, "ink"
        verdict, tone = solvers_verdict(self._analysis, move)
        return Text("{one}. {other}", one=plays, other=verdict), tone

    def _verdict(self, found: Agreement | None) -> tuple[tuple[str, Tone], float, str]:
        if found is None:
            return (Text("Measuring…"), "dim"), 0, ""
        if found.failure:
            return (Text("It fails"), "player"), 0, ""
        if not found.asked:
            return (Text("The solver found nothing to ask"), "dim"), 0, ""
        share, count = Fraction(found.right, found.asked), found.asked
        basis = Plural("In a sample of {n:,} position", "In a sample of {n:,} positions", n=count)
        if found.is_complete:
            basis = Plural(
                "In the {n:,} position where the move matters",
                "In all {n:,} positions where the move matters",
                n=count,
            )
        words = Text("Agrees with the solver: {share}", share=percent(share))
        return (words, "ink"), float(share), basis
