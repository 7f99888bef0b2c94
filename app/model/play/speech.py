"""What the opponent says, and with which face. It speaks only of what is past, so never hints."""

from __future__ import annotations

from collections import Counter

from marubatsu.app.model.cheater.trick_script import closing_line
from marubatsu.app.model.display.language import in_every_language
from marubatsu.app.model.display.status import Mood, Speech
from marubatsu.app.model.play.kinds.kind import GameKind
from marubatsu.config.character import Character
from marubatsu.config.voices import ShippedVoice
from marubatsu.game import Game, Move, State
from marubatsu.match import Match

_MOODS: dict[str, Mood] = {
    "threat": "gloating",
    "slip": "wincing",
    "win": "gloating",
    "loss": "sad",
}
_SAMPLE = 8  # moves tried to see a threat; it is done between two frames


class Voice:
    """Chooses every line of a session's opponents, and says none twice in a row."""

    def __init__(self, start: int = 0) -> None:
        self._start = start
        self._told: Counter[str] = Counter()
        self._last_said: set[tuple[str, str]] = set()  # in each language
        self._moment: object = None
        self._speech = Speech()

    def speak(
        self, kind: GameKind, character: Character, excuse: str | None, *, talks: bool
    ) -> Speech:
        """The same for the same moment. `excuse` is a cheater's, and "" until it is due."""
        match, player = kind.match, kind.record.player
        if excuse is not None:
            return Speech("innocent", excuse)
        if kind.is_rigged and match.outcome and match.outcome.winner == 1 - player:
            losses = kind.score.losses
            own = "" if isinstance(character.says, ShippedVoice) else character.line("win", losses)
            return Speech("innocent", own or closing_line(losses))
        occasion = occasion_of(match, player)
        own_moves = sum(ply.side == player for ply in match.history)
        if self._moment != (moment := (kind.record.seed, own_moves, occasion)):
            self._moment = moment
            line = self._next(character, occasion)
            if not line and occasion == "slip" and match.outcome:
                line = self._next(character, "loss")
            self._speech = Speech(_MOODS.get(occasion, "calm"), line)
        is_thinking = not (match.outcome or kind.needs_side) and match.to_move != player
        mood = "thinking" if is_thinking and occasion != "slip" else self._speech.mood
        return Speech(mood, self._speech.line if talks else "")

    def _next(self, character: Character, occasion: str) -> str:
        line = character.line(occasion, self._start + self._told[occasion])
        self._told[occasion] += 1
        said = set(in_every_language(line).items())
        if not line or said & self._last_said:
            return ""
        self._last_said = said
        return line


def occasion_of(match: Match, player: int) -> str:
    """One of a character's `OCCASIONS`, or "" if there is nothing to remark on."""
    game, history, outcome = match.game, match.history, match.outcome
    own = [at for at, ply in enumerate(history) if ply.side == player]
    if outcome and outcome.winner != player:
        return "draw" if outcome.winner is None else "win"
    if own and _punishes_a_slip(match, own[-1]):
        return "slip"
    if outcome or not own:
        return "loss" if outcome else "start"
    last = history[-1]
    if last.side == player or last.decision.tricks or last.decision.move is None:
        return ""
    return "threat" if _answers_a_threat(game, last.stages[-1], last.decision.move) else ""


def _punishes_a_slip(match: Match, turn: int) -> bool:
    """Whether this turn stopped a win that the CPU passed over, or took one that it left open."""
    game, reply = match.game, match.history[turn]
    slip = match.history[max(turn - 1, 0)]
    if slip.side == reply.side or slip.decision.tricks or slip.decision.move is None:
        return False
    before = slip.stages[-1]
    if game.winning_moves(before):
        return bool(reply.outcome) or not game.winning_moves(reply.state)
    if not reply.outcome or reply.outcome.cause != "line":
        return False
    # Against two threats at once, nothing would have helped.
    blocks = game.winning_moves(game.passed(before)) if game.placement else game.moves(before)
    return any(not _loses_at_once(game, before, move) for move in blocks)


def _answers_a_threat(game: Game, state: State, move: Move) -> bool:
    moves = game.moves(state)
    if game.placement:
        return len(moves) > 1 and move in game.winning_moves(game.passed(state))
    # Where a side cannot pass, a threat shows in that most moves lose at once.
    sample = moves[:: max(len(moves) // _SAMPLE, 1)]
    losing = sum(_loses_at_once(game, state, each) for each in sample)
    return 2 * losing > len(sample) and not _loses_at_once(game, state, move)


def _loses_at_once(game: Game, state: State, move: Move) -> bool:
    side, after = game.to_move(state), game.play(state, move)
    if outcome := game.outcome(after):
        return outcome.winner == 1 - side
    return game.to_move(after) != side and bool(game.winning_moves(after))
