"""Games between two people at one device."""

from __future__ import annotations

from dataclasses import replace

from marubatsu.app.model.play.ending import Ending
from marubatsu.app.model.play.kinds.stored import StoredGame
from marubatsu.app.model.play.pairs import Names, Pairs
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.services import Services
from marubatsu.config.catalog import Catalog
from marubatsu.storage.record import Record
from marubatsu.strategy import HUMAN
from marubatsu.text import Text


class TwoPeopleGame(StoredGame):
    """The games, the score and who starts next all belong to the pair."""

    @classmethod
    def suits(cls, catalog: Catalog, setup: Setup) -> bool:
        return setup.choice.opponent == HUMAN

    def __init__(self, services: Services, setup: Setup) -> None:
        self._pairs = Pairs(services.archive.progress)
        self.people: Names = services.preferences.current.names  # the player's colour first
        if setup.record and setup.record.pair:
            self._id, self.people = setup.record.pair, self._pairs.names_in(setup.record)
        else:
            self._id = self._pairs.id_for(self.people)
        super().__init__(services, setup)

    def _look_up(self) -> None:
        self.score = self._pairs.of(self.people).score

    def _first_side(self) -> int:
        if self.setup.choice.side != "alternate":
            return super()._first_side()
        is_turned = self._pairs.ids(self.people)
        for latest in self._archive.between(is_turned, 1, self.mode.name):
            return latest.player ^ is_turned[latest.pair] ^ bool(latest.outcome)
        return 0

    def _open(self, record: Record) -> None:
        names = self.people[::-1] if record.player else self.people
        super()._open(replace(record, pair=self._id, names=names))

    def _store(self) -> None:
        if not self._saved:
            self._pairs.introduce(self._id, self.people)
        super()._store()

    @property
    def who_gives_up(self) -> int:
        return self.match.to_move

    def cost(self, act: str) -> str:
        if not super().cost(act):
            return ""
        loser, winner = (self.names[side ^ self.who_gives_up] for side in (0, 1))
        return Text("Tap again, and {name} gives up: {winner} wins", name=loser, winner=winner)

    def badge(self, *, is_over: bool) -> str:
        return f"{self.score.wins} – {self.score.losses}" if self.score.games else ""

    def note(self, side: int) -> str:
        score = self.score if side == self.record.player else self.score.turned()
        return Text("Wins: {n}", n=score.wins)

    def ending(self) -> Ending:
        starter = self.names[self.next_side != self.record.player]
        return Ending(Text("Play again"), news=Text("{name} starts next", name=starter))
