"""Games against a cheater: one that the player picked, the season, and the second season."""

from __future__ import annotations

from dataclasses import replace

from marubatsu.app.model.cheater import season
from marubatsu.app.model.cheater.precautions import Precautions, is_second_season
from marubatsu.app.model.cheater.trick_script import TrickScene, with_precaution
from marubatsu.app.model.play.ending import Ending, certificate_of_chapter
from marubatsu.app.model.play.kinds.cpu import CpuGame
from marubatsu.app.model.play.kinds.kind import Button
from marubatsu.app.model.play.setup import Setup
from marubatsu.config.catalog import Catalog
from marubatsu.config.entries import Opponent
from marubatsu.storage.record import Record
from marubatsu.strategies.resourceful import RESOURCEFUL
from marubatsu.strategy import ADAPTIVE
from marubatsu.text import Text

_UNFINISHED = Text("Play it to the end to go on")


class RiggedGame(CpuGame):
    """The corner shows the score, and the album is on offer afterwards."""

    judges_moves = False

    @classmethod
    def suits(cls, catalog: Catalog, setup: Setup) -> bool:
        return catalog.strategy(setup.choice.opponent).cheats

    def _open(self, record: Record) -> None:
        super()._open(record)
        self.heading = self.chapter.title if self.chapter else ""

    def buttons_in_play(self, *, is_on_turn: bool, may_act: bool) -> list[Button]:
        return super().buttons_in_play(is_on_turn=is_on_turn, may_act=self.has_begun)

    def _ways_on(self) -> list[Button]:
        return [Button(Text("Album"), "album", lit=bool(self.new_in_album)), super()._ways_on()[-1]]

    def badge(self, *, is_over: bool) -> str:
        is_unseen = self.record.result == "loss" and not is_over  # let the last trick land first
        return Text("CPU {n}–{m}", n=max(self.score.losses - is_unseen, 0), m=self.score.wins)

    def ending(self) -> Ending:
        chapter = self.chapter if self.record.is_played_out else None
        prize = certificate_of_chapter(chapter, self.score) if chapter else None
        return replace(super().ending(), certificate=prize)


class SeasonGame(RiggedGame):
    """Each game is the chapter that is due. The first may be an earlier one, played again."""

    @classmethod
    def suits(cls, catalog: Catalog, setup: Setup) -> bool:
        return setup.choice.opponent == ADAPTIVE and bool(setup.mode.season)

    def _look_up(self) -> None:
        super()._look_up()
        found = season.Season.of(self.services.catalog, self._archive, self.mode)
        assert found
        self.season = found

    def next_game(self) -> None:
        self.setup = replace(self.setup, chapter=None)
        super().next_game()

    @property
    def _number(self) -> int:
        return self.season.due if self.setup.chapter is None else self.setup.chapter

    def _rival(self) -> str:
        return self.mode.season[self._number]

    def _new_record(self, player: int, moves: str) -> Record:
        record = super()._new_record(player, moves)
        return replace(record, rung=self._number, rungs=len(self.mode.season), in_season=True)

    def _open(self, record: Record) -> None:
        super()._open(record)
        self.heading = season.heading(record.rung, self.heading)
        self.rounds_before = self.season.rounds

    def _store(self) -> None:
        super()._store()
        season.note_the_day(self._archive, self.mode.name)

    @property
    def is_a_later_day(self) -> bool:
        return season.is_a_later_day(self._archive, self.mode.name)

    @property
    def chapter(self) -> Opponent | None:
        return self.opponent

    @property
    def title(self) -> str:
        return Text("Chapter {n}", n=self.record.rung + 1)

    def ending(self) -> Ending:
        now, total, prize = self.season, len(self.season.chapters), super().ending().certificate
        if now.rounds > self.rounds_before:
            step, setup = Text("Play the season again"), None
            if self.mode.precautions:
                step = Text("Take precautions")
                setup = Setup(self.mode, replace(self.setup.choice, opponent=RESOURCEFUL))
            news = Text("The season is over")
            return Ending(step, setup, news=news, levels=(total, total), certificate=prize)
        due, is_again = now.chapters[now.due], now.due == self.record.rung
        return Ending(
            Text("Try again") if is_again else now.up_next,
            news=_UNFINISHED if is_again else Text("Next: {about}", about=due.description),
            face=due.character.face,
            levels=(now.due, total),
            certificate=prize,
        )


class PrecautionsGame(RiggedGame):
    """The referee refuses the tricks that the precautions taken so far have stopped."""

    @classmethod
    def suits(cls, catalog: Catalog, setup: Setup) -> bool:
        return is_second_season(setup.mode, setup.choice.opponent)

    def _new_record(self, player: int, moves: str) -> Record:
        now = Precautions(self._progress, self.mode)
        record = super()._new_record(player, moves)
        return replace(record, precautions=now.taken, stopped=now.stopped())

    def _end(self) -> None:
        has_all = set(self.record.precautions) >= set(self.mode.precautions)
        self.record = replace(self.record, last_stand=has_all)

    def retold(self, scenes: list[TrickScene]) -> list[TrickScene]:
        return with_precaution(self.mode, self.record, self.match, scenes)

    @property
    def title(self) -> str:
        return Text("Precautions") if self.record.precautions else self.mode.title

    def ending(self) -> Ending:
        levels = taken, total = len(self.record.precautions), len(self.mode.precautions)
        if not taken:
            return super().ending()
        if not self.record.is_played_out:
            return Ending(Text("Try again"), news=_UNFINISHED, levels=levels)
        step, news = Text("Take one more"), Text("Precautions: {n} of {all}", n=taken, all=total)
        if self.record.last_stand and self.mode.challenges:
            step, news = Text("Your turn"), Text("It has left its tricks on the table")
        elif self.record.last_stand:
            step, news = Text("Go on"), Text("The season is over")
        return Ending(step, Setup(self.mode, self.setup.choice), news=news, levels=levels)
