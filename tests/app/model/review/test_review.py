from dataclasses import replace

import pytest

from marubatsu.app.model.review import showing
from marubatsu.app.model.review.review import Review
from marubatsu.app.model.review.sharing import from_line
from marubatsu.app.model.review.summary import standings, summary
from marubatsu.search.value import Value
from tests.support.brute import Brute, board_of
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
        return f"{result.capitalize()} {(plies + 1) // 2}"
    return "Draw" if result == "draw" else f"{margin:+}".replace("-", "−")


def summed_up(review):
    return summary(review.match, review.findings, review.names, review.player)


@pytest.mark.parametrize("mode", ["classic", "weighted"])
def test_the_values_and_the_graph_equal_a_brute_force(review_of, mode):
    settings = {"weights": WEIGHTS} if mode == "weighted" else {}
    brute = Brute(**settings)
    head = f"weighted weights={','.join(map(str, WEIGHTS))}" if settings else "mnk"
    for seed in range(10):
        match = finish(CATALOG.match(mode, "dozy", "dozy", seed=seed, **settings))
        review = review_of(f"mb1 {head} {match.notation()}")
        review.toggle_values()
        graph = standings(review.match, review.findings, 0)
        for turn, ply in enumerate(match.history):
            review.go(turn)
            values = brute.move_values(board_of(match.game, review.state))
            shown = {cell: note.text for cell, note in showing.picture(review).notes.items()}
            assert shown == {cell: label(value) for cell, value in values.items()}
            result = brute.value(board_of(match.game, ply.stages[0]))[0]
            height = {"win": 1, "draw": 0, "loss": -1}[result] * (-1) ** turn
            assert graph[turn] == (height, True)


@pytest.mark.parametrize(("player", "headline"), [(0, "winning"), (1, "losing")])
def test_weighted_says_whether_the_side_was_the_winning_one(review_of, player, headline):
    line = "mb1 weighted weights=0,0,0,0,9,0,0,0,0 b2"
    status = showing.status(review_of(line, strategy="perfect", player=player))
    assert status.headline == f"You chose the {headline} side"
    assert status.detail == "With best play First wins by 9 points"


def test_without_a_proof_it_says_that_it_estimates(review_of, monkeypatch):
    monkeypatch.setattr("marubatsu.analysis.coach.OPINION_SECONDS", 0.02)
    review = review_of("mb1 mnk width=9 height=9 line=5 e5")
    review.go(1)
    assert showing.status(review).headline.endswith("No verdict")
    review.toggle_values()
    assert "estimate" in showing.status(review).detail
    assert {note.text[0] for note in showing.picture(review).notes.values()} == {"≈"}
    assert not standings(review.match, review.findings, 0)[1].is_proven


@pytest.mark.parametrize(
    ("moves", "turn", "mark"),
    [
        ("b2 b1 a1 c3 a3 a2 c1", 2, "Losing"),
        ("b2 b1 b3 a1 a2 c1", 5, "Losing"),  # the second side's b1 lost too, at first
        ("b2 b1 b3 a1 c1 a3 a2 c2 c3", 3, "Missed win"),
    ],
)
def test_review_opens_on_the_last_mistake(review_of, moves, turn, mark):
    review = review_of(f"mb1 mnk {moves}")
    assert (review.cursor, showing.status(review).headline.endswith(mark)) == (turn, True)


def test_each_mistake_can_be_reached(review_of):
    review, seen = review_of("mb1 mnk a1 b1 c1 b2 a2 b3"), set()
    for _ in range(3):
        review.next_mistake()
        seen.add((review.cursor, review.verdict.grade))
    assert seen == {(2, "losing"), (3, "missed"), (5, "losing")}


def test_the_better_move_is_shown_in_place_of_the_one_that_was_played(review_of):
    review = review_of("mb1 mnk a1 b2 c1 a3 b1")
    picture = showing.picture(review)
    assert (review.cursor, picture.hints, picture.ghosts) == (4, ("b1",), {"a3": 1})


def test_a_trial_leaves_the_game_alone_and_a_win_is_played_out(review_of, pending):
    review = review_of("mb1 mnk b2 b1 a1")
    review.go(1)
    review.tap("a1")
    pending.run()
    assert showing.status(review).detail == "With best play this is a draw"
    review.go(2)
    review.show_the_win()
    pending.run()
    assert (review.trial.outcome.winner, len(review.trial.history)) == (0, 7)
    assert review.match.notation() == "b2 b1 a1"


def test_the_summary_waits_adds_up_and_tells_of_a_resignation(services, pending):
    record = from_line(services.catalog, "mb1 mnk b2 b1 b3 a1 a2 first-resigns")
    review = Review(services, replace(record, strategy="random", player=0))
    review.activate()
    review.go(1)
    assert summed_up(review).detail == "Checking the moves… 6 to go"
    pending.run()
    assert (review.cursor, summed_up(review).detail) == (1, "You: 1 right, 1 missed win, 1 losing")
    assert "gave up" in summed_up(review).headline


def test_a_win_that_may_not_be_the_fastest_is_told_so(review_of, monkeypatch):
    review = review_of("mb1 mnk b2")
    review.cursor = 0
    found = replace(review.analysis, value=Value("win", within=11))
    monkeypatch.setattr(Review, "analysis", found)
    assert showing.status(review).detail == "With best play First wins within 6 moves"
