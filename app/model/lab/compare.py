"""Several strategies on one position, each on a board of its own."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

from marubatsu.analysis.coach import second_opinion
from marubatsu.analysis.disagreement import Disagreements
from marubatsu.app.model.display.notes import explain_note, value_notes
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.status import Tone
from marubatsu.app.model.lab.context import Controller, LabContext, searches
from marubatsu.app.model.play.saved_games import STAND_IN
from marubatsu.game import GAME_OVER, Move, State
from marubatsu.learner import after_training
from marubatsu.match import Match
from marubatsu.ply import Ply
from marubatsu.registry import is_built_in
from marubatsu.search.result import SearchResult
from marubatsu.strategies.rules import Rules
from marubatsu.strategy import Decision
from marubatsu.text import Plural, Text

_PACE = 0.7  # seconds between moves, when all play on
_RESULTS = {
    True: (Text("Won"), "good"),
    None: (Text("Draw"), "ink"),
    False: (Text("Lost"), "player"),
}


@dataclass
class Contender:
    """One strategy's game. Its latest answer stays on show while the opponent replies."""

    name: str
    match: Match
    answer: Ply | None = None
    verdict: tuple[str, str] = ("", "dim")


@dataclass(frozen=True)
class ComparePanel:
    """What one strategy's panel shows. The choice, the verdict and the cost come first."""

    title: str
    picture: Picture
    verdict: tuple[str, str]  # words and their tone
    reason: str
    rules: tuple[tuple[str, bool], ...] = ()  # each rule, and whether it fired
    choice: str = ""
    cost: str = ""  # of all its moves so far
    tree_of: str = ""  # the strategy's name, if its search can be seen as a tree


def solvers_verdict(analysis: SearchResult, move: Move) -> tuple[str, Tone]:
    """What a move is worth, in green if it is a best one and does not lose."""
    value = analysis.scores[move].value
    tone: Tone = "good" if move in analysis.best_moves and value.result != "loss" else "player"
    return value.describe(), "dim" if value.result == "unknown" else tone


