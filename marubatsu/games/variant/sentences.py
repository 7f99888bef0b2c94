"""A variant's rules in words, each with a position that shows it."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import Any, TypeAlias

from marubatsu.game import Game, State
from marubatsu.text import Text

Variant: TypeAlias = Any  # the class in game.py, which imports this file
_GAMES, _LONGEST = 12, 150  # random games to choose a picture from, and their plies


def how_to_move(game: Variant) -> str:
    if game.symbols == "either":
        return Text("Take turns. Pick a cross or a circle, and then tap where it goes.")
    if game.gravity and game.layers == 1:
        return Text("Take turns. Tap a column, and your mark falls down it.")
    return Text("Take turns. Tap a free cell to mark it.")


def goal(game: Variant) -> str:
    if game.breaker:
        return Text(
            "The first side wins by a line of {n}, and the second by a full board.", n=game.line
        )
    if game.misere:
        return Text("Whoever completes a line of {n} loses.", n=game.line)
    return Text("Whoever completes a line of {n} wins.", n=game.line)


def twists(game: Variant) -> Iterator[str]:
    """All that differs from the plain game, besides the goal."""
    if game.trap:
        yield Text("A run of {n} loses, unless the same move wins.", n=game.trap)
    if game.exact:
        yield Text("A run of more than {n} does not count.", n=game.line)
    if game.marks_each:
        yield {
            "vanish": Text(
                "Each side has {n} marks. When you play another, your faded one leaves.",
                n=game.marks_each,
            ),
            "jump": Text(
                "Each side has {n} marks. After those, move one to any free cell.",
                n=game.marks_each,
            ),
            "step": Text(
                "Each side has {n} marks. After those, slide one a step along a line.",
                n=game.marks_each,
            ),
        }[game.then]
    if game.symbols == "same":
        yield Text("Both sides play ×.")
    if game.symbols == "either":
        yield Text("Either side may play crosses or circles. A line is of one symbol.")
    if game.per_turn > 1:
        yield Text("The first turn has one mark, and every later turn has {n}.", n=game.per_turn)
    if game.layers > 1:
        yield Text(
            "The {n} boards lie above each other. Lines also run through them.", n=game.layers
        )
    if game.gravity:
        yield Text("Marks fall until something holds them.")
    if game.wrap:
        yield Text("A line goes on across the edge, and comes back in opposite.")
    if not game.diagonals:
        yield Text("Diagonals do not count.")
    if game.holes:
        yield Text("Nobody can take a hole, and no line crosses one.")


def draws(game: Variant) -> list[str]:
    if game.marks_each:
        stuck = [Text("A side that cannot move loses.")] if game.then == "step" else []
        return [*stuck, Text("The same position for the third time is a draw.")]
    return [] if game.breaker else [Text("A full board with no line is a draw.")]


def rules(game: Variant) -> list[str]:
    """The goal first, and then all else but how to move."""
    return [goal(game), *twists(game), *draws(game)]


def lessons(game: Variant) -> list[tuple[str, State]]:
    """The pictures come from seeded games, so each is a position that play can reach."""
    games = sorted((_random_game(game, Random(seed)) for seed in range(_GAMES)), key=len)
    lined = [each for each in games if game.line in map(len, game.completed_lines(each[-1]))]
    won = (lined or games)[0]
    early = won[min(2, len(won) - 1)]
    late = games[-1][min(2 * game.marks_each, len(games[-1]) - 2)] if game.marks_each else won[-2]
    aim, *rest = rules(game)
    return [(how_to_move(game), early), (aim, won[-1]), *((each, late) for each in rest)]


def _random_game(game: Game, rng: Random) -> list[State]:
    states = [game.start()]
    while len(states) < _LONGEST and (moves := game.moves(states[-1])):
        states.append(game.play(states[-1], rng.choice(game.winning_moves(states[-1]) or moves)))
    return states
