"""Plays by a board, a way of placing and a goal, with marks that never run out.

A state begins like `PlacementGame`'s, with the mover's marks, the other side's and the side to
move. Its fourth part is the winner, if there is one.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from random import Random

from marubatsu.game import Move, Outcome, State
from marubatsu.game.placement import PlacementGame, set_bits
from marubatsu.games.mnk.lines import MANY_LINES, Lines
from marubatsu.games.variant.goals import LineWins
from marubatsu.games.variant.placing import Anywhere
from marubatsu.games.variant.space import Space

_MOST_SYMMETRIES = 16  # more cost more than they save
_LARGE = 36  # cells; above it, moves are ordered by the marks around them


class Engine(PlacementGame):
    """To the rest of the program, its layers lie one below the other on one tall board."""

    def __init__(self, space: Space, placing: Anywhere, goal: LineWins, per_turn: int = 1) -> None:
        self.space, self.placing, self.goal, self._per_turn = space, placing, goal, per_turn
        self.width, self.height = space.shape[2], space.shape[0] * space.shape[1]
        self.line, self.misere = len(next(iter(goal.lines.all))), goal.worth[0] < 0
        self._open, self._winner = placing.open, goal.winner

    @cached_property
    def lines(self) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(self.cells[cell] for cell in run) for run in self.goal.lines.all)

    def moves(self, state: State) -> Sequence[int]:
        return set_bits(self._open(state[0] | state[1])) if state[3] is None else ()

    def play(self, state: State, move: int) -> State:
        mine, theirs, side, _ = state
        mine |= 1 << move
        winner = self._winner(mine, move, side)
        if winner is None and self._per_turn > 1 and self._moves_again(mine | theirs):
            return (mine, theirs, side, None)
        return (theirs, mine, 1 - side, winner)

    def outcome(self, state: State) -> Outcome | None:
        if state[3] is not None:
            return self.goal.outcome(state[3], 1 - state[2])
        return self.goal.full_board if state[0] | state[1] == self.space.cells else None

    def owner(self, state: State, cell: str) -> int | None:
        return super().owner(state[:4], cell)

    def completed_lines(self, state: State) -> tuple[tuple[str, ...], ...]:
        runs = self.goal.deciding(state[1]) if state[3] is not None else ()
        return tuple(tuple(self.cells[cell] for cell in run) for run in runs)

    def tapped_cell(self, state: State, cell: str) -> str:
        return self.cells[self.placing.landing(state[0] | state[1], self.cell_number(cell))]

    @cached_property
    def all_moves(self) -> Sequence[Move]:
        return tuple(set_bits(self.space.cells))

    def arrange(self, marks: Mapping[str, int], to_move: int) -> State:
        held = [self._mask(cell for cell in marks if marks[cell] == side) for side in (0, 1)]
        last = 1 - to_move
        return (held[to_move], held[last], to_move, self._winner_by([held[last]], last))

    def winning_moves(self, state: State) -> Sequence[int]:
        mine, theirs, side, winner = state
        if winner is not None or self.misere:
            return ()
        playable = self._open(mine | theirs)
        if self.goal.full_board.winner == side and self.plies_left(state) == 1:
            return set_bits(playable)
        gaps = set_bits(self.gaps_of(mine) & playable)
        return [cell for cell in gaps if self._winner(mine | 1 << cell, cell, side) == side]

    def candidates(self, state: State) -> Sequence[int]:
        """Wins, then blocks, then the cells on promising lines, and last what loses at once."""
        if wins := self.winning_moves(state):
            return wins[:1]
        mine, theirs, side, _ = state
        threats = 0 if self.misere else self.gaps_of(theirs)
        moves, ranks, heat = self.moves(state), self._ranks, self._heat(mine, theirs)
        risky = moves if self.goal.can_backfire else ()
        losing = {cell for cell in risky if self._winner(mine | 1 << cell, cell, side) == 1 - side}

        def rank(cell: int) -> tuple[bool, int, int, int]:
            return cell in losing, -(threats >> cell & 1), -heat.get(cell, 0), ranks[cell]

        return sorted(moves, key=rank)

    def evaluate(self, state: State) -> int:
        mine, theirs, side = state[:3]
        if len(self.masks) > MANY_LINES:
            own, other = self.geometry.worth(mine, theirs), self.geometry.worth(theirs, mine)
        else:
            worth, own, other = self._open_line_worth, 0, 0
            for line in self.masks:
                if held := line & mine:
                    own += 0 if line & theirs else worth[held.bit_count()]
                elif held := line & theirs:
                    other += worth[held.bit_count()]
        return own * self.goal.worth[side] - other * self.goal.worth[1 - side]

    def key(self, state: State) -> Hashable:
        if state[3] is not None:
            return state[3] == state[2], None
        return self.geometry.canonical(state[0], state[1]), state[2]

    def plies_left(self, state: State) -> int | None:
        left: int = (self.space.cells ^ state[0] ^ state[1]).bit_count()
        return left

    def playout(self, state: State, rng: Random) -> int | None:
        return super(PlacementGame, self).playout(state, rng)

    def gaps_of(self, marks: int) -> int:
        """The cells that would complete a line of these marks, whether or not they are free."""
        if (gaps := self._gaps.get(marks)) is None:
            if len(self._gaps) > 50_000:
                self._gaps.clear()
            find = self.geometry.gaps if len(self.masks) > MANY_LINES else self.gaps
            gaps = self._gaps[marks] = find(marks, 0)
        return gaps

    @cached_property
    def geometry(self) -> Lines:
        """The lines as the provers take them, with the symmetries that these rules keep."""
        return Lines(self.line, self.masks, self.space.cells, self.symmetries)

    @cached_property
    def symmetries(self) -> list[list[int]]:
        return list(filter(self.placing.survives, self.space.symmetries()))[:_MOST_SYMMETRIES]

    @cached_property
    def _gaps(self) -> dict[int, int]:
        return {}

    @cached_property
    def best_cells_first(self) -> Sequence[int]:
        def promise(cell: int) -> tuple[int, float]:
            place = zip(self.space.places[cell], self.space.shape, strict=True)
            return len(self.lines_through[cell]), -sum(abs(at - (n - 1) / 2) for at, n in place)

        return sorted(set_bits(self.space.cells), key=promise, reverse=not self.misere)

    def _winner_by(self, sets: Sequence[int], last: int) -> int | None:
        """Who has won, if the side `last` has just added any one mark of these sets."""
        ends = {self._winner(each, cell, last) for each in sets for cell in set_bits(each)} - {None}
        return last if last in ends else next(iter(ends), None)

    def _moves_again(self, taken: int) -> bool:
        """The game's first turn has one mark, and every other `per_turn`."""
        return (taken.bit_count() - 1) % self._per_turn > 0

    def _heat(self, mine: int, theirs: int) -> dict[int, int]:
        """For each cell, the worth of the lines through it that either side has begun."""
        if len(self.cells) <= _LARGE or self.misere:
            return {}
        lines, runs, heat = self.geometry, self._runs, dict[int, int]()
        both = zip(lines.levels(mine, theirs), lines.levels(theirs, mine), strict=True)
        for weight, (own, other) in zip(self._open_line_worth, both, strict=False):
            for number in set_bits(own | other) if weight else ():
                for cell in runs[number]:
                    heat[cell] = heat.get(cell, 0) + weight
        return heat

    @cached_property
    def _runs(self) -> list[tuple[int, ...]]:
        return list(self.goal.lines.all)
