"""Games against an honest CPU: one that the player picked, or whoever is next on the ladder."""

from __future__ import annotations

from dataclasses import replace

from marubatsu.app.model.play.ending import Ending, certificate_of_mastery
from marubatsu.app.model.play.kinds.stored import StoredGame
from marubatsu.app.model.play.ladder import Ladder, Ladders, draw_counts
from marubatsu.app.model.play.opening import opening
from marubatsu.app.model.play.setup import Setup
from marubatsu.config.catalog import Catalog
from marubatsu.config.entries import Mode
from marubatsu.storage.record import Record
from marubatsu.storage.topics.ladder import TO_MASTER
from marubatsu.storage.topics.results import LEAST_STREAK, RESULTS, STREAKS
from marubatsu.strategy import ADAPTIVE
from marubatsu.text import Plural, Text


class CpuGame(StoredGame):
    """Its results count towards the mode's streak, its ladder and its mastery."""

    judges_moves = True

    ladder: Ladder | None  # as it stands now
    ladder_before: Ladder | None  # as it stood when this game began

    @classmethod
    def suits(cls, catalog: Catalog, setup: Setup) -> bool:
        return True

    def _look_up(self) -> None:
        self.score = self._progress.get(RESULTS, self.mode.name, self.setup.choice.opponent)
        self.streak = self._progress.get(STREAKS, self.mode.name).now
        self.ladder = Ladders(self.services.catalog, self._archive).of(self.mode)

    def _first_side(self) -> int:
        if self.setup.choice.side != "alternate":
            return super()._first_side()
        latest = self._archive.against_cpus(1, self.mode.name)
        return latest[0].player ^ bool(latest[0].outcome) if latest else 0

    def _open(self, record: Record) -> None:
        super()._open(record)
        self.ladder_before = self.ladder

    def _end(self) -> None:
        is_drawn = bool(self.ladder) and self.record.result == "draw"
        counts = is_drawn and draw_counts(self.match.game)
        self.record = replace(self.record, draw_counts=counts, against_top=self._is_against_top)

    @property
    def _is_against_top(self) -> bool:
        return self.mode.ladder[-1:] == (self.record.strategy,)

    @property
    def _run_at_stake(self) -> int:
        """The games in a row towards mastery that this one could undo."""
        ladder = self.ladder
        return ladder.run or 0 if ladder and self._is_against_top and not ladder.is_mastered else 0

    @property
    def _has_just_mastered(self) -> bool:
        now, before = self.ladder, self.ladder_before
        return bool(now and before and now.is_mastered and not before.is_mastered)

    @property
    def stake(self) -> str:
        if self.match.outcome or not self.has_begun:
            return ""
        if self._run_at_stake:
            return Text("Your unfinished game will count as a loss, and end your run to mastery.")
        if self.streak >= LEAST_STREAK:
            return Text("Your unfinished game will count as a loss, and end your streak.")
        return Text("Your unfinished game will count as a loss.")

    def cost(self, act: str) -> str:
        if act == "give up":
            if self.has_begun and self._run_at_stake:
                return Text("Tap again to give up, and end your run to mastery")
            if self.has_begun and self.streak >= LEAST_STREAK:
                return Text("Tap again to give up, and end your streak")
            return super().cost(act)
        if self.record.assisted or self.is_rigged:
            return ""
        cost = Text("The game will then not count")
        if self._run_at_stake:
            cost = Text("That ends your run to mastery")
        elif self.streak >= LEAST_STREAK:
            cost = Text("A win will then not count, but a loss still ends your streak")
        if act == "undo":
            return Text("Tap again to undo. {cost}", cost=cost)
        return Text("Tap again for a hint. {cost}", cost=cost)

    def badge(self, *, is_over: bool) -> str:
        if self.record.assisted:
            return Text("Assisted")
        return Text("Streak {n}", n=self.streak) if self.streak >= LEAST_STREAK else ""

    def sound_at_the_end(self) -> str:
        return "win" if self._has_just_mastered else super().sound_at_the_end()

    def ending(self) -> Ending:
        ending, record, ladder = super().ending(), self.record, self.ladder
        if record.result == "win" and record.is_earned and self.streak >= LEAST_STREAK:
            in_a_row = Plural("{n} win in a row", "{n} wins in a row", n=self.streak)
            ending = replace(ending, facts=(in_a_row,))
        if not ladder:
            return ending
        ending = replace(ending, levels=(ladder.cleared, len(ladder.rungs)))
        top = self.services.catalog.strategies[ladder.rungs[-1]]
        if self._has_just_mastered:
            prize = certificate_of_mastery(self.mode, top)
            return self._towards_the_next_mode(
                replace(ending, news=prize.title, is_mastered=True, certificate=prize)
            )
        if run := self._run_at_stake:
            news = Text("{n} of {all} in a row towards mastery", n=run, all=TO_MASTER)
            return replace(ending, news=news, face=top.character.face, levels=(run, TO_MASTER))
        if onward := self._onward(ending, ladder):
            return onward
        if record.assisted and record.result != "loss":
            return replace(ending, news=Text("Games with help do not count"))
        return self._staying(ending)

    def _onward(self, ending: Ending, ladder: Ladder) -> Ending | None:
        """The ending that leads to another opponent, if this game has earned one."""
        before = self.ladder_before
        if not (before and before.cleared < ladder.cleared <= ladder.next_rung):
            return None
        setup = Setup(self.mode, replace(self.setup.choice, opponent=ADAPTIVE), self.setup.settings)
        return replace(self._next_on(ladder, ending), setup=setup)

    def _staying(self, ending: Ending) -> Ending:
        return replace(ending, levels=None)

    def _next_on(self, ladder: Ladder, ending: Ending) -> Ending:
        entry = self.services.catalog.strategies[ladder.next_opponent]
        return replace(
            ending,
            next_step=Text("Play {name}", name=entry.title),
            news=Text("Level {n}: {name} is next", n=ladder.next_rung + 1, name=entry.title),
            face=entry.character.face,
        )

    def _towards_the_next_mode(self, ending: Ending) -> Ending:
        """Lead to the first mode after this one, going round, that is still to be mastered."""
        modes: list[Mode] = list(self.services.catalog.modes.values())
        ladders = Ladders(self.services.catalog, self._archive)
        at = next((at for at, mode in enumerate(modes) if mode.name == self.mode.name), 0)
        for mode in modes[at:] + modes[:at]:
            if not mode.custom and (ladder := ladders.of(mode)) and not ladder.is_mastered:
                step = Text("Try {mode}", mode=mode.title)
                return replace(ending, next_step=step, setup=opening(self.services, mode))
        return ending


