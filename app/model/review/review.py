"""Steps through a game while the solver grades its moves. It changes nothing that is stored."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from marubatsu.analysis.coach import Grade, Verdict, praise, second_opinion
from marubatsu.analysis.game_review import GameReview
from marubatsu.app.model.display import wording
from marubatsu.app.model.display.notes import value_notes
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.status import Status, Tone
from marubatsu.app.model.input.move_input import MoveInput, Mover, Place
from marubatsu.app.model.play import saved_games
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.review.summary import deciding_turn, summary
from marubatsu.app.model.scheduler import TaskGroup
from marubatsu.app.model.services import Services
from marubatsu.game import Move
from marubatsu.search.result import SearchResult
from marubatsu.storage.record import Record
from marubatsu.strategy import HUMAN
from marubatsu.text import Text

GRADES: dict[Grade, tuple[str, Tone]] = {
    "best": (Text("Best"), "good"),
    "unclear": (Text("Unclear"), "dim"),
    "inaccurate": (Text("Inaccurate"), "accent"),
    "losing": (Text("Losing"), "player"),
}


class Review(Mover):
    """A cursor in a game: at 0 the start, at n the position after the nth turn."""

    def __init__(self, services: Services, record: Record) -> None:
        self.record, self._catalog = record, services.catalog
        self.match = saved_games.restore(services.catalog, record)
        self.names = saved_games.names(services.catalog, record)
        self.cursor = 0
        self._is_untouched = True  # so the cursor may still go to the deciding move by itself
        self.shows_values = self.shows_best = False
        self._game_review = game_review = GameReview(self.match)
        self._states, self._analyses = game_review.states, game_review.analyses
        self._verdicts = game_review.verdicts
        self.move_input = MoveInput(self.match.game, self._states[0])
        self._tasks = TaskGroup(services.scheduler)

    @property
    def length(self) -> int:
        """The number of turns."""
        return len(self.match.history)

    def activate(self) -> None:
        """Analyse in the background, from the end, or once the player steers, near the cursor."""
        self._tasks.cancel()
        if not (left := self._game_review.unanalysed()):
            return
        focus = self.length if self._is_untouched else self.cursor
        index = min(left, key=lambda at: abs(at - focus + 0.6))
        work = partial(second_opinion, self.match.game, self._states[index], self._tasks.cancelled)

        def done(analysis: SearchResult) -> None:
            self._game_review.learn(index, analysis)
            if self._is_untouched and (turn := deciding_turn(self.match, self._game_review)):
                self.go(turn)
            self.activate()
            self.changed()

        self._tasks.background(work, done)

    def deactivate(self) -> None:
        """Stop analysing."""
        self._tasks.cancel()

    def go(self, cursor: int) -> None:
        """Move the cursor."""
        self._is_untouched = False
        self.cursor, self.shows_best = max(min(cursor, self.length), 0), False
        self.move_input = MoveInput(self.match.game, self._states[self.cursor])
        self.changed()

    @property
    def takes_moves(self) -> bool:
        return False

    def make(self, move: Move) -> None:
        """A review changes no game."""

    def tap(self, place: Place) -> None:
        """Pick a piece, to see the values of its moves alone."""
        self._is_untouched = False
        self.shows_values |= self.move_input.point_at(place)
        self.changed()

    def toggle_values(self) -> None:
        """Show or hide the value of every legal move."""
        self.shows_values, self._is_untouched = not self.shows_values, False
        self.changed()

    def toggle_best(self) -> None:
        """Show or hide the best move from here."""
        self.shows_best, self._is_untouched = not self.shows_best, False
        self.changed()

    def verdict(self, turn: int) -> Verdict | None:
        """On the nth turn's move. None until it is analysed, and for a turn with tricks."""
        return self._verdicts.get(turn)

    def summary(self) -> Status:
        """The result, and how well the player moved."""
        player = None if self.record.strategy == HUMAN else self.record.player
        return summary(self.match, self._game_review, self.names, player)

    def turning_point(self) -> int | None:
        """The turn that threw the game away: the last losing move, or else the last spoiled win."""
        winner = self.match.outcome and self.match.outcome.winner
        sides = {self.record.player} if self.record.strategy != HUMAN else {0, 1} - {winner}
        own = sorted(n for n in self._verdicts if self.match.history[n - 1].side in sides)
        losing = [turn for turn in own if self._verdicts[turn].grade == "losing"]
        spoiled = [turn for turn in own if self._verdicts[turn].spoils_win]
        lost = winner is not None and winner not in sides
        return next(reversed((losing or spoiled) if lost else (spoiled or losing)), None)

    def try_again(self) -> Setup:
        """Play on from here, in place of the move on show if that was the player's."""
        history, plies, player = self.match.history, self.cursor, self.record.player
        if self.record.strategy == HUMAN and plies:
            player = history[plies - 1].side
        if plies and (history[plies - 1].side == player or history[plies - 1].outcome):
            plies = max((at for at in range(plies) if history[at].side == player), default=0)
        moves = " ".join(ply.notation(self.match.game) for ply in history[:plies])
        return saved_games.to_practise(self._catalog, self.record, moves, player)

    def replay(self) -> Setup:
        """Play the same board from the start, with a new choice of side."""
        return saved_games.to_practise(self._catalog, self.record, None, self.record.player)

    def picture(self) -> Picture:
        """The board at the cursor."""
        game, state = self.match.game, self._states[self.cursor]
        picture = Picture.at(self.match, self.cursor, self.record.player)
        analysis = self._analyses.get(self.cursor)
        if analysis and self.shows_values:
            notes = value_notes(game, state, analysis.scores, self.move_input.held)
            picture = replace(picture, notes=notes)
        picture = replace(picture, named=True, see_through=True, held=self.move_input.held)
        picture = picture.numbered(self.match, self.cursor)
        return picture.pointing_at(game, state, self._advised())

    def status(self) -> Status:
        """The words for the cursor's position."""
        game, analysis = self.match.game, self._analyses.get(self.cursor)
        if self.shows_best and analysis:
            move = analysis.best_moves[0]
            why = praise(game, self._states[self.cursor], move, analysis.value)
            return Status(Text("Best here: {move}", move=game.format_move(move)), "good", why)
        status = self._on_turn() if self.cursor else self._on_start()
        scores = analysis.scores.values() if analysis and self.shows_values else ()
        if scores and game.drawn_as_stones and game.width > 10:  # too fine for figures
            key = Text("Next move: green seems to win, red to lose, blue is good. Zoom for figures")
            return replace(status, detail=key)
        if any(score.kind == "estimate" for score in scores):
            return replace(
                status, detail=Text("≈ marks an estimate: there was no time for a proof")
            )
        if scores and self.move_input.targets and not self.move_input.held:
            side = self.names[game.to_move(self._states[self.cursor])]
            return replace(status, detail=Text("Values for the next move: {name}", name=side))
        if scores and not self.move_input.targets:
            return replace(status, detail=Text("Tap a piece to see the values of its moves"))
        return status

    def _is_on_the_losing_move(self) -> bool:
        has_loser = self.match.outcome and self.match.outcome.winner is not None
        return bool(has_loser) and self.cursor == deciding_turn(self.match, self._game_review)

    def _advised(self) -> tuple[Move, ...]:
        if self.shows_best and (analysis := self._analyses.get(self.cursor)):
            return tuple(analysis.best_moves[: None if self.match.game.placement else 1])
        verdict = self.verdict(self.cursor)
        is_plain = verdict and not self.shows_values and self.match.game.placement
        return verdict.better[:1] if verdict and is_plain else ()

    def _on_start(self) -> Status:
        if (analysis := self._analyses.get(0)) is None:
            return Status(Text("The start"), detail=Text("Thinking…"))
        value, player = analysis.value, self.record.player
        if value.result == "unknown":
            return Status(Text("The start"))
        if value.result == "draw":
            return Status(Text("The start"), detail=Text("With best play this is a draw"))
        starter = self.match.game.to_move(self._states[0])
        winner = starter if value.result == "win" else 1 - starter
        side = wording.SIDE_NAMES[winner]
        if value.margin is None:
            detail = Text("With best play {side} wins in {n}", side=side, n=value.plies)
        else:
            detail = Text(
                "With best play {side} wins by {n} points", side=side, n=abs(value.margin)
            )
        if not self.match.game.weights or self.record.strategy == HUMAN:
            return Status(Text("The start"), detail=detail)
        if winner == player:
            return Status(Text("You chose the winning side"), "good", detail)
        return Status(Text("You chose the losing side"), "player", detail)

    def _on_turn(self) -> Status:
        ply, verdict = self.match.history[self.cursor - 1], self.verdict(self.cursor)
        who, game = self.names[ply.side], self.match.game
        if ply.decision.tricks:
            tricks = Text("{name}: a trick", name=who)
            return Status(tricks, "cpu", Text("Not in the rules, so it cannot be judged"))
        move = game.format_move(ply.decision.move)
        if verdict is None:
            return Status(Text("{name}: {move}", name=who, move=move), detail=Text("Thinking…"))
        grade, tone = GRADES[verdict.grade]
        if verdict.grade == "losing" and self._is_on_the_losing_move():
            grade = Text("The losing move")
        if not verdict.is_proven and verdict.grade != "unclear":
            grade = Text("{grade} (estimate)", grade=grade)
        why = verdict.why
        if ply.outcome and ply.outcome.detail:
            why = ply.outcome.detail
        if verdict.better:
            why = Text("{why}. Better: {move}", why=why, move=game.format_move(verdict.better[0]))
        return Status(Text("{name}: {move} · {grade}", name=who, move=move, grade=grade), tone, why)
