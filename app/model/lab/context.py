"""What the lab's views share: the mode, the position, and the chosen strategies."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Mapping, Sequence
from random import getrandbits

from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.input.move_input import Mover
from marubatsu.app.model.play.setup import game_of
from marubatsu.app.model.review.sharing import from_line, to_line
from marubatsu.app.model.scheduler import TaskGroup
from marubatsu.app.model.services import Services
from marubatsu.config.edition import is_only_here
from marubatsu.config.entries import Demo, Mode, why_unfit
from marubatsu.config.lab_views import VIEWS
from marubatsu.errors import MarubatsuError
from marubatsu.formats.link import CUT_SHORT, Link
from marubatsu.game import Game, Move, State
from marubatsu.learner import Learner, cannot_train
from marubatsu.match import Match
from marubatsu.registry import is_built_in
from marubatsu.storage.record import Record
from marubatsu.strategies.lookahead import Lookahead
from marubatsu.strategies.mcts import MonteCarlo
from marubatsu.strategy import Strategy


class LabContext(Mover):
    """The lab's mode, position and strategies. The position is set up by playing both sides."""

    def __init__(self, services: Services, mode: Mode, game: Game | None = None) -> None:
        self.services, self.mode, self.seed = services, mode, getrandbits(24)
        usual = game_of(services.catalog, mode, services.preferences.current)
        self.template = game or usual  # before anything is dealt
        self.game = self.template.dealt(self.seed)
        self.position = Match(self.game)
        chapters = {name for each in services.catalog.modes.values() for name in each.season}
        named = {name for names in mode.lab.values() for name in names}
        elsewhere = chapters - {*mode.season, *mode.opponents, *mode.ladder, *named}
        self.candidates = [
            name
            for name, entry in services.catalog.strategies.items()
            if name not in elsewhere
            and not why_unfit(name, entry.strategy, self.game, tricks=mode.tricks)
        ]
        self._chosen: dict[str, list[str]] = {}
        self._as_shared: Mapping[str, str] = {}  # the options of the link that opened it
        self.missing = ""  # the strategies that the link named, and that are not known here

    @classmethod
    def for_demo(cls, services: Services, demo: Demo) -> LabContext:
        """Set up as a demonstration says, and the same every time."""
        context = cls(services, services.catalog.modes[demo.mode], demo.game.dealt(0))
        context.seed, context.template = 0, demo.game
        context.go_to(demo.moves)
        context.choose(demo.view, demo.strategies)
        return context

    @classmethod
    def for_link(cls, services: Services, view: str, link: Link) -> LabContext:
        """Set up as `link` wrote it down. Strategies that are not known here are left out."""
        catalog, options = services.catalog, link.options
        if "line" not in options:
            raise MarubatsuError(CUT_SHORT)
        record = from_line(catalog, options["line"])
        game, mode = catalog.games.read(record.game), catalog.mode(options.get("mode", ""))
        context = cls(services, mode, game)
        context._as_shared = options
        context.seed = context.shared("seed", range(10**11), 0)
        context.go_to(record.moves)
        wanted = list(dict.fromkeys(filter(None, options.get("with", "").split(","))))
        names = [name for name in wanted if name in context.candidates_for(view)]
        lacking = [*(name for name in wanted if name not in names), options.get("without", "")]
        context.missing = ", ".join(filter(None, lacking))[:200]
        if VIEWS[view].fewest <= len(names) <= VIEWS[view].most:
            context.choose(view, names)
        return context

    def shared(self, key: str, allowed: Container[int], usual: int) -> int:
        """A view's setting as its link had it."""
        text = self._as_shared.get(key, "")
        return int(text) if re.fullmatch("[0-9]{1,11}", text) and int(text) in allowed else usual

    def link(self, view: str, settings: Mapping[str, int]) -> Link:
        """To the same view of the same position. It names the strategies that it cannot carry."""
        catalog, chosen = self.services.catalog, self.chosen(view)
        own = [name for name in chosen if is_only_here(catalog.strategies[name])]
        options = {
            "mode": self.mode.name,
            "with": ",".join(name for name in chosen if name not in own),
            "without": ", ".join(map(self.title, own)),
            "seed": str(self.seed),
            **{key: str(int(value)) for key, value in settings.items()},
            "line": to_line(catalog, self.record(self.game, self.position.notation())),
        }
        return Link("lab", view, options)

    def candidates_for(self, view: str) -> list[str]:
        """The strategies on offer. Learn also takes a learner that must train less here."""
        if view != "learn":
            return self.candidates
        return [
            name
            for name, entry in self.services.catalog.strategies.items()
            if isinstance(entry.strategy, Learner) and not cannot_train(entry.strategy, self.game)
        ]

    def chosen(self, view: str) -> list[str]:
        """A view's strategies: as chosen, or else the mode's own suggestion."""
        if view not in self._chosen:
            wanted = [
                *self.mode.lab.get(view, ()),
                *reversed(self.mode.opponents),
                *(candidates := self.candidates_for(view)),
            ]
            fitting = [name for name in dict.fromkeys(wanted) if name in candidates]
            count = len(self.mode.lab.get(view, ())) or min(VIEWS[view].most, 4)
            self._chosen[view] = fitting[: min(max(count, VIEWS[view].fewest), VIEWS[view].most)]
        return self._chosen[view]

    def choose(self, view: str, names: Sequence[str]) -> None:
        """Set a view's strategies. They come first in each other view that can take them."""
        self._chosen[view] = list(names)
        for other, (_, most, *_) in VIEWS.items():
            before = self.chosen(other)
            new = [name for name in names if self._suits(name, other)]
            if not set(new) <= set(before):
                count = min(max(len(new), 0 if other == "tree" else len(before)), most)
                self._chosen[other] = list(dict.fromkeys([*new, *before]))[:count]

    def _suits(self, name: str, view: str) -> bool:
        return name in self.candidates_for(view) and (
            view != "tree" or searches(self.strategy(name))
        )

    def go_to(self, moves: str) -> None:
        """Set up another position."""
        self.position = Match.from_notation(self.game, moves)

    def reloaded(self) -> LabContext:
        """As much of it as still holds after the user's files were read again."""
        modes = self.services.catalog.modes
        mode = modes.get(self.mode.name) or next(iter(modes.values()))
        if mode.game != self.mode.game:
            return LabContext(self.services, mode)
        context = LabContext(self.services, mode, self.game)
        context.seed, context.template = self.seed, self.template
        context.go_to(self.position.notation())
        context._chosen = {
            view: names
            for view, names in self._chosen.items()
            if set(names) <= set(context.candidates_for(view))
        }
        return context

    def strategy(self, name: str) -> Strategy:
        """By name."""
        return self.services.catalog.strategies[name].strategy

    def title(self, name: str) -> str:
        """What to call a strategy."""
        return self.services.catalog.strategies[name].title

    def match(self, first: Strategy, second: Strategy, seed: int) -> Match:
        """Two strategies, seated at the position."""
        match = Match(self.game, first, second, tricks=self.mode.tricks, seed=seed)
        match.replay(self.position.notation())
        return match

    def record(self, game: Game, moves: str) -> Record:
        """A game of the lab's, to review or to try."""
        spec, mode = self.services.catalog.games.describe(game), self.mode
        return Record(spec, moves, mode=mode.name, tricks=mode.tricks)

    def picture(self) -> Picture:
        """The position, for setting up."""
        return Picture.now(self.position).holding(self.move_input).seen_through()

    @property
    def on_board(self) -> tuple[Game, State]:
        return self.game, self.position.state

    @property
    def takes_moves(self) -> bool:
        return not self.position.outcome

    def make(self, move: Move) -> None:
        self.play(move)
        self.changed()

    def play(self, move: Move) -> None:
        """For whichever side is on turn."""
        self.position.play(self.game.format_move(move))

    def undo(self) -> None:
        """Take back one move."""
        self.position.rewind(-1)

    def clear(self) -> None:
        """Go back to the empty board."""
        self.go_to("")


