"""Keeps a draft, audits it after every change, and saves it."""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from marubatsu.analysis.coach import Verdict
from marubatsu.analysis.game_review import losing_move
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.wording import SIDE_NAMES
from marubatsu.app.model.drafts import Drafts
from marubatsu.app.model.lab.audit_runner import AuditRunner
from marubatsu.app.model.lab.editor.draft import KINDS, Draft
from marubatsu.app.model.play import saved_games
from marubatsu.app.model.play.setup import Option, Setup, option
from marubatsu.app.model.scheduler import TaskGroup
from marubatsu.app.model.services import Services
from marubatsu.config.catalog import Catalog
from marubatsu.config.character import Face
from marubatsu.config.edition import is_only_here
from marubatsu.config.entries import Mode, why_unfit
from marubatsu.config.own.entries import file_of, lasting_name, save_entry
from marubatsu.config.own.files import dumped, remove_config
from marubatsu.errors import ConfigError, MarubatsuError
from marubatsu.formats.link import Link
from marubatsu.match import Match
from marubatsu.plugins.parts import parts
from marubatsu.storage.record import Record
from marubatsu.strategies.slips import slips
from marubatsu.strategy import Named, Strategy
from marubatsu.text import Multilingual, Text

_DRAFT = "draft"
_NO_NAME = Text("It has no name. Give it one, so that you can find it again")
Work = Callable[[], list[str]]  # for `Services.reload`, with the news that it brings


class Flaw(NamedTuple):
    """The position in which the draft goes wrong, and what is wrong there."""

    picture: Picture
    words: str


