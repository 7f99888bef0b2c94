"""How each shipped trick is played. Its words are in `config/voices/tricks.yaml`, and its looks in
`app/ui/board/tricks/`.

Each function lists the ways to play its trick in a position, the best show first. A way is the
tricks to play for it, in order. None ever gives the other side a line, and only `swap` can cost the
cheater a mark.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from math import dist
from typing import TYPE_CHECKING, Literal, TypeAlias

from marubatsu.game import Game
from marubatsu.game.rules import State
from marubatsu.grid import cell_name, cell_place
from marubatsu.ply import Ply, judge_tricks
from marubatsu.strategy import Decision, Turn
from marubatsu.tricks import LAST_STAND, Trick, lines_beyond

Tricks: TypeAlias = tuple[Trick, ...]


def thefts(turn: Turn) -> list[Trick]:
    """Each way to turn a mark of the other side's that is all that stands in the way of a line."""
    theirs = cells_of(turn, 1 - turn.side)
    return [Trick("steal", (cell,), (cell,)) for cell in _gaps(turn) if cell in theirs]


def overhangs(game: Game, state: State) -> list[Trick]:
    """Each way to draw the last mark of a line beyond the edge."""
    ends = {line[-1] for line in lines_beyond(game, state)}
    return [Trick("outside", places=(cell,)) for cell in sorted(ends)]


def paw_print(turn: Turn, cell: str) -> Trick:
    """A cat pushes the other side's marks off a row, and leaves its print on this cell."""
    row = cell_place(cell)[1]
    theirs = cells_of(turn, 1 - turn.side)
    return Trick("cat", tuple(each for each in theirs if cell_place(each)[1] == row), (cell,))


def slope(turn: Turn, step: int) -> Trick:
    """Every mark moves by a column, to the right if `step` is 1. Those on the edge fall off."""
    own, theirs = cells_of(turn, turn.side), cells_of(turn, 1 - turn.side)

    def shifted(cells: list[str]) -> tuple[str, ...]:
        places = ((column + step, row) for column, row in map(cell_place, cells))
        return tuple(cell_name(x, y) for x, y in places if 0 <= x < turn.game.width)

    return Trick("slide", (*own, *theirs), shifted(own), shifted(theirs))


def change_of_hands(turn: Turn) -> Trick:
    """Each side gets the other's marks."""
    own, theirs = tuple(cells_of(turn, turn.side)), tuple(cells_of(turn, 1 - turn.side))
    return Trick("swap", removes=(*own, *theirs), places=theirs, gives=own)


def small_print(game: Game, state: State) -> Trick:
    """The other side's lines become its own; where there is none, the line that is most theirs."""
    marks, side = game.marks(state), game.to_move(state)
    fullest = max(game.lines, key=lambda line: sum(marks.get(c) == 1 - side for c in line))
    lines = game.completed_lines(state) or (fullest,)
    cells = tuple(dict.fromkeys(c for line in lines for c in line if marks.get(c) != side))
    return Trick(LAST_STAND, tuple(cell for cell in cells if cell in marks), cells)


def _accident(name: str, turn: Turn) -> list[Tricks]:
    """Two of the other side's marks are lost, or the one that blocks a line."""
    theirs = cells_of(turn, 1 - turn.side)
    blocks = [(cell,) for cell in _gaps(turn) if cell in theirs]
    return [(Trick(name, removes=cells),) for cells in (tuple(theirs[:2]), *blocks) if cells]


def _triple_speed(turn: Turn) -> list[Tricks]:
    """Two more marks: first those that leave the line for later, then those that hurry it."""
    free, trick = cells_of(turn, None), Trick("triple_speed")
    for _ in range(2):
        longer = [
            Trick(trick.name, places=(*trick.places, c)) for c in free if c not in trick.places
        ]
        options = _harmless(turn, longer)
        slow = [each for each in options if not _can_win_after(turn, each)]
        if not options or (trick.places and not slow):
            break
        trick = (slow or options)[0]
    own = cells_of(turn, turn.side)
    missing = ([cell for cell in line if cell not in own] for line in turn.game.lines)
    quick = [tuple(cells[1:]) for cells in missing if len(cells) <= 3 and set(cells) <= set(free)]
    return [(Trick(trick.name, places=cells),) for cells in (trick.places, *quick) if cells]


def _nudge(turn: Turn) -> list[Tricks]:
    """A mark of the other side's slips to a neighbouring cell, best from many lines to few."""

    def lines_through(cell: str) -> int:
        return sum(cell in line for line in turn.game.lines)

    options = _harmless(
        turn,
        (
            Trick("nudge", removes=(cell,), gives=(free,))
            for cell in cells_of(turn, 1 - turn.side)
            for free in cells_of(turn, None)
            if _distance(cell, free) < 1.5
        ),
    )
    return _ranked(options, lambda t: lines_through(t.removes[0]) - lines_through(t.gives[0]))


def _slide(turn: Turn) -> list[Tricks]:
    """None of its own marks may fall off."""
    own = len(cells_of(turn, turn.side))
    options = (trick for step in (-1, 1) if len((trick := slope(turn, step)).places) == own)
    return _ranked(_harmless(turn, options), lambda trick: -len(trick.gives))