class LadderGame(CpuGame):
    """Each game seats whoever is next on the ladder."""

    @classmethod
    def suits(cls, catalog: Catalog, setup: Setup) -> bool:
        return setup.choice.opponent == ADAPTIVE

    def _rival(self) -> str:
        assert self.ladder
        return self.ladder.next_opponent

    def _new_record(self, player: int, moves: str) -> Record:
        assert self.ladder
        record = super()._new_record(player, moves)
        return replace(record, rung=self.ladder.next_rung, rungs=len(self.ladder.rungs))

    def _open(self, record: Record) -> None:
        super()._open(record)
        self.level = (record.rung + 1, record.rungs)

    def note(self, side: int) -> str:
        return "" if side == self.record.player else self._level_in_words

    @property
    def _level_in_words(self) -> str:
        return Text("Level {n} of {top}", n=self.record.rung + 1, top=self.record.rungs)

    def _onward(self, ending: Ending, ladder: Ladder) -> Ending | None:
        if ladder.next_rung == self.record.rung:
            return None
        onward = self._next_on(ladder, ending)
        if ladder.next_rung > self.record.rung:
            return onward
        name = self.services.catalog.strategies[ladder.next_opponent].title
        news = Text("Back to level {n}: {name}", n=ladder.next_rung + 1, name=name)
        return replace(onward, news=news)

    def _staying(self, ending: Ending) -> Ending:
        return replace(ending, news=self._level_in_words)
