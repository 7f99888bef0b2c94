"""A game that is being invented: its rules, which are always playable, and their verdict."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, count
from random import Random, getrandbits
from time import monotonic
from typing import Any

from marubatsu.analysis.balance import Balance, weigh
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.status import Status
from marubatsu.app.model.drafts import Drafts
from marubatsu.app.model.input.move_input import Mover, Place
from marubatsu.app.model.invent import surprise, verdict
from marubatsu.app.model.invent.choices import STARTERS, TITLES, USUAL, Choice
from marubatsu.app.model.play.setup import Setup, own_settings, remembered, settings_as_yaml
from marubatsu.app.model.scheduler import TaskGroup
from marubatsu.app.model.services import Services
from marubatsu.config.entries import Mode
from marubatsu.config.own.entries import lasting_name, save_entry
from marubatsu.config.own.files import dumped
from marubatsu.config.own.pasted import as_mode
from marubatsu.errors import MarubatsuError
from marubatsu.formats.link import Link
from marubatsu.game import Game, Move, State
from marubatsu.games.mnk import MNK
from marubatsu.games.variant import Variant, sentences
from marubatsu.games.variant.game import CLASHES, MOST_CELLS
from marubatsu.grid import cell_place
from marubatsu.text import Multilingual, Text

GAMES = 60  # that a verdict comes to rest on
SURPRISE_SECONDS = 9
_UNNAMED = Multilingual({"en": "My game", "ja": "自作ゲーム"})


@dataclass
class GameDraft:
    title: str
    mode: str  # whose screen it is on
    rules: dict[str, Any]


class Invention(Mover):
    """A tap on its board digs a hole, or fills one. `remark` says why a change was refused."""

    def __init__(self, services: Services, mode: Mode, name: str | None = None) -> None:
        """It opens the draft of that name, or else the mode's latest."""
        self._services, self.mode, self._tasks = services, mode, TaskGroup(services.scheduler)
        self._drafts = Drafts(services.archive.progress, GameDraft)
        kept = {key: each for key, each in self._drafts.all().items() if each.mode == mode.name}
        self._name = name or next(iter(kept), lasting_name("game"))
        last = own_settings(services.catalog, mode, services.preferences.current)
        self.draft = kept.get(self._name, GameDraft(_UNNAMED, mode.name, last))
        self.game = self._game_with(self.draft.rules) or mode.game
        self.draft.rules = settings_as_yaml(self.game)
        if self._name not in kept:  # it goes on from the game that was saved last, by its name
            modes = (each for each in services.catalog.modes.values() if not each.custom)
            self.draft.title = next((m.title for m in modes if m.game == self.game), _UNNAMED)
        self.balance, self.searched = Balance(), ""  # what Surprise me has done so far

    @property
    def is_variant(self) -> bool:
        """If not, a user's mode has a type with fewer settings."""
        return isinstance(self.game, Variant)

    @property
    def is_named(self) -> bool:
        return self.draft.title != _UNNAMED

    @property
    def advice(self) -> Status:
        """Why a change was refused, how far Surprise me is, or else what the verdict comes to."""
        if news := self.remark or self.searched:
            return Status(news, "player" if self.remark else "ink")
        is_final = self.balance.games == GAMES
        return (verdict.advice if is_final else verdict.advice_so_far)(self.balance, self.game)

    @property
    def on_board(self) -> tuple[Game, State]:
        return self.game, self.game.start()

    @property
    def takes_moves(self) -> bool:
        return False

    def make(self, move: Move) -> None:
        """Nothing is played here."""

    def picture(self) -> Picture:
        """A game just after its start."""
        game, state, rng = self.game, self.game.start(), Random(0)
        for _ in range(2):
            after = game.play(state, rng.choice(game.moves(state)))
            state = state if game.outcome(after) else after
        return replace(Picture.of(game, state), hands=(), full_hands=())

    def sentences(self) -> list[str]:
        game = self.game
        if isinstance(game, Variant):  # its lessons take a while to find their pictures
            return sentences.rules(game)
        return [sentence for sentence, _ in game.lessons()[1:]]

    def tap(self, place: Place) -> None:
        if isinstance(place, str) and self.is_variant:
            self.change("holes", sorted({*self.draft.rules["holes"]} ^ {place}))

    def step(self, choice: Choice, by: int) -> None:
        """One more or one fewer. A number that can be off starts beside the length of a line."""
        now, line = self.draft.rules[choice.key], self.draft.rules["line"]
        steps = choice.steps[line - 2 :] if choice.key == "marks" else choice.steps
        wanted = (line - (choice.key == "trap") if by > 0 else 0) if now is None else now + by
        if wanted in steps or (choice.when_off and by < 0):
            self.change(choice.key, wanted if wanted in steps else None)
        else:
            self._refuse(Text("That is as far as it goes"))

    def change(self, key: str, value: object) -> None:
        """Other settings give way where they only have to shrink or grow with it."""
        rules = _fitted(self.draft.rules | {key: value}, key)
        if game := self._game_with(rules):
            self._take(game)
        else:
            self._refuse(_why_not(rules, key))

    def rename(self, title: str) -> None:
        self.draft.title = title.strip() or _UNNAMED
        self._drafts.keep(self._name, self.draft)

    def starters(self) -> dict[str, dict[str, Any]]:
        """By title: the games of the home screen that these settings can make, and some others."""
        modes = (m for m in self._services.catalog.modes.values() if not (m.custom or m.tricks))
        known = {m.title: settings_as_yaml(m.game) for m in modes if type(m.game) in (MNK, Variant)}
        return STARTERS | known

    def start_from(self, title: str, rules: Mapping[str, Any]) -> None:
        """A draft that has been given a name of its own stays, under Made by you."""
        if game := self._game_with(USUAL | dict(rules)):
            if self.draft.title not in (_UNNAMED, *self.starters()):
                self._name = lasting_name("game")
            self.draft.title = title
            self._take(game)

    def activate(self) -> None:
        """Weigh the game in the background."""
        self._tasks.cancel()
        self.searched = ""
        if self.balance.games < GAMES:
            weighing = weigh(self.game, GAMES, stop=self._tasks.cancelled.is_set)
            self._tasks.after(0.05, partial(self._tasks.follow, weighing, self._weighed))
        self.changed()

    def deactivate(self) -> None:
        self._tasks.cancel()

    def surprise(self) -> None:
        """Search for a good game, and take the best when one has held up or time is over."""
        self._tasks.cancel()
        finds, end = list[surprise.Find](), monotonic() + SURPRISE_SECONDS

        def found(new: list[surprise.Find]) -> bool:
            finds.extend(new)
            best = max(finds, key=lambda each: each.merit, default=None)
            if best and (best.is_good or monotonic() > end):
                self.start_from(_UNNAMED, settings_as_yaml(best.game))
                return False
            self.searched = Text("Looking for a good game: {n} tried", n=len(finds))
            self.changed()
            return True

        found([])
        self._tasks.follow(surprise.search(getrandbits(32), self._tasks.cancelled.is_set), found)

    def setup(self) -> Setup:
        """A game against the CPU. From now on the mode stands for these rules."""
        preferences, rules = self._services.preferences, self.draft.rules
        preferences.change(board=rules)
        choice = remembered(self._services.catalog, self.mode, preferences.current, rules)
        return Setup(self.mode, choice, rules)

    def link(self) -> Link:
        name, entry = self._as_mode()
        return Link("yaml", dumped({"modes": {name: entry}}))

    def save(self) -> list[str]:
        """For `Services.reload`."""
        self.draft.title = self._free_title()
        save_entry("modes", *self._as_mode(), self._services.sources())
        self._drafts.drop(self._name)
        self._services.preferences.change(board=self.draft.rules)
        return [Text("{name} is now on your home screen.", name=self.draft.title)]

    def _free_title(self) -> str:
        """With a number, if another tile has the title."""
        name, title = self._as_mode()[0], self.draft.title
        taken = {mode.title for mode in self._services.catalog.modes.values() if mode.name != name}
        numbered = (f"{title} {number}" for number in count(2))
        return next(each for each in chain([title], numbered) if each not in taken)

    def _as_mode(self) -> tuple[str, dict[str, Any]]:
        games = self._services.catalog.games
        spec = games.describe(self.game)
        name, entry = as_mode(self.draft.title, {"type": spec["type"], **games.unusual(spec)})
        return name, entry if self.is_variant else entry | {"opponents": self.mode.opponents}

    def _game_with(self, rules: Mapping[str, Any]) -> Game | None:
        try:
            return self._services.catalog.undealt(self.mode.name, rules)
        except MarubatsuError:
            return None

    def _take(self, game: Game) -> None:
        self.game, self.draft.rules = game, settings_as_yaml(game)
        self.balance, self.remark = Balance(), ""
        self._drafts.keep(self._name, self.draft)
        self.activate()

    def _weighed(self, new: list[Balance]) -> bool:
        if new:
            self.balance = new[-1]
            self.changed()
        return self.balance.games < GAMES or not new


