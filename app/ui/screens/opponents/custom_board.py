"""Sets up a board of the player's own."""

from __future__ import annotations

from functools import partial

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.opponents.custom_board import CustomBoard
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.screens.common.base import Header, Screen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Label
from marubatsu.app.ui.widgets.controls import Button, ButtonBar, Row
from marubatsu.text import Text


class CustomBoardScreen(Screen):
    """Buttons for a board's size and rule, with a preview."""

    def __init__(self, shell: Shell, custom: CustomBoard) -> None:
        super().__init__(shell)
        self.custom = custom

    def build(self) -> None:
        theme = self.theme
        self._header = self.add(Header(self, self.custom.mode.title))
        self._board = self.add(BoardView(theme, self.custom.picture()))
        self._warning = self.add(Label(theme, "", 14, "accent", bold=True, align="center"))
        self._figures = {
            key: Label(theme, "", 16, bold=True, align="center") for key in self.custom.sizes()
        }
        self._rows = [
            self.add(Row(theme, [self._stepper(key, -1), figure, self._stepper(key, 1)]))
            for key, figure in self._figures.items()
        ]
        self._buttons = self.add(ButtonBar(theme))
        self._refresh()

    def lay_out(self, box: Box) -> None:
        self.around_board(
            box,
            self._header,
            self._board,
            [],
            self._warning,
            [*self._rows, self._buttons],
            fills=True,
        )

    def _stepper(self, key: str, step: int) -> Button:
        button = Button(self.theme, "+" if step > 0 else "−", partial(self._step, key, step))
        button.name = f"{key} {step:+}"
        return button

    def _step(self, key: str, step: int) -> None:
        if not self.custom.resize(key, step):
            self.shell.sounds.play("refused")
            self._board.shake()
        self._refresh()

    def _toggle_misere(self) -> None:
        self.custom.toggle_misere()
        self._refresh()

    def _refresh(self) -> None:
        for key, figure in self._figures.items():
            figure.say(self.custom.sizes()[key])
        self._board.show(self.custom.picture())
        rule = Text("A line loses") if self.custom.game.misere else Text("A line wins")
        misere = Action(rule, self._toggle_misere, lit=self.custom.game.misere)
        stake = self.custom.stake
        self._warning.say(stake.warning)
        start = Text("Give up and start") if stake.warning else Text("Start")
        actions = [Action(start, self._start, main=bool(stake.warning or not stake.session))]
        if stake.session:
            resume = partial(self.shell.play, stake.session.setup, replacing=1)
            actions.insert(0, Action(Text("Continue"), resume, main=not stake.warning))
        self._buttons.offer(actions if stake.warning else [misere, *actions])

    def _start(self) -> None:
        if setup := self.custom.confirm():
            self.shell.play(setup, replacing=1)
        else:
            self._refresh()
            self.lay_out(self.box)