def searches(strategy: Strategy) -> bool:
    """Whether it may have a tree to show."""
    return isinstance(strategy, Lookahead | MonteCarlo) or not is_built_in(strategy)


class Controller:
    """The state of one lab view. It calls `changed` to be redrawn, and works only while active."""

    name: str

    def __init__(self, context: LabContext) -> None:
        self.context = context
        self.changed: Callable[[], None] = lambda: None
        self.tasks = TaskGroup(context.services.scheduler)
        self._subject: object = None

    @property
    def names(self) -> list[str]:
        """The strategies chosen for this view."""
        return self.context.chosen(self.name)

    def settings(self) -> dict[str, int]:
        """What a link to this view must say besides the position. `context.shared` reads it."""
        return {}

    def activate(self) -> None:
        """Go on; or start again, if the position or the strategies have changed."""
        self.tasks.cancel()
        self.drop_outdated()
        self.resume()
        self.changed()

    def drop_outdated(self) -> None:
        """Forget the results if they are of another position, or of other strategies."""
        subject = (self.context.position.notation(), tuple(self.names))
        if subject != self._subject:
            self._subject = subject
            self.reset()

    def deactivate(self) -> None:
        """Stop working."""
        self.tasks.cancel()

    def reset(self) -> None:
        """Forget all results."""

    def resume(self) -> None:
        """Start whatever work is left. Nothing is pending when this is called."""
