"""Proves at one go that `Cheater` always wins a small game, whatever its honest half and its dice.

An audit asks a strategy once for each way that its dice can fall, and one turn of a cheater can
fall in thousands. Here any legal move may be the honest one, and each position is looked at once.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from marubatsu import Game, Strategy, Trick
from marubatsu.game import State
from marubatsu.jobs import Job
from marubatsu.plugins.parts import has_user_code
from marubatsu.registry import is_built_in
from marubatsu.strategies import cheater


def covers(game: Game, strategy: Strategy) -> bool:
    """Someone else's code might fail, or play tricks of its own."""
    is_ours = is_built_in(game) and not has_user_code(strategy)
    return type(strategy) is cheater.Cheater and is_ours and not strategy.cannot_play(game)


def always_wins(game: Game, seat: int) -> Job[bool]:
    waiting, seen = [game.start()], set[Hashable]()
    while waiting:
        state = waiting.pop()
        if outcome := game.outcome(state):
            if outcome.winner != seat:
                return False
        elif (key := (game.key(state), is_its_turn := game.to_move(state) == seat)) not in seen:
            seen.add(key)
            replies = (game.play(state, move) for move in game.moves(state))
            waiting += set(steps(game, state) if is_its_turn else replies)
            yield
    return True


def steps(game: Game, state: State) -> Iterator[State]:
    """Wherever a cheater may go from here. After a disaster it is to move again."""
    if wins := game.winning_moves(state):
        yield from (game.play(state, move) for move in wins)
        return
    victims = set[tuple[str, ...]]()
    for move in game.moves(state):
        after = game.play(state, move)
        if not cheater.is_a_pinch(game, after):
            yield after
            seconds = cheater.harmless_extras(game, after) if cheater.is_early(game, state) else {}
            for second in seconds.values():
                yield from cheater.harmless_extras(game, second).values()
        elif possible := cheater.possible_victims(game, state, after):
            victims.update(possible)
        else:  # it takes the last two cells
            yield from (game.play(game.passed(after), last) for last in game.moves(after))
    yield from (Trick("wind", removes=cells).apply(game, state) for cells in victims)
