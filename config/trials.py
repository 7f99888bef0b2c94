"""Tries plug-ins on sample positions, so that a fault shows before a game is at stake."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from marubatsu.errors import ConfigError, Problem, blame
from marubatsu.game import Game, State
from marubatsu.question import Question
from marubatsu.strategies.cheater import Cheater
from marubatsu.strategies.rules import Rules
from marubatsu.strategy import Strategy, Turn
from marubatsu.watchdog import Overrun, Watchdog

if TYPE_CHECKING:
    from marubatsu.config.catalog import Catalog

GAME_LIMIT = 5.0  # seconds
_LONGEST_SAMPLE = 60  # plies


def try_game(game: Game) -> None:
    """Play a few random games through all that the screens call. Faults raise `ConfigError`."""

    def play() -> None:
        for seed in range(3):
            for state in _sample(game, seed):
                hash(state)
                game.format_state(state)
                game.completed_lines(state)
                if bool(game.moves(state)) == bool(game.outcome(state)):
                    raise ValueError("there must be moves exactly while there is no outcome")
                for move in game.moves(state):
                    if game.gesture(state, move)[1] not in game.cells:
                        raise ValueError(f"the move {game.format_move(move)!r} names no cell")

    file = getattr(sys.modules.get(type(game).__module__), "__file__", None)
    try:
        Watchdog(GAME_LIMIT).run(play)
    except Overrun:
        raise ConfigError(
            Problem(f"a sample game took over {GAME_LIMIT:g} seconds", file)
        ) from None
    except Exception as error:
        problem = blame(error)
        raise ConfigError(problem if problem.file else Problem(problem.cause, file)) from None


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
                yield Problem(f"'{name}' fails in {mode.name} {fault}")
                break


def _first_fault(strategy: Strategy, game: Game, *, tricks: bool) -> str | None:
    states = [state for seed in range(2) for state in _sample(game, seed) if game.moves(state)]
    for state in states[:: len(states) // 8 + 1 if len(game.cells) <= 9 else len(states) // 2 + 1]:
        turn = Turn(game, state, seed=0)
        turn.on_the_clock = False
        question = Question(strategy, turn)
        if (ply := question.settle(question.exec_in_time(), may_cheat=tricks)).is_forfeit:
            return f"at {game.format_state(state)}: {ply.decision.reason}"
    return None


def _sample(game: Game, seed: int) -> list[State]:
    rng, states = Random(seed), [game.start()]
    while len(states) <= _LONGEST_SAMPLE and (moves := game.moves(states[-1])):
        states.append(game.play(states[-1], rng.choice(moves)))
    return states
