"""What every kind of game has: a match, its record, and the words and buttons around them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from random import getrandbits
from time import time
from typing import ClassVar, NamedTuple

from marubatsu.app.model.cheater.precautions import badges
from marubatsu.app.model.cheater.trick_script import TrickScene
from marubatsu.app.model.display import wording
from marubatsu.app.model.display.language import in_every_language
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.status import Speech, Status, Tone
from marubatsu.app.model.input.move_input import Place
from marubatsu.app.model.play import saved_games
from marubatsu.app.model.play.ending import Ending
from marubatsu.app.model.play.setup import Setup, option
from marubatsu.app.model.services import Services
from marubatsu.config.catalog import Catalog
from marubatsu.config.entries import Mode, Opponent
from marubatsu.match import Match
from marubatsu.storage.record import OFF_THE_BOARD, Record
from marubatsu.storage.topics.topic import Tally
from marubatsu.strategies.chapter import Chapter
from marubatsu.strategies.resourceful import Resourceful
from marubatsu.strategy import HUMAN
from marubatsu.text import Text
from marubatsu.tricks import Trick


class Button(NamedTuple):
    """A button under the board. The session or the screen knows what its `act` does."""

    words: str
    act: str
    main: bool = False
    enabled: bool = True
    lit: bool = False
    values: tuple[object, ...] = ()  # for the act


class GameKind(ABC):
    """One game after another. As it stands here it is plain, and keeps nothing."""

    can_choose: ClassVar[bool] = False  # whether a tap on a name offers other players
    teaches: ClassVar[bool] = False  # whether a first game brings its tutorial
    judges_moves: ClassVar[bool] = False  # whether the result card counts the right moves
    shows_covered: ClassVar[bool] = False  # whether covered pieces always show

    match: Match
    record: Record
    needs_side: bool
    score = Tally()  # the player's against this opponent
    rounds_before = 0  # how often a season's finale had been finished when this game began
    heading = ""  # of a chapter
    level: tuple[int, int] | None = None  # the opponent's on a ladder, from 1, and of how many
    new_in_album: Sequence[str] = ()  # of the latest turn that had tricks

    @classmethod
    @abstractmethod
    def suits(cls, catalog: Catalog, setup: Setup) -> bool:
        """Whether a setup is for this kind, given that no earlier one of `KINDS` has taken it."""

    def __init__(self, services: Services, setup: Setup) -> None:
        self.services, self.setup, self.mode = services, setup, setup.mode
        self._seed = getrandbits(32) if setup.seed is None else setup.seed
        self._look_up()
        if setup.record:
            self._open(setup.record)
            self.needs_side = setup.asks_side and self.has_cpu
        else:
            self._deal(self._first_side(), setup.moves)
            self.needs_side &= setup.asks_side

    # The match and its record.

    def next_game(self) -> None:
        """Go on to another game of the same kind."""
        self._seed += 1
        self._deal(self.next_side, "")

    @property
    def next_side(self) -> int:
        """The player's side in the next game."""
        if self.setup.choice.side != "alternate":
            return self._first_side()
        return self.record.player ^ bool(self.record.outcome)

    def take_side(self, player: int) -> None:
        """Seat the player, once the deal has been seen."""
        self._open(replace(self.record, player=player))

    def save(self, *, assisted: bool = False) -> None:
        """Bring the record up to date with the match, and keep what this kind keeps."""
        match, before = self.match, self.record
        tricks = sum(len(ply.decision.tricks) for ply in match.history)
        self.record = replace(
            before,
            moves=match.notation(),
            outcome=match.outcome,
            assisted=assisted or before.assisted,
            excuses=before.excuses[:tricks],
            replaced=False,
            moved=time(),
        )
        if match.outcome and not before.outcome:
            self._end()
        self._keep()

    def abandon(self) -> None:  # noqa: B027 (a game that is not kept needs nothing)
        """Another game takes this one's place."""

    def note_tricks(self, lines: Sequence[str]) -> None:
        """Keep what is said for the tricks of the latest turn, in every language."""
        earlier = sum(len(ply.decision.tricks) for ply in self.match.history[:-1])
        known = self.record.excuses[:earlier]
        unknown: tuple[dict[str, str], ...] = ({},) * (earlier - len(known))
        excuses = (*known, *unknown, *map(in_every_language, lines))
        self.record = replace(self.record, excuses=excuses)

    def _look_up(self) -> None:  # noqa: B027
        """Read the progress that this kind goes by."""

    def _end(self) -> None:  # noqa: B027
        """The game has just ended, and its record is about to be kept."""

    def _keep(self) -> None:  # noqa: B027
        """Store the record."""

    def _first_side(self) -> int:
        return int(self.setup.choice.side == "second")

    def _rival(self) -> str:
        """The strategy that takes the seat in a new game."""
        return self.setup.choice.opponent

    def _deal(self, player: int, moves: str) -> None:
        self._open(self._new_record(player, moves))
        self.needs_side = bool(self.match.game.weights) and self.has_cpu

    def _new_record(self, player: int, moves: str) -> Record:
        catalog, mode, settings = self.services.catalog, self.mode, self.setup.settings
        return Record(
            catalog.games.describe(catalog.game(mode.name, seed=self._seed, **settings)),
            moves,
            mode=mode.name,
            mode_title=str(mode.title),
            tricks=mode.tricks,
            opponent=self.setup.choice.opponent,
            strategy=self._rival(),
            strategy_title=str(option(catalog, self._rival()).title),
            player=player,
            seed=self._seed,
            assisted=bool(moves or (settings and not mode.custom)),
        )

    def _open(self, record: Record) -> None:
        self.record, self.needs_side, self.new_in_album = record, False, ()
        self.match = self._new_match()
        self.match.replay(record.moves, any_tricks=True)
        if record.outcome and record.outcome.cause in OFF_THE_BOARD:
            self.match.declare(record.outcome)

    def _new_match(self) -> Match:
        catalog, record = self.services.catalog, self.record
        game = catalog.games.read(record.game)
        cpu = catalog.seat(record.strategy, game, tricks=record.tricks)
        cpu = Resourceful(record.stopped) if record.stopped else cpu
        seats = (cpu, None) if record.player else (None, cpu)
        return Match(game, *seats, tricks=record.tricks, seed=record.seed, stopped=record.stopped)

    # Who plays.

    @property
    def has_cpu(self) -> bool:
        return self.record.strategy != HUMAN

    @property
    def is_rigged(self) -> bool:
        """Whether the CPU is known to play tricks."""
        return any(seat and seat.cheats for seat in self.match.seats)

    @property
    def names(self) -> tuple[str, str]:
        """What to call each side."""
        return saved_games.names(self.services.catalog, self.record)

    @property
    def opponent(self) -> Opponent | None:
        """Whose face and words the CPU has."""
        return self.services.catalog.strategies.get(self.record.strategy)

    @property
    def chapter(self) -> Opponent | None:
        """The CPU, if it is a chapter and so speaks from a script."""
        entry = self.opponent
        return entry if entry and isinstance(entry.strategy, Chapter) else None

    @property
    def is_a_later_day(self) -> bool:
        """Whether the player has come back to a season on a later day."""
        return False

    def is_here(self, side: int) -> bool:
        """Whether a person at this device plays that side."""
        return self.match.seats[side] is None

    # What the player may do.

    @property
    def last_own_turn(self) -> int | None:
        """How many turns came before a person's latest."""
        turns = reversed(list(enumerate(self.match.history)))
        return next((at for at, ply in turns if self.is_here(ply.side)), None)

    @property
    def can_undo(self) -> bool:
        """Only a person's own move can be taken back, and a result stands."""
        return self.last_own_turn is not None and not self.match.outcome

    @property
    def has_begun(self) -> bool:
        """Whether a person has moved in this game, even if the move was taken back."""
        return self.last_own_turn is not None or self.record.assisted

    @property
    def stake(self) -> str:
        """What it would cost to start another game in this one's place, if anything."""
        return ""

    @property
    def who_gives_up(self) -> int:
        return self.record.player

    def cost(self, act: str) -> str:
        """The warning before "undo", "hint" or "give up". With none, one tap does it."""
        return Text("Tap again to give up") if act == "give up" and self.has_begun else ""

    def trick_at(self, place: Place) -> Trick | None:
        """The trick that a tap plays, where the player holds one. It may raise `IllegalMove`."""
        return None

    def buttons_in_play(self, *, is_on_turn: bool, may_act: bool) -> list[Button]:
        """`may_act` is False for the one of two people who has to wait."""
        return [
            Button(Text("Undo"), "undo", enabled=self.can_undo),
            Button(Text("Hint"), "hint", enabled=is_on_turn),
            Button(Text("Give up"), "give up", enabled=may_act),
        ]

    def buttons_at_the_end(self) -> list[Button]:
        looking_back = Button(Text("Review"), "review")
        if any(ply.decision.tricks for ply in self.match.history):  # its last slide offers Review
            looking_back = Button(Text("What really happened"), "reveal")
        return [looking_back, *self._ways_on()]

    def _ways_on(self) -> list[Button]:
        ending = self.ending()
        if ending.certificate:
            return [Button(Text("Collect the prize"), "award", main=True)]
        onward = Button(ending.next_step, "go on", main=True)
        return [Button(Text("Play again"), "again"), onward] if ending.setup else [onward]

    # What is shown.

    @property
    def title(self) -> str:
        return self.mode.title

    @property
    def rules(self) -> Mode:
        """The mode whose rules **?** explains."""
        return self.mode

    def badge(self, *, is_over: bool) -> str:
        """The corner of the header. A game `is_over` only once its last trick has been seen."""
        return ""

    def note(self, side: int) -> str:
        """The words under a side's name, unless they are just "First" or "Second"."""
        return self.chapter.title if self.chapter and side != self.record.player else ""

    def picture(self, plain: Picture) -> Picture:
        """The board, with what this kind adds to it."""
        return replace(plain, badges=badges(self.mode, self.record))

    def retold(self, scenes: list[TrickScene]) -> list[TrickScene]:
        """The scenes of the latest turn's tricks, as this kind shows them."""
        return scenes

    def speech(self) -> Speech | None:
        """What the opponent says, where this kind has words of its own."""
        return None

    def status_in_play(self) -> Status:
        if not self.is_here(self.match.to_move):
            return Status(Text("Thinking…"), "dim")
        if self.has_cpu:
            return Status(Text("Your move"))
        return Status(Text("{name} to move", name=self.names[self.match.to_move]))

    def status_at_the_end(self) -> Status:
        match, outcome = self.match, self.match.outcome
        assert outcome
        own: Tone = "good" if self.has_cpu else "player"
        tones: dict[int | None, Tone] = {None: "ink", self.record.player: own}
        return Status(
            wording.result(match, outcome, self.names),
            tones.get(outcome.winner, "cpu"),
            wording.how_it_ended(match, outcome, self.names),
        )

    def sound_at_the_end(self) -> str:
        result = self.record.result or "draw"
        return "win" if result == "loss" and not self.has_cpu else result

    def ending(self) -> Ending:
        """The result card of the game, which must be over."""
        return Ending(Text("Try again") if self.record.result == "loss" else Text("Play again"))
