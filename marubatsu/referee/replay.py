"""Recorded turns, checked one word at a time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from marubatsu.errors import IllegalMove
from marubatsu.game import GAME_OVER, Game, Outcome, numbered
from marubatsu.ply import Ply, judge, judge_tricks
from marubatsu.strategy import Decision
from marubatsu.text import Text, fold
from marubatsu.tricks import LAST_STAND, Trick


def with_repetition(ply: Ply, times_seen: int) -> Ply:
    """`ply`, ending the game in a draw if its position has now come up for the third time."""
    is_third = times_seen == 2 and not ply.outcome
    return replace(ply, outcome=Outcome(None, "repetition")) if is_third else ply


class Replay:
    """Adds turns to a copy of a history. Each word takes the same time, however long the game."""

    def __init__(
        self, game: Game, history: Sequence[Ply], cheaters: Sequence[bool], *, is_over: bool
    ) -> None:
        """`cheaters` says of each side whether it may play tricks."""
        self._game, self._cheaters, self._is_over = game, cheaters, is_over
        self._plies = list(history)
        self._seen = Counter(ply.stages[0] for ply in history)
        self._before = history[-1].state if history else game.start()
        self._state = self._before  # after the tricks of the unfinished turn
        self._tricks: list[Trick] = []

    def play(self, word: str) -> None:
        """Play one trick or move. On `IllegalMove`, nothing has changed."""
        try:
            self._play(word)
        except IllegalMove as error:
            raise numbered(error, len(self._plies) + 1, word) from None

    def finish(self) -> tuple[Ply, ...]:
        """The whole history."""
        if self._tricks:
            error = IllegalMove(Text("A move must follow this trick"))
            raise numbered(error, len(self._plies) + 1, str(self._tricks[-1]))
        return tuple(self._plies)

    def _names_a_move(self, word: str) -> bool:
        names = map(self._game.format_move, self._game.moves(self._state))
        return fold(word) in map(str.casefold, names)

    def _is_last_word(self, word: str) -> bool:
        """Whether it answers an honest move that has ended the game on the board."""
        if not (fold(word).startswith(f"{LAST_STAND}:") and self._plies):
            return False
        return bool(self._game.outcome(self._state)) and not self._plies[-1].decision.tricks

    def _play(self, word: str) -> None:
        game = self._game
        if self._is_over and not self._is_last_word(word):
            raise IllegalMove(GAME_OVER)
        may_cheat = self._cheaters[game.to_move(self._before)]
        if ":" in word and not self._names_a_move(word):
            trick = Trick.parse(word)
            alone = Decision(None, tricks=(trick,))
            after = judge_tricks(game, self._state, alone, may_cheat=may_cheat)
            if self._is_over and not after.outcome:
                raise IllegalMove(GAME_OVER)
            if not after.outcome:
                self._tricks.append(trick)
                self._state = after.state
                return
            decision = Decision(None, tricks=(*self._tricks, trick))
        else:
            decision = Decision(game.parse_move(self._state, word), tricks=tuple(self._tricks))
        ply = judge(game, self._before, decision, may_cheat=may_cheat)
        ply = with_repetition(ply, self._seen[ply.state])
        self._plies.append(ply)
        self._seen[self._before] += 1
        self._before = self._state = ply.state
        self._tricks, self._is_over = [], bool(ply.outcome)
