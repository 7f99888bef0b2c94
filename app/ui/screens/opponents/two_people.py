"""Sets up a game between two people at one device."""

from __future__ import annotations

from functools import partial

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.display.wording import PEOPLE
from marubatsu.app.model.friends.two_people import LONGEST_NAME, TwoPeople, fair_modes
from marubatsu.app.model.play.opening import opening
from marubatsu.app.model.play.setup import remembered
from marubatsu.app.model.preferences import Choice
from marubatsu.app.ui.screens.common.base import ListScreen
from marubatsu.app.ui.screens.common.notice import NoticeScreen
from marubatsu.app.ui.screens.common.picker import pick_mode
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Label
from marubatsu.app.ui.widgets.controls import Button, ButtonBar, Switch
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.app.ui.widgets.tabs import Tabs
from marubatsu.app.ui.widgets.text_field import TextField
from marubatsu.strategy import HUMAN
from marubatsu.text import Text


class TwoPeopleScreen(ListScreen):
    """Their names, their game, and who starts. A game that it lies over gives way to theirs."""

    def __init__(self, shell: Shell, people: TwoPeople, *, over_a_game: bool = False) -> None:
        super().__init__(shell)
        self.people, self._screens = people, 1 + over_a_game

    def build(self) -> None:
        theme, people = self.theme, self.people
        names = [
            TextField(theme, usual, people.names[n], LONGEST_NAME, partial(self._rename, n))
            for n, usual in enumerate(PEOPLE)
        ]
        self._problem = Label(theme, " ", 14, "accent")
        choose = partial(setattr, people, "starter")
        self._starters = Tabs(theme, people.starters(), people.starter, choose)
        game = Button(theme, Text("Game: {mode}", mode=people.mode.title), self._pick_mode)
        parts = [game, Label(theme, Text("Names"), 14, "dim"), Column(theme, names, 8, 290)]
        parts += [self._problem, Label(theme, Text("Who starts"), 14, "dim"), self._starters]
        if theme.scale > 1:  # a tablet
            turn = partial(setattr, people, "face_to_face")
            parts.append(Switch(theme, Text("Sit face to face"), people.face_to_face, turn))
        self._buttons = ButtonBar(theme)
        self.add_page(Text("Two people"), Column(theme, parts, 8), self._buttons)
        self._refresh()

    def _rename(self, person: int, name: str) -> None:
        self.people.rename(person, name)
        self._starters.reword(self.people.starters())
        self._refresh()

    def _refresh(self) -> None:
        people, shell, services = self.people, self.shell, self.shell.services
        is_new = "" if people.are_known else Text("A new pair, with a new score")
        self._problem.say(people.problem or (people.correction and is_new) or " ")
        words = Text("Continue") if people.goes_on else Text("Start")
        actions = [Action(words, self._start, main=True, enabled=not people.problem)]
        if people.correction:
            words = Text("Join two pairs") if people.are_known else Text("Only correct a name")
            actions.insert(0, Action(words, self._correct))
        elif self._screens > 1 and (rivals := shell.catalog.offered(people.mode)):

            def play_the_cpu() -> None:
                if remembered(shell.catalog, people.mode, shell.preferences, {}).opponent == HUMAN:
                    services.preferences.remember(people.mode.name, Choice(rivals[0]))
                shell.play(opening(services, people.mode), replacing=2)

            actions.insert(0, Action(Text("Play the CPU"), play_the_cpu))
        self._buttons.offer(actions)

    def _correct(self) -> None:
        shell = self.shell

        def correct() -> None:
            self.people.correct()
            self._start()

        answers = [Action(Text("No"), lambda: None), Action(Text("Yes"), correct, main=True)]
        shell.open(NoticeScreen(shell, [self.people.correction], answers))

    def _pick_mode(self) -> None:
        choose = partial(setattr, self.people, "mode")
        pick_mode(self.shell, fair_modes(self.shell.catalog), choose, self.people.mode)

    def _start(self) -> None:
        self.shell.play(self.people.confirm(), replacing=self._screens)
