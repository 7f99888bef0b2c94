"""The controls for each kind of strategy. They change the draft's settings in place."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from kivy.clock import Clock

from marubatsu.app.model.lab.editor.draft import CELLS, DEEPEST, LARGEST_FACTOR, flat, painted
from marubatsu.app.model.lab.editor.editor import Editor
from marubatsu.app.model.play.setup import Option
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.screens.common.picker import pick_one
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import TARGET, Component, Label
from marubatsu.app.ui.widgets.controls import Button, IconButton, Row, Slider
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.app.ui.widgets.tabs import Tabs
from marubatsu.config.voices import words_of
from marubatsu.text import Text

_OWN_STEPS = (
    Option("cells", Text("Cells of your choice"), Text("Any of them that is free")),
    Option("weights", Text("A weight for each cell"), Text("The heaviest that is free")),
    Option("ask", Text("Another strategy"), Text("It decides all the rest")),
)
_TERMS = {
    "centre": Text("Marks near the centre"),
    "open_lines": Text("Open lines"),
    "fuller_lines": Text("Fuller lines"),
    "points": Text("The game's points"),
}


def _always_decides(step: str | dict[str, Any]) -> bool:
    """A step beneath such a one would never be reached."""
    return step in ("any", "highest") if isinstance(step, str) else "cells" not in step


class Forms:
    """`redraw` is called after each change, and asks for `rows` again."""

    def __init__(self, shell: Shell, editor: Editor, redraw: Callable[[], None]) -> None:
        self._shell, self._editor, self._redraw = shell, editor, redraw
        self._brush, self._moved_at = 3, -math.inf

    @property
    def _theme(self) -> Theme:
        return self._shell.theme

    def rows(self) -> list[Component]:
        draft = self._editor.draft
        form = {"rules": self._rules, "alphabeta": self._search, "cheater": self._cheater}
        return form[draft.kind](draft.settings)

    def _rules(self, settings: dict[str, Any]) -> list[Component]:
        theme, steps = self._theme, settings["rules"]
        rows = [self._note(Text("The first step that names a move decides."))]
        for at, step in enumerate(steps):
            raised = [*steps[: at - 1], step, steps[at - 1], *steps[at + 1 :]] if at else steps
            buttons = [
                IconButton(theme, icon, partial(self._reorder, settings, after))
                for icon, after in (("up", raised), ("remove", steps[:at] + steps[at + 1 :]))
            ]
            for button in buttons:  # a double tap must not go on to the step that has moved here
                button.replaced_at = self._moved_at
            rows.append(
                _Line(
                    theme,
                    Text("{n}. {item}", n=at + 1, item=self._name(step)),
                    buttons if at else buttons[1:],
                )
            )
            if isinstance(step, dict) and "cells" in step:
                rows.append(self._cell_chooser(step))
            elif isinstance(step, dict) and "weights" in step:
                rows.append(self._painter(step, "weights"))
        return [*rows, Button(theme, Text("Add a step"), partial(self._add_step, settings))]

    def _search(self, settings: dict[str, Any]) -> list[Component]:
        terms, evaluations = settings["evaluate"], self._shell.catalog.reader.evaluations
        return [
            self._stepper(Text("Moves ahead"), settings, "depth", 1, DEEPEST),
            *self._chance(Text("Chance of a random slip"), settings, "slip"),
            self._note(
                Text("There it stops and adds these up. With none, the game itself guesses.")
            ),
            *(
                self._stepper(_TERMS.get(name, name), terms, name, -LARGEST_FACTOR, LARGEST_FACTOR)
                for name in dict.fromkeys([*evaluations, "points"])
            ),
            self._note(Text("A weight for each cell")),
            self._painter(terms, "cells"),
        ]

    def _cheater(self, settings: dict[str, Any]) -> list[Component]:
        pinch, honest = settings["pinch"], self._title(settings["honest"])
        choose = partial(self._pick_helper, partial(self._set, settings, "honest"))
        others = {
            name: sum(pinch.values()) - pinch.get(name, 0)
            for name in self._shell.catalog.reader.disasters
        }
        return [
            Button(self._theme, Text("Plays like {name}", name=honest), choose),
            self._note(Text("When that is not enough, these happen, so often each:")),
            *(
                self._stepper(
                    words_of(name).title or name, pinch, name, int(not rest), LARGEST_FACTOR
                )
                for name, rest in others.items()
            ),
            *self._chance(Text("Chance of three moves at once"), settings, "triple_speed"),
        ]

    def _set(self, settings: dict[str, Any], key: str, value: object) -> None:
        settings[key] = value
        self._editor.edited()
        self._redraw()

    def _reorder(self, settings: dict[str, Any], steps: list[Any]) -> None:
        self._moved_at = Clock.time()
        self._set(settings, "rules", steps)

    def _name(self, step: str | dict[str, Any]) -> str:
        if isinstance(step, str):
            return rule.reason if (rule := self._shell.catalog.reader.rules.get(step)) else step
        if "ask" in step:
            return Text("Asks {name}", name=self._title(step["ask"]))
        return next(each.title for each in _OWN_STEPS if each.name in step)

    def _title(self, name: str) -> str:
        return entry.title if (entry := self._shell.catalog.strategies.get(name)) else name

    def _add_step(self, settings: dict[str, Any]) -> None:
        def add(step: object) -> None:
            steps = settings["rules"]
            at = next((at for at, each in enumerate(steps) if _always_decides(each)), len(steps))
            self._set(settings, "rules", [*steps[:at], step, *steps[at:]])

        def choose(name: str) -> None:
            if name == "ask":
                self._pick_helper(lambda helper: add({"ask": helper}))
            else:
                blank = {"cells": {"cells": []}, "weights": {"weights": painted(None, "a1", 0)}}
                add(blank.get(name, name))

        rules = self._shell.catalog.reader.rules.items()
        unused = [Option(n, rule.reason, "") for n, rule in rules if n not in settings["rules"]]
        pick_one(self._shell, Text("Add a step"), [*_OWN_STEPS, *unused], choose)

    def _pick_helper(self, choose: Callable[[str], None]) -> None:
        pick_one(self._shell, Text("Strategies"), self._editor.helpers(), choose)

    def _note(self, words: str) -> Component:
        return Label(self._theme, words, 13, "dim")

    def _chance(self, title: str, settings: dict[str, Any], key: str) -> list[Component]:
        slider = Slider(self._theme, title, settings[key], partial(self._set, settings, key))
        return [self._note(title), slider]

    def _stepper(
        self, title: str, settings: dict[str, Any], key: str, low: int, high: int
    ) -> Component:
        now, buttons = settings.get(key, 0), []
        for sign, value in (("−", now - 1), ("+", now + 1)):
            act = partial(self._set, settings, key, value)
            buttons.append(Button(self._theme, sign, act, enabled=low <= value <= high))
            buttons[-1].name = f"{key} {sign}"
        return _Line(self._theme, Text("{name}: {move}", name=title, move=f"{now:g}"), buttons)

    def _cell_chooser(self, step: dict[str, Any]) -> Component:
        chosen = set(step["cells"])
        toggles = (partial(self._set, step, "cells", sorted(chosen ^ {cell})) for cell in CELLS)
        return self._grid(
            [
                Button(self._theme, c, act, main=c in chosen)
                for c, act in zip(CELLS, toggles, strict=True)
            ]
        )

    def _painter(self, settings: dict[str, Any], key: str) -> Component:
        """Pick a weight, and tap the cells that are to have it."""

        def dab(cell: str) -> None:
            self._set(settings, key, painted(settings.get(key), cell, self._brush))

        theme, weights = self._theme, flat(settings.get(key) or [0] * len(CELLS))
        brushes = Tabs(
            theme, {n: str(n) for n in range(5)}, self._brush, partial(setattr, self, "_brush")
        )
        cells = [
            Button(
                theme, f"{weight:g}", partial(dab, cell), lit=weight == max(weights) > min(weights)
            )
            for cell, weight in zip(CELLS, weights, strict=True)
        ]
        hint = self._note(Text("Pick a weight, and tap the cells that are to have it."))
        return Column(theme, [hint, brushes, self._grid(cells)], 6)

    def _grid(self, buttons: list[Button]) -> Component:
        for cell, button in zip(CELLS, buttons, strict=True):
            button.name = cell
        return _Grid(
            self._theme, [Row(self._theme, buttons[at : at + 3], 4) for at in (0, 3, 6)], 4
        )


class _Grid(Column):
    def lay_out(self, box: Box) -> None:
        super().lay_out(box.at_most(self.theme.dp(190)))


class _Line(Component):
    """Words on a panel, with small buttons at its right."""

    def __init__(self, theme: Theme, words: str, buttons: list[Any]) -> None:
        super().__init__(theme)
        self._words, self._buttons = self.add(Label(theme, words, 15)), list(map(self.add, buttons))

    def height_for(self, width: float) -> float:
        return self.theme.dp(TARGET + 4)

    def lay_out(self, box: Box) -> None:
        dp, rest = self.theme.dp, box.inset(self.theme.dp(2))
        for button in reversed(self._buttons):
            square, rest = rest.cut_right(dp(TARGET), dp(4))
            button.place(square)
        self._words.place(rest.cut_left(dp(10))[1])

    def draw(self) -> None:
        paint.fill(self.box, self.theme["panel"], self.theme.dp(14))
