"""A search's scores, in the few characters that fit on a cell."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from marubatsu.app.model.input.move_input import Place
from marubatsu.game import Game, Move, State
from marubatsu.search.value import Score
from marubatsu.text import Text

_ESTIMATES_SHOWN = 9  # so many moves show their estimate; the search hardly looked at the rest


class Note(NamedTuple):
    """A few characters on a cell, such as the value of playing there."""

    text: str
    tone: str


def value_notes(
    game: Game,
    state: State,
    scores: Mapping[Move, Score],
    held: Place | None = None,
    *,
    numbers_all: bool = False,
    count: Callable[[int], int] = int,  # turns plies into the figure to show
) -> dict[str, Note]:
    """Each move's score, on its cell. Where several moves end on one cell, the best of them."""
    best: dict[str, Score] = {}
    worst_first = sorted(scores, key=lambda move: scores[move].number)
    for move in reversed(worst_first):
        source, cell = game.gesture(state, move)
        if held in (None, source):
            best.setdefault(cell, scores[move])
    ranks: dict[float, int] = {}  # equal scores share one, and so look alike
    notes = {}
    for place, (cell, score) in enumerate(best.items()):
        rank = ranks.setdefault(score.number, place)
        notes[cell] = _note(
            score, rank, count(score.plies or 0), has_figure=numbers_all or rank < _ESTIMATES_SHOWN
        )
    return notes


def _note(score: Score, rank: int, moves: int, *, has_figure: bool) -> Note:
    if score.is_share:
        return Note(f"{score.number:.0%}", "ink" if score.number >= 0.15 else "dim")
    tone, number = {"win": "good", "loss": "player"}.get(score.outlook, "dim"), round(score.number)
    if score.kind == "estimate":
        if score.outlook == "unknown":  # the best guesses stand out
            figure = f"{score.number + 0:+.3g}" if abs(number) < 100 else f"{number:+}"
            figure = figure.replace("-", "−") if has_figure else ""
            return Note(f"≈{figure}", "ink" if rank < 3 else tone)
        return Note(Text("≈Win") if number > 0 else Text("≈Loss"), tone)
    text = f"{number:+}".replace("-", "−") if number else Text("Draw")
    if moves:
        text = Text("Win {n}", n=moves) if number > 0 else Text("Loss {n}", n=moves)
    return Note(Text("≤{value}", value=text) if score.kind == "bound" else text, tone)


def explain_note(score: Score) -> str | None:
    """How to read a score's note, unless that is plain."""
    if score.is_share:
        return Text("%: the share of the playouts.")
    if score.kind == "estimate":
        return Text("≈: an estimate.")
    if score.kind == "bound":
        return Text("≤: at best this, so the search skipped the rest.")
    if score.value.plies:
        return Text("Loss 4: that move loses in 4 moves of both sides.")
    return None
