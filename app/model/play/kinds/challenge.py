"""The reward for the second season: the player holds the tricks, against the perfect player."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.status import Speech, Status
from marubatsu.app.model.input.move_input import Place
from marubatsu.app.model.play.kinds.kind import Button, GameKind
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.preferences import Choice
from marubatsu.config.catalog import Catalog
from marubatsu.config.entries import Challenge, Mode
from marubatsu.config.voices import perfect_line, words_of
from marubatsu.errors import IllegalMove
from marubatsu.game import Outcome
from marubatsu.match import Match
from marubatsu.storage.progress import ProgressStore
from marubatsu.storage.record import Record
from marubatsu.storage.topics.cheater import CHALLENGES
from marubatsu.strategies.held_tricks import HELD
from marubatsu.strategies.perfect import Perfect
from marubatsu.strategy import Turn
from marubatsu.text import Text
from marubatsu.tricks import Trick

_AIMS = {
    "wind": Text("Tap the mark that is to blow away"),
    "steal": Text("Tap the mark that is to be yours"),
    "cat": Text("Tap where the cat is to sit. She clears that row"),
    "slide": Text("Tap the side towards which the table tilts"),
    "swap": Text("Tap any of its marks to change sides"),
}


def solved(progress: ProgressStore, mode: Mode) -> set[str]:
    """The names of the mode's challenges that the player has won."""
    return {name for name, is_won in progress.read(CHALLENGES, mode.name).items() if is_won}


def challenge_setup(mode: Mode, challenge: Challenge) -> Setup:
    return Setup(mode, Choice("perfect"), seed=0, kind="challenge", challenge=challenge)


class ChallengeGame(GameKind):
    """A turn is any of the tricks that are left, and then a move. Only a win is stored."""

    held: str | None = None  # the trick in hand

    @classmethod
    def suits(cls, catalog: Catalog, setup: Setup) -> bool:
        return setup.kind == "challenge"

    @property
    def challenge(self) -> Challenge:
        assert self.setup.challenge
        return self.setup.challenge

    def _deal(self, player: int, moves: str) -> None:
        start = Match.from_notation(self.mode.game.dealt(0), self.challenge.moves)
        game, self._start = self.services.catalog.games.describe(start.game), len(start.history)
        self._open(Record(game, start.notation(), strategy="perfect", player=start.to_move))
        self.held = None

    def _new_match(self) -> Match:
        seats = (Perfect(), None) if self.record.player else (None, Perfect())
        return Match(self.mode.game.dealt(0), *seats, held=self.challenge.tricks)

    def save(self, *, assisted: bool = False) -> None:
        self.held = None
        if not (self.turns_left or self.match.outcome):
            self.match.declare(Outcome(None, "declared"))
        super().save(assisted=assisted)

    def _end(self) -> None:
        if self.has_won:
            key = (self.mode.name, self.challenge.name)
            self.services.archive.progress.write(CHALLENGES, key, True)

    @property
    def has_won(self) -> bool:
        return self.record.result == "win"

    @property
    def turns_left(self) -> int:
        own = [ply for ply in self.match.history[self._start :] if self.is_here(ply.side)]
        return self.challenge.turns - sum(ply.decision.move is not None for ply in own)

    @property
    def next_challenge(self) -> Challenge | None:
        """The first that is still to be won."""
        done = solved(self.services.archive.progress, self.mode)
        return next((each for name, each in self.mode.challenges.items() if name not in done), None)

    def hold(self, trick: str) -> None:
        """Take up a trick, or put it down again."""
        self.held = None if trick == self.held else trick

    def trick_at(self, place: Place) -> Trick | None:
        if self.held and str(place) not in self._aimed():
            raise IllegalMove(_AIMS[self.held])
        return self._aimed().get(str(place))

    def _aimed(self) -> dict[str, Trick]:
        """What the trick in hand would do, for each cell at which it can be aimed."""
        if not self.held:
            return {}
        aim = partial(HELD[self.held], Turn(self.match.game, self.match.state))
        return {cell: trick for cell in self.match.game.cells if (trick := aim(cell))}

    def buttons_in_play(self, *, is_on_turn: bool, may_act: bool) -> list[Button]:
        tricks = [
            Button(
                words_of(name).title,
                "hold",
                enabled=name in self.match.held,
                lit=name == self.held,
                values=(name,),
            )
            for name in dict.fromkeys(self.challenge.tricks)
        ]
        return [Button(Text("Start again"), "again"), *tricks]

    def buttons_at_the_end(self) -> list[Button]:
        if not self.has_won:
            return [Button(Text("Try again"), "again", main=True)]
        if following := self.next_challenge:
            return [Button(Text("Next"), "challenge", main=True, values=(following,))]
        return [Button(Text("Done"), "leave", main=True)]

    @property
    def title(self) -> str:
        return self.challenge.title

    def picture(self, plain: Picture) -> Picture:
        return replace(plain, lit=tuple(self._aimed()))

    def speech(self) -> Speech:
        number = [*self.mode.challenges].index(self.challenge.name)
        used = len(self.challenge.tricks) - len(self.match.held)
        if self.has_won:
            return Speech("sad", perfect_line("lost", number))
        if self.match.outcome:
            return Speech("gloating", perfect_line("held", bool(used)))
        if used:
            return Speech("wincing", perfect_line("tricked", number + used - 1))
        return Speech("calm", perfect_line("start", number))

    def status_in_play(self) -> Status:
        if self.held:
            return Status(_AIMS[self.held], "accent")
        left = Text("Turns left: {n}. A trick costs none", n=self.turns_left)
        return replace(super().status_in_play(), detail=left)

    def status_at_the_end(self) -> Status:
        if self.has_won:
            return Status(Text("You win!"), "good", Text("No wrongdoing was found."))
        return Status(Text("Not this time"), detail=Text("There is a way. Try another"))
