"""What a position or a move is worth. Outside `search`, a number serves only to compare."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from marubatsu.game import Game, Outcome, State
from marubatsu.search.scale import DECISIVE, WIN
from marubatsu.text import Plural, Text


@dataclass(frozen=True)
class Value:
    """The result under best play, for the side to move or for the side that plays a move."""

    result: Literal["win", "draw", "loss", "unknown"]
    plies: int | None = None  # moves of both sides to the end, where a line decides
    margin: int | None = None  # own final sum minus the other side's, where points decide
    nodes: int = field(default=0, compare=False)  # positions searched, in what `solve` returns
    within: int | None = None  # plies, in place of `plies` where a faster win is not ruled out

    def describe(self) -> Text:
        """In a few words, such as "Wins in 3"."""
        won = self.result == "win"
        if self.plies is not None:
            plies = self.plies
            return Text("Wins in {n}", n=plies) if won else Text("Loses in {n}", n=plies)
        if self.within:
            return Text("Wins within {n}", n=self.within)
        if self.margin:
            points = f"{abs(self.margin):,}"
            return Text("Wins by {n}", n=points) if won else Text("Loses by {n}", n=points)
        return Text("Draws") if self.result == "draw" else Text("Not proven")

    def for_players(self) -> Text:
        """The same, counted as puzzles count."""
        if self.within:
            return Plural("Wins within {n} move", "Wins within {n} moves", n=own_moves(self.within))
        if self.plies is None:
            return self.describe()
        if self.result == "win":
            return Plural("Wins in {n} move", "Wins in {n} moves", n=own_moves(self.plies))
        return Plural("Loses in {n} move", "Loses in {n} moves", n=own_moves(self.plies))


def own_moves(plies: int) -> int:
    """Players count the moves of one side, where searches count those of both."""
    return (plies + 1) // 2


UNKNOWN = Value("unknown")


@dataclass(frozen=True)
class Score:
    """A search's opinion of one move. Higher numbers are better for the side that plays it."""

    number: float
    kind: Literal["exact", "bound", "estimate"] = "estimate"  # a bound: at most this good
    value: Value = UNKNOWN  # known where the score is exact
    is_share: bool = False  # the number is a share of the visits, from 0 to 1

    @property
    def plies(self) -> int | None:
        """In how many plies a line decides, if the number stands for one."""
        return int(WIN - abs(self.number)) if abs(self.number) > DECISIVE else None

    @property
    def outlook(self) -> Literal["win", "draw", "loss", "unknown"]:
        """The proven result, or else the one that the estimate predicts."""
        if self.kind == "estimate" and abs(self.number) > DECISIVE:
            return "win" if self.number > 0 else "loss"
        return self.value.result

    def describe(self, depth: int) -> Text:
        """The score in words: its proven value, or that it is an estimate."""
        if self.kind == "exact":
            return self.value.describe()
        if self.number > DECISIVE:
            return Text("Sees a win within {n}", n=self.plies)
        return Text("An estimate, at depth {depth}", depth=depth)


def final_number(game: Game, state: State, outcome: Outcome, ply: int, side: int) -> int:
    """The number for `side` of a finished game, reached `ply` moves into a search."""
    if outcome.cause == "points" and (points := game.points(state)):
        return points[side] - points[1 - side]
    if outcome.winner is None:
        return 0
    return WIN - ply if outcome.winner == side else ply - WIN


def win_in(plies: int) -> int:
    """The number of a win by a line; its negative is that of the loss. Nothing reaches 0 plies."""
    return WIN - plies


def is_win(number: float) -> bool:
    """Whether a number stands for a win by a line."""
    return number > DECISIVE


def a_ply_earlier(number: int, *, moves_again: bool) -> int:
    """A position's number for the side that moved into it, which `moves_again` there or not."""
    further = number - (number > DECISIVE) + (number < -DECISIVE)
    return further if moves_again else -further


def exact_score(game: Game, number: int) -> Score:
    """A proven number, with the value that it stands for."""
    result: Literal["win", "draw", "loss"] = "win" if number > 0 else "loss" if number else "draw"
    if abs(number) > DECISIVE:
        return Score(number, "exact", Value(result, plies=WIN - abs(number)))
    has_points = game.points(game.start()) is not None
    return Score(number, "exact", Value(result, margin=number if has_points else None))
