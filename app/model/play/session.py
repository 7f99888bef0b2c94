"""Games in one mode against one opponent: whose tap counts, and when the CPU moves."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import Literal

from marubatsu.analysis.coach import praise, second_opinion
from marubatsu.analysis.game_review import count_right_moves
from marubatsu.app.model.cheater.album import Album
from marubatsu.app.model.cheater.trick_script import (
    LINGER,
    PUNCHLINE,
    TrickScene,
    TrickScript,
    false_victory,
    told,
)
from marubatsu.app.model.input.move_input import MoveInput, Mover, Place
from marubatsu.app.model.play import saved_games
from marubatsu.app.model.play.chapter_script import ChapterScript
from marubatsu.app.model.play.recorder import GameRecorder
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.play.speech import Voice
from marubatsu.app.model.scheduler import TaskGroup
from marubatsu.app.model.services import Services
from marubatsu.game import Move
from marubatsu.match import Match
from marubatsu.ply import Ply
from marubatsu.text import Multilingual, Text

_TIME_TO_CONFIRM = 3  # seconds


class Phase(Enum):
    """What a session is waiting for."""

    CHOOSING_SIDE = auto()
    PERSON = auto()
    CPU = auto()
    TRICK = auto()
    OVER = auto()


@dataclass(frozen=True)
class Hint:
    """A best move and why. While it is being looked for, it has no move."""

    move: Move | None
    why: str


class Session(Mover):
    """Plays game after game."""

    def __init__(self, services: Services, setup: Setup) -> None:
        self.services, self.setup = services, setup
        self.recorder = GameRecorder(
            services.catalog, services.archive, setup, services.preferences.current.names
        )
        self.scenes: list[TrickScene] = []  # the tricks of the latest turn that are yet to be seen
        self.last_scene = self._resumed_scene()
        self.line_is_due = False
        self.new_in_album: list[str] = []  # of the latest turn that had tricks
        self.hint: Hint | None = None
        self.move_input = MoveInput(self.match.game, self.match.state)
        self.voice = Voice(self.match.seed)
        self.chapter_script = ChapterScript(self.recorder)
        self.best_moves: tuple[int, int] | None = None  # so many of so many, once a game is over
        self._tasks = TaskGroup(services.scheduler)
        self._script = TrickScript(self.match.seed)
        self._is_active = False

    @property
    def match(self) -> Match:
        """The game in progress."""
        return self.recorder.match

    @property
    def player(self) -> int:
        """The person's side; between two people, that of the one who is named first."""
        return self.recorder.record.player

    @property
    def names(self) -> tuple[str, str]:
        """What to call each side."""
        return saved_games.names(self.services.catalog, self.recorder.record)

    @property
    def phase(self) -> Phase:
        """What happens next."""
        if self.recorder.needs_side:
            return Phase.CHOOSING_SIDE
        if self.scenes:
            return Phase.TRICK
        if self.match.outcome:
            return Phase.OVER
        return Phase.PERSON if self.match.seats[self.match.to_move] is None else Phase.CPU

    @property
    def takes_moves(self) -> bool:
        return self.phase is Phase.PERSON

    @property
    def can_undo(self) -> bool:
        """Only a person's own move can be taken back, and a counted result stands."""
        return self._last_own_move() is not None and (self.setup.practice or not self.match.outcome)

    @property
    def has_begun(self) -> bool:
        """Whether a person has moved in this game, even if the move was taken back."""
        return self._last_own_move() is not None or self.recorder.record.assisted

    @property
    def is_at_stake(self) -> bool:
        """Whether starting another game in its place would count as a loss."""
        is_counted = not (self.setup.practice or self.recorder.two_people)
        return is_counted and self.has_begun and not self.match.outcome

    def activate(self) -> None:
        """Start or go on: the session is on screen."""
        self._is_active = True
        self.chapter_script.notice_the_day()
        self._proceed()

    def deactivate(self) -> None:
        """Stop thinking and end any trick being shown. The match itself loses nothing."""
        self._is_active = False
        self._tasks.cancel()
        if self.scenes:
            self.last_scene = self.scenes[-1]
        self.scenes.clear()
        self.services.archive.flush()

    def choose_side(self, side: int) -> None:
        """Take a side, having seen the deal."""
        if self.phase is Phase.CHOOSING_SIDE:
            self.recorder.take_side(side)
            self._proceed()

    def tap(self, place: Place) -> None:
        """A touch on the board. While the CPU is on turn it counts for nothing."""
        if self.phase is Phase.TRICK:
            self.skip()
        elif self.phase is Phase.CHOOSING_SIDE:
            self._refuse(Text("Pick a side first"))
        else:
            super().tap(place)

    def play(self, text: str) -> None:
        """A typed move. One that is not allowed is refused with a remark."""
        self._handle(partial(self.match.game.parse_move, self.match.state, text))

    def make(self, move: Move) -> None:
        self.match.play(self.match.game.format_move(move))
        self.last_scene = None
        if self.match.history[-1].decision.tricks:  # the cheater has had the last word
            self._stage()
            self.scenes[:0] = false_victory(self.match, self.player)
        self._commit("move")

    def dismiss(self) -> None:
        """Put away the remark, and a hint that has been given."""
        self.remark = ""
        if self.hint and self.hint.move is not None:
            self.hint = None
        self.changed()

    def skip(self) -> None:
        """End the trick being shown."""
        if self.scenes:
            self.last_scene = self.scenes.pop(0)
            self._commit(None if self.last_scene.shows_move else "cpu")

    def undo(self) -> None:
        """Take back the person's last move, and whatever answered it."""
        if self.can_undo and (plies := self._last_own_move()) is not None:
            self.match.rewind(plies)
            self.scenes, self.last_scene = [], None
            self.recorder.save(assisted=True)
            self.chapter_script.notice("undo")
            self._proceed()

    def ask_for_hint(self) -> None:
        """Look for a best move, off the main loop."""
        if self.phase is not Phase.PERSON or self.hint:
            return
        game, state = self.match.game, self.match.state
        cancel = self._tasks.cancelled

        def find_hint() -> Hint:
            analysis = second_opinion(game, state, cancel, every_move=False)
            move = analysis.best_moves[0]
            return Hint(move, praise(game, state, move, analysis.value))

        self.recorder.save(assisted=True)
        self._show_hint(Hint(None, Text("Thinking…")))
        self._tasks.background(find_hint, self._show_hint)

    def after_warning(self, act: Literal["undo", "hint", "give up"]) -> None:
        """Do it; but where it costs something, say so first and wait for a second tap."""
        if self.is_warned(act) or not (cost := self._cost(act)):
            {"undo": self.undo, "hint": self.ask_for_hint, "give up": self.resign}[act]()
        else:
            self.remark = cost
            self.changed()

    def is_warned(self, act: str) -> bool:
        """Whether it has been asked for once, and waits to be confirmed."""
        return bool(self.remark) and self.remark == self._cost(act)

    def _cost(self, act: str) -> str:
        recorder = self.recorder
        if act == "give up":
            if recorder.standing.streak > 1 and self.has_begun:
                return Text("Tap again to give up, and end your streak")
            return Text("Tap again to give up") if self.has_begun else ""
        if (
            self.setup.practice
            or recorder.two_people
            or recorder.is_rigged
            or recorder.record.assisted
        ):
            return ""
        if act == "undo":
            return Text("Tap again to undo. The game will then not count")
        return Text("Tap again for a hint. The game will then not count")

    def resign(self) -> None:
        """The player resigns at once; between two people, whoever is on turn.

        Before a person has moved there is nothing to lose, and a new game starts instead.
        """
        if self.match.outcome or self.recorder.needs_side:
            return
        if not self.has_begun:
            self.play_again()
        else:
            self.match.resign(self.match.to_move if self.recorder.two_people else self.player)
            self.scenes.clear()
            self._commit(None)

    def play_again(self) -> None:
        """A new game with the same setup."""
        self.recorder.next_game()
        self.chapter_script.notice_the_day()
        self.new_in_album = []
        self.scenes, self.last_scene = [], None
        self._proceed()

    def _resumed_scene(self) -> TrickScene | None:
        """The trick that a saved game stopped at, with its excuse. A later day has its own line."""
        history, excuses = self.match.history, self.recorder.record.excuses
        if self.setup.practice or self.recorder.is_a_later_day or not (history and excuses):
            return None
        scenes = TrickScript().scenes(self.match.game, history[-1], self.player)
        return replace(scenes[-1], line=Multilingual(excuses[-1])) if scenes else None

    def _last_own_move(self) -> int | None:
        turns = reversed(list(enumerate(self.match.history)))
        return next((at for at, ply in turns if self.match.seats[ply.side] is None), None)

    def _show_hint(self, hint: Hint) -> None:
        self.hint, self.remark = hint, ""
        self.changed()

    def _show_best_moves(self, count: tuple[int, int] | None) -> None:
        self.best_moves = count
        self.changed()

    def _deliver_line(self) -> None:
        self.line_is_due = True
        self.changed()

    def _answer(self, answer: Ply) -> None:
        """After a warning the CPU waits, or its move would come between the two taps."""
        if self.is_warned("undo") or self.is_warned("give up"):
            self._tasks.after(_TIME_TO_CONFIRM, partial(self._accept, answer))
        else:
            self._accept(answer)

    def _accept(self, answer: Ply) -> None:
        self.match.accept(answer)
        if not answer.is_forfeit:
            self._stage()
        self._commit("cpu")

    def _stage(self) -> None:
        """Make the scenes of the CPU's latest turn, and keep its excuses."""
        match, recorder = self.match, self.recorder
        scenes = self._script.scenes(match.game, match.history[-1], self.player)
        scenes = self.chapter_script.with_excuses(scenes)
        self.scenes = told(self.setup.mode, recorder.record, match, scenes)
        if scenes:
            recorder.add_excuses([scene.line for scene in self.scenes[-len(scenes) :]])
            if not self.setup.practice:
                self.new_in_album = Album(self.services).collect(recorder.record, match)

    def _commit(self, sound: str | None) -> None:
        """Save, sound and show whatever has just changed."""
        with self.services.archive.in_one_visit():
            self.recorder.save()
        if self.scenes:
            sound = self.scenes[0].sound
        elif result := self.recorder.record.result:
            sound = "win" if self.recorder.two_people and result == "loss" else result
            sound = "win" if self.recorder.has_just_mastered else sound
        if sound:
            self.play_sound(sound)
        self._proceed()

    def _proceed(self) -> None:
        """Drop whatever was pending, and start what the phase calls for."""
        self._tasks.cancel()
        self.remark, self.hint, self.line_is_due = "", None, False
        if not self.match.outcome:
            self.best_moves = None
        self.move_input = MoveInput(self.match.game, self.match.state)
        if self._is_active and self.phase is Phase.TRICK:
            seconds = self.scenes[0].animation.seconds
            self._tasks.after(seconds * PUNCHLINE, self._deliver_line)
            read = seconds * PUNCHLINE + self.chapter_script.time_to_read(self.scenes[0].line)
            self._tasks.after(max(seconds + LINGER, read), self.skip)
        elif self._is_active and self.phase is Phase.CPU:
            think = self.match.thinking(self._tasks.cancelled)
            pause = self.services.preferences.current.pause
            self._tasks.background(think, self._answer, at_least=pause)
        elif (
            self._is_active
            and self.match.outcome
            and not (self.best_moves or self.recorder.two_people)
        ):
            count = count_right_moves(self.match, self.player, self._tasks.cancelled)
            self._tasks.run_job(count, self._show_best_moves)
        self.changed()
