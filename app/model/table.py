"""A sitting at one mode against one opponent: whose tap counts, and when the CPU moves."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from enum import Enum, auto
from random import getrandbits

from marubatsu.app.model.preferences import Preferences
from marubatsu.app.model.scheduler import Errands, Scheduler
from marubatsu.app.model.setup import Setup, option
from marubatsu.app.model.show import Scene, Script
from marubatsu.app.model.wording import SIDE_NAMES, YOU
from marubatsu.config.catalog import Catalog
from marubatsu.errors import IllegalMove
from marubatsu.match import Failure, Match
from marubatsu.strategy import HUMAN, Decision
from marubatsu.text import Text


class Phase(Enum):
    """What the table is waiting for."""

    CHOOSING_SIDE = auto()
    PERSON = auto()
    CPU = auto()
    TRICK = auto()
    OVER = auto()


class Table:
    """Plays game after game. It calls `changed` to be redrawn, and `cue` for each sound."""

    def __init__(
        self,
        catalog: Catalog,
        setup: Setup,
        scheduler: Scheduler,
        preferences: Callable[[], Preferences],
    ) -> None:
        self.catalog, self.setup = catalog, setup
        self.changed: Callable[[], None] = lambda: None
        self.cue: Callable[[str], None] = lambda name: None
        self.tally: Counter[str] = Counter()
        self.scenes: list[Scene] = []  # the tricks of the latest turn that are yet to be seen
        self.last_scene: Scene | None = None
        self._preferences = preferences
        self._errands = Errands(scheduler)
        self._seed = getrandbits(32) if setup.seed is None else setup.seed
        self._script = Script(self._seed)
        self._games = 0
        self._awake = False
        self._deal()

    @property
    def two_people(self) -> bool:
        """Whether no CPU takes part."""
        return self.setup.choice.opponent == HUMAN

    @property
    def names(self) -> tuple[str, str]:
        """What to call each side."""
        if self.two_people:
            return SIDE_NAMES
        cpu = option(self.catalog, self.setup.choice.opponent).title
        return (cpu, YOU) if self.player else (YOU, cpu)

    @property
    def phase(self) -> Phase:
        """What happens next."""
        if self._choosing_side:
            return Phase.CHOOSING_SIDE
        if self.scenes:
            return Phase.TRICK
        if self.match.outcome:
            return Phase.OVER
        return Phase.PERSON if self.match.seats[self.match.to_move] is None else Phase.CPU

    def wake(self) -> None:
        """Start or go on: the table is on screen."""
        self._awake = True
        self._proceed()

    def sleep(self) -> None:
        """Stop thinking and end any trick on stage. The match itself loses nothing."""
        self._awake = False
        self._errands.cancel()
        self.scenes.clear()

    def choose_side(self, side: int) -> None:
        """Take a side, having seen the deal."""
        if self.phase is Phase.CHOOSING_SIDE:
            self._seat(side)
            self._proceed()

    def tap(self, cell: str) -> None:
        """A touch on the board. While the CPU is on turn it counts for nothing."""
        if self.phase is Phase.TRICK:
            self.skip()
        elif self.phase is Phase.CHOOSING_SIDE:
            self._refuse(Text("Pick a side first"))
        elif self.phase is Phase.PERSON:
            try:
                self.match.play(cell)
            except IllegalMove as error:
                self._refuse(error.message)
            else:
                self.last_scene = None
                self._note_result()
                self._land("move")

    def skip(self) -> None:
        """End the trick on stage."""
        if self.scenes:
            self.last_scene = self.scenes.pop(0)
            self._land(None if self.last_scene.act.placed else "cpu")

    def give_up(self) -> None:
        """The player resigns; between two people, whoever is on turn."""
        if not self.match.outcome and not self._choosing_side:
            self.match.resign(self.match.to_move if self.two_people else self.player)
            self.scenes.clear()
            self._note_result()
            self._land(None)

    def play_again(self) -> None:
        """A new game with the same setup."""
        self._games += 1
        self._deal()
        self._proceed()

    def _deal(self) -> None:
        setup = self.setup
        game = self.catalog.game(setup.mode.name, seed=self._seed + self._games, **setup.settings)
        self.match = Match(game)
        self.scenes, self.last_scene = [], None
        self.refusal = ""
        self.player = 0
        given = setup.side_is_given and not self._games
        self._choosing_side = bool(game.weights) and not self.two_people and not given
        if not self._choosing_side:
            sides = {"first": 0, "second": 1, "alternate": self._games % 2}
            self._seat(0 if self.two_people else sides[setup.choice.side])

    def _seat(self, player: int) -> None:
        game, tricks = self.match.game, self.setup.mode.tricks
        cpu = self.catalog.seat(self.setup.choice.opponent, game, tricks=tricks)
        seats = (cpu, None) if player else (None, cpu)
        self.match = Match(game, *seats, tricks=tricks, seed=self._seed + self._games)
        self.match.replay("" if self._games else self.setup.moves)
        self.player, self._choosing_side = player, False

    def _refuse(self, why: str) -> None:
        self.refusal = why
        self.cue("refused")
        self.changed()

    def _answer(self, reply: Decision | Failure) -> None:
        if self.match.answer(reply).tricks:
            self.scenes = self._script.scenes(self.match.game, self.match.history[-1], self.player)
        self._note_result()
        self._land("cpu")

    def _note_result(self) -> None:
        if self.match.outcome:
            self.tally[self._result()] += 1

    def _result(self) -> str:
        winner = self.match.outcome and self.match.outcome.winner
        if winner is None:
            return "draw"
        return "win" if self.two_people or winner == self.player else "loss"

    def _land(self, sound: str | None) -> None:
        """Show and sound whatever has just changed."""
        if self.scenes:
            sound = f"trick:{self.scenes[0].act.name}"
        elif self.match.outcome:
            sound = self._result()
        if sound:
            self.cue(sound)
        self._proceed()

    def _proceed(self) -> None:
        """Drop whatever was pending, and start what the phase calls for."""
        self._errands.cancel()
        self.refusal = ""
        if self._awake and self.phase is Phase.TRICK:
            self._errands.after(self.scenes[0].act.seconds, self.skip)
        elif self._awake and self.phase is Phase.CPU:
            question = self.match.ask(self._errands.cancelled)
            self._errands.background(
                question.exec, self._answer, at_least=self._preferences().pause
            )
        self.changed()
