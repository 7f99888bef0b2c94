"""The opponent that always wins.

Its own marks only ever grow, the other side never gets to finish a line, and the board never
fills. So sooner or later it has a line, however badly its honest half plays.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations

from marubatsu import Decision, Game, Strategy, Trick, Turn, register
from marubatsu.errors import SettingError, require_range, require_weights
from marubatsu.game import Move, State
from marubatsu.strategies.tricks import ACCIDENTS, why_no_tricks
from marubatsu.strategy import WINS_AT_ONCE


@dataclass(frozen=True)
class Disaster:
    """A trick that rescues the cheater. The built-in ones differ only in how they look."""

    name: str
    make: Callable[[Turn], Trick | None] | None = None  # a plug-in's own

    def own_trick(self, turn: Turn) -> Trick | None:
        """A plug-in's trick, if it costs the other side a mark and does not hand it the game.

        With any other the pinch might never end, or end badly.
        """
        if not (self.make and (trick := self.make(turn))):
            return None
        game, after = turn.game, trick.apply(turn.game, turn.state)
        had, has = ([*game.marks(s).values()].count(1 - turn.side) for s in (turn.state, after))
        outcome = game.outcome(after)
        return trick if has < had and (not outcome or outcome.winner == turn.side) else None


_MOST_ASKS = 8  # allowed for in the time limit: the honest half is asked again after each trick
DISASTERS = {name: Disaster(name) for name in ACCIDENTS}


@register("cheater")
@dataclass(frozen=True)
class Cheater(Strategy):
    """Plays as `honest` would, until that is not enough."""

    honest: Strategy
    pinch: Mapping[Disaster, float] = field(
        default_factory=lambda: dict(zip(DISASTERS.values(), (3, 3, 4), strict=True)), hash=False
    )
    triple_speed: float = 0.2

    def __post_init__(self) -> None:
        if self.honest.cheats:
            raise SettingError("honest", "must be a strategy that plays no tricks")
        require_weights("pinch", self.pinch.values())
        require_range("triple_speed", self.triple_speed, 0, 1)

    @property
    def cheats(self) -> bool:
        return True

    def cannot_play(self, game: Game) -> str | None:
        return why_no_tricks(game) or self.honest.cannot_play(game)

    def _time_for_inner(self, seconds: list[float]) -> float:
        return _MOST_ASKS * sum(seconds)

    def exec(self, turn: Turn) -> Decision:
        game = turn.game
        if wins := game.winning_moves(turn.state):
            return Decision(turn.dice.choice(wins), WINS_AT_ONCE)
        honest = self.honest.exec(turn)
        after = game.play(turn.state, honest.move)
        if is_a_pinch(game, after):
            return self.escape(turn, after)
        if is_early(game, turn.state) and turn.dice.chance(self.triple_speed):
            return _at_triple_speed(turn, honest, after)
        return honest

    def escape(self, turn: Turn, feared: State) -> Decision:
        """Cheat, because honest play would lead to `feared`."""
        if not (victims := possible_victims(turn.game, turn.state, feared)):
            return _fill_the_board(turn)
        disaster = turn.dice.weighted(self.pinch)
        trick = disaster.own_trick(turn) or Trick(disaster.name, removes=turn.dice.choice(victims))
        if turn.game.outcome(after := trick.apply(turn.game, turn.state)):
            return Decision(None, WINS_AT_ONCE, tricks=(trick,))
        rest = self.exec(turn.at(after))
        return replace(rest, tricks=(trick, *rest.tricks))


def is_a_pinch(game: Game, after: State) -> bool:
    """Whether, after the cheater's move, the other side could win or fill the board."""
    return bool(game.winning_moves(after)) or len(game.moves(after)) <= 1


def is_early(game: Game, state: State) -> bool:
    """Whether there is room to play at triple speed."""
    return len(game.marks(state)) <= 4 and len(game.moves(state)) >= 5


def possible_victims(game: Game, state: State, feared: State) -> list[tuple[str, ...]]:
    """Two of the other side's marks, or its only one. Those about to make a line go first."""
    theirs = {cell for cell, side in game.marks(state).items() if side != game.to_move(state)}
    dangerous = theirs & {
        cell
        for move in game.winning_moves(feared)
        for line in game.completed_lines(game.play(feared, move))
        for cell in line
    }
    among = sorted(dangerous if len(dangerous) >= 2 else theirs)
    pairs = combinations(among, min(2, len(among))) if among else ()
    return [pair for pair in pairs if len(dangerous) >= 2 or dangerous <= set(pair)]


def harmless_extras(game: Game, after: State) -> dict[Move, State]:
    """Each further mark of the side that has just moved that completes no line, and its result."""
    again = game.passed(after)
    wins = game.winning_moves(again)
    return {move: game.play(again, move) for move in game.moves(again) if move not in wins}


def _at_triple_speed(turn: Turn, honest: Decision, after: State) -> Decision:
    """Add two marks that complete no line, so that the other side gets one more hopeless turn."""
    game, extras = turn.game, harmless_extras(turn.game, after)
    seconds = [move for move, state in extras.items() if harmless_extras(game, state)]
    if not seconds:
        return honest
    second = turn.dice.choice(seconds)
    third = turn.dice.choice(list(harmless_extras(game, extras[second])))
    places = (game.format_move(second), game.format_move(third))
    return replace(honest, tricks=(Trick("triple_speed", places=places),))


def _fill_the_board(turn: Turn) -> Decision:
    """On a tiny board with nothing to blow away, two cells are left: take both."""
    extra, last = turn.moves
    trick = Trick("triple_speed", places=(turn.game.format_move(extra),))
    return Decision(last, WINS_AT_ONCE, tricks=(trick,))
