"""The scenes of a turn account for every mark that its tricks touch."""

from random import Random

import pytest

from marubatsu.app.model.cheater.trick_script import TrickScript
from marubatsu.app.model.display.picture import TrickAnimation
from tests.support.games import CATALOG


@pytest.mark.parametrize(
    ("removed", "placed", "given", "moves"),
    [
        ({"b2": 0}, (), ("b1",), {"b2": "b1"}),
        ({"b2": 1}, ("c3",), (), {"b2": "c3"}),
        ({"b2": 1, "a3": 0, "c3": 0}, ("a2",), ("b3",), {"b2": "a2", "c3": "b3"}),
        ({"a1": 0, "b1": 1}, ("a1",), ("b1",), {}),
        ({"a1": 0}, ("a1",), (), {}),
        ({"a1": 0}, (), (), {}),
    ],
)
def test_moved_marks_are_paired_with_their_new_cells(removed, placed, given, moves):
    assert TrickAnimation("any", 1, removed, placed, 2, given).moves == moves


@pytest.mark.parametrize("chapter", CATALOG.mode("rigged").season)
def test_each_scene_leads_from_the_last_board_to_its_own(chapter):
    for seed in range(5):
        match, rng = CATALOG.match("rigged", "human", chapter, seed=seed), Random(seed)
        while not match.outcome:
            match.play(rng.choice(match.game.moves(match.state)))
            match.step()
            ply = match.history[-1]
            marks = match.game.marks(ply.stages[0])
            for scene in TrickScript().scenes(match.game, ply, 0):
                assert scene.animation.removed.items() <= marks.items()
                kept = {c: side for c, side in marks.items() if c not in scene.animation.removed}
                marks = kept | scene.animation.arrivals
                assert marks == scene.picture.marks
