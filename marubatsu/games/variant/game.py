"""The settings of a variant: which fit together, and which parts they call for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property, lru_cache
from typing import Any, Literal, final

from marubatsu.errors import SettingError, require_range
from marubatsu.game import Game, Move, State
from marubatsu.game.placement import PlacementGame
from marubatsu.games.mnk import MNK
from marubatsu.games.mnk.game import LONGEST_SIDE
from marubatsu.games.variant import goals, sentences
from marubatsu.games.variant.engine import Engine
from marubatsu.games.variant.limited import Jumping, Stepping, Vanishing
from marubatsu.games.variant.placing import Anywhere, Falling
from marubatsu.games.variant.races import FallingRace, Race
from marubatsu.games.variant.shared import EitherSymbol, SameSymbol
from marubatsu.games.variant.space import Space
from marubatsu.grid import cell_names
from marubatsu.registry import register
from marubatsu.text import Text, fold

MOST_CELLS, MOST_LAYERS = 400, 5
CLASHES = (
    ("marks", "gravity"),
    ("marks", "per_turn"),
    ("marks", "symbols"),
    ("marks", "breaker"),
    ("wrap", "exact"),
    ("holes", "layers"),
    ("breaker", "misere"),
    ("trap", "misere"),
    ("trap", "breaker"),
)
_OF_MNK = {"width", "height", "line", "misere", "then"}
_OF_THE_BOARD = {*_OF_MNK, "layers", "wrap", "diagonals", "holes", "gravity"}


def _of_the_engine() -> Any:
    """A method that is looked up in the engine once, so that a call costs nothing extra."""
    forwarded: Any = cached_property(lambda game: getattr(game.engine, forwarded.attrname))
    return forwarded


@final
@register("variant")
@dataclass(frozen=True)
class Variant(Game):
    """With no setting changed it is `mnk`. docs/variants.md explains each."""

    width: int = 3
    height: int = 3
    line: int = 3
    misere: bool = False
    layers: int = 1
    wrap: bool = False
    diagonals: bool = True
    holes: tuple[str, ...] = ()
    exact: bool = False
    gravity: bool = False
    marks_each: int | None = field(default=None, metadata={"key": "marks"})  # `marks` is a method
    then: Literal["vanish", "jump", "step"] = "vanish"
    symbols: Literal["own", "either", "same"] = "own"
    breaker: bool = False
    per_turn: int = 1
    trap: int | None = None

    start = _of_the_engine()
    moves = _of_the_engine()
    play = _of_the_engine()
    to_move = _of_the_engine()
    outcome = _of_the_engine()
    owner = _of_the_engine()
    lines = _of_the_engine()
    format_move = _of_the_engine()
    all_moves = _of_the_engine()
    arrange = _of_the_engine()
    passed = _of_the_engine()
    gesture = _of_the_engine()
    tapped_cell = _of_the_engine()
    hand = _of_the_engine()
    fading_cells = _of_the_engine()
    completed_lines = _of_the_engine()
    winning_moves = _of_the_engine()
    candidates = _of_the_engine()
    evaluate = _of_the_engine()
    key = _of_the_engine()
    plies_left = _of_the_engine()
    most_positions = _of_the_engine()
    playout = _of_the_engine()
    prover = _of_the_engine()

    def __post_init__(self) -> None:
        require_range("width", self.width, 1, LONGEST_SIDE)
        require_range("height", self.height, 1, LONGEST_SIDE)
        require_range("layers", self.layers, 1, MOST_LAYERS)
        require_range("line", self.line, 2, LONGEST_SIDE)
        require_range("per_turn", self.per_turn, 1, LONGEST_SIDE)
        if (count := self.width * self.grid_height) > MOST_CELLS:
            raise SettingError("layers", f"a board has at most {MOST_CELLS} cells, not {count}")
        for one, other in CLASHES:
            if {one, other} <= self.changed.keys():
                raise SettingError(one, f"cannot be combined with {other}")
        holes = set(map(fold, self.holes))
        if unknown := holes - set(self.cells):
            raise SettingError("holes", f"there is no cell {min(unknown)} on this board")
        object.__setattr__(self, "holes", tuple(cell for cell in self.cells if cell in holes))
        if self.trap is not None and not 2 <= self.trap < self.line:
            raise SettingError("trap", f"must be at least 2, and shorter than line ({self.line})")
        if self.marks_each is not None and not self.line <= self.marks_each <= MOST_CELLS:
            raise SettingError("marks", f"must be from line ({self.line}) to {MOST_CELLS}")
        if not self.space.has_run(self.line):
            where = "between these holes" if holes else "in this width and height"
            raise SettingError("holes" if holes else "line", f"no line of {self.line} fits {where}")

    def __getstate__(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self)}

    @cached_property
    def changed(self) -> dict[str, Any]:
        """The settings that are not at their defaults, by their names in YAML."""
        found = ((each, getattr(self, each.name)) for each in fields(self))
        return {f.metadata.get("key", f.name): value for f, value in found if value != f.default}

    @cached_property
    def space(self) -> Space:
        holes = frozenset(map(cell_names(self.width, self.grid_height).index, self.holes))
        return Space((self.layers, self.height, self.width), self.wrap, self.diagonals, holes)

    @cached_property
    def engine(self) -> PlacementGame:
        return _put_together(self)

    @property
    def placement(self) -> bool:  # type: ignore[override]
        return self.changed.keys().isdisjoint(("marks", "symbols", "per_turn"))

    @property
    def has_own_threats(self) -> bool:
        return self.symbols == "own"

    @property
    def has_plain_lines(self) -> bool:
        return self.changed.keys() <= _OF_MNK

    @property
    def shares_marks(self) -> bool:  # type: ignore[override]
        return self.symbols != "own"

    @property
    def grid_height(self) -> int:
        return self.height * self.layers

    @property
    def drawn_layers(self) -> int:
        return self.layers

    @property
    def missing_cells(self) -> Sequence[str]:
        return self.holes

    @property
    def takes_columns(self) -> bool:
        return self.gravity and self.layers == 1 and self.symbols != "either"

    @cached_property
    def look(self) -> str:
        if self.layers > 1 or self.gravity:
            return "layers" if self.layers > 1 else "discs"
        is_plain = self.changed.keys().isdisjoint(("holes", "marks", "symbols", "wrap"))
        return "wood" if is_plain and min(self.width, self.height) >= 9 else "tiles"

    @property
    def goal_in_words(self) -> str:
        return sentences.goal(self)

    def lessons(self) -> Sequence[tuple[str, State]]:
        return self._lessons

    @cached_property
    def _lessons(self) -> Sequence[tuple[str, State]]:
        return sentences.lessons(self)

    def parse_move(self, state: State, text: str) -> Move:
        columns = {str(n): cell for n, cell in enumerate(self.cells[: self.width], 1)}
        if self.takes_columns and text.strip() in columns:
            text = self.tapped_cell(state, columns[text.strip()])
        return super().parse_move(state, text)

    def why_illegal(self, state: State, text: str) -> str:
        if text in self.holes:
            return Text("That cell is a hole")
        if text not in self.cells or self.symbols == "either":
            if self.placement or text in self.marks(state):
                return super().why_illegal(state, text)
            example = self.format_move(self.moves(state)[0])
            return Text("'{text}' is not a move here. One is {move}", text=text, move=example)
        if self.gravity and (lowest := self.tapped_cell(state, text)) != text:
            return Text("A mark there falls to {cell}", cell=lowest)
        if self.then == "step" and self.marks_each and self.owner(state, text) is None:
            return Text("A mark moves one step along a line")
        return super().why_illegal(state, text)


@lru_cache(maxsize=16)
def _put_together(game: Variant) -> PlacementGame:
    if game.has_plain_lines:
        return MNK(game.width, game.height, game.line, game.misere)
    space = game.space
    goal, placing = _goal(game, space), (Falling if game.gravity else Anywhere)(space)
    if game.marks_each:
        limited = {"vanish": Vanishing, "jump": Jumping, "step": Stepping}[game.then]
        return limited(space, goal, game.marks_each)
    if game.changed.keys() <= _OF_THE_BOARD and not game.misere:
        return (FallingRace if game.gravity else Race)(space, placing, goal)
    kind = {"own": Engine, "same": SameSymbol, "either": EitherSymbol}[game.symbols]
    return kind(space, placing, goal, game.per_turn)


def _goal(game: Variant, space: Space) -> goals.LineWins:
    lines = (goals.ExactRuns if game.exact else goals.Runs)(space, game.line)
    if game.trap:
        return goals.Trapped(lines, goals.Runs(space, game.trap))
    if game.breaker:
        return (goals.SharedBreaker if game.shares_marks else goals.Breaker)(lines)
    return (goals.LineLoses if game.misere else goals.LineWins)(lines)
