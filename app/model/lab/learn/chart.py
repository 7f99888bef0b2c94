"""Learning curves as strokes, dots and words, so that the screen and the SVG draw the same."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import fields
from typing import NamedTuple, TypeAlias

from marubatsu.analysis.learning_curve import Checkpoint
from marubatsu.app.model.display.wording import percent
from marubatsu.learner import Learner
from marubatsu.text import Plural, Text

Point: TypeAlias = tuple[float, float]  # y points down

_SEATS = (Text("Moving first"), Text("Moving second"))
TONES = ("cpu", "good")


class Curve(NamedTuple):
    """One learner's line."""

    title: str
    checkpoints: tuple[Checkpoint, ...]
    settings: str = ""  # those that differ from the defaults


class Stroke(NamedTuple):
    """A line through points."""

    points: list[Point]
    width: float
    tone: str


class Dot(NamedTuple):
    """A checkpoint. It is hollow where the figure is only a sample."""

    centre: Point
    radius: float
    tone: str
    is_hollow: bool


class Caption(NamedTuple):
    """One line of text, which is shrunk to fit its width."""

    text: str
    left: float
    middle: float
    width: float
    tone: str
    align: str = "left"
    bold: bool = False


def changed_settings(learner: Learner) -> str:
    """Such as "games: 300, against: weak"."""
    words = []
    for each in fields(learner):
        if (value := getattr(learner, each.name)) != each.default:
            shown = (
                getattr(value, "name", type(value).__name__) if each.name == "against" else value
            )
            words.append(f"{each.name}: {shown}")
    return ", ".join(words)


def heading(curves: Sequence[Curve]) -> str:
    """What the lines measure, and whether they are exact."""
    exact = {
        a.kind != "sampled" for curve in curves for each in curve.checkpoints for a in each.audits
    }
    if not exact:
        return Text("Chance of losing")
    if exact == {True}:
        return Text("Chance of losing to its best exploiter")
    if exact == {False}:
        return Text("Share of games lost in a sample, not exact")
    return Text("Chance of losing. A hollow dot is the share lost in a sample")


def shapes(
    curves: Sequence[Curve], games: int, width: float, height: float, size: float
) -> Iterator[Stroke | Dot | Caption]:
    """A plot for each seat, one above the other, from 0 to `games`. `size` is the text's."""
    left, right = 3.4 * size, width - min(7.5 * size, width * 0.3)
    band = (height - 2.4 * size) / 2
    ticks = {
        n: left + (right - left) * n / max(games, 1) for n in _ticks(games, (right - left) / size)
    }
    for seat, name in enumerate(_SEATS):
        top, bottom = seat * band + 1.9 * size, (seat + 1) * band - 0.5 * size
        yield Caption(name, left, top - 1.1 * size, right - left, "ink", bold=True)
        for share in (0, 0.5, 1) if bottom - top > 3 * size else (0, 1):
            y = bottom + (top - bottom) * share
            yield Stroke([(left, y), (right, y)], size / 12, "card")
            yield Caption(f"{share:.0%}", 0, y, left - size / 2, "dim", "right")
        for x in ticks.values():
            yield Stroke([(x, bottom), (x, bottom + size / 3)], size / 12, "dim")
        plot = _Plot(left, right, top, bottom, max(games, 1), size)
        yield from plot.lines(curves, seat, width)
    for count, x in ticks.items():
        yield Caption(f"{count:,}", x - 2 * size, height - 1.9 * size, 4 * size, "dim", "center")
    words = Plural("{n:,} game of training", "{n:,} games of training", n=games)
    yield Caption(words, left, height - 0.7 * size, right - left, "dim", "center")


def _ticks(games: int, room: float) -> range:
    """Round numbers of games, on an axis that is `room` times as long as the text is tall."""
    least = games / min(max(room // 4, 1), 6)
    steps = (n * 10**power for power in range(len(str(games)) + 1) for n in (1, 2, 5))
    return range(0, games + 1, next(step for step in steps if step >= least))


class _Plot(NamedTuple):
    left: float
    right: float
    top: float
    bottom: float
    games: int
    size: float

    def lines(
        self, curves: Sequence[Curve], seat: int, edge: float
    ) -> Iterator[Stroke | Dot | Caption]:
        """Each curve, with its name and latest figure level with its end."""
        size, ends = self.size, []
        for curve, tone in zip(curves, TONES, strict=False):
            points = [self._place(each, seat) for each in curve.checkpoints]
            yield Stroke(points, size / 5, tone)
            for point, each in zip(points, curve.checkpoints, strict=True):
                yield Dot(point, size / 4, tone, each.audits[seat].kind == "sampled")
            if points:
                ends.append((points[-1][1], tone, curve))
        # From the lowest up, each label is pushed above the one before, and all stay in the band.
        room, x = 2.3 * size, self.right + 0.8 * size
        lowest = self.bottom - 0.6 * size
        for number, (end_y, tone, curve) in enumerate(sorted(ends, reverse=True)):
            highest = self.top - 0.6 * size + room * (len(ends) - 1 - number)
            y = max(min(end_y, lowest), highest)
            lowest = y - room
            yield Caption(curve.title, x, y - 0.55 * size, edge - x, tone, bold=True)
            yield Caption(_figure(curve.checkpoints[-1], seat), x, y + 0.55 * size, edge - x, tone)

    def _place(self, checkpoint: Checkpoint, seat: int) -> Point:
        chance = float(checkpoint.audits[seat].worst_share or 0)
        x = self.left + (self.right - self.left) * checkpoint.games / self.games
        return x, self.bottom + (self.top - self.bottom) * chance


def _figure(checkpoint: Checkpoint, seat: int) -> str:
    found = checkpoint.audits[seat]
    if found.loss_chance is None:
        return "–" if found.sample_lost is None else f"≈{percent(found.sample_lost)}"
    return percent(found.loss_chance) if found.loss_chance else Text("Never loses")
