"""The tricks as they are seen. Each is a pure function of time, so rotating mid-trick is harmless.

`time` runs from 0 to 1. An effect draws the marks that its trick removes, places or gives; the
board draws the rest. Nothing here flashes more than three times a second.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module

from marubatsu.app.model.display.picture import TrickAnimation
from marubatsu.app.ui.board import shapes
from marubatsu.app.ui.board.emblems import Emblem, draw_emblem
from marubatsu.app.ui.board.look import Look
from marubatsu.app.ui.board.shapes import Pose, pulse, sparkle
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, ease, ramp
from marubatsu.strategies.tricks import TRICKS


def _still(animation: TrickAnimation, time: float) -> Pose:
    return Pose()


@dataclass(frozen=True)
class Effect:
    """What to draw, and how the whole board moves meanwhile.

    A plug-in may give any trick a known name, so `suits` says what the effect is able to show.
    """

    draw: Callable[[Look, TrickAnimation, float], None]
    emblem: Emblem
    suits: Callable[[TrickAnimation], bool] = lambda animation: True
    pose: Callable[[TrickAnimation, float], Pose] = _still


def only_removes(animation: TrickAnimation) -> bool:
    """Whether no mark appears."""
    return not animation.arrivals


def only_places(animation: TrickAnimation) -> bool:
    """Whether marks of the cheater's appear, and nothing else changes."""
    return not (animation.removed or animation.given)


def effect_of(trick: str) -> Effect:
    """A shipped trick's own, from its file in `tricks/`. A plug-in's gets the stock one."""
    if trick not in TRICKS:
        return _STOCK
    effect: Effect = import_module(f"marubatsu.app.ui.board.tricks.{trick}").EFFECT
    return effect


def effect_for(animation: TrickAnimation, *, animated: bool) -> Effect:
    """The trick's own effect, or a stand-in. With reduced motion, things only fade."""
    own = effect_of(animation.foiled or animation.name)
    if animation.foiled:
        return Effect(_bounce_off if animated else _cross_out, own.emblem)
    if not animated:
        return Effect(_fade, own.emblem)
    return own if own.suits(animation) else _STOCK


def _anything(look: Look, animation: TrickAnimation, time: float) -> None:
    """For a trick with no effect of its own: marks go and come in a puff."""
    for cell, side in animation.removed.items():
        gone = ease(ramp(time, 0.2, 0.5))
        look.mark(cell, side, scale=1 - gone, degrees=180 * gone)
        sparkle(look, cell, ramp(time, 0.4, 0.7))
    for cell, side in animation.arrivals.items():
        look.mark(cell, side, scale=ease(ramp(time, 0.5, 0.8)))
        sparkle(look, cell, ramp(time, 0.6, 0.9))


def _fade(look: Look, animation: TrickAnimation, time: float) -> None:
    """Marks only fade out and in, and so does the trick's emblem."""
    for cell, side in animation.removed.items():
        look.mark(cell, side, opacity=1 - ramp(time, 0.25, 0.6))
    for cell, side in animation.arrivals.items():
        look.mark(cell, side, opacity=ramp(time, 0.45, 0.8))
    if shown := ramp(time, 0, 0.15) - ramp(time, 0.85, 1):
        emblem = effect_of(animation.name).emblem
        draw_emblem(look.theme, emblem, emblem_box(look), opacity=shown)


def _bounce_off(look: Look, animation: TrickAnimation, time: float) -> None:
    """The trick runs at the board twice, is crossed out, and drops away."""
    box, board = emblem_box(look), shapes.board_box(look)
    box = box.inset(-box.width * 0.4)
    run = pulse(time, 0.02, 0.26) * 0.7 + ease(ramp(time, 0.3, 0.48)) ** 3
    fall = ramp(time, 0.76, 1)
    x, y = paint.between((board.x - box.width * 0.2, board.y + board.height), board.centre, run)
    degrees = 14 * math.sin(70 * time) * pulse(time, 0.48, 0.66) + 200 * fall**2
    with paint.moved((x, y - board.height * 0.7 * fall**2), degrees):
        draw_emblem(
            look.theme,
            effect_of(animation.foiled).emblem,
            Box(-box.width / 2, -box.height / 2, *box[2:]),
            opacity=ramp(time, 0, 0.08) - ramp(fall, 0.5, 1),
            struck=ramp(time, 0.48, 0.54),
        )


def _cross_out(look: Look, animation: TrickAnimation, time: float) -> None:
    emblem, shown = effect_of(animation.foiled).emblem, ramp(time, 0, 0.15) - ramp(time, 0.85, 1)
    draw_emblem(look.theme, emblem, emblem_box(look), opacity=shown, struck=time > 0.5)


def draw_badges(look: Look) -> None:
    """The tricks that are stopped, crossed out, in a row above the board."""
    if tricks := look.picture.badges:
        strip = look.above()
        size = min(strip.height, strip.width / len(tricks))
        row = strip.at_most(size * len(tricks)).columns(len(tricks), 0)
        for trick, box in zip(tricks, row, strict=True):
            draw_emblem(look.theme, effect_of(trick).emblem, box.inset(size * 0.1), struck=1)


def emblem_box(look: Look) -> Box:
    """Near the middle, where four cells meet, so that it hides little of any mark."""
    (x, y), size = shapes.board_box(look).centre, shapes.prop_size(look) * 0.64
    x += look.picture.width % 2 * look.pitch / 2
    y += look.picture.height % 2 * look.pitch / 2
    return Box(x - size / 2, y - size / 2, size, size)


_STOCK = Effect(_anything, Emblem("grey", [[(0, 0.8), (0, -0.2)]], [(0, -0.72, 0.15)]))
