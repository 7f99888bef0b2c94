"""Starts each game of a session, and keeps its record."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import getrandbits
from time import time

from marubatsu.app.model.cheater.precautions import Precautions, is_second_season
from marubatsu.app.model.cheater.season import Season, heading, is_a_later_day, note_the_day
from marubatsu.app.model.display.language import in_every_language
from marubatsu.app.model.play.ladder import Ladder, Ladders, draw_counts
from marubatsu.app.model.play.pairs import Pair, Pairs
from marubatsu.app.model.play.setup import Setup, option
from marubatsu.config.catalog import Catalog
from marubatsu.config.entries import Opponent
from marubatsu.match import Match
from marubatsu.storage.archive import Archive
from marubatsu.storage.record import Record, Result, Standing
from marubatsu.strategies.chapter import Chapter
from marubatsu.strategies.resourceful import Resourceful
from marubatsu.strategy import ADAPTIVE, HUMAN


class GameRecorder:
    """Holds the match in progress and its record. Practice games never reach the archive."""

    match: Match
    record: Record
    needs_side: bool
    standing: Standing
    ladder: Ladder | None  # as it stands now
    ladder_before: Ladder | None  # as it stood when this game began
    pair: Pair  # the record of two people
    season: Season | None  # as it stands now
    rounds_before: int  # how often its finale had been finished when this game began

    def __init__(
        self, catalog: Catalog, archive: Archive, setup: Setup, names: tuple[str, str] = ("", "")
    ) -> None:
        """`names` are those of two people, the one in the player's colour first."""
        self._catalog, self._archive, self._setup = catalog, archive, setup
        self._seed = getrandbits(32) if setup.seed is None else setup.seed
        self.names = names
        if setup.record and len(own := setup.record.names) == len(names):
            self.names = (own[setup.record.player], own[1 - setup.record.player])
        self._look_up()
        self._saved: Record | None = None
        if setup.record:
            self._open(setup.record)
            self._saved = setup.record
            self.needs_side = setup.asks_side and not self.two_people
        else:
            self._new_game(self._first_side(), setup.moves, setup.chapter)
            self.needs_side &= setup.asks_side
        self.pair = Pairs(archive.progress).of(self.names) if self.two_people else Pair(self.names)

    @property
    def is_a_later_day(self) -> bool:
        """Whether this is a game of the season, which was last played before today."""
        return self.record.in_season and is_a_later_day(self._archive, self.record.mode)

    @property
    def two_people(self) -> bool:
        """Whether no CPU takes part."""
        return self.record.strategy == HUMAN

    @property
    def is_rigged(self) -> bool:
        """Whether the CPU may play tricks."""
        return any(seat and seat.cheats for seat in self.match.seats)

    @property
    def has_just_mastered(self) -> bool:
        """Whether this game has mastered the mode."""
        now, before = self.ladder, self.ladder_before
        return bool(now and before and now.is_mastered and not before.is_mastered)

    @property
    def level(self) -> tuple[int, int] | None:
        """Against "adaptive": this game's rung, counted from 1, and how many there are."""
        record = self.record
        is_ranked = record.rungs and not (self._setup.practice or record.in_season)
        return (record.rung + 1, record.rungs) if is_ranked else None

    @property
    def chapter(self) -> Opponent | None:
        """The CPU, if it is a chapter: of the season, or played by its name."""
        entry = self._catalog.strategies.get(self.record.strategy)
        is_chapter = entry and (self.record.in_season or isinstance(entry.strategy, Chapter))
        return entry if is_chapter else None

    @property
    def precautions(self) -> Precautions:
        """The mode's, as they stand now."""
        return Precautions(self._archive.progress, self._setup.mode)

    @property
    def heading(self) -> str:
        """The number and title of the chapter being played; "" if the CPU is none."""
        if not (chapter := self.chapter):
            return ""
        return heading(self.record.rung, chapter.title) if self.record.in_season else chapter.title

    def next_game(self) -> None:
        """The next game. Practice goes back to the start of the same board."""
        self.abandon()
        self._seed += 1
        if self._setup.practice:
            self._open(replace(self.record, moves="", outcome=None, seed=self._seed))
            self.needs_side = not self.two_people
        else:
            self._new_game(self.next_side, "")

    @property
    def next_side(self) -> int:
        """The player's side in the next game."""
        if self._setup.choice.side != "alternate":
            return self._first_side()
        return self.record.player ^ bool(self.record.outcome)

    def abandon(self) -> None:
        """Another game takes this one's place, so that its mode will not open it again."""
        if self._saved and not (self._saved.outcome or self._setup.practice):
            self._saved = self._archive.save(replace(self._saved, replaced=True), self._saved)

    def rename(self, names: tuple[str, str]) -> None:
        """Correct the names of two people."""
        self.names, self.pair = names, Pairs(self._archive.progress).of(names)
        self.record = replace(self.record, names=names[::-1] if self.record.player else names)
        self.save()

    def take_side(self, player: int) -> None:
        """Seat the player, once the deal has been seen."""
        self._open(replace(self.record, player=player))

    def save(self, *, assisted: bool = False) -> None:
        """Commit the match as it stands."""
        match, before = self.match, self.record
        tricks = sum(len(ply.decision.tricks) for ply in match.history)
        record = replace(
            before,
            moves=match.notation(),
            outcome=match.outcome,
            assisted=assisted or before.assisted,
            excuses=before.excuses[:tricks],
            replaced=False,
            moved=time(),
        )
        if (result := record.result) and not (before.outcome or self._setup.practice):
            if result == "draw" and self.ladder:
                record = replace(record, draw_counts=draw_counts(match.game))
            if not self._archive.holds(record):  # or another window has counted it
                with self._archive.progress.with_the_next_game():
                    self._count(record, result)
        is_worth_keeping = bool(record.moves or record.outcome or self._saved)
        if is_worth_keeping and record != self._saved and not self._setup.practice:
            record = self._saved = self._archive.save(record, self._saved)
            if record.in_season:
                note_the_day(self._archive, record.mode)
            if record.outcome and self.two_people:
                self.pair = Pairs(self._archive.progress).of(self.names)
            elif record.outcome:
                self._look_up()
        self.record = record

    def add_excuses(self, lines: Sequence[str]) -> None:
        """Keep what is said for the tricks of the latest turn, in every language, for `save`."""
        earlier = sum(len(ply.decision.tricks) for ply in self.match.history[:-1])
        known = self.record.excuses[:earlier]
        unknown: tuple[dict[str, str], ...] = ({},) * (earlier - len(known))
        self.record = replace(
            self.record, excuses=(*known, *unknown, *map(in_every_language, lines))
        )

    def _count(self, record: Record, result: Result) -> None:
        if self.two_people:
            Pairs(self._archive.progress).count(self.names, result)
        else:
            Ladders(self._catalog, self._archive).count(self._setup.mode, record)
        if record.precautions:
            self.precautions.count(record)

    def _look_up(self) -> None:
        mode = self._setup.mode
        ladders = Ladders(self._catalog, self._archive)
        self.standing = ladders.standings.get((mode.name, self._setup.choice.opponent), Standing())
        self.ladder = ladders.of(mode)
        self.season = Season.of(self._catalog, self._archive, mode)

    def _first_side(self) -> int:
        choice = self._setup.choice
        if choice.side != "alternate":
            return int(choice.side == "second")
        latest = self._archive.games(1, mode=self._setup.mode.name, people=choice.opponent == HUMAN)
        return latest[0].player ^ bool(latest[0].outcome) if latest else 0

    def _new_game(self, player: int, moves: str, chapter: int | None = None) -> None:
        catalog, mode, opponent = self._catalog, self._setup.mode, self._setup.choice.opponent
        game = catalog.game(mode.name, seed=self._seed, **self._setup.settings)
        ladder = (mode.ladder or mode.season) if opponent == ADAPTIVE else ()
        rung = self.ladder.next_rung if ladder and self.ladder else 0
        if ladder and self.season:
            rung = self.season.due if chapter is None else chapter
        strategy = ladder[rung] if ladder else opponent
        record = Record(
            catalog.games.describe(game),
            moves,
            mode=mode.name,
            mode_title=str(mode.title),
            tricks=mode.tricks,
            opponent=opponent,
            strategy=strategy,
            strategy_title=str(option(catalog, strategy).title),
            rung=rung,
            rungs=len(ladder),
            player=player,
            names=(self.names[::-1] if player else self.names) if strategy == HUMAN else (),
            seed=self._seed,
            assisted=bool(moves or (self._setup.settings and not mode.custom)),
            in_season=bool(ladder and self.season),
        )
        if is_second_season(mode, strategy):
            taken = self.precautions
            record = replace(record, precautions=taken.taken, stopped=taken.stopped())
        self._open(record)
        self._saved = None
        self.needs_side = bool(game.weights) and not self.two_people

    def _open(self, record: Record) -> None:
        game = self._catalog.games.read(record.game)
        cpu = self._catalog.seat(record.strategy, game, tricks=record.tricks)
        cpu = Resourceful(record.stopped) if record.stopped else cpu
        seats = (cpu, None) if record.player else (None, cpu)
        self.match = Match(
            game, *seats, tricks=record.tricks, seed=record.seed, stopped=record.stopped
        )
        self.match.replay(record.moves, any_tricks=True)
        self.record, self.needs_side, self.ladder_before = record, False, self.ladder
        self.rounds_before = self.season.rounds if self.season else 0
