"""The slides that tell what really happened in a game with tricks."""

import pytest

import marubatsu as mb
from marubatsu.app.model.explain.slides import what_really_happened
from tests.support.games import CATALOG


@pytest.mark.parametrize(
    ("mode", "notation", "caption"),
    [
        ("rigged", "a1 b1 c1 b2 a2 c2 b3 wind:-a1-a2 a3", "You were about to earn a draw."),
        ("rigged", "a1 b2 b1 wind:-a1-b1 c3", "You were threatening to win at c1."),
        ("rigged", "a1 triple_speed:+b1+c3 b2", "The game was perfectly even."),
        ("weighted", "a1 b1 c1 b2 a2 c2 b3 wind:-a1-a2 a3", "You were going to win by 7 points."),
    ],
)
def test_the_story_tells_what_was_at_stake(mode, notation, caption):
    settings = {"weights": [7] + [0] * 8} if mode == "weighted" else {}
    match = mb.Match.from_notation(CATALOG.game(mode, **settings), notation)
    assert next(s.caption for s in what_really_happened(match, 0) if not s.seconds) == caption


def test_only_the_first_trick_can_spoil_a_fair_loss():
    match = mb.Match.from_notation(CATALOG.game("rigged"), "b2 b1 a1 a2 wind:-b1 wind:-a2 c3")
    assert [s.caption for s in what_really_happened(match, 1) if not s.seconds][:2] == [
        "You were about to lose fair and square.",
        "You were already losing, by coincidence.",
    ]
