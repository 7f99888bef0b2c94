"""Rule lists: the first rule that suggests any moves decides.

A rule names some of the legal moves, or passes by naming none.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from marubatsu import Decision, Game, Strategy, Turn, register
from marubatsu.game import Move
from marubatsu.grid import cell_name, cell_place
from marubatsu.strategies.steps import Ask, RuleStep, heaviest
from marubatsu.strategy import WINS_AT_ONCE
from marubatsu.text import Text

Pick: TypeAlias = Callable[[Turn], Sequence[Move]]


@dataclass(frozen=True)
class Rule(RuleStep):
    """A way to pick moves, under its YAML name, with the reason that it gives."""

    name: str
    pick: Pick
    reason: str
    any_game: bool  # else it needs a placement game

    def decide(self, turn: Turn) -> Decision | None:
        return self.one_of(self.pick(turn), turn)

    def cannot_play(self, game: Game) -> str | None:
        if self.pick is highest and not game.dealt(0).weights:
            return "the rule 'highest' needs a game with points"
        if not (self.any_game or game.placement or (self.pick is block and game.has_own_threats)):
            return f"the rule '{self.name}' needs one plain board of marks"
        return None


RULES: dict[str, Rule] = {}


def rule(name: str, reason: str, *, any_game: bool = False) -> Callable[[Pick], Pick]:
    """Offer a function to rule lists under `name`."""

    def add(pick: Pick) -> Pick:
        RULES[name] = Rule(name, pick, reason, any_game)
        return pick

    return add


@register("rules")
@dataclass(frozen=True)
class Rules(Strategy):
    """The first step that names any moves decides, and picks evenly among them."""

    rules: tuple[RuleStep, ...]

    def exec(self, turn: Turn) -> Decision:
        for step in self.rules:
            if decision := step.decide(turn):
                return decision
        return Decision(turn.dice.choice(turn.moves), Text("No rule applies"))

    def cannot_play(self, game: Game) -> str | None:
        return next(filter(None, (step.cannot_play(game) for step in self.rules)), None)

    def _deputies(self) -> Iterable[Strategy]:
        return [step.strategy for step in self.rules if isinstance(step, Ask)]


@rule("win", WINS_AT_ONCE, any_game=True)
def win(turn: Turn) -> Sequence[Move]:
    return turn.game.winning_moves(turn.state)


@rule("block", Text("Blocks a line"))
def block(turn: Turn) -> Sequence[Move]:
    game, passed = turn.game, turn.game.passed(turn.state)
    threats = game.winning_moves(passed)
    if game.placement:
        return threats
    cells = {game.gesture(passed, move)[1] for move in threats}
    return [move for move in turn.moves if game.gesture(turn.state, move)[1] in cells]


@rule("fork", Text("Makes two threats at once"))
def fork(turn: Turn) -> Sequence[Move]:
    return [move for move in turn.moves if turn.game.is_fork(turn.state, move)]


@rule("block_fork", Text("Prevents a fork"))
def block_fork(turn: Turn) -> Sequence[Move]:
    """Spoil every fork, or make a threat whose forced answer is not one."""
    game, passed = turn.game, turn.game.passed(turn.state)
    forks = [move for move in turn.moves if game.is_fork(passed, move)]

    def is_safe(move: Move) -> bool:
        after = game.play(turn.state, move)
        own, theirs = game.passed(after), after
        if game.to_move(after) == turn.side:
            own, theirs = theirs, own
        if game.allows_any_free_cell:
            replies = game.winning_moves(own) or forks
        elif game.winning_moves(theirs):  # the move may open a cell, for a win or for a new fork
            return False
        else:
            threats, legal = game.winning_moves(own), game.moves(theirs)
            replies = [reply for reply in legal if reply in threats] or legal
        return not any(reply != move and game.is_fork(theirs, reply) for reply in replies)

    return [move for move in turn.moves if is_safe(move)] if forks else ()


@rule("center", Text("Takes the centre"))
def center(turn: Turn) -> Sequence[Move]:
    return _moves_to(turn, _centre(turn.game))


@rule("opposite_corner", Text("Takes the opposite corner"))
def opposite_corner(turn: Turn) -> Sequence[Move]:
    theirs = _marks_of(turn, 1 - turn.side) & _corners(turn.game)
    return _moves_to(turn, {_opposite(turn.game, corner) for corner in theirs})


@rule("corner", Text("Takes a corner"))
def corner(turn: Turn) -> Sequence[Move]:
    return _moves_to(turn, _corners(turn.game))


@rule("edge", Text("Takes an edge"))
def edge(turn: Turn) -> Sequence[Move]:
    return _moves_to(turn, _rim(turn.game) - _corners(turn.game))


@rule("highest", Text("Takes the cell worth most"), any_game=True)
def highest(turn: Turn) -> Sequence[Move]:
    return heaviest(turn, dict(zip(turn.game.cells, turn.game.weights or (), strict=True)))


@rule("any", Text("Plays anywhere"), any_game=True)
def anywhere(turn: Turn) -> Sequence[Move]:
    return turn.moves


@rule("open_center_or_corner", Text("Opens in the centre or a corner"))
def open_center_or_corner(turn: Turn) -> Sequence[Move]:
    if turn.game.marks(turn.state):
        return ()
    return _moves_to(turn, _centre(turn.game) | _corners(turn.game))


@rule("escape_sandwich", Text("Escapes between two corners"))
def escape_sandwich(turn: Turn) -> Sequence[Move]:
    """Holding the centre between two opposite corners, a corner would walk into a fork."""
    game, mine, theirs = turn.game, _marks_of(turn, turn.side), _marks_of(turn, 1 - turn.side)
    in_centre = len(mine) == 1 and mine <= _centre(game)
    sandwiched = any(theirs == {corner, _opposite(game, corner)} for corner in _corners(game))
    return edge(turn) if in_centre and sandwiched else ()


def _moves_to(turn: Turn, cells: Container[str]) -> Sequence[Move]:
    return [move for move in turn.moves if turn.game.format_move(move) in cells]


def _marks_of(turn: Turn, side: int) -> set[str]:
    return {cell for cell, owner in turn.game.marks(turn.state).items() if owner == side}


def _centre(game: Game) -> set[str]:
    """The middle one, two or four cells."""
    columns = ((game.width - 1) // 2, game.width // 2)
    rows = ((game.height - 1) // 2, game.height // 2)
    return {cell_name(column, row) for column in columns for row in rows}


def _corners(game: Game) -> set[str]:
    return {cell_name(x, y) for x in (0, game.width - 1) for y in (0, game.height - 1)}


def _rim(game: Game) -> set[str]:
    across = {cell_name(x, y) for x in range(game.width) for y in (0, game.height - 1)}
    return across | {cell_name(x, y) for x in (0, game.width - 1) for y in range(game.height)}


def _opposite(game: Game, cell: str) -> str:
    column, row = cell_place(cell)
    return cell_name(game.width - 1 - column, game.height - 1 - row)