def _fitted(rules: dict[str, Any], key: str) -> dict[str, Any]:
    if key in ("width", "height", "layers"):
        rules["line"] = max(
            min(rules["line"], max(rules["width"], rules["height"], rules.get("layers", 1))), 2
        )
    if rules.get("holes"):
        places = {cell: cell_place(cell) for cell in rules["holes"]}
        rules["holes"] = [
            c
            for c, (x, y) in places.items()
            if x < rules["width"] and y < rules["height"] * rules["layers"]
        ]
    if key == "then" and not rules["marks"]:
        rules["marks"] = rules["line"]
    if rules.get("marks"):
        rules["marks"] = max(rules["marks"], rules["line"])
    elif "then" in rules:
        rules["then"] = USUAL["then"]
    if rules.get("trap") and key != "trap":
        rules["trap"] = min(rules["trap"], rules["line"] - 1) if rules["line"] > 2 else None
    return rules


def _why_not(rules: Mapping[str, Any], key: str) -> str:
    for pair in CLASHES:
        if all(rules.get(each, USUAL[each]) != USUAL[each] for each in pair):
            one, other = (TITLES[each] for each in pair)
            return Text("“{one}” does not go with “{other}”", one=one, other=other)
    if rules["width"] * rules["height"] * rules.get("layers", 1) > MOST_CELLS:
        return Text("A board has at most {n} cells", n=MOST_CELLS)
    if key == "trap":
        return Text("The run that loses must be shorter than the line")
    return Text("No line of {n} would fit on the board", n=rules["line"])
