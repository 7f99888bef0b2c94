"""Everything that the game screen shows, derived from a table."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from marubatsu.app.model import wording
from marubatsu.app.model.picture import Picture
from marubatsu.app.model.show import closing_line
from marubatsu.app.model.table import Phase, Table
from marubatsu.text import Text

Tone: TypeAlias = Literal["ink", "dim", "accent", "good", "player", "cpu"]


@dataclass(frozen=True)
class Seat:
    """One of the two name plates."""

    name: str
    note: str
    side: int | None  # None until sides are picked
    lit: bool


@dataclass(frozen=True)
class Status:
    """The words under the board."""

    headline: str
    tone: Tone = "ink"
    detail: str = ""


@dataclass(frozen=True)
class Snapshot:
    """One moment of a table."""

    phase: Phase
    picture: Picture
    seats: tuple[Seat, Seat]  # the player's, then the opponent's
    status: Status
    badge: str  # the corner of the header

    @classmethod
    def of(cls, table: Table) -> Snapshot:
        """How the table looks now."""
        picture = (
            table.scenes[0].picture if table.scenes else Picture.now(table.match, table.player)
        )
        seats = (_seat(table, table.player), _seat(table, 1 - table.player))
        return cls(table.phase, picture, seats, _status(table), _badge(table))


def _seat(table: Table, side: int) -> Seat:
    match, phase, name = table.match, table.phase, table.names[side]
    if phase is Phase.CHOOSING_SIDE:
        return Seat(name, "", None, lit=False)
    note = "" if table.two_people else wording.SIDE_NAMES[side]
    if table.scenes:
        scene = table.scenes[0]
        note = scene.alibi if side != table.player else Text("So close")
        return Seat(name, note, side, lit=side != table.player)
    if points := wording.scores(match):
        note = Text("{n} points", n=points[side])
    lit = match.outcome.winner == side if match.outcome else match.to_move == side
    return Seat(name, note, side, lit)


def _status(table: Table) -> Status:
    match = table.match
    if table.refusal:
        return Status(table.refusal, "accent")
    if table.phase is Phase.CHOOSING_SIDE:
        return Status(
            Text("Pick your side"), detail=Text("Study the numbers: who wins this board?")
        )
    if table.scenes:
        return Status(table.scenes[0].line, "accent", Text("Tap to skip"))
    if outcome := match.outcome:
        detail = wording.how_it_ended(match, outcome, table.names)
        if _is_rigged(table) and not detail and outcome.winner == 1 - table.player:
            detail = closing_line(table.tally["loss"])
        tones: dict[int | None, Tone] = {None: "ink", table.player: "player"}
        headline = wording.result(match, outcome, table.names, table.player)
        return Status(headline, tones.get(outcome.winner, "cpu"), detail)
    if table.phase is Phase.CPU:
        return Status(Text("Thinking…"), "dim")
    if table.two_people:
        return Status(Text("{name} to move", name=table.names[match.to_move]))
    return Status(Text("Your move"), detail=table.last_scene.line if table.last_scene else "")


def _badge(table: Table) -> str:
    if not _is_rigged(table):
        return ""
    unseen = bool(table.scenes and table.match.outcome)  # let the last trick land first
    return f"{table.tally['win']} – {max(table.tally['loss'] - unseen, 0)}"


def _is_rigged(table: Table) -> bool:
    name = table.setup.choice.opponent
    return name in table.catalog.strategies and table.catalog.strategy(name).cheats
