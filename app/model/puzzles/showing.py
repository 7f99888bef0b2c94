"""What the puzzle screen shows at each moment: the board, the goal and the words under it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from math import dist

from marubatsu.analysis.puzzles.puzzle import last_moves
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.status import SeatStatus, Status
from marubatsu.app.model.puzzles.solving import PuzzlePhase, Solving
from marubatsu.grid import cell_place
from marubatsu.text import Text

_FINDINGS = {
    "slower": Text("Too slow: there is a faster win"),
    "points": Text("Too slow: that wins only on points"),
    "draws": Text("That only draws"),
    "late": Text("That does not win in time"),
}


def seat(solving: Solving) -> SeatStatus:
    """The player's mark, the goal, and the game: misère looks just like classic."""
    who = Text("You play this side")
    if mode := solving.services.catalog.modes.get(solving.task.mode):
        who = Text("{mode} · {result}", mode=mode.title, result=who)
    is_lit = solving.phase is PuzzlePhase.PLAYER
    game, goal = solving.game, solving.task.wording
    return SeatStatus(goal, who, solving.side, is_lit, game)


def picture(solving: Solving) -> Picture:
    """The board. Covered pieces show, since the player did not see them being covered."""
    game, state = solving.game, solving.state
    shown = Picture.of(game, state, solving.side).seen_through()
    if _last_moves(solving):
        shown = shown.with_names()
    if solving.steps:
        source, cell = game.gesture(solving.steps[-1].before, solving.steps[-1].move)
        shown = replace(shown, source=source, last=cell)
    if solving.phase is not PuzzlePhase.PLAYER:
        return shown
    shown = shown.holding(solving.move_input).with_destinations(game, state)
    if solving.hint is None:
        return shown
    if solving.hint_level == 2:
        return shown.pointing_at(game, state, [solving.hint])
    cell = game.gesture(state, solving.hint)[1]
    area = next((each.cells for each in shown.regions if cell in each.cells), game.cells)
    playable = {game.gesture(state, move)[1] for move in game.moves(state)}
    cells = _first_hint(cell, area, playable)
    # Frames look too much like the outline of an open region.
    return replace(shown, hints=cells) if shown.regions else replace(shown, frames=cells)


def _first_hint(cell: str, area: Sequence[str], playable: set[str]) -> tuple[str, ...]:
    """Its row, its column, or it and the nearest other: whichever leaves a smaller choice."""
    x, y = cell_place(cell)
    row = tuple(each for each in area if cell_place(each)[1] == y)
    column = tuple(each for each in area if cell_place(each)[0] == x)
    pair = tuple(sorted(sorted(playable), key=lambda each: dist(cell_place(each), (x, y)))[:2])
    fitting = (each for each in (row, column, pair) if 1 < len(playable & {*each}) < len(playable))
    return next(fitting, (cell,))


def status(solving: Solving) -> Status:
    """The words under the board. They claim of a wrong move only what is proved."""
    shown = _status(solving)
    if solving.phase is PuzzlePhase.PLAYER and (note := _last_moves(solving)):
        both = Text("{words} · {note}", words=shown.detail, note=note)
        return replace(shown, detail=both if shown.detail else note)
    return shown


def _last_moves(solving: Solving) -> str:
    since = (solving.game.format_move(step.move) for step in solving.steps)
    return last_moves(solving.game, [*solving.task.moves.split(), *since])


def _status(solving: Solving) -> Status:
    if solving.phase is PuzzlePhase.SOLVED:
        praise = Text("Solved with no help!") if solving.is_flawless else Text("Solved!")
        return Status(praise, "good", solving.news)
    if solving.phase is PuzzlePhase.REFUTED:
        return Status(_fault(solving), "accent", Text("Tap to try again"))
    if solving.phase is PuzzlePhase.JUDGING or (solving.hint_level and solving.hint is None):
        return Status(Text("Thinking…"), "dim")
    if solving.remark:
        return Status(solving.remark, "accent")
    if solving.hint_level:
        hints = (Text("The move is in a marked cell"), Text("Play the marked move"))
        return Status(hints[solving.hint_level - 1], "good")
    if solving.finding == "right":
        return Status(Text("Right! Keep going"), "good")
    if solving.finding:
        return Status(Text("Try another move"), detail=_fault(solving))
    return Status(Text("Your move"), detail=solving.task.note)


def _fault(solving: Solving) -> str:
    if solving.finding == "loses":
        cause = solving.cause
        return Text("That loses. {cause}", cause=cause) if cause else Text("That loses")
    if solving.task.goal == "draw":
        return Text("That does not hold the draw")
    if solving.task.plies is None and solving.finding != "draws":
        return Text("That lets the win slip")
    return _FINDINGS[solving.finding or "late"]
