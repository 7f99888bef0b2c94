"""Tries plug-ins on sample positions, so that a problem shows before a game is at stake."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, islice
from time import monotonic
from typing import NamedTuple

from marubatsu.errors import ConfigError, Problem
from marubatsu.game import Game
from marubatsu.plugins.calls import file_of, on_behalf_of
from marubatsu.plugins.game_check import check_game, random_game
from marubatsu.plugins.parts import user_code
from marubatsu.plugins.purity import Impure, PurityCheck, remedy
from marubatsu.ply import Ask
from marubatsu.registry import is_built_in
from marubatsu.strategy import Strategy, Turn

_SECONDS = 10  # for a move, so that a strategy without a limit of its own answers too
_SECONDS_TO_THINK = 4
_MODES_WATCHED = 3
_GAMES_FOR_ENDS = 30
_GAMES_WATCHED = 8
_SECONDS_WATCHED = 1  # in each mode, after which no new position is asked


class Trial(NamedTuple):
    """A mode to try strategies in, with the referee's way of asking them there."""

    name: str
    game: Game
    tricks: bool
    ask: Ask


class CheckResult(NamedTuple):
    """A problem makes a plug-in unfit to play. A warning does not."""

    problems: list[Problem]
    warnings: list[Problem]


def check_plugins(strategies: Mapping[str, Strategy], trials: Sequence[Trial]) -> CheckResult:
    """The first problem of each of the user's games and strategies; without any, the warnings."""
    found, sound = CheckResult([], []), []
    for trial in trials:
        try:
            if not is_built_in(trial.game):
                on_behalf_of(type(trial.game), partial(check_game, trial.game, games=3))
            sound.append(trial._replace(game=trial.game.dealt(0)))
        except ConfigError as error:
            found.problems.extend(error.problems)
    for name, strategy in strategies.items():
        _try_out(name, strategy, _playable(sound, strategy), found)
    if not found.problems:
        for name, strategy in strategies.items():
            found.warnings.extend(islice(_impurities(name, strategy, sound), 1))
    return found


def _playable(trials: Sequence[Trial], strategy: Strategy) -> Iterator[Trial]:
    for trial in trials:
        if (trial.tricks or not strategy.cheats) and not strategy.cannot_play(trial.game):
            yield trial


def _try_out(name: str, strategy: Strategy, trials: Iterator[Trial], found: CheckResult) -> None:
    file = None if is_built_in(strategy) else file_of(type(strategy))
    passed = list[str]()
    for trial in trials:
        for turn in _few_turns(trial.game):
            ply = trial.ask(strategy, turn)
            if ply.is_forfeit:
                board = trial.game.format_state(turn.state)
                why = (
                    f"'{name}' fails in {trial.name} on the board '{board}': {ply.decision.reason}"
                )
                if passed:
                    why += f"\nIf it is meant for one mode, name that: --mode {passed[0]}"
                found.problems.append(Problem(why, file))
                return
        passed.append(trial.name)


def _few_turns(game: Game) -> Iterator[Turn]:
    """About a dozen on a small board, and four on a large one, with a few seconds to think."""
    states = [state for seed in range(2) for state in random_game(game, seed) if game.moves(state)]
    wanted = 8 if len(game.cells) <= 9 else 2
    games = (random_game(game, seed) for seed in range(_GAMES_FOR_ENDS if wanted > 2 else 1))
    ends = [state for each in games for state in list(each)[-3:] if game.moves(state)]
    # What a first game is likely to meet: one move left, a move that wins, and neither of them.
    kinds = {(min(len(game.moves(s)), 3), bool(game.winning_moves(s))): s for s in ends}
    for state in (*states[:: len(states) // wanted + 1], *kinds.values()):
        yield Turn(game, state, 0, seconds=_SECONDS_TO_THINK, clock=False)


def _impurities(name: str, strategy: Strategy, trials: Sequence[Trial]) -> Iterator[Problem]:
    """What a few games show the strategy to depend on, besides the position and its dice."""
    if not (code := user_code(strategy)):
        return
    for trial in islice(_playable(trials, strategy), _MODES_WATCHED):
        try:
            _watch(PurityCheck(strategy, trial.ask), trial.game)
        except Impure as error:
            effect, cause = "cannot be audited exactly or repeated by a seed", error.message
            yield Problem(f"'{name}' {effect}. {cause}. {remedy(cause)}.", file_of(code[0]))


def _watch(purity: PurityCheck, game: Game) -> None:
    enough = monotonic() + _SECONDS_WATCHED
    # From the end of each game, where a search is quick.
    games = (reversed(list(random_game(game, seed))) for seed in range(_GAMES_WATCHED))
    for number, state in enumerate(filter(game.moves, chain.from_iterable(games))):
        purity.ask(Turn(game, state, number, seconds=_SECONDS, clock=False))
        if number and monotonic() > enough:
            break
    purity.ask_again()
