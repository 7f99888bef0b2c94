"""An analysis board: a game to step through, and moves to try. It changes nothing stored."""

from __future__ import annotations

from copy import copy
from dataclasses import replace
from functools import partial

from marubatsu.analysis.coach import MISTAKES, Verdict, second_opinion
from marubatsu.analysis.game_review import Findings, GameReview
from marubatsu.app.model.input.move_input import Mover
from marubatsu.app.model.play import saved_games
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.scheduler import TaskGroup
from marubatsu.app.model.services import Services
from marubatsu.game import Game, Move, State
from marubatsu.match import Match
from marubatsu.search.result import SearchResult
from marubatsu.storage.record import Record
from marubatsu.strategy import HUMAN

_PACE = 0.8  # seconds between the moves of a win that is played out


class Review(Mover):
    """A cursor in a game: at 0 the start, at n the nth turn.

    Where that turn had a better move, the board shows the position before it. A move on the board
    starts a `trial`, which leaves the game as it is.
    """

    def __init__(self, services: Services, record: Record) -> None:
        self.record, self._catalog = record, services.catalog
        self.match = saved_games.restore(services.catalog, record)
        self.names = saved_games.names(services.catalog, record)
        self.findings = GameReview(self.match)
        self.cursor, self.shows_values, self.is_playing_out = 0, False, False
        self.trial: Match | None = None
        self._branch = 0  # how many of the trial's turns are the game's
        self._taken_back: list[Move] = []  # of the trial, the next to play again last
        self._tried: dict[State, SearchResult] = {}
        self._is_untouched = True  # so the cursor may still go to the deciding move by itself
        self._tasks = TaskGroup(services.scheduler)

    @property
    def length(self) -> int:
        """The number of turns."""
        return len(self.match.history)

    @property
    def player(self) -> int | None:
        """Whose game it is; None between two people."""
        return (
            None if self.record.strategy == HUMAN and not self.record.link else self.record.player
        )

    @property
    def verdict(self) -> Verdict | None:
        """On the turn at the cursor. None until it is analysed, and for a turn with tricks."""
        return self.findings.verdicts.get(self.cursor)

    @property
    def shown(self) -> Match:
        """The turns that lead to the position on the board."""
        if self.trial:
            return self.trial
        (match := copy(self.match)).rewind(self.cursor - bool(self.verdict and self.verdict.better))
        return match

    @property
    def state(self) -> State:
        return self.shown.state

    @property
    def analysis(self) -> SearchResult | None:
        """Of the position on the board."""
        if self.trial:
            return self._tried.get(self.state)
        return self.findings.analyses.get(len(self.shown.history))

    @property
    def on_board(self) -> tuple[Game, State]:
        return self.match.game, self.state

    @property
    def takes_moves(self) -> bool:
        return not (self.shown.outcome or self.record.rules)

    @property
    def has_win_to_show(self) -> bool:
        """Whether one side is proved to win from the board, or after the mistake on show."""
        if self.trial or not (self.verdict and self.verdict.grade == "losing"):
            return bool(self.analysis and self.analysis.value.result in ("win", "loss"))
        return not self.match.history[self.cursor - 1].outcome

    def mistakes(self) -> list[int]:
        """The turns, of either side, that threw away a win or the game."""
        return sorted(n for n, each in self.findings.verdicts.items() if each.grade in MISTAKES)

    def activate(self) -> None:
        """Analyse in the background: a trial first, then the game from the cursor or its end."""
        self._tasks.cancel()
        cancel, state = self._tasks.cancelled, self.state
        if self.record.rules:
            return
        if self.trial and self.takes_moves and not self.analysis:
            search = partial(second_opinion, self.match.game, state, cancel)
            self._tasks.background(search, partial(self._learn_of_trial, state))
        elif self.is_playing_out and self.takes_moves and self.analysis:
            self._tasks.after(_PACE, partial(self._try, self.analysis.best_moves[0]))
        elif left := self.findings.unanalysed():
            focus = self.length if self._is_untouched else self.cursor
            index = min(left, key=lambda at: abs(at - focus + 0.6))
            self._tasks.run_job(self.findings.examine(index, cancel), partial(self._learn, index))

    def deactivate(self) -> None:
        """Stop analysing."""
        self._tasks.cancel()

    def go(self, cursor: int) -> None:
        """Go to a turn of the game."""
        self.cursor, was_trial = max(min(cursor, self.length), 0), bool(self.trial)
        self.trial, self.is_playing_out, self._taken_back = None, False, []
        self._moved(restarts=was_trial)

    def step(self, direction: int) -> None:
        """Along the game. In a trial, take a move back, or play that again, or else the best."""
        self.is_playing_out, again = False, self._taken_back
        if direction > 0 and again and (self.trial or self.cursor == self.length):
            self._try(again.pop())
        elif not self.trial:
            self.go(self.cursor + direction)
        elif direction > 0 and self.takes_moves and self.analysis:
            self._try(self.analysis.best_moves[0])
        elif direction < 0:
            again.append(self.trial.history[-1].decision.move)
            if len(self.trial.history) > self._branch + 1:
                self.trial.rewind(len(self.trial.history) - 1)
                self._moved()
            else:
                self.go(self.cursor)
        self._taken_back = again if self.trial or not self.length else []

    def next_mistake(self) -> None:
        """After the last comes the first again."""
        turns = self.mistakes()
        self.go(next((turn for turn in turns if turn > self.cursor), turns[0]))

    def make(self, move: Move) -> None:
        self.is_playing_out = False
        self._try(move)

    def show_the_win(self) -> None:
        """Play it out: the win that was there, or the one that a losing move allowed."""
        self.is_playing_out = True
        if not self.trial and self.verdict and self.verdict.grade == "losing":
            self._try(self.match.history[self.cursor - 1].decision.move)
        elif self.analysis:
            self._try(self.analysis.best_moves[0])

    def toggle_values(self) -> None:
        """Show or hide the value of every legal move."""
        self.shows_values, self._is_untouched = not self.shows_values, False
        self.changed()

    def as_record(self) -> Record:
        """The game; or the trial, as a game that nobody owns."""
        if not (trial := self.trial):
            return self.record
        return replace(self.record, moves=trial.notation(), outcome=trial.outcome)

    def play_on(self) -> Setup:
        """From the board, as the side to move. At the start of a deal, a side is picked anew."""
        match = copy(self.shown)
        if match.outcome:
            match.rewind(len(match.history) - 1)
        side = match.to_move if self.trial or self.player is None else self.player
        moves = None if match.game.weights and not match.history else match.notation()
        return saved_games.to_practise(self._catalog, self.record, moves, side)

    def _try(self, move: Move) -> None:
        self._taken_back = []
        if not self.trial:
            self.trial = self.shown
            self._branch = len(self.trial.history)
        self.trial.play(self.match.game.format_move(move))
        self.play_sound("move")
        self._moved()

    def _moved(self, *, restarts: bool = True) -> None:
        self._is_untouched, self.remark = False, ""
        if restarts:
            self.activate()
        self.changed()

    def _learn_of_trial(self, state: State, analysis: SearchResult) -> None:
        self._tried[state] = analysis
        self.activate()
        self.changed()

    def _learn(self, index: int, findings: Findings) -> None:
        self.findings.learn(index, findings)
        history = self.match.history
        own = [n for n in self.mistakes() if self.player in (None, history[n - 1].side)]
        if self._is_untouched and own:
            self.go(own[-1])
        self.activate()
        self.changed()
