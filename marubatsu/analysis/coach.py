"""Judges a move, and says why in plain words.

Blame and praise rest on proofs alone. A search that was cut short has fewer of those, so a slow
machine gives fewer verdicts, but no others.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from threading import Event
from typing import Literal, TypeAlias

from marubatsu.budget import Budget, Exhausted
from marubatsu.game import Game, Move, State
from marubatsu.search.forced_wins import ForcedWins
from marubatsu.search.result import SearchResult
from marubatsu.search.solver import Solver
from marubatsu.search.value import Value, own_moves
from marubatsu.strategy import WINS_AT_ONCE
from marubatsu.text import Plural, Text

OPINION_SECONDS = 1.0
_HORIZON = 4  # plies, within which every move is compared with every other
_NODES = 6000  # for that. It is no limit in time, so that it ends alike on any machine

Grade: TypeAlias = Literal["best", "good", "missed", "losing", "forced", "lost", "unclear"]
RIGHT = ("best", "good")  # "good" keeps the win, though a faster or larger one was there
MISTAKES = ("missed", "losing")  # a win turned into a draw; a game that was not lost now is


@dataclass(frozen=True)
class Verdict:
    """Forced moves, those in a lost position and unclear ones are neither right nor mistakes."""

    grade: Grade
    why: str
    better: tuple[Move, ...] = ()


def second_opinion(
    game: Game, state: State, cancel: Event | None = None, *, every_move: bool = True
) -> SearchResult:
    """A short search of a position, for hints, review and verdicts."""
    budget = Budget(seconds=OPINION_SECONDS, stop=cancel.is_set if cancel else None)
    return Solver(game, budget).analyse(state, "all" if every_move else "best", may_guess=True)


def plain_verdict(
    game: Game, state: State, move: Move, stop: Callable[[], bool] | None = None
) -> Verdict | None:
    """For a move that is forced, or that loses within a few plies where another does not.

    It holds where nothing else can be proved, as in most of gomoku. It comes before `judge_move`.
    """
    moves, side = game.moves(state), game.to_move(state)
    if len(moves) == 1:
        return Verdict("forced", Text("There was no other move"))
    if game.winning_moves(state):
        return None
    if game.placement and list(game.winning_moves(game.passed(state))) == [move]:
        return Verdict("forced", Text("Blocks a line"))
    wins = ForcedWins(game, Budget(nodes=_NODES, stop=stop))
    with suppress(Exhausted):
        if (left := wins.fastest(game.play(state, move), 1 - side, _HORIZON - 1)) is None:
            return None
        look = Solver(game, Budget(nodes=_NODES, stop=stop)).analyse(state, "all", may_guess=True)
        if look.is_proven:
            return judge_move(game, state, move, look)
        for other in sorted(moves, key=lambda each: -look.scores[each].number):
            if not wins.within(game.play(state, other), 1 - side, _HORIZON - 1):
                return Verdict("losing", _how_it_loses(game, state, move, left + 1), (other,))
        return Verdict("lost", Text("Nothing saves this"))
    return None


def judge_move(game: Game, state: State, move: Move, analysis: SearchResult) -> Verdict:
    """`analysis` must score every move."""
    played, best = analysis.scores[move].value, analysis.value
    better = tuple(each for each, score in analysis.scores.items() if score.value == best)
    if best.result == "loss":
        return Verdict("lost", Text("Nothing saves this. {value}", value=best.for_players()))
    if best.result == "unknown" or played.result == "unknown":
        if played.result == "loss":
            return Verdict("unclear", Text("From here the other side can force a win"))
        if best.result == "win" and better:
            return Verdict("unclear", Text("There was a sure win. This may win too"), better)
        return Verdict("unclear", _merit(game, state, move) or Text("Nothing is proved either way"))
    if played == best or (best.within and played.result == "win"):
        return Verdict("best", praise(game, state, move, played))
    if played.result == "loss":
        if played.plies is None:
            why = Plural(
                "This loses by {n} point against best play",
                "This loses by {n} points against best play",
                n=abs(played.margin or 0),
            )
            return Verdict("losing", why, better)
        return Verdict("losing", _how_it_loses(game, state, move, played.plies), better)
    if played.result == "draw":
        return Verdict("missed", Text("This lets the win slip to a draw"), better)
    return Verdict("good", _what_more_there_was(played, best), better)


def praise(game: Game, state: State, move: Move, value: Value) -> str:
    """What is good about a best move."""
    if merit := _merit(game, state, move):
        return merit
    if game.placement and value.result == "win" and game.is_fork(state, move):
        return Text("Makes two threats at once")
    if value.result == "unknown":
        return Text("It looks best, as far as could be seen")
    if value.result == "loss":
        return Text("Nothing saves this. {value}", value=value.for_players())
    return Text("Holds the draw") if value.result == "draw" else value.for_players()


def _merit(game: Game, state: State, move: Move) -> str | None:
    """What a move plainly does, which takes no search to see."""
    if move in game.winning_moves(state):
        return WINS_AT_ONCE
    if game.placement and move in game.winning_moves(game.passed(state)):
        return Text("Blocks a line")
    return None


def _how_it_loses(game: Game, state: State, move: Move, plies: int) -> str:
    after = game.play(state, move)
    if plies == 1:
        return Text("This loses at once")
    hands_over = game.to_move(after) != game.to_move(state)
    if hands_over and (wins := game.winning_moves(after)):
        name = game.format_move(wins[0])
        if game.placement and wins[0] in game.winning_moves(game.passed(state)):
            return Text("This leaves {cell} open", cell=name)
        return Text("This allows {move}, which wins", move=name)
    for reply in game.moves(after) if hands_over and game.placement and plies == 4 else ():
        if game.is_fork(after, reply) and not game.winning_moves(game.play(after, reply)):
            name = game.format_move(reply)
            if _is_open_four(game, game.play(after, reply)):
                return Text("This allows an open four at {cell}", cell=name)
            return Text("This allows a fork at {cell}", cell=name)
    return Plural(
        "Against best play, this loses in {n} move",
        "Against best play, this loses in {n} moves",
        n=own_moves(plies),
    )


def _is_open_four(game: Game, state: State) -> bool:
    """Whether the side that has just moved has the same four stones in two lines of five."""
    again = game.passed(state)
    fours = [
        frozenset(line) - {game.format_move(move)}
        for move in game.winning_moves(again)
        for line in game.completed_lines(game.play(again, move))
        if len(line) == 5
    ]
    return len(set(fours)) < len(fours)


def _what_more_there_was(played: Value, best: Value) -> str:
    if played.margin is not None and best.margin is not None:
        return Plural(
            "Wins, but by {n} point fewer",
            "Wins, but by {n} points fewer",
            n=best.margin - played.margin,
        )
    if played.plies is not None and best.plies is not None:
        return Plural(
            "Wins, but {n} move later",
            "Wins, but {n} moves later",
            n=own_moves(played.plies - best.plies),
        )
    return Text("Wins on points, where a line could be forced")
