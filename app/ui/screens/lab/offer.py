"""Someone else's strategy, shown before it is kept."""

from __future__ import annotations

from marubatsu.app.model.display.status import Action
from marubatsu.app.ui.screens.common.base import ListScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Label
from marubatsu.app.ui.widgets.controls import ButtonBar, Card
from marubatsu.app.ui.widgets.face import FaceView
from marubatsu.app.ui.widgets.lists import Column, PanelColumn
from marubatsu.config.pasted_yaml import Offer, keep_pasted
from marubatsu.text import Text


class OfferScreen(ListScreen):
    """Its face, its YAML, and a yes or a no."""

    def __init__(self, shell: Shell, offer: Offer) -> None:
        super().__init__(shell)
        self._offer = offer

    def build(self) -> None:
        theme, shell, entry = self.theme, self.shell, self._offer.entry
        parts = [
            Card(
                theme,
                entry.title,
                entry.description,
                lambda: None,
                picture=FaceView(theme, entry.character.face),
            ),
            Label(
                theme,
                Text("It holds only settings, runs no code, and replaces nothing of yours."),
                14,
                "dim",
            ),
            PanelColumn(
                theme, [Label(theme, line, 13) for line in self._offer.text.splitlines()[:60]], 2
            ),
        ]
        parts[0].enabled = False
        buttons = ButtonBar(theme)
        buttons.offer(
            [Action(Text("No thanks"), shell.back), Action(Text("Add it"), self._keep, main=True)]
        )
        self.add_page(Text("A new opponent"), Column(theme, parts), buttons)

    def _keep(self) -> None:
        shell, offer = self.shell, self._offer

        def keep() -> list[str]:
            keep_pasted(offer.text, shell.services.sources())
            return [Text("{name} is now among your opponents.", name=offer.entry.title)]

        shell.back()
        shell.reload(keep)
