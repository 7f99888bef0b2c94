from dataclasses import replace
from random import Random

import pytest

import marubatsu as mb
from marubatsu.analysis.coach import judge_move
from marubatsu.analysis.game_review import GameReview
from marubatsu.app.model.review.review import Review
from marubatsu.app.model.review.sharing import from_line
from marubatsu.budget import Budget
from marubatsu.search.result import SearchResult
from marubatsu.search.scale import WIN
from marubatsu.search.solver import Solver
from tests.support.brute import Brute, board_of, rank
from tests.support.games import CATALOG
from tests.support.matches import finish

WEIGHTS = [310, -20, 45, 0, -700, 5, 90, -33, 12]


@pytest.fixture
def review_of(services, pending):
    def review_of(line, **changes):
        review = Review(services, replace(from_line(services.catalog, line), **changes))
        review.activate()
        pending.run()
        return review

    return review_of


def label(value):
    result, plies, margin = value
    if plies is not None:
        return f"{result.capitalize()} {plies}"
    return "Draw" if result == "draw" else f"{margin:+}".replace("-", "−")


@pytest.mark.parametrize("mode", ["classic", "weighted"])
def test_the_overlay_and_the_marks_equal_a_brute_force(review_of, mode):
    settings = {"weights": WEIGHTS} if mode == "weighted" else {}
    brute = Brute(**settings)
    head = f"weighted weights={','.join(map(str, WEIGHTS))}" if settings else "mnk"
    for seed in range(25):
        match = finish(CATALOG.match(mode, "dozy", "dozy", seed=seed, **settings))
        review = review_of(f"mb1 {head} {match.notation()}")
        review.toggle_values()
        for turn, ply in enumerate(match.history):
            review.go(turn)
            values = brute.move_values(board_of(match.game, ply.stages[0]))
            shown = {cell: note.text for cell, note in review.picture().notes.items()}
            assert shown == {cell: label(value) for cell, value in values.items()}
            played, best = values[ply.notation(match.game)], max(values.values(), key=rank)
            losing = played[0] == "loss" != best[0]
            grade = "best" if played == best else "losing" if losing else "inaccurate"
            assert review.verdict(turn + 1).grade == grade


@pytest.mark.parametrize(
    ("settings", "moves", "why"),
    [
        ({}, "a1 b2 c1 a3", "This leaves b1 open"),
        ({}, "a1 b2 c3 a3", "This allows a fork at c1"),
        ({}, "a1 a2 b1 b2 c2", "This misses a win at c1"),
        ({}, "a1 b1 c1", "This lets the win slip to a draw"),
        ({}, "b2 b1", "This loses in 6 against best play"),
        ({}, "a1 b1 b2 a3", "This leaves c3 open"),
        ({}, "a1 b2 b1 c1", "Blocks a line"),
        ({"misere": True}, "a1 a2 b1 c2 c1", "This loses at once"),
        ({"weights": [0, 0, 0, 0, 0, 0, 0, 155, 0]}, "a1 b2 c2 b1 b3 a3 c1", "Blocks a line"),
        (
            {"weights": [999, 0, 0, 0, 0, 0, 155, 0, 0]},
            "a1 b1 c1 b2 b3 c2 a2 c3",
            "This leaves a3 open",
        ),
        ({"weights": [0, 0, 0, 155, 999, 0, 0, 0, 0]}, "b2 a1 c1 a3 a2 c2 b1", "Wins by 1,154"),
    ],
)
def test_explanations(settings, moves, why):
    game = CATALOG.game("weighted" if "weights" in settings else "classic", **settings)
    state = game.position(moves[:-2])
    analysis = Solver(game).analyse(state, "all")
    assert judge_move(game, state, game.parse_move(state, moves[-2:]), analysis).why == why


def test_a_smaller_win_is_put_in_points():
    game = CATALOG.game("weighted", weights=[0, 155, 0, 0, 999, 0, 0, 0, 0])
    state = game.position("b2 a1 c1 a3 a2 c2")
    analysis = Solver(game).analyse(state, "all")
    verdict = judge_move(game, state, game.parse_move(state, "c3"), analysis)
    assert (verdict.grade, verdict.why) == ("inaccurate", "Wins, but by 310 points fewer")


@pytest.mark.parametrize(("player", "headline"), [(0, "winning"), (1, "losing")])
def test_weighted_says_whether_the_side_was_the_winning_one(review_of, player, headline):
    line = "mb1 weighted weights=0,0,0,0,9,0,0,0,0 b2"
    status = review_of(line, strategy="perfect", player=player).status()
    assert status.headline == f"You chose the {headline} side"
    assert status.detail == "With best play First wins by 9 points"


def test_without_a_proof_it_says_that_it_estimates(review_of, monkeypatch):
    monkeypatch.setattr("marubatsu.analysis.coach.OPINION_SECONDS", 0.02)
    review = review_of("mb1 mnk width=9 height=9 line=5 e5")
    review.go(1)
    assert review.status().headline.endswith(("(estimate)", "Unclear"))
    review.toggle_values()
    assert "estimate" in review.status().detail
    assert {note.text[0] for note in review.picture().notes.values()} == {"≈"}


