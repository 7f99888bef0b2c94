"""Turns the tricks of a turn into scenes: an animation, and the words that go with it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from marubatsu.app.model.display.picture import Picture, TrickAnimation
from marubatsu.app.model.display.status import Status
from marubatsu.config.entries import Mode
from marubatsu.config.voices import closing_lines, precaution_words, words_of
from marubatsu.game import Game
from marubatsu.match import Match
from marubatsu.ply import Ply
from marubatsu.storage.record import Record
from marubatsu.text import Text

PUNCHLINE = 0.55  # the share of a trick after which its line comes
FOILED, VICTORY = "foiled", "victory"  # the scenes that show no trick
_ATTEMPT, _VICTORY = 2.8, 2.4  # seconds for those two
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


def with_precaution(
    mode: Mode, record: Record, match: Match, scenes: list[TrickScene]
) -> list[TrickScene]:
    """The scenes of the cheater's latest turn, in the words of the latest precaution.

    Once a game, the trick that it stops is tried first: when the player has two marks, or else
    before the first trick that works.
    """
    if not record.precautions or (name := record.precautions[-1]) not in mode.precautions:
        return scenes
    words, game, (*earlier, ply) = (
        precaution_words(mode.precautions[name]),
        match.game,
        match.history,
    )
    scenes = [replace(s, line=words.excuses.get(s.animation.name, s.line)) for s in scenes]

    def is_tempting(each: Ply) -> bool:
        marks = [*game.marks(each.stages[0]).values()].count(record.player)
        return each.side != record.player and bool(marks >= 2 or each.decision.tricks)

    if any(map(is_tempting, earlier)) or not is_tempting(ply) or game.outcome(ply.stages[0]):
        return scenes
    trick = mode.precautions[name].stops[0]
    animation = TrickAnimation(FOILED, ply.side, {}, (), _ATTEMPT, foiled=trick)
    picture = replace(Picture.of(game, ply.stages[0], record.player), animation=animation)
    alibi, verdict = words_of(trick).alibi, Text("Foiled!")
    return [
        TrickScene(picture, animation, words.attempt, words.foiled, alibi, verdict=verdict),
        *scenes,
    ]


def false_victory(match: Match, player: int) -> list[TrickScene]:
    """Before a last word, the player's win as if it stood."""
    ply = match.history[-2]
    if not (ply.outcome and ply.outcome.winner == player):
        return []
    pause, win = TrickAnimation(VICTORY, player, {}, (), _VICTORY), Text("You win!")
    return [TrickScene(Picture.after(match.game, ply, player), pause, "", "", "", verdict=win)]
