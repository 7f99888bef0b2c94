"""Several strategies on one position, each on a board of its own."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

from marubatsu.analysis.coach import second_opinion
from marubatsu.app.model.display import wording
from marubatsu.app.model.display.notes import explain_note, value_notes
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.status import Tone
from marubatsu.app.model.lab.context import Controller, LabContext
from marubatsu.app.model.play.saved_games import STAND_IN
from marubatsu.game import GAME_OVER, Move, State
from marubatsu.match import Match
from marubatsu.ply import Ply
from marubatsu.search.result import SearchResult
from marubatsu.strategies.lookahead import Lookahead
from marubatsu.strategies.mcts import MonteCarlo
from marubatsu.strategies.rules import Rules
from marubatsu.text import Text

_PACE = 0.7  # seconds between moves, when all play on


@dataclass
class Contender:
    """One strategy's game. Its latest answer stays on show while the opponent replies."""

    name: str
    match: Match
    answer: Ply | None = None
    verdict: tuple[str, str] = ("", "dim")


@dataclass(frozen=True)
class ComparePanel:
    """What one strategy's panel shows."""

    title: str
    picture: Picture
    verdict: tuple[str, str]  # words and their tone
    reason: str
    rules: tuple[tuple[str, bool], ...] = ()  # each rule, and whether it fired
    bars: tuple[tuple[str, float], ...] = ()  # a figure, and its share of the largest
    tree_of: str = ""  # the strategy's name, if its search can be seen as a tree


def solvers_verdict(analysis: SearchResult, move: Move) -> tuple[str, Tone]:
    """What a move is worth, in the tone of whether it is a best one."""
    value = analysis.scores[move].value
    tone: Tone = "good" if move in analysis.best_moves else "player"
    return value.describe(), "dim" if value.result == "unknown" else tone


class CompareController(Controller):
    """Asks one strategy at a time, so that none is timed while another has the processor."""

    name = "compare"

    def __init__(self, context: LabContext) -> None:
        super().__init__(context)
        self.contenders: list[Contender] = []
        self.is_playing = self.is_stopped = False
        self._goal = 1  # how many moves each strategy is to have made from the position
        self._analyses: dict[State, SearchResult] = {}

    @property
    def is_busy(self) -> bool:
        """Whether there is anything to cancel."""
        return not self.is_stopped and (self.is_playing or self._next() is not None)

    @property
    def can_go_on(self) -> bool:
        """Whether some contender's game is unfinished."""
        return any(not contender.match.outcome for contender in self.contenders)

    def reset(self) -> None:
        context, strategies = self.context, self.context.services.catalog.strategies
        rival = context.strategy(STAND_IN if STAND_IN in context.candidates else self.names[0])
        self.contenders, self._goal, self.is_playing, self.is_stopped = [], 1, False, False
        for name in self.names:
            own = strategies[name].strategy
            seats = (rival, own) if context.position.to_move else (own, rival)
            self.contenders.append(Contender(name, context.match(*seats, context.seed)))

    def resume(self) -> None:
        if self.is_stopped:
            return
        if contender := self._next():
            think = contender.match.thinking(self.tasks.cancelled)
            # The pause lets the panels be drawn first, which would otherwise count as its time.
            self.tasks.background(think, partial(self._answered, contender), at_least=0.01)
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
        self.is_playing, self.is_stopped = False, True
        self.activate()

    def panels(self) -> list[ComparePanel]:
        """One for each strategy."""
        answers = [contender.answer for contender in self.contenders if contender.answer]
        most_nodes = max((answer.decision.nodes for answer in answers), default=0)
        longest = max((answer.effort.seconds for answer in answers), default=0)
        return [
            self._panel(contender, most_nodes or 1, longest or 1) for contender in self.contenders
        ]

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

    def _panel(self, contender: Contender, most_nodes: int, longest: float) -> ComparePanel:
        match = contender.match
        title = self.context.title(contender.name)
        strategy = self.context.strategy(contender.name)
        picture, verdict = Picture.now(match).seen_through(), contender.verdict
        fired = contender.answer and contender.answer.decision.rule
        rules = (
            tuple((r.reason, r.name == fired) for r in strategy.rules)
            if isinstance(strategy, Rules)
            else ()
        )
        if contender.answer is None:
            waiting = Text("Cancelled") if self.is_stopped else Text("Thinking…")
            verdict = ("–", "dim") if match.outcome or self.is_stopped else verdict
            return ComparePanel(
                title, picture, verdict, GAME_OVER if match.outcome else waiting, rules
            )
        ply, seconds = contender.answer, contender.answer.effort.seconds
        decision, reason = ply.decision, ply.decision.reason
        if match.outcome and not ply.is_forfeit:
            names: list[str] = [Text("Opponent")] * 2
            names[ply.side] = title
            reason = wording.winner(match.outcome, names)
        elif match.history and match.history[-1] is ply and not decision.tricks:
            scores = {
                m: s for m, s in decision.scores.items() if m in match.game.moves(ply.stages[0])
            }
            notes = value_notes(match.game, ply.stages[0], scores)
            if own := notes.pop(picture.last or "", None):  # the mark covers its cell's note
                is_share = scores[decision.move].is_share if decision.move in scores else False
                reason = Text("{why} ({score})", why=reason, score=own.text) if is_share else reason
            picture = replace(picture, notes=notes)
        effort = f"{decision.nodes:,}"
        nodes = Text("{n} positions", n=effort) if decision.nodes else Text("No search")
        if any(score.is_share for score in decision.scores.values()):
            nodes = Text("{n} playouts", n=effort)
        bars = (
            (nodes, decision.nodes / most_nodes),
            (f"{seconds * 1000:,.1f} ms", seconds / longest),
        )
        has_tree = isinstance(strategy, Lookahead | MonteCarlo) and self._goal == 1
        return ComparePanel(
            title, picture, verdict, reason, rules, bars, contender.name if has_tree else ""
        )
