"""What the lab's screens share."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.lab.context import Controller
from marubatsu.app.model.play.setup import option
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.screens.common.base import Screen
from marubatsu.app.ui.screens.common.picker import PickerScreen
from marubatsu.app.ui.screens.common.share import ShareScreen
from marubatsu.app.ui.screens.lab.position import PositionScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.config.lab_views import VIEWS
from marubatsu.text import Text

V = TypeVar("V", bound=Controller)


class LabScreen(Screen, Generic[V]):
    """Draws one view, which works only while it is on show."""

    def __init__(self, shell: Shell, controller: V, title: str) -> None:
        super().__init__(shell)
        self.controller, self.title = controller, title
        controller.changed = self.refresh

    def rebuild(self, theme: Theme) -> None:
        self.controller.drop_outdated()  # another screen may have changed the choices
        super().rebuild(theme)

    def refresh(self) -> None:
        """Show the view as it is now."""

    def enter(self) -> None:
        self.controller.activate()

    def leave(self) -> None:
        self.controller.deactivate()

    def corner(self) -> tuple[str, Callable[[], object]]:
        """The view and its position as a link, for a class to follow."""
        return "copy", self._share

    def _share(self) -> None:
        link = self.controller.context.link(self.controller.name, self.controller.settings())
        about = ""
        if own := link.options["without"]:
            about = Text("The link cannot carry {names}, which only you have", names=own)
        self.shell.open(ShareScreen(self.shell, self.title, link, about))

    def strategies_action(self) -> Action:
        """The button that chooses the view's strategies."""
        return Action(Text("Strategies"), self._pick)

    def position_action(self) -> Action:
        """The button that sets up the position."""
        return Action(
            Text("Position"),
            lambda: self.shell.open(PositionScreen(self.shell, self.controller.context)),
        )

    def _pick(self) -> None:
        controller, shell = self.controller, self.shell
        options = [
            option(shell.catalog, name)
            for name in controller.context.candidates_for(controller.name)
        ]

        def choose(names: list[str]) -> None:
            controller.context.choose(controller.name, names)
            shell.back()

        shell.open(
            PickerScreen(
                shell,
                Text("Strategies"),
                options,
                controller.names,
                VIEWS[controller.name][:2],
                choose,
            )
        )


def playback_buttons(
    back: Callable[[], None],
    toggle: Callable[[], None],
    step: Callable[[], None],
    *,
    is_playing: bool,
    goes_back: bool,
    goes_on: bool,
) -> list[Action]:
    """Previous, Play or Pause, and Step."""
    return [
        Action(Text("Previous"), back, enabled=goes_back),
        Action(
            Text("Pause") if is_playing else Text("Play on"), toggle, main=True, enabled=goes_on
        ),
        Action(Text("Step"), step, enabled=goes_on),
    ]
