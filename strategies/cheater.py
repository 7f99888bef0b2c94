"""The opponent that always wins.

Its own marks only ever grow, the other side never gets to finish a line, and the board never
fills. So sooner or later it has a line, however badly its honest half plays.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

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
        if game.winning_moves(after) or len(game.moves(after)) <= 1:
            return self.escape(turn, after)
        is_early = len(game.marks(turn.state)) <= 4 and len(turn.moves) >= 5
        if is_early and turn.dice.chance(self.triple_speed):
            return _at_triple_speed(turn, honest, after)
        return honest

    def escape(self, turn: Turn, feared: State) -> Decision:
        """Cheat, because honest play would lead to `feared`."""
        if 1 - turn.side not in turn.game.marks(turn.state).values():
            return _fill_the_board(turn)
        disaster = turn.dice.weighted(self.pinch)
        trick = disaster.own_trick(turn) or Trick(disaster.name, removes=_victims(turn, feared))
        if turn.game.outcome(after := trick.apply(turn.game, turn.state)):
            return Decision(None, WINS_AT_ONCE, tricks=(trick,))
        rest = self.exec(turn.at(after))
        return replace(rest, tricks=(trick, *rest.tricks))


def _victims(turn: Turn, feared: State) -> tuple[str, ...]:
    """Up to two of the other side's marks, from the lines that it was about to finish if any."""
    game = turn.game
    theirs = [cell for cell, side in game.marks(turn.state).items() if side != turn.side]
    dangerous = {
        cell
        for move in game.winning_moves(feared)
        for line in game.completed_lines(game.play(feared, move))
        for cell in line
    }
    victims: list[str] = []
    for _ in theirs[:2]:
        left = [cell for cell in theirs if cell not in victims]
        victims.append(turn.dice.choice([cell for cell in left if cell in dangerous] or left))
    return tuple(sorted(victims))


def _at_triple_speed(turn: Turn, honest: Decision, after: State) -> Decision:
    """Add two marks that complete no line, so that the other side gets one more hopeless turn."""
    game = turn.game

    def again(state: State, move: Move) -> State:
        return game.play(game.passed(state), move)

    def harmless(state: State) -> list[Move]:
        wins = game.winning_moves(game.passed(state))
        return [move for move in game.moves(state) if move not in wins]

    seconds = [move for move in harmless(after) if harmless(again(after, move))]
    if not seconds:
        return honest
    second = turn.dice.choice(seconds)
    third = turn.dice.choice(harmless(again(after, second)))
    places = (game.format_move(second), game.format_move(third))
    return replace(honest, tricks=(Trick("triple_speed", places=places),))


def _fill_the_board(turn: Turn) -> Decision:
    """On a tiny board with nothing to blow away, two cells are left: take both."""
    extra, last = turn.moves
    trick = Trick("triple_speed", places=(turn.game.format_move(extra),))
    return Decision(last, WINS_AT_ONCE, tricks=(trick,))
