import marubatsu as mb
from marubatsu.analysis.coach import judge_move, second_opinion
from marubatsu.app.model.input.move_input import MoveInput
from tests.support.stacking import GAME


def test_review_and_hints_know_the_book(monkeypatch):
    monkeypatch.setattr("marubatsu.analysis.coach.OPINION_SECONDS", 0.01)
    analysis = second_opinion(GAME, GAME.start())
    moves = {text: GAME.parse_move(GAME.start(), text) for text in ("Mb2", "La1", "Sb1")}
    grades = [judge_move(GAME, GAME.start(), move, analysis).grade for move in moves.values()]
    assert grades == ["losing", "best", "best"]
    assert analysis.scores[moves["Mb2"]].value == mb.Value("loss", 12)


def test_nothing_is_held_once_a_move_is_made():
    touches = MoveInput(GAME, GAME.start())
    piece, cell = GAME.gesture(GAME.start(), move := GAME.moves(GAME.start())[0])
    assert (touches.tap(piece), touches.tap(cell), touches.held) == (None, move, None)
