"""What all games of marks in a row share."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from math import floor
from random import Random
from typing import ClassVar, TypeAlias

from marubatsu.game import Game, Move, Outcome, State
from marubatsu.grid import cell_place, straight_lines
from marubatsu.text import Text

# The mover's marks and the other side's, one bit per cell in reading order; the side to move;
# and the side that has a line, if any. A move is the number of a cell.
Board: TypeAlias = tuple[int, int, int, int | None]

_WON = (Outcome(0), Outcome(1))
_DRAWN = Outcome(None, "full")
_MOST_CELLS_TABLED = 9


def set_bits(mask: int) -> list[int]:
    """The numbers of the cells in `mask`, in reading order."""
    cells = []
    while mask:
        lowest = mask & -mask
        cells.append(lowest.bit_length() - 1)
        mask ^= lowest
    return cells


@lru_cache(maxsize=1024)  # twice all that 3×3 has
def _cells_in(mask: int) -> tuple[int, ...]:
    return tuple(set_bits(mask))


class PlacementGame(Game):
    """A game of marking free cells to make a line. Subclasses set `width`, `height`, `line`.

    A move is a cell's number in `cells`. The fast search hints hold for these rules only: a
    subclass that changes one gets slower ones that are always right. One that only narrows `moves`,
    as gravity does, keeps some.
    """

    placement = True
    line: int
    full_board_rule = Text("A full board with no line is a draw.")
    _hints_rely_on: ClassVar[tuple[str, ...]] = ("moves", "play", "to_move", "outcome", "lines")

    @cached_property
    def lines(self) -> tuple[tuple[str, ...], ...]:
        return straight_lines(self.width, self.height, self.line)

    def start(self) -> Board:
        return (0, 0, 0, None)

    def moves(self, state: Board) -> Sequence[int]:
        mine, theirs, _, line_owner = state
        return _cells_in(self._full ^ mine ^ theirs) if line_owner is None else ()

    def play(self, state: Board, move: int) -> Board:
        mine, theirs, side, _ = state
        mine |= 1 << move
        for line in self.lines_through[move]:
            if mine & line == line:
                return (theirs, mine, 1 - side, side)
        return (theirs, mine, 1 - side, None)

    def to_move(self, state: Board) -> int:
        return state[2]

    def outcome(self, state: Board) -> Outcome | None:
        mine, theirs, _, line_owner = state
        if line_owner is not None:
            return _WON[1 - line_owner if self.misere else line_owner]
        return self.judge_full_board(state) if mine | theirs == self._full else None

    def judge_full_board(self, state: Board) -> Outcome:
        """The outcome when the board fills up without a line."""
        return _DRAWN

    def owner(self, state: Board, cell: str) -> int | None:
        mine, theirs, side, _ = state
        bit = 1 << self.cell_number(cell)
        return side if mine & bit else 1 - side if theirs & bit else None

    def format_move(self, move: int) -> str:
        return self.cells[move]

    @cached_property
    def all_moves(self) -> Sequence[Move]:
        if self._overrides("format_move"):  # its moves may be something else than cells
            return super().all_moves
        return tuple(range(len(self.cells)))

    @cached_property
    def allows_any_free_cell(self) -> bool:
        return not self._overrides("moves")

    def lessons(self) -> Sequence[tuple[str, Board]]:
        if self._has_own_rules:
            return super().lessons()
        if not self.allows_any_free_cell:
            return self._played_lessons
        order = [self.cells[cell] for cell in self.best_cells_first]
        line = next(line for line in reversed(self.lines) if order[0] in line)
        others = [cell for cell in order if cell not in line][: self.line - 1]
        lined = self.arrange(dict.fromkeys(line, 0) | dict.fromkeys(others, 1), 1)
        opening = self.arrange({order[0]: 0, order[1]: 1}, 0)
        lessons = [(Text("Take turns. Tap a free cell to mark it."), opening), (self._goal, lined)]
        # Pairs of columns, swapped in every row, never make three in a row in any direction.
        pattern = {
            cell: (cell_place(cell)[0] // 2 + cell_place(cell)[1]) % 2 for cell in self.cells
        }
        full = self.arrange(pattern, 1)
        return lessons if self.completed_lines(full) else [*lessons, (self.full_board_rule, full)]

    @cached_property
    def _played_lessons(self) -> Sequence[tuple[str, Board]]:
        """With positions that play has reached, since an arranged one might be impossible."""
        pages = (
            *super().lessons(),
            (self._goal, with_a_line(self)),
            (self.full_board_rule, without_a_line(self)),
        )
        return tuple((caption, state) for caption, state in pages if state is not None)

    @property
    def goal_in_words(self) -> str:
        return super().goal_in_words if self._has_own_rules else self._goal

    @property
    def _has_own_rules(self) -> bool:
        """Whether its goal may be another than a line."""
        return any(map(self._overrides, ("play", "outcome", "lines")))

    @property
    def _goal(self) -> str:
        if self.misere:
            return Text(
                "Avoid {n} in a row, across, down or diagonally. A line loses.", n=self.line
            )
        return Text("A line of {n} wins: across, down or diagonally.", n=self.line)

    def arrange(self, marks: Mapping[str, int], to_move: int) -> Board:
        held = [self._mask(cell for cell in marks if marks[cell] == side) for side in (0, 1)]
        owners = (side for side in (0, 1) for line in self.masks if held[side] & line == line)
        return (held[to_move], held[1 - to_move], to_move, next(owners, None))

    def passed(self, state: Board) -> Board:
        mine, theirs, side, line_owner = state
        return (theirs, mine, 1 - side, line_owner)

    def winning_moves(self, state: Board) -> Sequence[int]:
        if self._changes_rules and not self.only_narrows:
            return super().winning_moves(state)
        mine, theirs, _, line_owner = state
        if line_owner is not None or self.misere:
            return ()
        if (mine | theirs).bit_count() == len(self.cells) - 1:
            return super().winning_moves(state)  # the last cell may win without a line
        if (gaps := self.gaps(mine, theirs)) and self.only_narrows:
            return [move for move in self.moves(state) if gaps >> move & 1]
        return _cells_in(gaps)

    def candidates(self, state: Board) -> Sequence[int]:
        if self._changes_rules:
            return sorted(self.moves(state), key=lambda move: self._ranks.get(move, 0))
        mine, theirs, _, _ = state
        # Nothing beats completing a line; failing that, a threat leaves no choice but to block.
        if not self.misere and (urgent := self.gaps(mine, theirs) or self.gaps(theirs, mine)):
            return (urgent.bit_length() - 1,)
        taken = mine | theirs
        return [cell for cell in self.best_cells_first if not taken >> cell & 1]

    def evaluate(self, state: Board) -> int:
        mine, theirs, _, _ = state
        worth = self._open_line_worth
        total = 0
        for line in self.masks:
            if not line & theirs:
                total += worth[(line & mine).bit_count()]
            elif not line & mine:
                total -= worth[(line & theirs).bit_count()]
        return -total if self.misere else total

    def playout(self, state: Board, rng: Random) -> int | None:
        if self._changes_rules:
            return super().playout(state, rng)
        mine, theirs, side, line_owner = state
        if line_owner is not None:
            return 1 - line_owner if self.misere else line_owner
        start, steps, complete = self._counters
        if known := self._counters_by_marks:
            own, other = known[mine], known[theirs]
            free = [*_cells_in(self._full ^ mine ^ theirs)]
        else:
            own, other, free = start, start, []
            for cell, bit in self._numbered_bits:
                if mine & bit:
                    own += steps[cell]
                elif theirs & bit:
                    other += steps[cell]
                else:
                    free.append(cell)
        left, random = len(free), rng.random
        while left:
            at = floor(random() * left)
            left -= 1
            cell = free[at]
            own += steps[cell]
            if own & complete:
                return 1 - side if self.misere else side
            free[at], free[left] = free[left], cell
            own, other = other, own
            side = 1 - side
        for cell in reversed(free):  # in the order of play
            mine, theirs = theirs, mine | 1 << cell
        return self.judge_full_board((mine, theirs, side, None)).winner

    def plies_left(self, state: Board) -> int | None:
        if self._changes_rules and self._overrides("play"):  # it may take marks away
            return None
        return len(self.cells) - (state[0] | state[1]).bit_count()

    @cached_property
    def _changes_rules(self) -> bool:
        return any(map(self._overrides, self._hints_rely_on))

    @cached_property
    def only_narrows(self) -> bool:
        """Whether `moves` is the one rule that it changes, so that a line still wins as ever."""
        rules = {*self._hints_rely_on, "judge_full_board", "start", "format_move"}
        return [name for name in rules if self._overrides(name)] == ["moves"] and not self.misere

    def _overrides(self, name: str) -> bool:
        return getattr(type(self), name) is not getattr(PlacementGame, name)

    @cached_property
    def best_cells_first(self) -> Sequence[int]:
        """The order in which search tries cells: those on many lines, then the central ones."""

        def promise(cell: int) -> tuple[int, float]:
            column, row = cell_place(self.cells[cell])
            off_centre = abs(column - (self.width - 1) / 2) + abs(row - (self.height - 1) / 2)
            return len(self.lines_through[cell]), -off_centre

        return sorted(range(len(self.cells)), key=promise, reverse=not self.misere)

    @cached_property
    def _ranks(self) -> dict[Move, int]:
        return {cell: rank for rank, cell in enumerate(self.best_cells_first)}

    def gaps(self, mine: int, theirs: int) -> int:
        """The free cells that would complete a line of `mine`."""
        gaps = 0
        for line in self.masks:
            if not line & theirs:
                missing = line & ~mine
                if not missing & (missing - 1):
                    gaps |= missing
        return gaps

    def _mask(self, cells: Iterable[str]) -> int:
        return sum(1 << self.cell_number(cell) for cell in cells)

    @cached_property
    def _numbered_bits(self) -> list[tuple[int, int]]:
        return [(cell, 1 << cell) for cell in range(len(self.cells))]

    @cached_property
    def _full(self) -> int:
        return (1 << len(self.cells)) - 1

    @cached_property
    def masks(self) -> tuple[int, ...]:
        """The cells of each line."""
        bit_of = {cell: 1 << number for number, cell in enumerate(self.cells)}.__getitem__
        return tuple([sum(map(bit_of, line)) for line in self.lines])

    @cached_property
    def lines_through(self) -> list[list[int]]:
        """For each cell, the `masks` that have it."""
        through: dict[str, list[int]] = {cell: [] for cell in self.cells}
        for line, mask in zip(self.lines, self.masks, strict=True):
            for cell in line:
                through[cell].append(mask)
        return list(through.values())

    @cached_property
    def _counters(self) -> tuple[int, list[int], int]:
        """A small counter for every line, all in one number, so that one addition makes a move.

        As (its value at the start, what each cell adds, the bits that complete lines carry into).
        """
        bits = (self.line - 1).bit_length()
        steps, ones = [0] * len(self.cells), 0
        for number, line in enumerate(self.masks):
            ones |= (one := 1 << number * (bits + 1))
            for cell in set_bits(line):
                steps[cell] |= one
        return ones * ((1 << bits) - self.line), steps, ones << bits

    @cached_property
    def _counters_by_marks(self) -> list[int]:
        """The counters for every set of marks. Empty where the board has too many such sets."""
        start, steps, _ = self._counters
        if len(steps) > _MOST_CELLS_TABLED:
            return []
        table = [start]
        for step in steps:
            table += [counters + step for counters in table]
        return table

    @cached_property
    def _open_line_worth(self) -> list[int]:
        """By the number of marks in a line that the other side has not spoiled."""
        return [0] + [4 ** min(marks, 12) for marks in range(self.line)]


_GAMES = 30
_PLIES = 20_000  # in all, to find a full board, which is rare


def with_a_line(game: Game) -> State | None:
    """Of some random games that end in a line, the one with the fewest marks."""
    ends = (_end(game, Random(seed), delays=False) for seed in range(_GAMES))
    lined = filter(game.completed_lines, ends)
    return min(lined, key=lambda state: len(game.marks(state)), default=None)


def without_a_line(game: Game) -> State | None:
    """A full board with no line, if one turns up in games where both sides avoid the end."""
    ends = (_end(game, Random(seed), delays=True) for seed in range(_PLIES // len(game.cells)))
    full = (state for state in ends if len(game.marks(state)) == len(game.cells))
    return next((state for state in full if not game.completed_lines(state)), None)


def _end(game: Game, rng: Random, *, delays: bool) -> State:
    state = game.start()
    while moves := game.moves(state):
        for move in rng.sample(list(moves), len(moves)):
            after = game.play(state, move)
            if not (delays and game.outcome(after)):
                break
        state = after
    return state
