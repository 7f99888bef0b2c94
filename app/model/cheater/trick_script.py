"""Turns the tricks of a turn into scenes: an animation, and the words that go with it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from marubatsu.app.model.display.picture import Picture, TrickAnimation
from marubatsu.app.model.display.status import Status
from marubatsu.config.voices import closing_lines, words_of
from marubatsu.game import Game
from marubatsu.ply import Ply
from marubatsu.text import Text

PUNCHLINE = 0.55  # the share of a trick after which its line comes
FOILED, VICTORY = "foiled", "victory"  # the scenes that show no trick
LINGER = 0.8  # seconds after a trick, to finish reading


@dataclass(frozen=True)
class TrickScene:
    """A trick's animation, with the words that go with it."""

    picture: Picture
    animation: TrickAnimation
    event: str
    line: str
    alibi: str
    shows_move: bool = False  # whether the turn's honest move goes down during the trick
    verdict: str = ""  # good news for the player, which takes the place of the event

    @property
    def sound(self) -> str:
        return "win" if self.animation.name == VICTORY else f"trick:{self.animation.name}"

    def status(self, *, line_is_due: bool) -> Status:
        if self.verdict and (line_is_due or not self.event):
            return Status(self.verdict, "good")
        return Status(self.event, "accent", Text("Tap to skip"))


class TrickScript:
    """Hands out each trick's lines in turn, so that none repeats before all were heard."""

    def __init__(self, start: int = 0) -> None:
        self._start = start
        self._told: dict[str, int] = {}

    def scenes(self, game: Game, ply: Ply, player: int) -> list[TrickScene]:
        """One scene for each trick of a turn."""
        scenes = []
        for number, trick in enumerate(ply.decision.tricks):
            words = words_of(trick.name)
            before = game.marks(ply.stages[number])
            picture, placed = Picture.of(game, ply.stages[number + 1], player), trick.places
            is_last = number == len(ply.decision.tricks) - 1
            hides_move = bool(placed) and not trick.gives and words.hides_move
            if shows_move := is_last and (hides_move or bool(ply.line_beyond)):
                # The honest move goes down with the others, so nobody can tell which it was.
                picture = Picture.after(game, ply, player)
                placed = (picture.last, *placed) if picture.last else placed
            removed = {cell: before[cell] for cell in trick.removes}
            animation = TrickAnimation(
                trick.name, ply.side, removed, placed, words.seconds, trick.gives
            )
            told = self._told[trick.name] = self._told.get(trick.name, self._start - 1) + 1
            line = words.lines[told % len(words.lines)]
            picture = replace(picture, animation=animation, lines=(), last=None)
            scenes.append(
                TrickScene(picture, animation, words.event, line, words.alibi, shows_move)
            )
        return scenes


def closing_line(losses: int) -> str:
    """What the cheater says after the player's nth loss."""
    lines = closing_lines()
    if losses <= len(lines):
        return lines[max(losses - 1, 0)]
    return lines[(losses - 1) % (len(lines) - 1)]  # the last is for the tenth only
