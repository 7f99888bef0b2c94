"""Who the two people at one device are, what they play, and who starts."""

from __future__ import annotations

from marubatsu.app.model.display.language import in_every_language
from marubatsu.app.model.display.wording import PEOPLE
from marubatsu.app.model.play.opening import left_in, opening
from marubatsu.app.model.play.pairs import Pairs
from marubatsu.app.model.play.session import Session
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
    """Nothing is remembered until `confirm`. From their `session`, new names are corrections."""

    def __init__(self, services: Services, mode: Mode, session: Session | None = None) -> None:
        self._services, self._session, preferences = services, session, services.preferences.current
        self.mode, self.names = mode, list(preferences.names)
        self.starter, self.face_to_face = preferences.starter, preferences.face_to_face

    def starters(self) -> dict[SideChoice, str]:
        """Who may begin."""
        first, second = (name or usual for name, usual in zip(self.names, PEOPLE, strict=True))
        return {"first": first, "second": second, "alternate": Text("Alternate")}

    def rename(self, person: int, name: str) -> None:
        """An empty name brings the usual one back."""
        self.names[person] = one_line(name)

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
        waiting = left_in(self._services, self.mode, people=True)
        is_theirs = self._session or tuple(self.names) == self._services.preferences.current.names
        return bool(waiting and is_theirs)

    def confirm(self) -> Setup:
        """Remember it all, and return the game to open."""
        services, names = self._services, (self.names[0], self.names[1])
        if self._session:
            Pairs(services.archive.progress).rename(self._session.recorder.names, names)
            self._session.recorder.rename(names)
        elif not self.goes_on and (waiting := left_in(services, self.mode, people=True)):
            Session(services, waiting.setup).recorder.abandon()
        services.preferences.change(
            names=names,
            starter=self.starter,
            face_to_face=self.face_to_face,
            people_mode=self.mode.name,
        )
        return opening(services, self.mode, people=True)
