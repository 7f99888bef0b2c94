"""What a review comes to: the move that decided the game, and a count of the player's moves."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from marubatsu.analysis.game_review import GameReview
from marubatsu.app.model.display import wording
from marubatsu.app.model.display.status import Status
from marubatsu.match import Match
from marubatsu.text import Text


def deciding_turn(match: Match, review: GameReview) -> int | None:
    """The loser's last losing move, or in a draw the last win that was let slip.

    None until the analysis has come that far back from the end, and where no move is to blame.
    """
    if match.outcome is None:
        return None
    winner, analysed_from = match.outcome.winner, max(review.unanalysed(), default=-1) + 1
    for turn in range(len(match.history), 0, -1):
        # A verdict also depends on the position before the previous move.
        if max(turn - 2, 0) < analysed_from or not (verdict := review.verdicts.get(turn)):
            return None
        if winner is None:
            if verdict.spoils_win:
                return turn
        elif match.history[turn - 1].side != winner:
            if verdict.grade == "losing":
                return turn
        elif verdict.spoils_win or verdict.grade == "losing":
            return None  # the loser was let off, and then gave up or slipped unseen
    return None


def summary(match: Match, review: GameReview, names: Sequence[str], player: int | None) -> Status:
    """The result, and how `player` moved. With None, both sides' moves are counted."""
    outcome = match.outcome
    result = wording.winner(outcome, names) if outcome else Text("Unfinished")
    if left := len(review.unanalysed()):
        return Status(result, detail=Text("Checking the moves… {n} to go", n=left))
    verdicts = [
        verdict
        for turn, verdict in review.verdicts.items()
        if player in (None, match.history[turn - 1].side)
    ]
    if not verdicts:
        return Status(result)
    grades = Counter(verdict.grade for verdict in verdicts)
    counts = Text(
        "{best} of {n} best, {inaccurate} inaccurate, {losing} losing",
        n=len(verdicts),
        best=grades["best"],
        inaccurate=grades["inaccurate"],
        losing=grades["losing"],
    )
    if not all(verdict.is_proven for verdict in verdicts):
        counts = Text("{grade} (estimate)", grade=counts)
    whose = Text("Both sides") if player is None else names[player]
    return Status(result, detail=Text("{name}: {counts}", name=whose, counts=counts))
