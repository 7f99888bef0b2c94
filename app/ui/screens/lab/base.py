"""What the lab's screens share."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, TypeVar

from marubatsu.app.model.lab.bench import View
from marubatsu.app.model.setup import option
from marubatsu.app.ui.controls import Action
from marubatsu.app.ui.screens.base import Screen
from marubatsu.app.ui.screens.lab.position import PositionScreen
from marubatsu.app.ui.screens.picker import PickerScreen
from marubatsu.config.entries import VIEWS
from marubatsu.text import Text

if TYPE_CHECKING:
    from marubatsu.app.ui.shell import Shell

V = TypeVar("V", bound=View)


class LabScreen(Screen, Generic[V]):
    """Draws one view, which works only while it is on show."""

    def __init__(self, shell: Shell, view: V, title: str) -> None:
        super().__init__(shell)
        self.view, self.title = view, title
        view.changed = self.refresh

    def refresh(self) -> None:
        """Show the view as it is now."""

    def enter(self) -> None:
        self.view.wake()

    def leave(self) -> None:
        self.view.sleep()

    def strategies_action(self) -> Action:
        """The button that chooses who is in view."""
        return Action(Text("Strategies"), self._pick)

    def position_action(self) -> Action:
        """The button that sets up the position."""
        return Action(
            Text("Position"), lambda: self.shell.open(PositionScreen(self.shell, self.view.bench))
        )

    def _pick(self) -> None:
        view, shell = self.view, self.shell
        options = [option(shell.catalog, name) for name in view.bench.candidates]

        def choose(names: list[str]) -> None:
            view.bench.choose(view.name, names)
            shell.back()

        shell.open(
            PickerScreen(shell, Text("Strategies"), options, view.names, VIEWS[view.name], choose)
        )


def transport(
    back: Callable[[], None],
    toggle: Callable[[], None],
    step: Callable[[], None],
    *,
    is_playing: bool,
    goes_back: bool,
    goes_on: bool,
) -> list[Action]:
    """The buttons of a view that plays like a film."""
    return [
        Action(Text("Previous"), back, enabled=goes_back),
        Action(Text("Pause") if is_playing else Text("Play"), toggle, main=True, enabled=goes_on),
        Action(Text("Step"), step, enabled=goes_on),
    ]
