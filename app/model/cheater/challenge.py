"""The reward for the second season: the player holds the tricks, against the perfect player."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from marubatsu.app.model.display.picture import Picture, TrickAnimation
from marubatsu.app.model.display.status import Mood, Status
from marubatsu.app.model.input.move_input import MoveInput, Mover, Place
from marubatsu.app.model.scheduler import TaskGroup
from marubatsu.app.model.services import Services
from marubatsu.config.entries import Challenge, Mode
from marubatsu.config.voices import perfect_line, words_of
from marubatsu.game.rules import Move, Outcome, State
from marubatsu.ply import Ply
from marubatsu.referee.ask import ask
from marubatsu.storage.progress import ProgressStore
from marubatsu.strategies.held_tricks import HELD
from marubatsu.strategies.perfect import Perfect
from marubatsu.strategy import Turn
from marubatsu.text import Text
from marubatsu.tricks import Trick

RIVAL = "perfect"
_TOPIC = "challenges"
_AIMS = {
    "wind": Text("Tap the mark that is to blow away"),
    "steal": Text("Tap the mark that is to be yours"),
    "cat": Text("Tap where the cat is to sit. She clears that row"),
    "slide": Text("Tap the side towards which the table tilts"),
    "swap": Text("Tap any of its marks to change sides"),
}


def solved(progress: ProgressStore, mode: Mode) -> set[str]:
    """The names of the mode's challenges that the player has won."""
    known = progress.read(_TOPIC, bool)
    return {name for name in mode.challenges if known.get(f"{mode.name}/{name}")}


class ChallengeGame(Mover):
    """A turn is any of the tricks that are left, and then a move. Only a win is stored."""

    held: str | None  # the trick in hand
    animation: TrickAnimation | None
    _last: str | None

    def __init__(self, services: Services, mode: Mode, challenge: Challenge) -> None:
        self._services, self.mode, self.challenge = services, mode, challenge
        self._tasks = TaskGroup(services.scheduler)
        self._game = mode.game.dealt(0)
        self._reset()

    @property
    def has_won(self) -> bool:
        return bool(self.outcome and self.outcome.winner == self.player)

    @property
    def outcome(self) -> Outcome | None:
        """A game whose turns have run out is a draw."""
        return self._game.outcome(self.state) or (None if self.turns_left else Outcome(None))

    @property
    def takes_moves(self) -> bool:
        return (
            not (self.outcome or self.animation) and self._game.to_move(self.state) == self.player
        )

    def restart(self) -> None:
        self._reset()
        self.activate()

    def activate(self) -> None:
        """Go on with whatever is due: the end of a trick, or the rival's move."""
        self._tasks.cancel()
        self.move_input = MoveInput(self._game, self.state)
        if self.animation:
            self._tasks.after(self.animation.seconds, self.skip)
        elif not (self.outcome or self.takes_moves):
            turn = Turn(self._game, self.state, cancel=self._tasks.cancelled)
            pause = self._services.preferences.current.pause
            self._tasks.background(partial(ask, Perfect(), turn), self._answer, at_least=pause)
        self.changed()

    def deactivate(self) -> None:
        self._tasks.cancel()
        self.animation = None

    def hold(self, trick: str) -> None:
        """Take up a trick, or put it down again."""
        if self.takes_moves:
            self.held, self.remark = None if trick == self.held else trick, ""
            self.changed()

    def tap(self, place: Place) -> None:
        if not (self.held and self.takes_moves):
            super().tap(place)
        elif trick := self._aimed().get(str(place)):
            self._play(trick)
        else:
            self._refuse(_AIMS[self.held])

    def make(self, move: Move) -> None:
        self.turns_left -= 1
        self._go_to(self._game.play(self.state, move), move, "move")

    def skip(self) -> None:
        """End the trick that is being shown."""
        self.animation = None
        self._go_to(self.state, None, "")

    def picture(self) -> Picture:
        picture = Picture.of(self._game, self.state, self.player)
        if self.animation:
            return replace(picture, animation=self.animation, lines=())
        return replace(picture, last=self._last, lit=tuple(self._aimed()))

    def status(self) -> Status:
        if self.animation:
            return Status(words_of(self.animation.name).event, "accent", Text("Tap to skip"))
        if self.has_won:
            return Status(Text("You win!"), "good", Text("No wrongdoing was found."))
        if self.outcome:
            return Status(Text("Not this time"), detail=Text("There is a way. Try another"))
        if self.remark or self.held:
            return Status(self.remark or _AIMS[self.held or ""], "accent")
        left = Text("Turns left: {n}. A trick costs none", n=self.turns_left)
        return Status(Text("Your move") if self.takes_moves else Text("Thinking…"), detail=left)

    def speech(self) -> tuple[Mood, str]:
        """The rival's face and words."""
        number = [*self.mode.challenges].index(self.challenge.name)
        if self.outcome and not self.animation:
            if self.has_won:
                return "sad", perfect_line("lost", number)
            return "gloating", perfect_line("held", self.tricks != [*self.challenge.tricks])
        if used := len(self.challenge.tricks) - len(self.tricks):
            return "wincing", perfect_line("tricked", number + used - 1)
        return "calm", perfect_line("start", number)

    def _reset(self) -> None:
        self.state = self._game.position(self.challenge.moves)
        self.player = self._game.to_move(self.state)
        self.tricks, self.turns_left = list(self.challenge.tricks), self.challenge.turns
        self.held = self.animation = self._last = None
        self.move_input, self.remark = MoveInput(self._game, self.state), ""

    def _aimed(self) -> dict[str, Trick]:
        """What the trick in hand would do, for each cell at which it can be aimed."""
        if not self.held:
            return {}
        aim = partial(HELD[self.held], Turn(self._game, self.state))
        return {cell: trick for cell in self._game.cells if (trick := aim(cell))}

    def _play(self, trick: Trick) -> None:
        marks, seconds = self._game.marks(self.state), words_of(trick.name).seconds
        removed = {cell: marks[cell] for cell in trick.removes}
        self.animation = TrickAnimation(
            trick.name, self.player, removed, trick.places, seconds, trick.gives
        )
        self.tricks.remove(trick.name)
        self._go_to(trick.apply(self._game, self.state), None, f"trick:{trick.name}")

    def _answer(self, ply: Ply) -> None:
        self._go_to(ply.state, ply.decision.move, "cpu")

    def _go_to(self, state: State, move: Move | None, sound: str) -> None:
        self.state, self.held, self.remark = state, None, ""
        self._last = None if move is None else self._game.format_move(move)
        if self.has_won:
            key = f"{self.mode.name}/{self.challenge.name}"
            self._services.archive.progress.write(_TOPIC, key, True)
        if self.outcome and not self.animation:
            sound = "win" if self.has_won else "draw"
        if sound:
            self.play_sound(sound)
        self.activate()
