"""What a board shows, as an immutable snapshot that any widget can draw."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from marubatsu.app.model.display.notes import Note
from marubatsu.app.model.input.move_input import MoveInput, Place
from marubatsu.game import Game, Move, Piece, Region, State
from marubatsu.grid import cell_name, cell_place
from marubatsu.match import Match
from marubatsu.ply import Ply

_THUMBNAIL = 9  # cells across


@dataclass(frozen=True, eq=False)
class TrickAnimation:
    """One trick being performed. The picture that carries it shows the board afterwards."""

    name: str
    side: int  # the cheater's
    removed: Mapping[str, int]  # the marks that go, and whose they were
    placed: tuple[str, ...]
    seconds: float
    given: tuple[str, ...] = ()  # where marks of the other side appear
    foiled: str = ""  # the trick that is tried in vain, where nothing else happens

    @cached_property
    def arrivals(self) -> dict[str, int]:
        """The marks that appear, and whose they are."""
        return dict.fromkeys(self.placed, self.side) | dict.fromkeys(self.given, 1 - self.side)

    @cached_property
    def moves(self) -> dict[str, str]:
        """From where to where marks move, if one and the same step explains all that appear."""
        removed = {cell_place(cell): side for cell, side in self.removed.items()}
        arrivals = {cell_place(cell): side for cell, side in self.arrivals.items()}
        steps = {
            (x - from_x, y - from_y) for x, y in list(arrivals)[:1] for from_x, from_y in removed
        }
        for across, down in sorted(steps - {(0, 0)}, key=lambda s: (abs(s[1]), abs(s[0]), s)):
            starts = {(x - across, y - down): (x, y) for x, y in arrivals}
            if all(removed.get(start) == arrivals[end] for start, end in starts.items()):
                return {cell_name(*start): cell_name(*end) for start, end in starts.items()}
        return {}


@dataclass(frozen=True)
class Picture:
    """A position, and what to point out in it."""

    width: int
    height: int
    marks: Mapping[str, int]  # a cheater's may lie just beyond the edge
    weights: Mapping[str, int] = field(default_factory=dict)
    lines: tuple[tuple[str, ...], ...] = ()  # struck through
    player: int = 0  # the side in the player's colour
    last: str | None = None  # the cell of the latest move
    ghosts: Mapping[str, int] = field(default_factory=dict)  # marks that were not to be
    frames: tuple[str, ...] = ()  # cells under discussion
    animation: TrickAnimation | None = None
    named: bool = False  # whether cells show their names, because the words refer to them
    hints: tuple[Place, ...] = ()  # where good moves start and end
    notes: Mapping[str, Note] = field(default_factory=dict)
    source: Place | None = None  # where the latest move started
    held: Place | None = None
    targets: tuple[str, ...] = ()  # where what is held may land
    # Where pieces have sizes, these are drawn instead of marks.
    stacks: Mapping[str, Sequence[Piece]] = field(default_factory=dict)
    hands: tuple[Piece, ...] = ()
    full_hands: tuple[Piece, ...] = ()  # as at the start
    see_through: bool = False
    regions: Sequence[Region] = ()
    numbers: Mapping[str, int] = field(default_factory=dict)  # the turn that placed each mark
    look: str = "tiles"
    layers: int = 1  # into which the rows are divided
    all_lines: Sequence[tuple[str, ...]] = ()  # only with layers, where they are hard to see
    next_mark: int = 0  # the side whose mark the next move puts down
    holes: Sequence[str] = ()
    fading: Sequence[str] = ()  # the cells whose marks are about to leave
    shares_marks: bool = False  # then 0 is always × and 1 always ○, as the moves name them
    is_thumbnail: bool = False
    sums: tuple[int, int] | None = None  # each side's points
    badges: tuple[str, ...] = ()  # the tricks that precautions have stopped
    lit: tuple[Place, ...] = ()  # what the tutorial speaks of
    # By cell, the regions in which the reply to a move there may be played.
    destinations: Mapping[str, tuple[Region, ...]] = field(default_factory=dict)

    @classmethod
    def of(cls, game: Game, state: State, player: int = 0) -> Picture:
        """The plain position."""
        weights = dict(zip(game.cells, game.weights, strict=True)) if game.weights else {}
        marks, lines = game.marks(state), game.completed_lines(state)
        return cls(
            game.width,
            game.grid_height,
            marks,
            weights,
            lines,
            player,
            stacks={cell: stack for cell in marks if (stack := game.stack(state, cell))},
            regions=game.regions(state),
            sums=game.points(state),
            look=game.look,
            layers=game.drawn_layers,
            all_lines=game.lines if game.drawn_layers > 1 else (),
            next_mark=0 if game.shares_marks else game.to_move(state),
            holes=game.missing_cells,
            fading=game.fading_cells(state),
            shares_marks=game.shares_marks,
            hands=(*game.hand(state, 0), *game.hand(state, 1)),
            full_hands=(*game.hand(game.start(), 0), *game.hand(game.start(), 1)),
        )

    @classmethod
    def after(cls, game: Game, ply: Ply, player: int = 0) -> Picture:
        """The position after a turn, with its move pointed out."""
        picture = cls.of(game, ply.state, player)
        if ply.line_beyond:
            marks = {**picture.marks, ply.line_beyond[-1]: ply.side}
            return replace(picture, marks=marks, lines=(ply.line_beyond,))
        if ply.decision.move is None:
            return picture
        source, cell = game.gesture(ply.stages[-1], ply.decision.move)
        return replace(picture, source=source, last=cell)

    @classmethod
    def now(cls, match: Match, player: int = 0) -> Picture:
        """The position that a match has reached."""
        return cls.at(match, len(match.history), player)

    @classmethod
    def at(cls, match: Match, turns: int, player: int = 0) -> Picture:
        """The position after so many turns of a match."""
        if turns:
            return cls.after(match.game, match.history[turns - 1], player)
        return cls.of(match.game, match.game.start(), player)

    def pointing_at(self, game: Game, state: State, moves: Iterable[Move]) -> Picture:
        """With these moves recommended."""
        places = (place for move in moves for place in game.gesture(state, move))
        return replace(self, hints=tuple(filter(None, places)))

    def holding(self, move_input: MoveInput) -> Picture:
        """With what is picked up, and where it may land."""
        if not move_input.held:
            return self
        lands_anywhere = self.shares_marks and isinstance(move_input.held, Piece)
        targets = () if lands_anywhere else tuple(move_input.targets)
        return replace(self, held=move_input.held, targets=targets)

    def with_destinations(self, game: Game, state: State) -> Picture:
        """With where each move would send the opponent, in a game that has regions."""
        destinations = {
            game.gesture(state, move)[1]: tuple(
                region for region in game.regions(game.play(state, move)) if region.is_open
            )
            for move in (game.moves(state) if self.regions else ())
        }
        return replace(self, destinations=destinations)

    def numbered(self, match: Match, turns: int) -> Picture:
        """With the turn that placed each mark, for a look that has room to show it."""
        numbers = {}
        for turn, ply in enumerate(match.history[:turns], 1):
            if ply.decision.move is not None:
                numbers[match.game.gesture(ply.stages[-1], ply.decision.move)[1]] = turn
        return replace(self, numbers={c: n for c, n in numbers.items() if c in self.marks})

    def seen_through(self) -> Picture:
        """With the pieces that lie underneath."""
        return replace(self, see_through=True)

    def with_names(self) -> Picture:
        """With the cells' names, for where the words refer to them."""
        return replace(self, named=True)

    def as_thumbnail(self, around: str | None = None) -> Picture:
        """Only the marks, and of a large board only its middle, or the part `around` a cell."""
        most = 5 if around and not self.regions else _THUMBNAIL
        if self.layers > 1 or self.holes or self.look == "discs":  # a part would mislead
            most = max(self.width, self.height)
        width, height = min(self.width, most), min(self.height, most)
        is_whole = (width, height) == (self.width, self.height)
        middle = around or self.last
        x, y = cell_place(middle) if middle else (self.width // 2, self.height // 2)
        left = max(min(x - width // 2, self.width - width), 0)
        top = max(min(y - height // 2, self.height - height), 0)
        marks = {
            cell_name(column, row): side
            for column in range(width)
            for row in range(height)
            if (side := self.marks.get(cell_name(left + column, top + row))) is not None
        }
        return Picture(
            width,
            height,
            marks,
            self.weights if is_whole and not around else {},
            player=self.player,
            frames=(cell_name(x - left, y - top),) if around else (),
            stacks=self.stacks,
            look=self.look,
            layers=self.layers,
            holes=self.holes,
            fading=self.fading if is_whole else (),
            shares_marks=self.shares_marks,
            is_thumbnail=True,
            regions=self.regions if is_whole else (),
        )
