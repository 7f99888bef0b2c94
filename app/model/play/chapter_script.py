"""What a chapter says. Its lines tell a story, so they come in order and never by chance."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from marubatsu.app.model.cheater.trick_script import TrickScene, closing_line
from marubatsu.app.model.display.status import Speech
from marubatsu.app.model.play.ending import with_score
from marubatsu.app.model.play.kinds.kind import GameKind
from marubatsu.app.model.play.speech import occasion_of

_READING = 0.06  # seconds for each letter of a line in English


class ChapterScript:
    """The lines of whichever chapter a kind of game has seated."""

    def __init__(self, kind: GameKind) -> None:
        self._kind = kind
        self._noticed: Counter[str] = Counter()
        self._aside: tuple[str, tuple[int, int]] | None = None  # an occasion, and when it arose

    def notice_the_day(self) -> None:
        """Remark on it if the player has come back on a later day."""
        if self._kind.is_a_later_day:
            self.notice("next_day")

    def notice(self, occasion: str) -> None:
        """Remark on something that the player has done, until the player's next move."""
        self._noticed[occasion] += 1
        self._aside = (occasion, self._game_and_move())

    def with_excuses(self, scenes: Sequence[TrickScene]) -> list[TrickScene]:
        """The latest turn's scenes in the chapter's words. Where those run out, the stock stays."""
        earlier = self._kind.match.history[:-1]
        used = Counter(trick.name for ply in earlier for trick in ply.decision.tricks)
        told = []
        for scene in scenes:
            name = scene.animation.name
            has_own = any(used[name] < len(lines) for lines in self._lines(name).values())
            told.append(replace(scene, line=self._line(name, used[name])) if has_own else scene)
            used[name] += 1
        return told

    def time_to_read(self, line: str) -> float:
        """Seconds for which an excuse must stay. A chapter's are longer than the stock ones."""
        return _READING * len(line) if self._kind.chapter else 0

    def speak(self, *, talks: bool) -> Speech:
        """What it says between its tricks. Its last word is heard even if opponents keep quiet."""
        kind = self._kind
        match, player, rounds = kind.match, kind.record.player, kind.rounds_before
        occasion = occasion_of(match, player)
        if match.outcome:
            if occasion != "win":
                return Speech("innocent", self._line("draw" if occasion == "draw" else "loss", 0))
            last = self._line("win" if kind.record.is_played_out else "give_up", rounds)
            return Speech("innocent", last or closing_line(kind.score.losses))
        seed, moves = self._game_and_move()
        line = ""
        if self._aside and self._aside[1] == (seed, moves):
            line = self._line(self._aside[0], self._noticed[self._aside[0]] - 1)
        elif moves == 1:  # the opening line sets the joke up, so an aside only puts it off
            occasion = "start"
        line = line or self._line(occasion, rounds if occasion == "start" else moves)
        return Speech("calm" if match.to_move == player else "thinking", line if talks else "")

    def _game_and_move(self) -> tuple[int, int]:
        """Which game it is, and how many moves the player has made in it."""
        match, record = self._kind.match, self._kind.record
        return record.seed, sum(ply.side == record.player for ply in match.history)

    def _lines(self, occasion: str) -> Mapping[str, tuple[str, ...]]:
        speaker = self._kind.chapter or self._kind.opponent
        return speaker.character.says.get(occasion, {}) if speaker else {}

    def _line(self, occasion: str, number: int) -> str:
        lines = {k: v[number % len(v)] for k, v in self._lines(occasion).items()}
        return with_score(lines, self._kind.score) if lines else ""
