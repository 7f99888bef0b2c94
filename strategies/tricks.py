"""How each shipped trick is played. Its words are in `config/voices/tricks.yaml`, and its looks in
`app/ui/board/tricks/`.

Each function returns the tricks to play for it in this position, or none where it cannot be done.
None of them ever gives the other side a line, and only `swap` can cost the cheater a mark.
Among equally good tricks it takes the first, which keeps the proof of a chapter short.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from math import dist
from typing import TYPE_CHECKING, Literal, TypeAlias

from marubatsu import Game, State, Trick, Turn
from marubatsu.grid import cell_name, cell_place
from marubatsu.tricks import lines_beyond

Tricks: TypeAlias = tuple[Trick, ...]


def thefts(turn: Turn) -> list[Trick]:
    """Each way to turn a mark of the other side's that is all that stands in the way of a line."""
    theirs = _cells_of(turn, 1 - turn.side)
    return [Trick("steal", (cell,), (cell,)) for cell in _gaps(turn) if cell in theirs]


def overhangs(game: Game, state: State) -> list[Trick]:
    """Each way to draw the last mark of a line beyond the edge."""
    ends = {line[-1] for line in lines_beyond(game, state)}
    return [Trick("outside", places=(cell,)) for cell in sorted(ends)]


def _accident(name: str, turn: Turn) -> Tricks:
    """Two of the other side's marks are lost."""
    theirs = _cells_of(turn, 1 - turn.side)
    return (Trick(name, removes=tuple(theirs[:2])),) if theirs else ()


def _triple_speed(turn: Turn) -> Tricks:
    """Two more marks, which leave the line for later."""
    free, trick = _cells_of(turn, None), Trick("triple_speed")
    for _ in range(2):
        longer = [
            Trick(trick.name, places=(*trick.places, c)) for c in free if c not in trick.places
        ]
        options = _harmless(turn, longer)
        slow = [each for each in options if not _can_win_after(turn, each)]
        if not options or (trick.places and not slow):
            break
        trick = (slow or options)[0]
    return (trick,) if trick.places else ()


def _nudge(turn: Turn) -> Tricks:
    """The other side's best-placed mark slips to a neighbouring cell that is on fewest lines."""

    def lines_through(cell: str) -> int:
        return sum(cell in line for line in turn.game.lines)

    options = _harmless(
        turn,
        (
            Trick("nudge", removes=(cell,), gives=(free,))
            for cell in _cells_of(turn, 1 - turn.side)
            for free in _cells_of(turn, None)
            if _distance(cell, free) < 1.5
        ),
    )
    return _best(options, lambda t: lines_through(t.removes[0]) - lines_through(t.gives[0]))


def _slide(turn: Turn) -> Tricks:
    """Every mark moves by a column, and those on the edge fall off. None of its own may."""
    own, theirs = _cells_of(turn, turn.side), _cells_of(turn, 1 - turn.side)

    def shifted(cells: list[str], step: int) -> tuple[str, ...]:
        places = ((column + step, row) for column, row in map(cell_place, cells))
        return tuple(cell_name(x, y) for x, y in places if 0 <= x < turn.game.width)

    options = (
        Trick("slide", (*own, *theirs), shifted(own, step), shifted(theirs, step))
        for step in (-1, 1)
        if len(shifted(own, step)) == len(own)
    )
    return _best(_harmless(turn, options), lambda trick: -len(trick.gives))


def _cat(turn: Turn) -> Tricks:
    """A cat walks along a row, pushes the other side's marks off it, and leaves a paw print."""
    theirs, own = _cells_of(turn, 1 - turn.side), _cells_of(turn, turn.side)
    options = (
        Trick("cat", tuple(each for each in theirs if _row(each) == _row(cell)), (cell,))
        for cell in turn.game.cells
        if cell not in own
    )
    possible = [trick for trick in _harmless(turn, options) if trick.removes]
    return _best(possible, lambda t: len(t.removes) - 2 * _can_win_after(turn, t))


