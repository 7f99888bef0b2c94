"""Turns taps into moves. In some games one tap picks something up, and the next puts it down."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from marubatsu.errors import IllegalMove
from marubatsu.game import Game, Move, Piece, State
from marubatsu.text import Text

Place: TypeAlias = str | Piece  # a cell, or a piece in a hand


class MoveInput:
    """What the person is holding in one position."""

    def __init__(self, game: Game, state: State) -> None:
        self._game, self._state = self.position = game, state
        self._moves = {game.gesture(state, move): move for move in game.moves(state)}
        for cell in game.cells:
            if (meant := (None, game.tapped_cell(state, cell))) in self._moves:
                self._moves.setdefault((None, cell), self._moves[meant])
        self.held: Place | None = None

    @property
    def targets(self) -> dict[str, Move]:
        """Where what is held may land, and the move that this makes."""
        return {cell: move for (source, cell), move in self._moves.items() if source == self.held}

    def can_lift(self, place: Place) -> bool:
        """Whether some move starts by picking this up."""
        return any(source == place for source, _ in self._moves)

    def lift(self, place: Place) -> None:
        """Start a drag: hold this if it can be lifted. Unlike a tap, it never makes a move."""
        if self.can_lift(place):
            self.held = place

    def tap(self, place: Place) -> Move | None:
        """The move that a tap completes. None where it only picks up or puts back."""
        place = self._meant(place)
        if isinstance(place, str) and place in (targets := self.targets):
            self.held = None
            return targets[place]
        if place != self.held and not self.can_lift(place):
            raise IllegalMove(self._why_not(place))
        self.held = None if place == self.held else place
        return None

    def drop(self, place: Place | None) -> Move | None:
        """The move that ends a drag here. Anywhere else, the piece goes back."""
        place = place and self._meant(place)
        held, targets, self.held = self.held, self.targets, None
        if held is None or not isinstance(place, str) or place == held:
            return None
        if place not in targets:
            raise IllegalMove(self._why_not_onto(place))
        return targets[place]

    def _meant(self, place: Place) -> Place:
        """A mark from the hand falls like any other."""
        is_aimed = isinstance(place, str) and isinstance(self.held, Piece)
        return self._game.tapped_cell(self._state, str(place)) if is_aimed else place

    def _why_not(self, place: Place) -> str:
        game, state = self._game, self._state
        if isinstance(place, str) and self.held:
            return self._why_not_onto(place)
        if isinstance(place, str) and game.shares_marks and game.hand(state, 0):
            return Text("Pick a mark first")
        if isinstance(place, str) and all(source is None for source, _ in self._moves):
            if any(place in each.cells and not each.is_open for each in game.regions(state)):
                return Text("Play in the lit board")
            return game.why_illegal(state, place)
        side = place.side if isinstance(place, Piece) else game.owner(state, place)
        if side is None:
            return Text("Pick up a piece first")
        is_own = side == game.to_move(state)
        return Text("That piece has nowhere to go") if is_own else Text("That piece is not yours")

    def _why_not_onto(self, cell: str) -> str:
        if self._game.stack(self._state, cell):
            return Text("A piece can only cover a smaller one")
        return self._game.why_illegal(self._state, cell)


class Mover(ABC):
    """Takes a board's touches. It calls `changed` to be redrawn, and `play_sound` for a sound."""

    _input: MoveInput | None = None
    remark = ""  # on the latest touch
    changed: Callable[[], None] = staticmethod(lambda: None)
    play_sound: Callable[[str], None] = staticmethod(lambda name: None)

    @property
    @abstractmethod
    def on_board(self) -> tuple[Game, State]:
        """The position in which a touch would make its move."""

    @property
    def move_input(self) -> MoveInput:
        """What is picked up. It is put down when the position changes."""
        position = self.on_board
        if self._input is None or self._input.position != position:
            self._input = MoveInput(*position)
        return self._input

    @property
    @abstractmethod
    def takes_moves(self) -> bool:
        """Whether a person is to move. If not, touches count for nothing."""

    @abstractmethod
    def make(self, move: Move) -> None:
        """Make the legal move that the touches have come to, and show it."""

    def activate(self) -> None:
        """Start or go on: its board is on show."""
        self.changed()

    def deactivate(self) -> None:  # noqa: B027 (some do nothing in the background)
        """Stop any work in the background."""

    def say(self, remark: str) -> None:
        """Replace the remark."""
        self.remark = remark

    def tap(self, place: Place) -> None:
        """A touch on the board."""
        self._handle(partial(self.move_input.tap, place))

    def lift(self, place: Place) -> None:
        """The start of a drag."""
        self._handle(partial(self.move_input.lift, place))

    def drop(self, place: Place | None) -> None:
        """The end of a drag, perhaps off the board."""
        self._handle(partial(self.move_input.drop, place))

    def aim(self, cell: str) -> None:
        """The first of the two taps that a small cell takes."""
        if self.takes_moves and cell in self.move_input.targets:
            self.say(Text("Tap again to play here"))
            self.changed()
        else:
            self.tap(cell)  # which picks it up, or says why it cannot be played

    def _handle(self, gesture: Callable[[], Move | None]) -> None:
        if not self.takes_moves:
            return
        self.say("")
        try:
            move = gesture()
        except IllegalMove as error:
            self._refuse(error.message)
        else:
            if move is None:
                self.changed()
            else:
                self.make(move)

    def _refuse(self, why: str) -> None:
        self.say(why)
        self.play_sound("refused")
        self.changed()


@dataclass
class Aim:
    """The board's cursor, which the keyboard moves too, and whether it waits for a second tap."""

    cursor: Place
    is_waiting: bool = False

    def tap(self, place: Place, *, is_small: bool) -> bool:
        """Move the cursor here, and say whether the tap plays rather than aims."""
        confirms = self.is_waiting and place == self.cursor
        self.cursor, self.is_waiting = place, is_small and not confirms
        return not self.is_waiting
