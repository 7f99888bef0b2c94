"""The choice of opponent and side for the next game."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from marubatsu.app.model.cheater.season import Season, heading
from marubatsu.app.model.display.wording import SIDE_NAMES
from marubatsu.app.model.opponents.stake import Stake
from marubatsu.app.model.play.ending import (
    Certificate,
    certificate_of_mastery,
    certificate_of_season,
)
from marubatsu.app.model.play.ladder import Ladders
from marubatsu.app.model.play.session import Session
from marubatsu.app.model.play.setup import Setup, option, options
from marubatsu.app.model.preferences import SideChoice
from marubatsu.app.model.services import Services
from marubatsu.config import strength
from marubatsu.config.character import Face
from marubatsu.storage.topics.ladder import TO_MASTER
from marubatsu.storage.topics.topic import Tally
from marubatsu.strategy import ADAPTIVE, HUMAN
from marubatsu.text import Text


@dataclass(frozen=True)
class RivalRow:
    """One row of the picker."""

    name: str  # what it chooses: "adaptive" for the rung or the chapter that is due
    title: str
    about: str
    face: Face
    level: int | None = None  # on the ladder or in the season, from 1
    bar: tuple[int, int] | None = None  # its measured strength, of so much
    record: str = ""
    is_beaten: bool = False


class OpponentPicker:
    """Starts from a session's choice. Nothing is remembered until `confirm`."""

    def __init__(self, services: Services, session: Session) -> None:
        self._services, self._setup, self._game = services, session.setup, session.match.game
        self._ladders, self.stake = Ladders(services.catalog, services.archive), Stake(session)
        mode, self.choice = session.setup.mode, session.setup.choice
        offered = [each.name for each in options(services.catalog, mode, self._setup.settings)]
        self.offers_two_people = HUMAN in offered
        climbs = ADAPTIVE in offered
        self.ladder = self._ladders.of(mode) if climbs else None
        self._season = Season.of(services.catalog, services.archive, mode) if climbs else None
        # A chapter is met in the season first, unless the mode also offers it by itself.
        self._chapters = {n: at for at, n in enumerate(mode.season) if n not in mode.opponents}
        self.steps = self._chapter_rows(self._season) if self._season else self._rungs()
        placed = {ADAPTIVE, HUMAN, *self._chapters, *(self.ladder.rungs if self.ladder else ())}
        self.others = self._by_strength([name for name in offered if name not in placed])

    @property
    def heading(self) -> tuple[str, str]:
        """What the steps are called, and a line on how to get on."""
        if not (ladder := self.ladder):
            return Text("The season"), ""
        if ladder.is_mastered or ladder.run is None:
            return Text("The ladder"), Text("Mastered") if ladder.is_mastered else ""
        top = option(self._services.catalog, ladder.rungs[-1]).title
        goal = Text("To master it, hold off {name} {n} times in a row", name=top, n=TO_MASTER)
        return Text("The ladder"), goal

    @property
    def certificate(self) -> Certificate | None:
        """The player's, once the mode is mastered; or the one that ends its season."""
        if not (self.ladder and self.ladder.is_mastered):
            return certificate_of_season(self._services, self._setup.mode)
        top = self._services.catalog.strategies[self.ladder.rungs[-1]]
        return certificate_of_mastery(self._setup.mode, top)

    def sides(self) -> dict[SideChoice, str]:
        """The sides to choose from. With weights there are none: each deal asks."""
        if self._game.weights:
            return {}
        return {"first": SIDE_NAMES[0], "second": SIDE_NAMES[1], "alternate": Text("Alternate")}

    def pick(self, **changes: Any) -> None:
        """Change the `opponent` or the `side`."""
        self.choice = replace(self.choice, **changes)

    def confirm(self) -> Setup | None:
        """Remember the choice and return a new session's setup; None if `stake` warns instead."""
        if not self.stake.give_up():
            return None
        replay = self._chapters.get(self.choice.opponent) if self._season else None
        choice = self.choice if replay is None else replace(self.choice, opponent=ADAPTIVE)
        self._services.preferences.remember(self._setup.mode.name, choice)
        return Setup(self._setup.mode, choice, self._setup.settings, chapter=replay)

    def _rungs(self) -> list[RivalRow]:
        if not (ladder := self.ladder):
            return []
        return [
            replace(
                self._row(name),
                name=ADAPTIVE if at == ladder.next_rung else name,
                level=at + 1,
                is_beaten=at < ladder.cleared,
            )
            for at, name in enumerate(ladder.rungs)
        ]

    def _chapter_rows(self, season: Season) -> list[RivalRow]:
        """Those that have been played, and the one that is due."""
        return [
            RivalRow(
                ADAPTIVE if at == season.due else each.name,
                heading(at, each.title),
                each.description,
                each.character.face,
                at + 1,
                is_beaten=at < season.chapters_finished,
            )
            for at, each in enumerate(season.chapters)
            if at == season.due or (at < season.chapters_finished and each.name in self._chapters)
        ]

    def _by_strength(self, names: list[str]) -> list[RivalRow]:
        """The weakest first, and last those who were never measured."""
        mode = self._setup.mode
        game = self._game if self._setup.settings else mode.game  # any deal measures the same
        scores = strength.scores(self._services.catalog, mode, game)
        bars = {name: (strength.level(score), strength.LEVELS) for name, score in scores.items()}
        names = sorted(names, key=lambda name: scores.get(name, 2))
        return [replace(self._row(name), bar=bars.get(name)) for name in names]

    def _row(self, name: str) -> RivalRow:
        entry, mode = self._services.catalog.strategies[name], self._setup.mode
        tally = self._ladders.tallies.get((mode.name, name), Tally())
        return RivalRow(
            name,
            entry.title,
            entry.description,
            entry.character.face,
            record=_in_words(tally) if tally.games else "",
            is_beaten=self._ladders.has_beaten(mode, name),
        )


def _in_words(tally: Tally) -> str:
    if tally.draws:
        return Text("{w}W {d}D {l}L", w=tally.wins, d=tally.draws, l=tally.losses)
    return Text("{w}W {l}L", w=tally.wins, l=tally.losses)
