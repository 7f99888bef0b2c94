"""MENACE, Donald Michie's machine of 1961: a matchbox for each position, and beads for its moves.

To move, it draws a bead. After a game, each move that it made gains beads or loses one.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from marubatsu import Decision, Game, Learner, Move, State, Turn, register
from marubatsu.errors import require_range
from marubatsu.learner import MoveMade, Table
from marubatsu.text import Plural, Text


@register("menace")
@dataclass(frozen=True)
class Menace(Learner):
    """Mirror images share a box, and moves that mirror each other share their beads."""

    caption = Text("The beads in this matchbox")

    games: int = 2000
    beads: int = 3  # for each move, in a new box
    win: int = 3  # beads gained
    draw: int = 1
    loss: int = 1  # beads lost

    def __post_init__(self) -> None:
        super().__post_init__()
        require_range("beads", self.beads, 1, 1000)
        for name in ("win", "draw", "loss"):
            require_range(name, getattr(self, name), 0, 1000)

    def numbers(self, table: Table, game: Game, state: State) -> Mapping[Move, float]:
        return {move: table.get(_bead(game, state, move), self.beads) for move in game.moves(state)}

    def practise(self, numbers: Mapping[Move, float], rng: Random) -> Move:
        return rng.choices(list(numbers), list(numbers.values()))[0]

    def decide(self, numbers: Mapping[Move, float], turn: Turn) -> Decision:
        move = turn.dice.weighted(numbers)
        why = Plural(
            "Drew the {n} bead of this move, out of {all}",
            "Drew one of {n} beads, out of {all}",
            n=int(numbers[move]),
            all=sum(numbers.values()),
        )
        return Decision(move, why)

    def learn(self, table: Table, game: Game, steps: Sequence[MoveMade], reward: int) -> None:
        change = {1: self.win, 0: self.draw, -1: -self.loss}[reward]
        for state, move in steps:
            bead = _bead(game, state, move)
            table[bead] = max(table.get(bead, self.beads) + change, 0)
            if not any(self.numbers(table, game, state).values()):  # an empty box is filled anew
                for each in game.moves(state):
                    table[_bead(game, state, each)] = self.beads


def _bead(game: Game, state: State, move: Move) -> Hashable:
    """The box, and the colour of bead within it."""
    return game.key(state), game.key(game.play(state, move))
