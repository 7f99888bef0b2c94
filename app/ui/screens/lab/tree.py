"""A search as a tree of small boards."""

from __future__ import annotations

from marubatsu.app.model.lab.tree import Tree
from marubatsu.app.ui.controls import Action, ButtonBar
from marubatsu.app.ui.paint import Box
from marubatsu.app.ui.screens.base import Header
from marubatsu.app.ui.screens.lab.base import LabScreen, transport
from marubatsu.app.ui.screens.lab.canopy import Canopy
from marubatsu.app.ui.screens.panels import StatusPanel
from marubatsu.text import Text


class TreeScreen(LabScreen[Tree]):
    def build(self) -> None:
        look = self.look
        self._header = self.add(Header(self, self.title))
        self.canopy = self.add(Canopy(look, self.view))
        self._status = self.add(StatusPanel(look, size=17))
        self._bars = [self.add(ButtonBar(look)), self.add(ButtonBar(look))]
        self.refresh()

    def arrange(self, box: Box) -> None:
        self.around_board(box, self._header, self.canopy, [], self._status, self._bars, fills=True)

    def refresh(self) -> None:
        view = self.view
        self.canopy.update()
        self._status.show(view.status())
        goes_on = view.cursor < view.last
        end = Action(Text("To the end"), lambda: view.go(view.last), enabled=goes_on)
        start = Action(Text("To the start"), lambda: view.go(0), enabled=view.cursor > 0)
        self._bars[0].offer(
            [self.position_action(), self.strategies_action(), end if goes_on else start]
        )
        self._bars[1].offer(
            transport(
                lambda: view.go(view.cursor - 1),
                view.toggle,
                lambda: view.go(view.cursor + 1),
                is_playing=view.is_playing,
                goes_back=view.cursor > 0,
                goes_on=goes_on,
            )
        )
