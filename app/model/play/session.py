"""Takes the turns of a game: whose tap counts, when the CPU moves, and when a trick is shown."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial

from marubatsu.analysis.coach import praise, second_opinion
from marubatsu.analysis.game_review import count_right_moves
from marubatsu.app.model.cheater.trick_script import (
    LINGER,
    PUNCHLINE,
    TrickScene,
    TrickScript,
    false_victory,
)
from marubatsu.app.model.input.move_input import Mover, Place
from marubatsu.app.model.play.chapter_script import ChapterScript
from marubatsu.app.model.play.kinds import kind_for
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.play.speech import Voice
from marubatsu.app.model.scheduler import TaskGroup
from marubatsu.app.model.services import Services
from marubatsu.errors import IllegalMove
from marubatsu.game import Game, Move, State
from marubatsu.match import Match
from marubatsu.ply import Ply
from marubatsu.storage.record import Record
from marubatsu.text import Multilingual, Text
from marubatsu.tricks import Trick

_TIME_TO_CONFIRM = 3  # seconds


class Phase(Enum):
    """What a session is waiting for."""

    CHOOSING_SIDE = auto()
    PERSON = auto()
    CPU = auto()
    FRIEND = auto()  # who plays on another device
    TRICK = auto()
    OVER = auto()


@dataclass(frozen=True)
class Hint:
    """A best move and why. While it is being looked for, it has no move."""

    move: Move | None
    why: str


class Session(Mover):
    """Plays game after game. Whatever differs between kinds of game is left to its `kind`."""

    def __init__(self, services: Services, setup: Setup) -> None:
        self.services, self.setup = services, setup
        self.kind = kind_for(services, setup)
        self.scenes: list[TrickScene] = []  # the tricks of the latest turn that are yet to be seen
        self.last_scene = self._resumed_scene()
        self.line_is_due = False
        self.hint: Hint | None = None
        self.warned_of: str | None = None  # the act that waits for its second tap
        self.voice = Voice(self.match.seed)
        self.chapter_script = ChapterScript(self.kind)
        self.best_moves: tuple[int, int] | None = None  # so many of so many, once a game is over
        self._tasks = TaskGroup(services.scheduler)
        self._script = TrickScript(self.match.seed)
        self._is_active = False

    @property
    def match(self) -> Match:
        """The game in progress."""
        return self.kind.match

    @property
    def record(self) -> Record:
        return self.kind.record

    @property
    def player(self) -> int:
        """The person's side; between two people, that of the one who is named first."""
        return self.record.player

    @property
    def names(self) -> tuple[str, str]:
        """What to call each side."""
        return self.kind.names

    @property
    def phase(self) -> Phase:
        """What happens next."""
        if self.kind.needs_side:
            return Phase.CHOOSING_SIDE
        if self.scenes:
            return Phase.TRICK
        if self.match.outcome:
            return Phase.OVER
        if self.kind.is_here(side := self.match.to_move):
            return Phase.PERSON
        return Phase.CPU if self.match.seats[side] else Phase.FRIEND

    @property
    def on_board(self) -> tuple[Game, State]:
        return self.match.game, self.match.state

    @property
    def takes_moves(self) -> bool:
        return self.phase is Phase.PERSON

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
            self.kind.take_side(side)
            self._proceed()

    def tap(self, place: Place) -> None:
        """A touch on the board. While the CPU is on turn it counts for nothing."""
        if self.phase is Phase.TRICK:
            self.skip()
        elif self.phase is Phase.CHOOSING_SIDE:
            self._refuse(Text("Pick a side first"))
        elif self.phase is Phase.PERSON:
            try:
                trick = self.kind.trick_at(place)
            except IllegalMove as error:
                self._refuse(error.message)
            else:
                self._cheat(trick) if trick else super().tap(place)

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
        self.say("")
        if self.hint and self.hint.move is not None:
            self.hint = None
        self.changed()

    def skip(self) -> None:
        """End the trick being shown."""
        if self.scenes:
            self.last_scene = self.scenes.pop(0)
            is_silent = self.last_scene.shows_move or self.match.history[-1].side == self.player
            self._commit(None if is_silent else "cpu")

    def undo(self) -> None:
        """Take back the person's last move, and whatever answered it."""
        if self.kind.can_undo and (plies := self.kind.last_own_turn) is not None:
            self.match.rewind(plies)
            self.scenes, self.last_scene = [], None
            self.kind.save(assisted=True)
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

        self.kind.save(assisted=True)
        self._show_hint(Hint(None, Text("Thinking…")))
        self._tasks.background(find_hint, self._show_hint)

    def after_warning(self, act: str) -> None:
        """Do "undo", "hint" or "give up". Where it costs something, the first call only says so."""
        if self.warned_of == act or not (cost := self.kind.cost(act)):
            {"undo": self.undo, "hint": self.ask_for_hint, "give up": self.resign}[act]()
        else:
            self.remark, self.warned_of = cost, act
            self.changed()

    def say(self, remark: str) -> None:
        super().say(remark)
        self.warned_of = None

    def resign(self) -> None:
        """Give up at once. Before a person has moved, a new game starts instead."""
        if self.match.outcome or self.kind.needs_side:
            return
        if not self.kind.has_begun:
            self.play_again()
        else:
            self.match.resign(self.kind.who_gives_up)
            self.scenes.clear()
            self._commit(None)

    def play_again(self) -> None:
        """A new game with the same setup."""
        self.kind.next_game()
        self.chapter_script.notice_the_day()
        self.scenes, self.last_scene = [], None
        self._proceed()

    def _resumed_scene(self) -> TrickScene | None:
        """The trick that a saved game stopped at, with its excuse. A later day has its own line."""
        history, excuses = self.match.history, self.record.excuses
        if self.kind.is_a_later_day or not (history and excuses):
            return None
        scenes = TrickScript().scenes(self.match.game, history[-1], self.player)
        return replace(scenes[-1], line=Multilingual(excuses[-1])) if scenes else None

    def _show_hint(self, hint: Hint) -> None:
        self.hint = hint
        self.say("")
        self.changed()

    def _show_best_moves(self, count: tuple[int, int] | None) -> None:
        self.best_moves = count
        self.changed()

    def _deliver_line(self) -> None:
        self.line_is_due = True
        self.changed()

    def _answer(self, answer: Ply) -> None:
        """After a warning the CPU waits, or its move would come between the two taps."""
        if self.warned_of in ("undo", "give up"):
            self._tasks.after(_TIME_TO_CONFIRM, partial(self._accept, answer))
        else:
            self._accept(answer)

    def _accept(self, answer: Ply) -> None:
        self.match.accept(answer)
        if not answer.is_forfeit:
            self._stage()
        self._commit("cpu")

    def _cheat(self, trick: Trick) -> None:
        self.match.play_trick(trick)
        self._stage()
        self._commit(None)

    def _stage(self) -> None:
        """Make the scenes of the latest turn, and keep its excuses."""
        scenes = self._script.scenes(self.match.game, self.match.history[-1], self.player)
        self.scenes = self.kind.retold(self.chapter_script.with_excuses(scenes))
        if scenes:
            self.kind.note_tricks([scene.line for scene in self.scenes[-len(scenes) :]])

    def _commit(self, sound: str | None) -> None:
        """Save, sound and show whatever has just changed."""
        with self.services.archive.one_connection():
            self.kind.save()
        if self.scenes:
            sound = self.scenes[0].sound
        elif self.match.outcome:
            sound = self.kind.sound_at_the_end()
        if sound:
            self.play_sound(sound)
        self._proceed()

    def _proceed(self) -> None:
        """Drop whatever was pending, and start what the phase calls for."""
        self._tasks.cancel()
        self.say("")
        self.hint, self.line_is_due = None, False
        if not self.match.outcome:
            self.best_moves = None
        if self._is_active and self.phase is Phase.TRICK:
            seconds = self.scenes[0].animation.seconds
            self._tasks.after(seconds * PUNCHLINE, self._deliver_line)
            read = seconds * PUNCHLINE + self.chapter_script.time_to_read(self.scenes[0].line)
            self._tasks.after(max(seconds + LINGER, read), self.skip)
        elif self._is_active and self.phase is Phase.CPU:
            think = self.match.thinking_in_steps(self._tasks.cancelled)
            pause = self.services.preferences.current.pause
            self._tasks.run_job(think, self._answer, at_least=pause)
        elif self._is_active and self.match.outcome and self._is_to_be_judged:
            count = count_right_moves(self.match, self.player, self._tasks.cancelled)
            self._tasks.run_job(count, self._show_best_moves)
        self.changed()

    @property
    def _is_to_be_judged(self) -> bool:
        return self.kind.judges_moves and self.kind.has_cpu and not self.best_moves