def marked(mode, moves, order):
    match = CATALOG.match(mode)
    match.replay(moves)
    game_review = GameReview(match)
    for index in order(game_review.unanalysed()):
        solver = Solver(match.game, Budget(nodes=6000))
        game_review.learn(index, solver.analyse(game_review.states[index], "all", may_guess=True))
    return [game_review.verdicts[turn + 1] for turn in range(len(match.history))]


@pytest.mark.parametrize("order", [list, reversed])
def test_on_a_big_board_the_losing_move_is_found_with_hindsight(order):
    verdicts = marked("gomoku", "h8 j6 a1 i5 a15 h4 o1 k7 o15 l8", order)
    assert [each.grade for each in verdicts[::2]] == [
        *("unclear", "inaccurate", "inaccurate", "losing", "best")
    ]
    assert (verdicts[6].why, verdicts[6].is_proven) == ("This allows a fork at g3", False)
    assert "losing" not in {each.grade for each in verdicts[1::2]}


@pytest.mark.parametrize("seed", range(12))
def test_the_end_of_any_game_can_be_marked(seed):
    rng = Random(seed)
    shape = {"width": rng.randint(6, 9), "height": rng.randint(6, 9), "line": rng.randint(4, 5)}
    match = finish(CATALOG.match("custom", "random", "instinctive", seed=seed, **shape))
    game_review = GameReview(match)
    for index in game_review.unanalysed()[-4:]:
        solver = Solver(match.game, Budget(nodes=1500))
        game_review.learn(index, solver.analyse(game_review.states[index], "all", may_guess=True))
    assert game_review.verdicts[len(match.history)].why == "Wins at once"


def test_a_corner_is_no_way_to_open_gomoku():
    assert [marked("gomoku", f"{cell} g7", list)[0].grade for cell in ("a1", "h8")] == [
        *("inaccurate", "unclear")
    ]


def test_random_moves_get_little_praise():
    match = CATALOG.match("ultimate", "random", "random", seed=1)
    for _ in range(10):
        match.step()
    grades = [verdict.grade for verdict in marked("ultimate", match.notation(), list)]
    assert grades.count("best") <= 1
    assert "unclear" in grades


@pytest.mark.parametrize(
    ("numbers", "guesses", "grades"),
    [
        ((50, 10), (30, 30, 50), ["best", "inaccurate"]),
        ((50, 30), (30, 30, 50), ["unclear", "unclear"]),
        ((50, 50), (50, 50, 50), ["unclear", "unclear"]),
        ((50, 10), (), ["unclear", "unclear"]),
        ((WIN - 9, 10), (), ["best", "inaccurate"]),
    ],
)
def test_an_estimate_is_praised_or_blamed_only_beyond_the_noise(numbers, guesses, grades):
    game = CATALOG.game("gomoku")
    moves = [game.parse_move(game.start(), cell) for cell in ("h8", "g7")]
    scores = dict(zip(moves, map(mb.Score, numbers), strict=True))
    analysis = SearchResult(scores, 3, guesses=guesses)
    assert [judge_move(game, game.start(), move, analysis).grade for move in moves] == grades


def test_a_game_that_already_seemed_lost_is_not_thrown_away_again():
    match = CATALOG.match("gomoku")
    match.replay("h8 g7")
    (h8, g7), game_review = (ply.decision.move for ply in match.history), GameReview(match)
    game_review.learn(1, SearchResult({g7: mb.Score(8 - WIN), 0: mb.Score(-50)}, 3))
    assert game_review.verdicts[2].grade == "losing"
    game_review.learn(0, SearchResult({h8: mb.Score(WIN - 11), 0: mb.Score(0)}, 3))
    assert game_review.verdicts[2].grade == "inaccurate"


@pytest.mark.parametrize(
    ("moves", "turn", "mark"),
    [
        ("b2 b1 a1 c3 a3 a2 c1", 2, "The losing move"),
        ("b2 b1 b3 a1 a2 c1", 5, "The losing move"),  # the second side's b1 lost too, at first
        ("b2 b1 b3 a1 c1 a3 a2 c2 c3", 3, "Inaccurate"),  # a win let slip to a draw
        ("b2 b1 b3 second-resigns", 0, "The start"),  # given up in a drawn position
    ],
)
def test_review_opens_on_the_move_that_decided_the_game(review_of, moves, turn, mark):
    review = review_of(f"mb1 mnk {moves}")
    assert (review.cursor, review.status().headline.endswith(mark)) == (turn, True)
    for other in set(range(review.length + 1)) - {turn}:
        review.go(other)
        assert "The losing move" not in review.status().headline


def test_the_summary_waits_for_the_analysis_and_a_moved_cursor_stays(services, pending):
    record = from_line(services.catalog, "mb1 mnk b2 b1 b3 a1 a2 c1")
    review = Review(services, replace(record, strategy="random", player=0))
    review.activate()
    review.go(1)
    assert review.summary().detail == "Checking the moves… 6 to go"
    pending.run()
    assert (review.cursor, review.summary().detail) == (
        1,
        "You: 1 of 3 best, 1 inaccurate, 1 losing",
    )
