"""Tables, boards and JSON for the terminal."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING, Any, TextIO

from rich import box
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.progress import Progress
from rich.segment import Segment
from rich.table import Table
from rich.text import Text

from marubatsu.app.cli.streams import PlainStream, StyledStream
from marubatsu.app.model.display.plain_text import plain_text
from marubatsu.app.model.display.wording import exactly, percent
from marubatsu.game import Game, Piece, State

if TYPE_CHECKING:
    from marubatsu.analysis.audit import Audit

MARKS = (("x", "bold red"), ("o", "bold blue"))


class _PlainConsole(Console):
    """Spells out the control characters in whatever it prints, and cuts no line short."""

    def render_str(self, text: str, **options: Any) -> Text:
        return super().render_str(plain_text(text), **options)  # before a table measures it

    def render(
        self, renderable: RenderableType, options: ConsoleOptions | None = None
    ) -> Iterator[Segment]:
        for part in super().render(renderable, options):
            yield part if part.control else Segment(plain_text(part.text), part.style)

    def print(self, *objects: Any, **options: Any) -> None:
        super().print(*objects, **{"crop": False, **options})


class _Whole:
    """Keeps its own width in a narrow terminal, where rich would drop columns."""

    def __init__(self, content: RenderableType) -> None:
        self._content = content

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        return console.render(self._content, options.update_width(10_000))


def console(*, errors: bool = False) -> Console:
    """Standard output or error. What users wrote is shown as it is, never read as markup."""
    stream: Any = sys.stderr if errors else sys.stdout
    if isinstance(stream, PlainStream):
        stream = StyledStream(stream, is_needed=not errors)
    return _PlainConsole(
        file=stream,
        stderr=errors,
        markup=False,
        emoji=False,
        highlight=False,
        color_system=None if os.environ.get("NO_COLOR") else "auto",  # rich would keep the bold
    )


def note(text: str) -> None:
    """A remark beside the result, on standard error."""
    console(errors=True).print(text, soft_wrap=True)


@contextmanager
def progress(total: int, doing: str) -> Iterator[Callable[[], None]]:
    """A bar on standard error, if that is a terminal. Yields the function that advances it."""
    terminal = console(errors=True)
    if not terminal.is_terminal:
        yield lambda: None
        return
    with Progress(console=terminal, transient=True) as bar:
        yield partial(bar.advance, bar.add_task(doing, total=total))


def print_json(stream: TextIO, data: object) -> None:
    """One JSON document."""
    print(json.dumps(data, indent=2), file=stream)


def dealt(game: Game) -> dict[str, object]:
    """The JSON keys that say which deal a result is for."""
    return {"weights": game.weights} if game.weights else {}


def audit_json(audit: Audit) -> dict[str, object]:
    """One seat's findings, as `audit`, `learn` and `grade` print them."""
    return {
        "verdict": audit.verdict,
        "exact": audit.exact,
        "kind": audit.kind,
        "loss_chance": None if audit.loss_chance is None else exactly(audit.loss_chance),
        "sample_lost": None if audit.sample_lost is None else exactly(audit.sample_lost),
        "losing_line": audit.losing_line,
        "against_random": dict(
            zip(("win", "draw", "loss"), map(exactly, audit.against_random), strict=True)
        ),
        "games": audit.games,
        "note": audit.note,
        "failure": audit.failure,
    }


def share(part: Fraction | None) -> str:
    """A percentage, or a dash for what is not known."""
    return "-" if part is None else percent(part)


def table(headings: Iterable[str], rows: Iterable[Iterable[str | Text]]) -> Table:
    """A plain table, in which long words wrap rather than lose their ends."""
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in headings:
        grid.add_column(heading, overflow="fold")
    for row in rows:
        grid.add_row(*row)
    return grid


def board(game: Game, state: State) -> RenderableType:
    """The position, with column letters and row numbers."""
    grid = Table.grid(padding=(0, 2 if game.weights or not game.placement else 1))
    for _ in range(game.width + 1):
        grid.add_column(justify="right")
    grid.add_row("", *(cell[0] for cell in game.cells[: game.width]), style="dim")
    faces = [_face(game, state, number) for number in range(len(game.cells))]
    for row in range(game.grid_height):
        grid.add_row(Text(str(row + 1), "dim"), *faces[row * game.width : (row + 1) * game.width])
    hands = ["".join(map(size_letter, game.hand(state, side))) for side in (0, 1)]
    in_hand = f"In hand: x {hands[0] or '-'}, o {hands[1] or '-'}"
    return _Whole(Group(grid, in_hand) if any(hands) and not game.shares_marks else grid)


def size_letter(piece: Piece) -> str:
    """S, M or L. A plug-in's larger pieces go by their number."""
    return {1: "S", 2: "M", 3: "L"}.get(piece.size, str(piece.size))


def _face(game: Game, state: State, number: int) -> Text:
    owner = game.owner(state, game.cells[number])
    sign, style = (".", "") if owner is None else MARKS[owner]
    if game.cells[number] in game.missing_cells:
        return Text("#", "dim")
    if stack := game.stack(state, game.cells[number]):
        return Text(
            " ".join(f"{MARKS[piece.side][0]}{size_letter(piece)}" for piece in stack), style
        )
    return Text(f"{game.weights[number]} {sign}" if game.weights else sign, style)
