"""Finds puzzles in any game, by playing it loosely and proving what comes up."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import pairwise
from random import Random

from marubatsu.analysis.puzzles.puzzle import Puzzle, is_good, prove
from marubatsu.analysis.puzzles.symmetry import Symmetries
from marubatsu.budget import Budget, Exhausted
from marubatsu.dice import seeded
from marubatsu.game import Game, Move, State
from marubatsu.grid import cell_name, cell_place
from marubatsu.search.forced_wins import ForcedWins

LONGEST = 15  # plies
MOST_EFFORT = 20_000  # positions for one proof; one that needs more is passed over
PATIENCE = 1500  # games in a row without a new good puzzle, after which the search gives up
_LARGE = 36  # cells, above which moves keep near each other
_SKIP = 7  # plies to play on without looking, after a position that was too hard
_LONGEST_GAME = 200  # plies
_TRIALS = 300  # random games, to see by whose move a game ends


def find_puzzles(
    game: Game,
    plies: int,
    seed: int,
    *,
    stop: Callable[[], bool] = lambda: False,
    most_effort: int = MOST_EFFORT,
) -> Iterator[Puzzle]:
    """Wins in exactly `plies`, no two alike; the same ones in the same order for the same seed.

    Good ones come as they are found, and plain ones only once no more good ones turn up, or `stop`.
    """
    return filter(None, tries(game, plies, seed, stop, most_effort))


def tries(
    game: Game, plies: int, seed: int, stop: Callable[[], bool], most_effort: int = MOST_EFFORT
) -> Iterator[Puzzle | None]:
    """The same puzzles, with None before each new try, where the caller may pause."""
    if not seems_possible(game, plies, stop):
        return
    rng, symmetries = seeded(seed), Symmetries(game)
    seen: set[str] = set()
    plain: list[Puzzle] = []
    fruitless = 0
    while fruitless < PATIENCE and not stop():
        fruitless += 1
        yield None
        for moves, state in _candidates(
            game, plies, rng, lambda: Budget(nodes=most_effort, stop=stop)
        ):
            if (key := symmetries.key(state)) in seen:
                continue
            seen.add(key)
            with suppress(Exhausted):
                if puzzle := prove(game, moves, state, plies, Budget(nodes=most_effort, stop=stop)):
                    if is_good(game, state, puzzle):
                        fruitless = 0
                        yield puzzle
                        break  # the rest of this game would give much the same one
                    plain.append(puzzle)
    yield from sorted(plain, key=lambda puzzle: len(puzzle.solutions))


def usual_plies(game: Game, stop: Callable[[], bool]) -> int:
    """The shortest length that takes some thought."""
    if not seems_possible(game, 3, stop):
        return 4
    # With room for long lines, a win in 3 plies is mostly an open line made longer.
    return 5 if _is_large(game) and all(len(line) > 3 for line in game.lines) else 3


def seems_possible(game: Game, plies: int, stop: Callable[[], bool] = lambda: False) -> bool:
    """False if random games show that a win takes even plies and these are odd, or the reverse.

    It is a sample and no proof. It spares a long search for what the rules leave no room for.
    """
    rng, won = seeded(0), 0
    for _ in range(_TRIALS):
        state, sides = game.start(), list[int]()
        while not (outcome := game.outcome(state)) and len(sides) < _LONGEST_GAME:
            sides.append(game.to_move(state))
            state = game.play(state, rng.choice(game.moves(state)))
        if stop() or any(one == other for one, other in pairwise(sides)):
            return True
        if sides and outcome and outcome.winner is not None and outcome.cause != "points":
            if (outcome.winner == sides[-1]) == (plies % 2 == 1):
                return True
            won += 1
    return won < _TRIALS / 3  # too few were won to tell


def _candidates(
    game: Game, plies: int, rng: Random, budget: Callable[[], Budget]
) -> Iterator[tuple[list[str], State]]:
    """The positions of one loose game in which the mover wins in just so many plies."""
    states, moves, next_look = [game.start()], list[str](), 0
    while len(moves) < _LONGEST_GAME and not game.outcome(state := states[-1]):
        fastest = None
        try:
            if len(moves) >= next_look:
                fastest = ForcedWins(game, budget()).fastest(state, game.to_move(state), plies)
        except Exhausted:
            next_look = len(moves) + _SKIP
        if fastest == plies:
            yield list(moves), state
        if _is_large(game) and (fastest or next_look):
            return  # a win that was missed stays there, and proofs only get harder
        move = _loose_move(game, state, moves, rng)
        moves.append(game.format_move(move))
        if (after := game.play(state, move)) in states:
            return  # a draw by repetition could otherwise get in the solution's way
        states.append(after)


def _is_large(game: Game) -> bool:
    return game.allows_any_free_cell and game.drawn_layers == 1 and len(game.cells) > _LARGE


def _loose_move(game: Game, state: State, played: list[str], rng: Random) -> Move:
    """Random, but near the latest moves, and mostly not a loss at once where that can be helped."""
    options = list(game.moves(state))
    if _is_large(game):
        recent = [cell for cell in played[-6:] if cell in game.cells]
        x, y = (
            cell_place(rng.choice(recent)) if recent else (game.width // 2, game.grid_height // 2)
        )
        reach = range(-1, 2) if rng.random() < 0.7 else range(-2, 3)
        near = {cell_name(max(x + a, 0), y + b) for a in reach for b in reach}
        blocks = game.winning_moves(game.passed(state)) if rng.random() < 0.8 else ()
        return rng.choice(blocks or [m for m in options if game.format_move(m) in near] or options)
    rng.shuffle(options)
    if rng.random() < 0.8:
        for move in options[:8]:
            after = game.play(state, move)
            if not game.outcome(after) and not game.winning_moves(after):
                return move
    return options[0]
