"""The choice of opponent and side for the next game."""

from __future__ import annotations

from dataclasses import dataclass, replace

from marubatsu.app.model.cheater.season import Season, heading
from marubatsu.app.model.display.wording import PEOPLE, SIDE_NAMES
from marubatsu.app.model.opponents.stake import Stake
from marubatsu.app.model.play.ladder import Ladders
from marubatsu.app.model.play.session import Session
from marubatsu.app.model.play.setup import Option, Setup, option, options
from marubatsu.app.model.preferences import Choice, SideChoice
from marubatsu.app.model.services import Services
from marubatsu.config import strength
from marubatsu.config.character import Face
from marubatsu.storage.record import Tally
from marubatsu.strategy import ADAPTIVE, HUMAN
from marubatsu.text import Text

LONGEST_NAME = 12  # characters; more would not fit a name plate

_ALTERNATE = Text("Alternate")


@dataclass(frozen=True)
class RivalRow:
    """One row of the picker."""

    name: str
    title: str
    about: str
    face: Face
    bar: tuple[int, int] | None  # filled and total: its strength, or the ladder's cleared rungs
    record: str = ""
    is_beaten: bool = False
    note: str = Text("Not measured")  # in place of a bar


class OpponentPicker:
    """Starts from a session's choice. Nothing is remembered until `confirm`."""

    def __init__(self, services: Services, session: Session) -> None:
        self._services, self._setup, self._game = services, session.setup, session.match.game
        self._ladders = Ladders(services.archive)
        self.stake = Stake(session)
        self.names = list(services.preferences.current.names)
        self.face_to_face = services.preferences.current.face_to_face
        offered = [each.name for each in self._options()]
        mode = self._setup.mode
        self._season = (
            Season.of(services.catalog, services.archive, mode) if ADAPTIVE in offered else None
        )
        # A chapter is met in the season first, unless the mode also offers it by itself.
        self._chapters = {n: at for at, n in enumerate(mode.season) if n not in mode.opponents}
        self.rivals = self._rivals([n for n in offered if n != HUMAN and n not in self._chapters])
        self.offers_both = HUMAN in offered and bool(self.rivals)
        last = session.setup.choice
        self.two_people = last.opponent == HUMAN or not self.rivals
        # Each half keeps a choice of its own, so that a look at the other changes nothing.
        self._choices = {
            False: Choice(self.rivals[0].name if self.rivals else HUMAN),
            True: Choice(HUMAN, "alternate"),
            last.opponent == HUMAN: last,
        }

    @property
    def choice(self) -> Choice:
        """What `confirm` would start."""
        return self._choices[self.two_people]

    def sides(self) -> dict[SideChoice, str]:
        """The sides to choose from. Against a CPU with weights there are none: each deal asks."""
        if self.two_people:
            return {"alternate": _ALTERNATE, "first": self.names[0] or PEOPLE[0]}
        if self._game.weights:
            return {}
        return {"first": SIDE_NAMES[0], "second": SIDE_NAMES[1], "alternate": _ALTERNATE}

    def start_text(self) -> str:
        """The words on the main button."""
        if self.stake.warning:
            return Text("Give up and start")
        if self.two_people:
            return Text("Start")
        name, ladder = self.choice.opponent, self._ladders.of(self._setup.mode)
        if self._season and name == ADAPTIVE:
            return Text("Play chapter {n}", n=self._season.due + 1)
        if (replay := self._replay()) is not None:
            return Text("Play chapter {n}", n=replay + 1)
        seated = ladder.next_opponent if ladder and name == ADAPTIVE else name
        return Text("Play {name}", name=option(self._services.catalog, seated).title)

    def pick_opponent(self, name: str) -> None:
        self.two_people = name == HUMAN
        self._choices[self.two_people] = replace(self.choice, opponent=name)

    def pick_side(self, side: SideChoice) -> None:
        self._choices[self.two_people] = replace(self.choice, side=side)

    def rename(self, person: int, name: str) -> None:
        """Name one of two people, in one line. An empty name brings the usual one back."""
        self.names[person] = " ".join(name.split())[:LONGEST_NAME]

    def confirm(self) -> Setup | None:
        """Remember the choice and return a new session's setup; None if `stake` warns instead."""
        if not self.stake.give_up():
            return None
        preferences = self._services.preferences
        if self.two_people:
            preferences.change(names=tuple(self.names), face_to_face=self.face_to_face)
        offered, mode = preferences.current.seasons_offered, self._setup.mode.name
        if self._season and mode not in offered:
            preferences.change(seasons_offered=(*offered, mode))
        replay = self._replay()
        choice = self.choice if replay is None else replace(self.choice, opponent=ADAPTIVE)
        preferences.remember(mode, choice)
        return Setup(self._setup.mode, choice, self._setup.settings, chapter=replay)

    def _replay(self) -> int | None:
        """The chapter that is picked, if one is."""
        return self._chapters.get(self.choice.opponent) if self._season else None

    def _options(self) -> list[Option]:
        return options(self._services.catalog, self._setup.mode, self._setup.settings)

    def _rivals(self, names: list[str]) -> list[RivalRow]:
        """The ladder, then the weakest first, and last those who were never measured."""
        mode = self._setup.mode
        game = self._game if self._setup.settings else mode.game  # any deal measures the same
        scores = strength.scores(self._services.catalog, mode, game)
        names = sorted(names, key=lambda name: scores.get(name, 2))
        rivals = [self._rival(name, scores.get(name)) for name in names if name != ADAPTIVE]
        if self._season:
            return [_season_row(self._season), *rivals, *self._replays(self._season)]
        return [*(self._ladder() if ADAPTIVE in names else []), *rivals]

    def _replays(self, season: Season) -> list[RivalRow]:
        note = Text("Play again")
        return [
            RivalRow(c.name, heading(at, c.title), c.description, c.character.face, None, note=note)
            for at, c in enumerate(season.chapters[: season.chapters_finished])
            if self._chapters.get(c.name) == at
        ]

    def _rival(self, name: str, score: float | None) -> RivalRow:
        entry, mode = self._services.catalog.strategies[name], self._setup.mode
        tally = self._ladders.tallies.get((mode.name, name))
        return RivalRow(
            name,
            entry.title,
            entry.description,
            entry.character.face,
            None if score is None else (strength.level(score), strength.LEVELS),
            _in_words(tally) if tally else "",
            self._ladders.has_beaten(mode, name),
        )

    def _ladder(self) -> list[RivalRow]:
        if not (ladder := self._ladders.of(self._setup.mode)):
            return []
        catalog = self._services.catalog
        entry = catalog.strategies[ladder.next_opponent]
        about = Text("Level {n}: {name} is next", n=ladder.next_rung + 1, name=entry.title)
        title, bar = option(catalog, ADAPTIVE).title, (ladder.cleared, len(ladder.rungs))
        record = Text("Mastered") if ladder.is_mastered else "{} / {}".format(*bar)
        return [
            RivalRow(ADAPTIVE, title, about, entry.character.face, bar, record, ladder.is_mastered)
        ]


def _season_row(season: Season) -> RivalRow:
    face, is_complete = season.chapters[season.due].character.face, season.rounds > 0
    bar = (season.chapters_finished, len(season.chapters))
    record = Text("Season complete") if is_complete else "{} / {}".format(*bar)
    return RivalRow(ADAPTIVE, Text("The season"), season.up_next, face, bar, record, is_complete)


def _in_words(tally: Tally) -> str:
    if tally.draws:
        return Text("{w}W {d}D {l}L", w=tally.wins, d=tally.draws, l=tally.losses)
    return Text("{w}W {l}L", w=tally.wins, l=tally.losses)
