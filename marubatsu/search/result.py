"""What a search found out about the moves of one position."""

from __future__ import annotations

from dataclasses import dataclass, replace

from marubatsu.game import Game, Move, State
from marubatsu.search.value import UNKNOWN, Score, Value, a_ply_earlier, exact_score, win_in


@dataclass(frozen=True)
class SearchResult:
    """The moves of one position, as the deepest finished search scored them."""

    scores: dict[Move, Score]
    depth: int
    value: Value = UNKNOWN  # of the position itself

    @property
    def best_moves(self) -> list[Move]:
        """The moves that share the highest score."""
        top = max(score.number for score in self.scores.values())
        return [move for move, score in self.scores.items() if score.number == top]

    @property
    def best(self) -> Score:
        """The score of the position itself."""
        return self.scores[self.best_moves[0]]

    @property
    def is_proven(self) -> bool:
        """Whether the position's value is known."""
        return self.value != UNKNOWN

    def with_a_win(self, move: Move, plies: int) -> SearchResult:
        """A copy in which `move` is proved to win within so many plies, or perhaps sooner."""
        if any(score.value.result == "win" for score in self.scores.values()):
            return self
        value, number = Value("win", within=plies), win_in(plies)
        guesses = {
            each: replace(its, number=min(its.number, number - 1))
            for each, its in self.scores.items()
        }
        return SearchResult(
            guesses | {move: Score(number, "exact", value)}, max(self.depth, plies), value
        )

    def with_hindsight(
        self, game: Game, state: State, move: Move, after: SearchResult
    ) -> SearchResult:
        """A copy in which a move takes its score from a proof about the position `after` it."""
        is_proof = after.is_proven and after.best.value == after.value
        if self.scores[move].kind == "exact" or not is_proof or after.value.within:
            return self
        again = game.to_move(game.play(state, move)) == game.to_move(state)
        number = a_ply_earlier(int(after.best.number), moves_again=again)
        known = replace(self, scores={**self.scores, move: exact_score(game, number)})
        is_whole = all(score.kind == "exact" for score in known.scores.values())
        return replace(known, value=known.best.value) if is_whole else known