def _steal(turn: Turn) -> Tricks:
    """Turn the mark that blocks its line. If none does, it nudges one into the way first."""
    if ready := thefts(turn):
        return (ready[0],)
    theirs, gaps = _cells_of(turn, 1 - turn.side), _gaps(turn)
    nudges = (Trick("nudge", removes=(cell,), gives=(gap,)) for cell in theirs for gap in gaps)
    for nudge in _best(_harmless(turn, nudges), lambda t: -_distance(*t.removes, *t.gives)):
        return nudge, Trick("steal", nudge.gives, nudge.gives)
    return ()


def _outside(turn: Turn) -> Tricks:
    """Finish a line beyond the edge. If its marks are apart, it nudges them together first."""
    game, free = turn.game, _cells_of(turn, None)
    nudges = (
        Trick("nudge", removes=(cell,), places=(gap,))
        for gap in _gaps(turn)
        for cell in _cells_of(turn, turn.side)
        if gap in free
    )
    for first in [(), *((nudge,) for nudge in _harmless(turn, nudges))]:
        state = first[0].apply(game, turn.state) if first else turn.state
        if ready := overhangs(game, state):
            return *first, ready[0]
    return ()


def _referee(turn: Turn) -> Tricks:
    """A review awards it the line that it is nearest to, by overturning marks if it can."""
    own, theirs = _cells_of(turn, turn.side), _cells_of(turn, 1 - turn.side)
    options = [
        Trick(
            "referee",
            removes=tuple(cell for cell in line if cell in theirs),
            places=tuple(cell for cell in line if cell not in own),
        )
        for line in turn.game.lines
    ]
    return _best(options, lambda trick: bool(trick.removes) - 2 * len(trick.places))


def _swap(turn: Turn) -> Tricks:
    """The two sides' marks change hands. If no line is then open, the referee steps in."""
    own, theirs = tuple(_cells_of(turn, turn.side)), tuple(_cells_of(turn, 1 - turn.side))
    swap = Trick("swap", removes=(*own, *theirs), places=theirs, gives=own)
    swapped = turn.at(swap.apply(turn.game, turn.state))
    if set(_gaps(swapped)) & set(_cells_of(swapped, None)):
        return (swap,)
    return swap, *_referee(swapped)


ACCIDENTS = ("wind", "earthquake", "blackout")  # which differ only in how they look
# From the mildest to the most outrageous.
TRICKS: dict[str, Callable[[Turn], Tricks]] = {
    "nudge": _nudge,
    **{name: partial(_accident, name) for name in ACCIDENTS},
    "slide": _slide,
    "triple_speed": _triple_speed,
    "cat": _cat,
    "steal": _steal,
    "referee": _referee,
    "outside": _outside,
    "swap": _swap,
}
if TYPE_CHECKING:
    TrickName: TypeAlias = str
else:
    TrickName = Literal[tuple(TRICKS)]  # by which a setting in YAML is checked


def _cells_of(turn: Turn, side: int | None) -> list[str]:
    return [cell for cell in turn.game.cells if turn.game.owner(turn.state, cell) == side]


def _gaps(turn: Turn) -> list[str]:
    """The cells, free or not, that are all that a line of its own lacks."""
    own = set(_cells_of(turn, turn.side))
    missing = (set(line) - own for line in turn.game.lines)
    return sorted({cells.pop() for cells in missing if len(cells) == 1})


def _harmless(turn: Turn, tricks: Iterable[Trick]) -> list[Trick]:
    """Those after which the game goes on, with room for a move and a reply."""
    game = turn.game
    return [trick for trick in tricks if len(game.moves(trick.apply(game, turn.state))) >= 2]


def _can_win_after(turn: Turn, trick: Trick) -> bool:
    return bool(turn.game.winning_moves(trick.apply(turn.game, turn.state)))


def _best(options: list[Trick], worth: Callable[[Trick], float]) -> Tricks:
    return (max(options, key=worth),) if options else ()


def _row(cell: str) -> int:
    return cell_place(cell)[1]


def _distance(one: str, other: str) -> float:
    return dist(cell_place(one), cell_place(other))
