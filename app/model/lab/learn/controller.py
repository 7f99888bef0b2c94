"""The Learn view: the curves, the numbers of one position, and the buttons."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from random import getrandbits

from marubatsu.app.model.display.notes import Note
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.status import Action
from marubatsu.app.model.input.move_input import Mover
from marubatsu.app.model.lab.context import Controller, LabContext
from marubatsu.app.model.lab.learn.race import Pupil, Race
from marubatsu.app.model.lab.learn.svg import curves_svg
from marubatsu.app.model.lab.learn.teaching_game import Change, TeachingGame
from marubatsu.app.model.scheduler import TaskGroup
from marubatsu.errors import MarubatsuError
from marubatsu.game import GAME_OVER, Game, Move, State
from marubatsu.jobs import as_job
from marubatsu.learner import Learner, Training
from marubatsu.match import Match
from marubatsu.text import Plural, Text

_PACE = 1.0  # seconds for which the class sees the numbers before the learner moves


class LearnController(Controller, Mover):
    """Trains the chosen learners. The board shows the numbers of one of them, the `pupil`."""

    name = "learn"

    def __init__(self, context: LabContext) -> None:
        super().__init__(context)
        self._training_tasks = TaskGroup(context.services.scheduler)
        self._numbers: tuple[Training, State, Mapping[Move, float]] | None = None
        self.reset()

    @property
    def pupil(self) -> Pupil:
        """The learner on the board."""
        return self.race.pupils[self._focus]

    @property
    def board(self) -> LabContext:
        """Whose position is on the board: the teaching game's, or else the lab's."""
        return self.teaching.board if self.teaching else self.context

    def activate(self) -> None:
        self.drop_outdated()
        self.race.go_on()
        self._update()

    def drop_outdated(self) -> None:
        """Unlike in other views, a new position keeps the results."""
        if self._subject != (names := tuple(self.names)):
            self._subject = names
            self.reset()
            self.race.add_round()

    def deactivate(self) -> None:
        super().deactivate()
        self._training_tasks.cancel()

    def reset(self) -> None:
        context, learners = self.context, self.context.candidates_for(self.name)
        if not learners:
            raise MarubatsuError(Text("No learner can train on this board"))
        names = [name for name in self.names if name in learners] or learners[:1]
        pupils = [
            Pupil(context.title(name), Training(learner, context.game))
            for name in names
            if isinstance(learner := context.strategy(name), Learner)
        ]
        self.race = Race(pupils, self._training_tasks, context.seed, self._progressed)
        self.teaching: TeachingGame | None = None
        self._focus = 0

    def resume(self) -> None:
        race, teaching, training = self.race, self.teaching, self.pupil.training
        position = self.board.position
        if race.problem:
            return
        if position.outcome:
            if teaching and teaching.changes is None:
                race.attempt(self.tasks, as_job(partial(teaching.taught, training)), self._learnt)
        elif self._known_numbers() is None:
            state = position.state
            look_up = as_job(lambda: (training, state, training.numbers(state)))
            race.attempt(self.tasks, look_up, self._keep)
        elif teaching and teaching.is_learners_turn:
            work = partial(_learners_move, training, position.notation())
            race.attempt(self.tasks, as_job(work), self._moved, _PACE)

    @property
    def on_board(self) -> tuple[Game, State]:
        return self.board.on_board

    @property
    def takes_moves(self) -> bool:
        """To set up the position, or for the class in a teaching game."""
        return self.board.takes_moves and not (self.teaching and self.teaching.is_learners_turn)

    def make(self, move: Move) -> None:
        self.board.play(move)
        self._update()

    def step(self, direction: int) -> None:
        """Go through what a teaching game has changed. Outside one, forwards trains."""
        if (teaching := self.teaching) and teaching.changes:
            teaching.shown = min(max(teaching.shown + direction, 0), len(teaching.changes) - 1)
            self.changed()
        elif not teaching and direction > 0 and not (self.race.is_training or self.race.problem):
            self._train()

    def picture(self) -> Picture:
        """The position, with the learner's number on each move."""
        game, teaching = self.context.game, self.teaching
        if teaching and teaching.changes:
            state, move, before, after = teaching.changes[teaching.shown]
            notes = self._notes(state, after, [m for m in after if after[m] != before[m]])
            picture = Picture.of(game, state).seen_through()
            return replace(picture, notes=notes, frames=(game.gesture(state, move)[1],))
        numbers, shown = self._known_numbers(), self.board.picture().holding(self.move_input)
        if not numbers or (teaching and not teaching.is_learners_turn):
            return shown
        top = max(numbers.values())
        best = [move for move in numbers if numbers[move] == top > min(numbers.values())]
        notes = self._notes(self.board.position.state, numbers, best)
        return replace(shown, notes=notes)

    def words(self) -> tuple[str, str]:
        """A headline for the board, and a sentence beneath it."""
        pupil, teaching = self.pupil, self.teaching
        training, games = pupil.training, pupil.training.played
        headline = Plural(
            "{name} after {n:,} game", "{name} after {n:,} games", name=pupil.title, n=games
        )
        if self.race.problem:
            return headline, self.race.problem
        if teaching and teaching.changes is not None:
            return _result(teaching), ""
        if teaching and not teaching.is_learners_turn:
            return headline, GAME_OVER if teaching.match.outcome else Text(
                "Your move. It learns when the game ends."
            )
        if training.is_full:
            return headline, Text("Its table is full, so training has stopped.")
        if pupil.round < training.learner.games and not teaching:
            return headline, Plural(
                "This board allows only {n:,} game at a time.",
                "This board allows only {n:,} games at a time.",
                n=pupil.round,
            )
        return headline, GAME_OVER if self.board.position.outcome else training.learner.caption

    def change(self) -> str:
        """What the teaching game has done to the move on show, once it is over."""
        if not ((teaching := self.teaching) and teaching.changes) or self.race.problem:
            return ""
        _, move, before, after = teaching.changes[teaching.shown]
        return Text(
            "Its move {n}, {move}: {before} → {after}",
            n=teaching.shown + 1,
            move=self.context.game.format_move(move),
            before=_figure(before[move]),
            after=_figure(after[move]),
        )

    def board_actions(self) -> list[Action]:
        """The buttons beside the board."""
        if teaching := self.teaching:
            last = len(teaching.changes or ()) - 1
            return [
                Action(Text("Previous"), partial(self.step, -1), enabled=teaching.shown > 0),
                Action(Text("Next"), partial(self.step, 1), enabled=teaching.shown < last),
            ]
        actions = [Action(Text("Undo"), self._undo, enabled=bool(self.context.position.history))]
        if len(self.race.pupils) > 1:
            actions.append(Action(Text("Switch"), self._switch))
        return actions

    def main_actions(self) -> list[Action]:
        """Training and teaching."""
        if self.teaching:
            return [
                Action(Text("You start"), partial(self._teach, 1)),
                Action(Text("It starts"), partial(self._teach, 0)),
                Action(Text("Done"), partial(self._teach, None), main=True),
            ]
        is_sound = not self.race.problem
        has_room = not all(each.training.is_full for each in self.race.pupils)
        words = Text("Train more") if self.race.games else Text("Train")
        train = Action(words, self._train, enabled=is_sound and has_room)
        return [
            Action(Text("Start again"), self._start_again),
            Action(Text("Pause"), self._pause) if self.race.is_training else train,
            Action(Text("Teach it"), partial(self._teach, 1), main=True, enabled=is_sound),
        ]

    def svg(self, translate: Callable[[str], str]) -> str:
        """The curves as a picture."""
        return curves_svg(self.race.curves(), self.race.games, translate)

    def _update(self) -> None:
        self.tasks.cancel()
        self.resume()
        self.changed()

    def _progressed(self) -> None:
        self.changed() if self.teaching else self._update()

    def _train(self) -> None:
        self.race.add_round()
        self.activate()

    def _pause(self) -> None:
        self.race.stop()
        self.activate()

    def _start_again(self) -> None:
        focus = self._focus
        self.reset()
        self._focus = focus
        self.activate()

    def _teach(self, side: int | None) -> None:
        self.teaching = None if side is None else TeachingGame(self.context, side)
        self._pause()

    def _undo(self) -> None:
        self.context.undo()
        self._update()

    def _switch(self) -> None:
        self._focus, self._numbers = 1 - self._focus, None
        self._update()

    def _keep(self, numbers: tuple[Training, State, Mapping[Move, float]]) -> None:
        self._numbers = numbers
        self._update()

    def _known_numbers(self) -> Mapping[Move, float] | None:
        known, position = self._numbers, self.board.position
        if known and known[:2] == (self.pupil.training, position.state) and not position.outcome:
            return known[2]
        return None

    def _moved(self, move: Move) -> None:
        if self.teaching:
            self.teaching.play(move)
        self._update()

    def _learnt(self, result: tuple[Training, list[Change]]) -> None:
        if teaching := self.teaching:
            self.pupil.training, teaching.changes = result
            teaching.shown = max(len(teaching.changes) - 1, 0)
        self._pause()

    def _notes(
        self, state: State, numbers: Mapping[Move, float], marked: list[Move]
    ) -> dict[str, Note]:
        """Where several moves end on one cell, the highest of them shows."""
        notes = {}
        for move in sorted(numbers, key=lambda move: numbers[move]):
            source, cell = self.context.game.gesture(state, move)
            if self.move_input.held in (None, source):
                notes[cell] = Note(_figure(numbers[move]), "accent" if move in marked else "dim")
        return notes


def _learners_move(training: Training, moves: str) -> Move:
    player = training.player()
    match = Match(training.game, player, player, seed=getrandbits(32))
    match.replay(moves)
    if (ply := match.thinking()()).is_forfeit:
        raise MarubatsuError(ply.decision.reason)
    return ply.decision.move


def _result(teaching: TeachingGame) -> str:
    winner = teaching.match.outcome.winner if teaching.match.outcome else None
    result = Text("It won") if winner == teaching.side else Text("It lost")
    result = Text("It drew") if winner is None else result
    if any(map(_shows, teaching.changes or ())):
        return Text("{result}, and has learnt", result=result)
    return Text("{result}, and these numbers stay as they were", result=result)


def _shows(change: Change) -> bool:
    """Whether the figure on its move is another than before."""
    return round(change.before[change.move], 2) != round(change.after[change.move], 2)


def _figure(number: float) -> str:
    """Beads are whole numbers, and values have two decimals."""
    return (str(number) if isinstance(number, int) else f"{number:z.2f}").replace("-", "−")