class CompareController(Controller):
    """Asks one strategy at a time, and then the solver about their moves."""

    name = "compare"

    def __init__(self, context: LabContext) -> None:
        super().__init__(context)
        self.contenders: list[Contender] = []
        self.is_playing = self.is_stopped = False
        self._goal = 1  # how many moves each strategy is to have made from the position
        self._analyses: dict[State, SearchResult] = {}
        self.notice = ""  # on the search for a disagreement
        self._walk, self._walked_for = Disagreements(context.game, (), 0), tuple[str, ...]()
        self._is_looking = False

    @property
    def is_busy(self) -> bool:
        """Whether there is anything to cancel."""
        return not self.is_stopped and bool(self.is_playing or self._is_looking or self._next())

    @property
    def can_go_on(self) -> bool:
        """Whether some contender's game is unfinished."""
        return any(not contender.match.outcome for contender in self.contenders)

    def reset(self) -> None:
        context, strategies = self.context, self.context.services.catalog.strategies
        rival = context.strategy(STAND_IN if STAND_IN in context.candidates else self.names[0])
        self.contenders, self._goal, self.is_playing, self.is_stopped = [], 1, False, False
        self._is_looking, self.notice = False, ""
        for name in self.names:
            own = strategies[name].strategy
            seats = (rival, own) if context.position.to_move else (own, rival)
            self.contenders.append(Contender(name, context.match(*seats, context.seed)))

    def resume(self) -> None:
        if self.is_stopped:
            return
        if self._is_looking:
            cancel, strategies = self.tasks.cancelled, list(map(self.context.strategy, self.names))
            look = after_training(
                strategies, self.context.game, cancel, self._walk.find_next(cancel)
            )
            self.tasks.run_job(look, self._found)
        elif contender := self._next():
            think = contender.match.thinking_in_steps(self.tasks.cancelled)
            self.tasks.run_job(think, partial(self._answered, contender), at_least=0.01)
        elif contender := next(
            (each for each in self.contenders if each.answer and not each.verdict[0]), None
        ):
            self._judge(contender)
        elif self.is_playing and self.can_go_on:
            self.tasks.after(_PACE, self.step)
        else:
            self.is_playing = False

    def step(self) -> None:
        """Let the opponent reply to each contender, and ask again. After a cancel, just finish."""
        self._goal += 0 if self._next() else 1
        self.is_stopped = False
        self.activate()

    def back(self) -> None:
        """Go back one step, by playing the same seeded games again as far as that."""
        goal = max(self._goal - 1, 1)
        self.reset()
        self._goal = goal
        self.activate()

    def play_all(self) -> None:
        """Step until every game is over."""
        self.is_playing = True
        self.step()

    def cancel(self) -> None:
        """Stop, keeping the answers so far."""
        self.is_playing, self.is_stopped, self._is_looking, self.notice = False, True, False, ""
        self.activate()

    def find_disagreement(self) -> None:
        """Go to the next of the simplest positions in which their moves differ in result."""
        context, names = self.context, tuple(self.names)
        if names != self._walked_for or self._walk.is_at_end:
            strategies = list(map(context.strategy, names))
            self._walk = Disagreements(context.game, strategies, context.seed)
        self._walked_for, self._is_looking, self.is_playing, self.is_stopped = (
            names,
            True,
            False,
            False,
        )
        self.notice = Text("Looking for a position…")
        self.activate()

    def panels(self) -> list[ComparePanel]:
        """One for each strategy."""
        return list(map(self._panel, self.contenders))

    def legend(self) -> list[str]:
        """What the signs on the boards mean."""
        decisions = (contender.answer.decision for contender in self.contenders if contender.answer)
        scores = [score for decision in decisions for score in decision.scores.values()]
        return list(dict.fromkeys(filter(None, map(explain_note, scores))))

    def _next(self) -> Contender | None:
        position = self.context.position
        for contender in self.contenders:
            sides = [ply.side for ply in contender.match.history[len(position.history) :]]
            if not contender.match.outcome and sides.count(position.to_move) < self._goal:
                return contender
        return None

    def _answered(self, contender: Contender, answer: Ply) -> None:
        if answer.side == self.context.position.to_move:
            contender.answer, contender.verdict = answer, ("", "dim")
        contender.match.accept(answer)
        self.activate()

    def _judge(self, contender: Contender) -> None:
        """The solver's verdict on the contender's latest move."""
        if contender.answer is None:
            return
        ply = contender.answer
        if ply.is_forfeit or ply.decision.tricks:
            contender.verdict = (Text("Forfeits") if ply.is_forfeit else Text("A trick"), "player")
        elif analysis := self._analyses.get(ply.stages[0]):
            contender.verdict = solvers_verdict(analysis, ply.decision.move)
        else:
            solve = partial(second_opinion, self.context.game, ply.stages[0], self.tasks.cancelled)
            self.tasks.background(solve, partial(self._learn, ply.stages[0]))
            return
        self.activate()

    def _learn(self, state: State, analysis: SearchResult) -> None:
        self._analyses[state] = analysis
        self.activate()

    def _found(self, moves: str | None) -> None:
        walk, self._is_looking, self.notice = self._walk, False, ""
        count = f"{walk.looked_at:,}"
        if moves is not None:
            self.context.go_to(moves)
        elif walk.is_at_end and walk.is_complete:
            self.notice = Plural(
                "No more: {n:,} position was tried",
                "No more: all {n:,} positions were tried",
                n=walk.looked_at,
            )
        else:
            self.notice = Text("No more so far. Positions tried: {n}", n=count)
        self.activate()

    def _panel(self, contender: Contender) -> ComparePanel:
        match, ply, verdict = contender.match, contender.answer, contender.verdict
        title, strategy = self.context.title(contender.name), self.context.strategy(contender.name)
        picture = Picture.now(match).seen_through()
        steps = strategy.rules if isinstance(strategy, Rules) else ()
        fired = next((step for step in steps if ply and step.name == ply.decision.rule), None)
        rules = tuple((step.reason, step is fired) for step in steps)
        if ply is None:
            waiting = Text("Cancelled") if self.is_stopped else Text("Thinking…")
            return ComparePanel(
                title, picture, verdict, GAME_OVER if match.outcome else waiting, rules
            )
        decision, choice, reason = ply.decision, ply.notation(match.game), ply.decision.reason
        if match.outcome and not ply.is_forfeit:
            verdict = _RESULTS[
                None if match.outcome.winner is None else match.outcome.winner == ply.side
            ]
        elif match.history and match.history[-1] is ply and not decision.tricks:
            legal = match.game.moves(ply.stages[0])
            scores = {move: score for move, score in decision.scores.items() if move in legal}
            notes = value_notes(match.game, ply.stages[0], scores)
            own = notes.pop(picture.last or "", None)  # the mark covers its cell's note
            if own and decision.move in scores and scores[decision.move].is_share:
                reason = Text("{why} ({score})", why=reason, score=own.text)
            picture = replace(picture, notes=notes)
        played = match.history[len(self.context.position.history) :]
        cost = _cost([each.decision for each in played if each.side == ply.side])
        cost = cost or (Text("No search") if is_built_in(strategy) else Text("Not counted"))
        tree_of = contender.name if searches(strategy) and self._goal == 1 else ""
        return ComparePanel(title, picture, verdict, reason, rules, choice, cost, tree_of)


def _cost(decisions: list[Decision]) -> str:
    """Their effort in all, in the strategy's own unit."""
    total = sum(each.nodes for each in decisions)
    if any(score.is_share for each in decisions for score in each.scores.values()):
        return Plural("{n:,} playout", "{n:,} playouts", n=total)
    return Plural("{n:,} position", "{n:,} positions", n=total) if total else ""
