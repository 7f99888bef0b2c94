"""CPU against CPU: play, pause, step and go back."""

from __future__ import annotations

from marubatsu.app.model.display import wording
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.status import SeatStatus, Status
from marubatsu.app.model.lab.context import Controller, LabContext
from marubatsu.game import GAME_OVER
from marubatsu.match import Match
from marubatsu.ply import Ply
from marubatsu.text import Text

_SPEEDS = (1, 2, 4)
_PACE = 1.6  # seconds a move, at the slowest


class WatchController(Controller):
    """One chosen strategy plays itself. Each new game swaps the seats."""

    name = "watch"

    def __init__(self, context: LabContext) -> None:
        super().__init__(context)
        self.match = Match(context.game)
        self.cursor, self.speed = 0, 1
        self.is_playing = self._is_waiting = False
        self._games = context.shared("run", range(10**6), 0)

    def settings(self) -> dict[str, int]:
        return {"run": self._games}

    @property
    def titles(self) -> tuple[str, str]:
        """Of the first seat and the second."""
        first, second = self._seated()
        return self.context.title(first), self.context.title(second)

    @property
    def is_at_end(self) -> bool:
        """Whether the finished game is on show."""
        return bool(self.match.outcome) and self.cursor == len(self.match.history)

    def reset(self) -> None:
        first, second = map(self.context.strategy, self._seated())
        self.match = self.context.match(first, second, self.context.seed + self._games)
        self.cursor, self.is_playing, self._is_waiting = len(self.match.history), False, False

    def resume(self) -> None:
        self.is_playing &= not self.is_at_end
        if self._is_waiting:
            think = self.match.thinking_in_steps(self.tasks.cancelled)
            self.tasks.run_job(think, self._answered)
        elif self.is_playing:
            self.tasks.after(_PACE / self.speed, self._advance)

    def toggle(self) -> None:
        """Play or pause."""
        self.is_playing, self._is_waiting = not self.is_playing, False
        self._advance() if self.is_playing else self.activate()

    def step(self) -> None:
        """Pause, one move on."""
        self.is_playing = False
        self._advance()

    def back(self) -> None:
        """Pause, one move back."""
        self.cursor, self.is_playing, self._is_waiting = max(self.cursor - 1, 0), False, False
        self.activate()

    def change_speed(self) -> None:
        """The next of the speeds."""
        self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + 1) % len(_SPEEDS)]
        self.changed()

    def new_game(self) -> None:
        """With the seats swapped."""
        self._games += 1
        self.reset()
        self.activate()

    def seats(self) -> list[SeatStatus]:
        """Both name plates. That of the side to move at the cursor is lit."""
        history = self.match.history
        mover = history[self.cursor].side if self.cursor < len(history) else self.match.to_move
        return [
            SeatStatus(
                title,
                wording.SIDE_NAMES[side],
                side,
                side == mover and not self.is_at_end,
                self.context.game,
            )
            for side, title in enumerate(self.titles)
        ]

    def picture(self) -> Picture:
        """The board at the cursor."""
        return Picture.at(self.match, self.cursor).seen_through().with_names()

    def status(self) -> Status:
        """The move on show and its reason, or the result."""
        match, titles = self.match, self.titles
        ply = match.history[self.cursor - 1] if self.cursor else None
        if match.outcome and self.is_at_end and self.context.position.outcome:  # nobody played it
            return Status(GAME_OVER, "dim", wording.winner(match.outcome, wording.SIDE_NAMES))
        if match.outcome and self.is_at_end:
            detail = wording.how_it_ended(match, match.outcome, titles)
            headline = wording.result(match, match.outcome, titles)
            return Status(headline, "accent", detail or (ply.decision.reason if ply else ""))
        if ply is None:
            return Status(Text("Thinking…") if self._is_waiting else Text("The start"), "dim")
        headline = Text("{name}: {move}", name=titles[ply.side], move=ply.notation(match.game))
        return Status(headline, "cpu" if ply.side else "player", ply.decision.reason)

    def _seated(self) -> tuple[str, str]:
        one, other = self.names[0], self.names[-1]
        return (other, one) if self._games % 2 else (one, other)

    def _advance(self) -> None:
        if self.cursor < len(self.match.history):
            self.cursor += 1
        else:
            self._is_waiting = not self.match.outcome
        self.activate()

    def _answered(self, answer: Ply) -> None:
        self.match.accept(answer)
        self.cursor, self._is_waiting = len(self.match.history), False
        self.activate()
