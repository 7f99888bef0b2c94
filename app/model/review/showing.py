"""What the review screen shows at each moment: the board, and the words under it."""

from __future__ import annotations

from dataclasses import replace

from marubatsu.analysis.coach import Grade
from marubatsu.app.model.display import wording
from marubatsu.app.model.display.notes import value_notes
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.status import Status, Tone
from marubatsu.app.model.review.review import Review
from marubatsu.formats.refusals import not_our_rules
from marubatsu.search.value import own_moves
from marubatsu.text import Plural, Text

GRADES: dict[Grade, tuple[str, Tone]] = {
    "best": (Text("Best"), "good"),
    "good": (Text("Still winning"), "good"),
    "missed": (Text("Missed win"), "accent"),
    "losing": (Text("Losing"), "player"),
    "forced": (Text("Forced"), "ink"),
    "lost": (Text("Already lost"), "dim"),
    "unclear": (Text("No verdict"), "dim"),
}
_INVITATION = Text("Tap the board to try any move")


def picture(review: Review) -> Picture:
    """With a move that could be bettered as a ghost, and the better ones in green."""
    match, game, state = review.shown, review.match.game, review.state
    shown = Picture.now(match, review.record.player).numbered(match, len(match.history))
    shown = shown.with_names().seen_through().holding(review.move_input)
    if review.analysis and review.shows_values:
        notes = value_notes(
            game, state, review.analysis.scores, review.move_input.held, count=own_moves
        )
        shown = replace(shown, notes=notes)
    if not review.trial and review.verdict and (better := review.verdict.better):
        ply = review.match.history[review.cursor - 1]
        cell = game.gesture(state, ply.decision.move)[1]
        shown = shown.pointing_at(game, state, better if game.placement else better[:1])
        is_plain = game.placement and not shown.notes
        shown = replace(
            shown, ghosts={cell: ply.side} if is_plain else {}, frames=(cell,), last=None
        )
    return shown


def status(review: Review) -> Status:
    """The words for what is on the board."""
    if review.record.rules:
        return Status(Text("Move {n}", n=review.cursor), detail=not_our_rules(review.record.rules))
    if review.remark:
        return Status(review.remark, "accent")
    words = _on_turn(review) if review.cursor and not review.trial else _on_position(review)
    return replace(words, detail=_key_to_values(review) or words.detail)


def _key_to_values(review: Review) -> str:
    game, move_input = review.match.game, review.move_input
    if not (review.analysis and review.shows_values):
        return ""
    if game.look == "wood" and game.width > 10:  # too fine for figures
        return Text("Next move: green seems to win, red to lose, blue is good. Zoom for figures")
    if any(score.kind == "estimate" for score in review.analysis.scores.values()):
        return Text("≈ marks an estimate: there was no time for a proof")
    if not move_input.targets:
        return Text("Tap a piece to see the values of its moves")
    return Text("Values for the next move: {name}", name=review.names[review.shown.to_move])


def _on_position(review: Review) -> Status:
    match, analysis = review.shown, review.analysis
    if outcome := match.outcome:
        return Status(wording.winner(outcome, review.names), detail=Text("In this line of play"))
    title = Text("{name} to move", name=wording.SIDE_NAMES[match.to_move])
    if not analysis:
        return Status(title, detail=Text("Thinking…"))
    if (value := analysis.value).result == "unknown":
        return Status(title, detail=_INVITATION)
    if value.result == "draw":
        return Status(title, detail=Text("With best play this is a draw"))
    winner = match.to_move if value.result == "win" else 1 - match.to_move
    side = wording.SIDE_NAMES[winner]
    detail = Plural(
        "With best play {side} wins in {n} move",
        "With best play {side} wins in {n} moves",
        side=side,
        n=own_moves(value.plies or 0),
    )
    if value.within:
        detail = Plural(
            "With best play {side} wins within {n} move",
            "With best play {side} wins within {n} moves",
            side=side,
            n=own_moves(value.within),
        )
    if value.margin is not None:
        detail = Plural(
            "With best play {side} wins by {n} point",
            "With best play {side} wins by {n} points",
            side=side,
            n=abs(value.margin),
        )
    if review.trial or not match.game.weights or review.player is None:
        return Status(title, detail=detail)
    if winner == review.player:
        return Status(Text("You chose the winning side"), "good", detail)
    return Status(Text("You chose the losing side"), "player", detail)


def _on_turn(review: Review) -> Status:
    ply, verdict = review.match.history[review.cursor - 1], review.verdict
    who, game = review.names[ply.side], review.match.game
    if ply.decision.tricks:
        unjudged = Text("Not in the rules, so it cannot be judged")
        return Status(Text("{name}: a trick", name=who), "cpu", unjudged)
    move = game.format_move(ply.decision.move)
    if verdict is None:
        return Status(Text("{name}: {move}", name=who, move=move), detail=Text("Thinking…"))
    grade, tone = GRADES[verdict.grade]
    why: str = (ply.outcome and ply.outcome.detail) or verdict.why
    if verdict.better:
        why = Text("{why}. Green shows a better move", why=why)
    return Status(Text("{name}: {move} · {grade}", name=who, move=move, grade=grade), tone, why)
