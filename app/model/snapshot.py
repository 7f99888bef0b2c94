"""Everything that the game screen shows, derived from a table."""

from __future__ import annotations

from dataclasses import dataclass, replace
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
        if table.hint and table.hint.move is not None:
            picture = picture.pointing_at(table.match.game, table.match.state, [table.hint.move])
            picture = picture.with_names()
        see_through = table.services.preferences.current.see_through or table.setup.practice
        picture = replace(picture.holding(table.grip), see_through=see_through)
        seats = (_seat(table, table.player), _seat(table, 1 - table.player))
        return cls(table.phase, picture, seats, _status(table), _badge(table))


def _seat(table: Table, side: int) -> Seat:
    match, phase, name = table.match, table.phase, table.names[side]
    if side != table.player and (level := table.dealer.level):
        name = Text("Level {n} of {top}", n=level[0], top=level[1])
    if phase is Phase.CHOOSING_SIDE:
        return Seat(name, "", None, lit=False)
    note = "" if table.dealer.two_people else wording.SIDE_NAMES[side]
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
    if table.remark:
        return Status(table.remark, "accent")
    if table.phase is Phase.CHOOSING_SIDE:
        return Status(
            Text("Pick your side"), detail=Text("Study the numbers: who wins this board?")
        )
    if table.scenes:
        scene, skip = table.scenes[0], Text("Tap to skip")
        return (
            Status(scene.line, "accent", skip)
            if table.line_is_due
            else Status(scene.event, "dim", skip)
        )
    if outcome := match.outcome:
        detail = wording.how_it_ended(match, outcome, table.names)
        if (
            _is_rigged(table)
            and not detail
            and outcome.winner == 1 - table.player
            and not table.setup.practice
        ):
            detail = closing_line(table.dealer.standing.losses)
        detail = _change_of_level(table) or detail
        tones: dict[int | None, Tone] = {None: "ink", table.player: "player"}
        if not table.dealer.two_people:
            tones[table.player] = "good"
        headline = wording.result(match, outcome, table.names, table.player)
        return Status(headline, tones.get(outcome.winner, "cpu"), detail)
    if hint := table.hint:
        if hint.move is None:
            return Status(hint.why, "dim")
        return Status(Text("Try {move}", move=match.game.format_move(hint.move)), "good", hint.why)
    if table.phase is Phase.CPU:
        return Status(Text("Thinking…"), "dim")
    if table.dealer.two_people:
        return Status(Text("{name} to move", name=table.names[match.to_move]))
    return Status(Text("Your move"), detail=_aside(table))


def _aside(table: Table) -> str:
    """About the CPU's last turn: its excuse, or that it could only estimate."""
    if table.last_scene:
        return table.last_scene.line
    decision = table.match.history[-1].decision if table.match.history else None
    score = decision.scores.get(decision.move) if decision else None
    return (
        decision.reason
        if decision and score and score.kind == "estimate" and not score.is_share
        else ""
    )


def _change_of_level(table: Table) -> str:
    if not (level := table.dealer.level):
        return ""
    after = min(table.dealer.standing.rung + 1, level[1])
    if after > level[0]:
        return Text("Up to level {n}", n=after)
    return Text("Down to level {n}", n=after) if after < level[0] else ""


def _badge(table: Table) -> str:
    dealer, standing = table.dealer, table.dealer.standing
    if table.setup.practice or dealer.two_people:
        return ""
    if _is_rigged(table):
        unseen = bool(table.scenes and table.match.outcome)  # let the last trick land first
        return f"{standing.wins} – {max(standing.losses - unseen, 0)}"
    if dealer.record.assisted:
        return Text("Assisted")
    return Text("Streak {n}", n=standing.streak) if standing.streak else ""


def _is_rigged(table: Table) -> bool:
    return any(seat and seat.cheats for seat in table.match.seats)