class Editor:
    """The draft is judged in the first mode on 3×3 that it can play."""

    mode: Mode | None
    draft: Draft
    _is_deleted: bool
    _slip = ""
    _as_opened: Draft | None  # None where the draft was changed at an earlier visit
    _flaws: dict[int, Flaw | None]  # by seat

    def __init__(self, services: Services, name: str | None = None) -> None:
        """It opens the draft of that name, or else the latest."""
        self._services, self._tasks = services, TaskGroup(services.scheduler)
        self.changed: Callable[[], None] = lambda: None
        self._audit_runner = AuditRunner(self._tasks, self.activate)
        self._drafts = Drafts(services.archive.progress, Draft)
        kept = self._drafts.all()
        if (name := name or next(iter(kept), None)) not in kept:
            self.start_anew()
            return
        assert name
        self._begin(kept[name], name)
        self._as_opened = None

    @property
    def is_saved(self) -> bool:
        """Whether it is one of the user's strategies, which saving replaces."""
        return self._name in self._services.catalog.strategies and bool(file_of(self._name))

    @property
    def has_changes(self) -> bool:
        return self.draft != self._as_opened

    def start_anew(self) -> None:
        name = lasting_name()
        self._begin(Draft(self._unused_title(), Face.from_name(name)), name)

    def open(self, name: str) -> None:
        """Go on from a strategy; or from a copy, if its file is not the editor's to change."""
        self._begin(Draft.of(self._services.catalog.strategies[name]), name)
        if not self.is_saved:
            self._name, self.draft.title = lasting_name(), self._unused_title()
        self._as_opened = deepcopy(self.draft)
        self.draft = self._drafts.all().get(self._name, self.draft)

    def make_copy(self) -> None:
        """Keep the design as another strategy, which is yet to be saved."""
        self._drafts.drop(self._name)
        self._name, self.draft.title = lasting_name(), self._unused_title()
        self.keep()

    def set_kind(self, kind: str) -> None:
        self.draft.kind = kind
        self.edited()

    def keep(self) -> None:
        """Store the draft, unless it has nothing that is not saved."""
        if self._is_deleted and self.has_changes:  # it is no longer the one that had those games
            self._name, self._is_deleted = lasting_name(), False
        if self.has_changes:
            self._drafts.keep(self._name, self.draft)
        else:
            self._drafts.drop(self._name)

    def openable(self) -> list[Option]:
        """The strategies that it can show, the user's own first."""
        catalog = self._services.catalog
        entries = sorted(catalog.strategies.values(), key=lambda entry: not entry.own)
        fitting = (
            e for e in entries if e.factory.type_name in KINDS and self._mode_for(e.strategy)
        )
        return [option(catalog, entry.name) for entry in fitting]

    def helpers(self) -> list[Option]:
        """The honest strategies that it may ask, which are those that do not ask it."""
        catalog = self._services.catalog
        return [
            option(catalog, name)
            for name, entry in catalog.strategies.items()
            if not entry.strategy.cheats and self._mode_for(entry.strategy)
            if self._name
            not in (name, *(p.name for p in parts(entry.strategy) if isinstance(p, Named)))
        ]

    def edited(self) -> None:
        """Call it after any change of the draft's settings."""
        self._audit_runner.forget()
        self._flaws = {}
        self.keep()
        self.activate()

    def activate(self) -> None:
        """Audit whichever seat is still to do, and then look for where it goes wrong."""
        self._tasks.cancel()
        try:
            strategy = self._with_draft().strategy(_DRAFT)
        except ConfigError as error:  # what it names is gone since a reload
            self.mode, self.problem = None, error.problems[0].cause
        else:
            self.mode = self._mode_for(strategy)
            self.problem = "" if self.mode else Text("No game on 3×3 suits it")
        self._slip = (
            next(
                slips(
                    strategy.strategy if isinstance(strategy, Named) else strategy, self.mode.game
                ),
                "",
            )
            if self.mode
            else ""
        )
        if self.mode:
            self._audit_runner.go_on(self.mode.game.dealt(0), strategy, tricks=self.mode.tricks)
            self._look_for_flaw()
        self.changed()

    def deactivate(self) -> None:
        self._tasks.cancel()

    def verdicts(self) -> list[tuple[str, str]]:
        """For each seat, words and their tone."""
        if self.problem:
            return [(self.problem, "player"), ("", "dim")]
        return [self._audit_runner.verdict(seat, with_chance=True) for seat in (0, 1)]

    @property
    def advice(self) -> str:
        """On something in the draft that cannot be meant so."""
        return self._slip or ("" if self.draft.title.strip() else _NO_NAME)

    @property
    def flaw(self) -> Flaw | None:
        return next(filter(None, self._flaws.values()), None)

    def trial_game(self) -> tuple[Setup, Catalog]:
        """A game against the draft, and the catalog that knows it. It must have a `mode`."""
        assert self.mode
        catalog, game = self._with_draft(), self.mode.game.dealt(0)
        record = Record(
            catalog.games.describe(game), mode=_DRAFT, strategy=_DRAFT, tricks=self.mode.tricks
        )
        return saved_games.to_practise(catalog, record, None, 0), catalog

    def link(self) -> Link:
        """Raises `MarubatsuError` if it would mean something else on another device."""
        catalog = self._with_draft()
        for part in parts(catalog.strategy(_DRAFT)):
            if (
                isinstance(part, Named)
                and part.name != _DRAFT
                and is_only_here(catalog.strategies[part.name])
            ):
                name = option(catalog, part.name).title
                raise MarubatsuError(
                    Text("It cannot be shared, as it asks {name}, which only you have.", name=name)
                )
        return Link("yaml", dumped({"strategies": {self._name: self.draft.as_entry()}}))

    def saving(self) -> Work:
        self.keep()
        if self._name in self._services.catalog.strategies and not self.is_saved:
            self.make_copy()  # a person has changed its file meanwhile
        name, draft = self._name, deepcopy(self.draft)

        def save() -> list[str]:
            save_entry("strategies", name, draft.as_entry(), self._services.sources())
            self._as_opened, self._is_deleted = draft, False
            self._drafts.drop(name)
            return [Text("{name} is now among your opponents.", name=draft.title or name)]

        return save

    def deleting(self) -> Work:
        """The draft stays in the editor, so Save brings it back."""
        name, title = self._name, self.draft.title

        def delete() -> list[str]:
            if path := file_of(name):
                remove_config(path, self._services.sources())
            self._as_opened, self._is_deleted = deepcopy(self.draft), True
            self._drafts.drop(name)
            return [
                Text("{name} is deleted. Until you open another, Save brings it back.", name=title)
            ]

        return delete

    def _begin(self, draft: Draft, name: str) -> None:
        self.draft, self._as_opened, self._name = draft, deepcopy(draft), name
        self.mode, self.problem, self._flaws, self._is_deleted = None, "", {}, False
        self._audit_runner.forget()

    def _unused_title(self) -> str:
        strategies, drafts = self._services.catalog.strategies, self._drafts.all()
        taken = {each.title for each in strategies.values()} | {d.title for d in drafts.values()}
        n = next(n for n in count(1) if f"My strategy {n}" not in taken)
        return Multilingual({"en": f"My strategy {n}", "ja": f"自作{n}"})

    def _mode_for(self, strategy: Strategy) -> Mode | None:
        for mode in self._services.catalog.modes.values():
            is_small = (mode.game.width, mode.game.grid_height) == (3, 3)
            if (
                is_small
                and mode.tricks == strategy.cheats
                and not why_unfit("", strategy, mode.game, tricks=mode.tricks)
            ):
                return mode
        return None

    def _with_draft(self) -> Catalog:
        draft, catalog = self.draft, self._services.catalog
        return catalog.with_strategy(_DRAFT, draft.title, draft.as_strategy(), draft.face)

    def _look_for_flaw(self) -> None:
        audits = self._audit_runner.audits
        seats = [n for n, each in enumerate(audits) if each.losing_line and n not in self._flaws]
        if not (self.mode and len(audits) == 2 and seats) or self.flaw:
            return
        seat, game = seats[0], self.mode.game.dealt(0)
        lost = Match.from_notation(game, " ".join(audits[seat].losing_line or ()))

        def found(mistake: tuple[int, Verdict] | None) -> None:
            self._flaws[seat] = mistake and _flaw(lost, *mistake)
            self.activate()

        self._tasks.run_job(losing_move(lost, seat, self._tasks.cancelled), found)


def _flaw(lost: Match, turn: int, verdict: Verdict) -> Flaw:
    game, ply = lost.game, lost.history[turn]
    state, cell = ply.stages[0], ply.notation(game)
    picture = Picture.of(game, state).pointing_at(game, state, verdict.better)
    words = Text(
        "As {side} it may play {move}. {why}", side=SIDE_NAMES[ply.side], move=cell, why=verdict.why
    )
    return Flaw(replace(picture, ghosts={cell: ply.side}, frames=(cell,)), words)
