"""Picks one or several from a list."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.input.selection import Selection
from marubatsu.app.model.play.setup import Option
from marubatsu.app.ui.screens.common.base import ListScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.controls import ButtonBar, Card
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.config.entries import Mode
from marubatsu.text import Text


class PickerScreen(ListScreen):
    """A list of cards to pick from. Where only one can be picked, a tap ends it."""

    def __init__(
        self,
        shell: Shell,
        title: str,
        options: Sequence[Option],
        picked: Sequence[str],
        limits: tuple[int, int],
        done: Callable[[list[str]], object],
    ) -> None:
        super().__init__(shell)
        self._title, self._options, self._done = title, options, done
        self._selection = Selection(list(picked), *limits)

    def build(self) -> None:
        theme = self.theme
        self._cards = {
            each.name: Card(theme, each.title, each.description, partial(self._tap, each.name))
            for each in self._options
        }
        self._buttons = ButtonBar(theme) if self._selection.most > 1 else None
        self.add_page(
            self._title, Column(theme, list(self._cards.values()), 8, narrowest=290), self._buttons
        )
        self._refresh()

    def _tap(self, name: str) -> None:
        if self._selection.most == 1:
            self._done([name])
            return
        self._refresh(is_full=not self._selection.toggle(name))

    def _refresh(self, *, is_full: bool = False) -> None:
        for name, card in self._cards.items():
            card.chosen = name in self._selection.picked
            card.redraw()
        if self._buttons:
            self._header.set_badge(f"{len(self._selection.picked)} / {self._selection.most}")
            done = Action(
                Text("Done"),
                lambda: self._done(self._selection.picked),
                main=True,
                enabled=self._selection.is_enough,
            )
            full = Action(Text("Full: untick one first"), self._refresh, lit=True)
            self._buttons.offer([full, done] if is_full else [done])


def pick_one(
    shell: Shell,
    title: str,
    options: Sequence[Option],
    choose: Callable[[str], object],
    now: Sequence[str] = (),
) -> None:
    """The picker has closed again by the time that the player sees the answer."""

    def done(names: list[str]) -> None:
        shell.close_and(partial(choose, names[0]))

    shell.open(PickerScreen(shell, title, options, now, (1, 1), done))


def pick_mode(
    shell: Shell, modes: Iterable[Mode], choose: Callable[[Mode], object], now: Mode | None = None
) -> None:
    """Ask which game."""
    by_name = {mode.name: mode for mode in modes}
    options = [Option(name, mode.title, mode.description) for name, mode in by_name.items()]
    pick_one(shell, Text("Game"), options, lambda n: choose(by_name[n]), [now.name] if now else [])


def pick_act(shell: Shell, title: str, acts: Mapping[Option, Callable[[], object]]) -> None:
    """Do whichever is picked."""
    by_name = {option.name: act for option, act in acts.items()}
    pick_one(shell, title, list(acts), lambda name: by_name[name]())
