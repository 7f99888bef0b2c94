"""Tries plug-ins on sample positions, so that a fault shows before a game is at stake."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from marubatsu.config.guard import file_of, on_behalf_of
from marubatsu.errors import Problem
from marubatsu.game import Game, State
from marubatsu.question import Question
from marubatsu.registry import is_built_in
from marubatsu.strategies.cheater import Cheater
from marubatsu.strategies.rules import Rules
from marubatsu.strategy import Strategy, Turn

if TYPE_CHECKING:
    from marubatsu.config.catalog import Catalog

_LONGEST_SAMPLE = 60  # plies


def try_game(template: Game) -> None:
    """Play a few random games through all that the screens call. Faults raise `ConfigError`."""

    def play() -> None:
        game = template.dealt(0)
        for seed in range(3):
            for state in _sample(game, seed):
                hash(state)
                if not set(game.marks(state).values()) <= {0, 1}:
                    raise ValueError("owner must return 0, 1 or None")
                game.format_state(state)
                game.completed_lines(state)
                if bool(game.moves(state)) == bool(game.outcome(state)):
                    raise ValueError("there must be moves exactly while there is no outcome")
                for move in game.moves(state):
                    if game.gesture(state, move)[1] not in game.cells:
                        raise ValueError(f"the move {game.format_move(move)!r} names no cell")

    on_behalf_of(type(template), play)


def try_strategies(catalog: Catalog) -> Iterator[Problem]:
    """The first fault of each of the user's strategies, rules and tricks."""
    reader = catalog.reader
    suspects: dict[str, Strategy] = {
        name: each.strategy for name, each in catalog.strategies.items() if each.own
    }
    suspects |= {name: Rules((reader.rules[name],)) for name in catalog.registry.rules}
    suspects |= {
        name: Cheater(Rules(()), {reader.disasters[name]: 1}) for name in catalog.registry.tricks
    }
    for name, strategy in suspects.items():
        for mode in catalog.modes.values():
            game = mode.game.dealt(0)
            if (strategy.cheats and not mode.tricks) or strategy.cannot_play(game):
                continue
            if fault := _first_fault(strategy, game, tricks=mode.tricks):
                yield Problem(
                    f"'{name}' fails in {mode.name} {fault}",
                    None if is_built_in(type(strategy)) else file_of(type(strategy)),
                )
                break


def _first_fault(strategy: Strategy, game: Game, *, tricks: bool) -> str | None:
    states = [state for seed in range(2) for state in _sample(game, seed) if game.moves(state)]
    for state in states[:: len(states) // 8 + 1 if len(game.cells) <= 9 else len(states) // 2 + 1]:
        turn = Turn(game, state, seed=0)
        turn.on_the_clock = False
        question = Question(strategy, turn)
        if (ply := question.settle(question.exec_in_time(), may_cheat=tricks)).is_forfeit:
            return f"on the board '{game.format_state(state)}': {ply.decision.reason}"
    return None


def _sample(game: Game, seed: int) -> list[State]:
    rng, states = Random(seed), [game.start()]
    while len(states) <= _LONGEST_SAMPLE and (moves := game.moves(states[-1])):
        states.append(game.play(states[-1], rng.choice(moves)))
    return states
