"""Who the two people at one device are, what they play, and who starts."""

from __future__ import annotations

from marubatsu.app.model.display.language import in_every_language
from marubatsu.app.model.display.wording import PEOPLE
from marubatsu.app.model.play.opening import left_in, opening
from marubatsu.app.model.play.pairs import Names, Pair, Pairs
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.preferences import SideChoice
from marubatsu.app.model.services import Services
from marubatsu.config.catalog import Catalog
from marubatsu.config.entries import Mode
from marubatsu.text import Text, fold

LONGEST_NAME = 12  # characters; more would not fit a name plate


def fair_modes(catalog: Catalog) -> list[Mode]:
    """Those that people can play against each other."""
    return [mode for mode in catalog.modes.values() if not mode.tricks]


def usual_mode(services: Services) -> Mode | None:
    """The one that two people last chose."""
    modes, name = fair_modes(services.catalog), services.preferences.current.people_mode
    return next((mode for mode in modes if mode.name == name), modes[0] if modes else None)


def one_line(name: str) -> str:
    """A person's name, as it is kept and shown."""
    return "".join(filter(str.isprintable, " ".join(name.split())))[:LONGEST_NAME]


class TwoPeople:
    """Nothing is remembered until `confirm`. Other names are another pair, unless `correct`ed."""

    def __init__(self, services: Services, mode: Mode, names: Names | None = None) -> None:
        self._services, preferences = services, services.preferences.current
        self._pairs, self._as_opened = Pairs(services.archive.progress), names or preferences.names
        self.mode, self.names = mode, self._as_opened
        self.starter, self.face_to_face = preferences.starter, preferences.face_to_face

    def starters(self) -> dict[SideChoice, str]:
        """Who may begin."""
        first, second = (name or usual for name, usual in zip(self.names, PEOPLE, strict=True))
        return {"first": first, "second": second, "alternate": Text("Alternate")}

    def rename(self, person: int, name: str) -> None:
        """An empty name brings the usual one back."""
        first, second = self.names
        self.names = (first, one_line(name)) if person else (one_line(name), second)

    @property
    def problem(self) -> str:
        """Why they cannot start, if they cannot."""
        first, second, _ = (
            set(map(fold, in_every_language(n).values())) for n in self.starters().values()
        )
        return Text("Choose two different names") if first & second else ""

    @property
    def goes_on(self) -> bool:
        """Whether a game of theirs waits in this mode."""
        return bool(left_in(self._services, self.mode, self.names))

    @property
    def correction(self) -> str:
        """What `correct` would do, as a question, if there is something to correct."""
        before = self._pairs.ids(self._as_opened)
        if self.problem or not before or before.keys() == self._pairs.ids(self.names).keys():
            return ""
        old = self._pairs.of(self._as_opened)
        if self._pairs.ids(self.names):
            return Text(
                "Make one pair of {old} and {other}? This cannot be undone.",
                old=old.summary,
                other=self._pairs.of(self.names).summary,
            )
        return Text(
            "Are these the same two people? Their games and their score go from {old} to {new}.",
            old=old.summary,
            new=Pair(self.names, old.score + self._pairs.of(self.names).score).summary,
        )

    @property
    def are_known(self) -> bool:
        """Whether these two have played each other before."""
        return bool(self._pairs.ids(self.names))

    def correct(self) -> None:
        """Give the new names to the pair that had the old ones."""
        self._pairs.correct(self._as_opened, self.names)
        self._as_opened = self.names
        self._services.preferences.change(names=self.names)

    def confirm(self) -> Setup:
        """Remember it all, and return the game to open."""
        self._services.preferences.change(
            names=self.names,
            starter=self.starter,
            face_to_face=self.face_to_face,
            people_mode=self.mode.name,
        )
        return opening(self._services, self.mode, people=True)
