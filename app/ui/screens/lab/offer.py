"""YAML from elsewhere, and the questions before it is kept."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.status import Action
from marubatsu.app.model.play.opening import opening
from marubatsu.app.model.services import in_words
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.screens.common.base import ListScreen
from marubatsu.app.ui.screens.common.notice import NoticeScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Label
from marubatsu.app.ui.widgets.controls import ButtonBar, Card
from marubatsu.app.ui.widgets.face import FaceView
from marubatsu.app.ui.widgets.lists import Column, PanelColumn
from marubatsu.config.entries import Mode, Opponent
from marubatsu.config.own.pasted import Offer, Pasted
from marubatsu.errors import ConfigError
from marubatsu.storage.topics.results import RESULTS
from marubatsu.text import Text


class OfferScreen(ListScreen):
    """Its face, its YAML, and a yes or a no."""

    def __init__(self, shell: Shell, offer: Offer) -> None:
        super().__init__(shell)
        self._offer = offer

    def build(self) -> None:
        theme, shell, entry = self.theme, self.shell, self._offer.entry
        assert isinstance(entry, Opponent)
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
        _keep(
            self.shell,
            self._offer,
            Text("{name} is now among your opponents.", name=self._offer.entry.title),
        )


class GameOfferScreen(ListScreen):
    """A game's picture and rules. It can be played without being kept."""

    def __init__(self, shell: Shell, offer: Offer, mode: Mode) -> None:
        super().__init__(shell)
        self._offer, self._mode = offer, mode

    def build(self) -> None:
        theme, shell, mode = self.theme, self.shell, self._mode
        game = mode.game.dealt(0)
        lessons = game.lessons()
        board = BoardView(theme, Picture.of(game, lessons[min(1, len(lessons) - 1)][1]))
        rules = Column(theme, [Label(theme, sentence, 15) for sentence, _ in lessons], 6)
        news = Text("{name} is now on your home screen.", name=mode.title)
        buttons = ButtonBar(theme)
        buttons.offer(
            [
                Action(Text("Keep it"), partial(_keep, shell, self._offer, news)),
                Action(Text("Play"), self._play, main=True),
            ]
        )
        self.add_page(mode.title, Column(theme, [rules, board], 12, narrowest=260), buttons)

    def _play(self) -> None:
        catalog = self._offer.catalog
        setup = opening(replace(self.shell.services, catalog=catalog), self._mode)
        self.shell.play(setup, catalog=catalog)


def offer_screen(shell: Shell, offer: Offer) -> ListScreen:
    if isinstance(offer.entry, Mode):
        return GameOfferScreen(shell, offer, offer.entry)
    return OfferScreen(shell, offer)


def _keep(shell: Shell, offer: Offer, news: str) -> None:
    def keep() -> list[str]:
        if not offer.is_known:
            Pasted(offer.text, shell.services.sources()).save()
        return [news]

    shell.back()
    shell.reload(keep)


def import_yaml(shell: Shell, text: str) -> None:
    """Keep pasted YAML. Where it has the name of something that is here, ask first."""
    played = {name for key in shell.services.archive.progress.all(RESULTS) for name in key}
    try:
        pasted = Pasted(text, shell.services.sources(), played)
    except ConfigError as error:
        shell.tell(*in_words(error))
        return

    def keep(save: Callable[[], Path]) -> None:
        shell.reload(lambda: [Text("Saved as {file}.", file=save().name)])

    if not pasted.clashes:
        keep(pasted.save)
        return
    words = [
        Text("It uses names that are taken here:"),
        *pasted.clashes.values(),
        Text("If it replaces those, it takes over their games and records."),
    ]
    answers = [
        Action(Text("Cancel"), lambda: None),
        Action(Text("Replace"), partial(keep, pasted.save)),
        Action(Text("Keep both"), partial(keep, pasted.save_beside), main=True),
    ]
    shell.open(NoticeScreen(shell, words, answers))
