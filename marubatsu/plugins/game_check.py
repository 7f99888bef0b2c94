"""Checks that a game keeps the contract of `Game`, by playing it at random."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random

from marubatsu.errors import MarubatsuError
from marubatsu.evaluation import LARGEST
from marubatsu.game import Game, Move, Outcome, State
from marubatsu.game.notation import TooManyPositions
from marubatsu.game.placement import PlacementGame

_LONGEST_GAME = 150  # plies


def check_game(game: Game, *, games: int = 10, rules_only: bool = False) -> None:
    """Raise `MarubatsuError`, naming the board, at the first problem in so many random games.

    With `rules_only` it checks only what the game cannot be played without.
    """
    if isinstance(game, PlacementGame) and not hasattr(game, "line"):
        raise MarubatsuError("a PlacementGame needs line, the number of marks that win: line = 4")
    game = game.dealt(0)
    listed = None if rules_only else _own_list_of_moves(game)
    for seed in range(games):
        states = random_game(game, seed)
        for played, state in enumerate(states):
            problem = next(_rule_problems(game, state), None)
            if not (problem or rules_only):
                problem = next(_other_problems(game, state, len(states) - 1 - played), None)
            if problem:
                raise MarubatsuError(f"{problem}, on the board '{game.format_state(state)}'")
            if listed is not None and (absent := set(game.moves(state)) - listed):
                raise MarubatsuError(f"all_moves lacks {min(map(game.format_move, absent))!r}")
    if not rules_only:
        if strays := {cell for line in game.lines for cell in line} - set(game.cells):
            raise MarubatsuError(f"lines names {min(strays)!r}, which is not a cell")
        if not all(caption and game.format_state(state) for caption, state in game.lessons()):
            raise MarubatsuError("each of the lessons needs a sentence and a state")


def random_game(game: Game, seed: int) -> list[State]:
    """The states of one game of random moves, cut short if it drags on."""
    rng, states = Random(seed), [game.start()]
    while len(states) <= _LONGEST_GAME and (moves := game.moves(states[-1])):
        states.append(game.play(states[-1], rng.choice(moves)))
    return states


def _own_list_of_moves(game: Game) -> set[Move] | None:
    """`all_moves`, or None where the game is too large for the default and has no list."""
    if type(game).all_moves is Game.all_moves:
        return None  # the default is right by its making, and slow
    try:
        moves = game.all_moves
    except TooManyPositions:
        return None
    if not isinstance(moves, Sequence) or len(set(moves)) != len(moves):
        raise MarubatsuError("all_moves must be a sequence that has each move once")
    return set(moves)


def _rule_problems(game: Game, state: State) -> Iterator[str]:
    try:
        hash(state)
    except TypeError as error:
        yield f"start and play must return hashable states; use tuples for lists ({error})"
    if not set(game.marks(state).values()) <= {0, 1}:
        raise MarubatsuError("owner must return 0, 1 or None")  # so the board cannot be shown
    game.format_state(state)
    game.completed_lines(state)
    outcome: object = game.outcome(state)
    if not (isinstance(outcome, Outcome | None) or outcome is False):
        yield f"outcome must return mb.Outcome(winner), or None until the end, not {outcome!r:.40}"
    if bool(game.moves(state)) == bool(outcome):
        yield "there must be moves exactly while there is no outcome"
    for move in game.moves(state):
        if game.gesture(state, move)[1] not in game.cells:
            remedy = (
                "gesture(state, move) must return (the cell picked up or None, the cell tapped)"
            )
            yield f"the move {game.format_move(move)!r} names no cell, so {remedy}"


def _other_problems(game: Game, state: State, plies_to_go: int) -> Iterator[str]:
    """Problems that would not stop a game, but would make a search or a saved game wrong."""
    moves, side = game.moves(state), game.to_move(state)
    hash(game.key(state))
    if side not in (0, 1):
        yield "to_move must return 0 or 1"
    if set(game.winning_moves(state)) != set(Game.winning_moves(game, state)):
        yield "winning_moves must give exactly the moves that win at once"
    if outcome := game.outcome(state):
        if game.playout(state, Random(0)) != outcome.winner:
            yield "the playout of a finished game must return its winner"
        return
    if len({game.format_move(move).casefold() for move in moves}) != len(moves):
        yield "format_move must give each move a name of its own"
    move = moves[plies_to_go % len(moves)]
    if game.parse_move(state, game.format_move(move)) != move:
        yield f"parse_move must read {game.format_move(move)!r} as the move of that name"
    if game.play(state, move) != game.play(state, move):
        yield "play must give equal states for the same move"
    if not {game.tapped_cell(state, cell) for cell in game.cells} <= set(game.cells):
        yield "tapped_cell must return a cell"
    yield from _problems_of_hints(game, state, plies_to_go)
    if game.placement:
        yield from _problems_of_placement(game, state)


def _problems_of_hints(game: Game, state: State, plies_to_go: int) -> Iterator[str]:
    candidates = set(game.candidates(state))
    if not (candidates and candidates <= set(game.moves(state))):
        yield "candidates must be legal moves, and at least one"
    if not abs(game.evaluate(state)) <= LARGEST:
        yield "evaluate must stay within ±10¹²"
    if (left := game.plies_left(state)) is not None and left < max(plies_to_go, 1):
        yield f"plies_left says {left}, but the game can go on for longer"


def _problems_of_placement(game: Game, state: State) -> Iterator[str]:
    marks = game.marks(state)
    if game.arrange(marks, game.to_move(state)) != state:
        yield "arrange must make the state that has those marks"
    if game.passed(state) != Game.passed(game, state):
        yield "passed must keep the marks and change the side to move"
    if game.allows_any_free_cell and len(game.moves(state)) + len(marks) < len(game.cells):
        yield "a free cell cannot be played, so allows_any_free_cell must be False"