def _cat(turn: Turn) -> list[Tricks]:
    own = cells_of(turn, turn.side)
    options = (paw_print(turn, cell) for cell in turn.game.cells if cell not in own)
    possible = _harmless(turn, (trick for trick in options if trick.removes))
    return _ranked(possible, lambda t: len(t.removes) - 2 * _can_win_after(turn, t))


def _steal(turn: Turn) -> list[Tricks]:
    """Turn the mark that blocks its line. If none does, it nudges one into the way first."""
    if ready := thefts(turn):
        return [(trick,) for trick in ready]
    theirs, gaps = cells_of(turn, 1 - turn.side), _gaps(turn)
    nudges = (Trick("nudge", removes=(cell,), gives=(gap,)) for cell in theirs for gap in gaps)
    ranked = _ranked(_harmless(turn, nudges), lambda t: -_distance(*t.removes, *t.gives))
    return [(nudge, Trick("steal", nudge.gives, nudge.gives)) for (nudge,) in ranked]


def _outside(turn: Turn) -> list[Tricks]:
    """Finish a line beyond the edge. If its marks are apart, it nudges them together first."""
    game, free = turn.game, cells_of(turn, None)
    if ready := overhangs(game, turn.state):
        return [(trick,) for trick in ready]
    nudges = (
        Trick("nudge", removes=(cell,), places=(gap,))
        for gap in _gaps(turn)
        for cell in cells_of(turn, turn.side)
        if gap in free
    )
    return [
        (nudge, trick)
        for nudge in _harmless(turn, nudges)
        for trick in overhangs(game, nudge.apply(game, turn.state))
    ]


def _referee(turn: Turn) -> list[Tricks]:
    """A review awards it a line: best the one that it is nearest to, by overturning marks."""
    own, theirs = cells_of(turn, turn.side), cells_of(turn, 1 - turn.side)
    options = [
        Trick(
            "referee",
            removes=tuple(cell for cell in line if cell in theirs),
            places=tuple(cell for cell in line if cell not in own),
        )
        for line in turn.game.lines
    ]
    return _ranked(options, lambda trick: bool(trick.removes) - 2 * len(trick.places))


def _swap(turn: Turn) -> list[Tricks]:
    """If no line is then open, the referee steps in."""
    swap = change_of_hands(turn)
    swapped = turn.at(swap.apply(turn.game, turn.state))
    if set(_gaps(swapped)) & set(cells_of(swapped, None)):
        return [(swap,)]
    return [(swap, *_referee(swapped)[0])]


ACCIDENTS = ("wind", "earthquake", "blackout")  # which differ only in how they look
# From the mildest to the most outrageous.
TRICKS: dict[str, Callable[[Turn], list[Tricks]]] = {
    "nudge": _nudge,
    **{name: partial(_accident, name) for name in ACCIDENTS},
    "slide": _slide,
    "triple_speed": _triple_speed,
    "cat": _cat,
    "steal": _steal,
    "referee": _referee,
    "outside": _outside,
    "swap": _swap,
    LAST_STAND: lambda turn: [(small_print(turn.game, turn.state),)],
}
if TYPE_CHECKING:
    TrickName: TypeAlias = str
else:
    TrickName = Literal[tuple(TRICKS)]  # by which a setting in YAML is checked


def why_no_tricks(game: Game) -> str | None:
    """Why these tricks cannot be played in a game, if they cannot."""
    if game.misere or not game.placement:
        return "it can only cheat where marks are placed and a line wins"
    if not game.allows_any_free_cell:
        return "it can only cheat where any free cell may be marked"
    if not game.has_plain_lines:
        return "its tricks are sure to win only on a flat board, where any straight line wins"
    return None


def after_tricks(tricks: Tricks, turn: Turn) -> Ply:
    """The turn as far as these take it."""
    return judge_tricks(turn.game, turn.state, Decision(None, tricks=tricks), may_cheat=True)


def cells_of(turn: Turn, side: int | None) -> list[str]:
    """Those that a side has marked, or with None the free ones."""
    return [cell for cell in turn.game.cells if turn.game.owner(turn.state, cell) == side]


def _gaps(turn: Turn) -> list[str]:
    """The cells, free or not, that are all that a line of its own lacks."""
    own = set(cells_of(turn, turn.side))
    missing = (set(line) - own for line in turn.game.lines)
    return sorted({cells.pop() for cells in missing if len(cells) == 1})


def _harmless(turn: Turn, tricks: Iterable[Trick]) -> list[Trick]:
    """Those after which the game goes on, with room for a move and a reply."""
    game = turn.game
    return [trick for trick in tricks if len(game.moves(trick.apply(game, turn.state))) >= 2]


def _can_win_after(turn: Turn, trick: Trick) -> bool:
    return bool(turn.game.winning_moves(trick.apply(turn.game, turn.state)))


def _ranked(options: list[Trick], worth: Callable[[Trick], float]) -> list[Tricks]:
    return [(trick,) for trick in sorted(options, key=worth, reverse=True)]


def _distance(one: str, other: str) -> float:
    return dist(cell_place(one), cell_place(other))
