"""The prank: its game, and the owning up."""

from __future__ import annotations

from functools import partial

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.play.buttons import Ways
from marubatsu.app.model.play.kinds.prank import Prank, prank_mode, prank_setup
from marubatsu.app.ui.screens.cheater.quote import Quote
from marubatsu.app.ui.screens.common.base import ListScreen
from marubatsu.app.ui.screens.common.share import ShareScreen
from marubatsu.app.ui.screens.play.game import GameScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Label
from marubatsu.app.ui.widgets.controls import ButtonBar
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.config.character import Face
from marubatsu.formats.link import Link
from marubatsu.text import Text

CHALLENGE = Link("challenge")


def offer_prank(shell: Shell) -> None:
    """Its link, and a button to start it on this device."""
    here = Action(
        Text("Hand this phone over"),
        lambda: shell.open(PrankScreen(shell), replacing=len(shell.stack) - 1),
    )
    about = Text("It opens what looks like an easy game. It is not.")
    shell.open(
        ShareScreen(
            shell, Text("Play a prank"), CHALLENGE, about, Text("Can you beat this?"), [here]
        )
    )


class PrankScreen(GameScreen):
    """It looks like any game, but offers no way to see who is playing."""

    def __init__(self, shell: Shell, losses: int = 0) -> None:
        super().__init__(shell, prank_setup(shell.catalog))
        if losses and isinstance(prank := self.session.kind, Prank):
            prank.go_on_after(losses)

    def address(self) -> Link:
        return Link("challenge", options={"round": str(self.session.kind.score.losses or "")})

    def ways(self) -> Ways:
        own_up = partial(self.shell.open, ConfessionScreen(self.shell), replacing=1)
        return {**super().ways(), "own up": own_up}


class ConfessionScreen(ListScreen):
    def build(self) -> None:
        theme, shell, mode = self.theme, self.shell, prank_mode(self.shell.catalog)
        face = (
            shell.catalog.strategies[mode.prank[0]].character.face if mode else Face.from_name("")
        )
        truth = Text(
            "That was the cheater in disguise. Nobody has ever beaten it, and nobody can. "
            "None of those games count. Classic, on the home screen, is fair."
        )
        parts = [
            Label(theme, Text("You have been pranked"), 28, "accent", bold=True, align="center"),
            Quote(theme, face, Text("I admit nothing.")),
            Label(theme, truth, 17, align="center"),
        ]
        buttons = ButtonBar(theme)
        buttons.offer(
            [
                Action(Text("Play a fair game"), partial(shell.show_tab, "play")),
                Action(Text("Pass it on"), partial(offer_prank, shell), main=True),
            ]
        )
        self.add_page(Text("Marubatsu"), Column(theme, parts, 24), buttons)
