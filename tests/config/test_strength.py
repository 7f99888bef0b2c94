"""The measured strength of the shipped opponents, and the picker's use of it."""

from itertools import combinations
from math import sqrt

import marubatsu as mb
from marubatsu.app.model.opponents.picker import OpponentPicker
from marubatsu.config import strength
from tests.support.games import CATALOG
from tools.strength import measure

SEASON = "resourceful"


def test_every_offered_opponent_is_measured():
    for mode in CATALOG.modes.values():
        assert {*mode.opponents, *mode.ladder} <= {
            *strength.scores(CATALOG, mode, mode.game),
            SEASON,
        }


def test_a_sample_measures_the_same_again():
    assert measure(CATALOG, "rigged") == strength.all_scores()["mnk 3x3 line 3 rigged"]


def test_what_a_user_defines_is_not_measured(write):
    catalog = mb.load(
        write("strategies: {weak: {type: perfect}}\nmodes: {mine: {game: mnk, opponents: [mcts]}}")
    )
    classic, mine, custom = map(catalog.mode, ("classic", "mine", "custom"))
    assert {"weak", "mcts"} & set(strength.scores(catalog, classic, classic.game)) == {"mcts"}
    assert strength.scores(catalog, mine, mine.game) == {}
    assert strength.scores(catalog, custom, catalog.game("custom", width=9)) == {}


def test_the_picker_lists_the_ladder_and_then_the_weakest_first(services, open_session):
    picker = OpponentPicker(services, open_session())
    assert [(row.name, row.level) for row in picker.steps[:2]] == [("adaptive", 1), ("drowsy", 2)]
    assert [row.name for row in picker.others] == ["sleepy", "textbook", "strong", "mcts", "expert"]


def test_noise_is_not_shown_as_order():
    for mode in CATALOG.modes.values():
        scores = strength.scores(CATALOG, mode, mode.game)
        ranked = sorted(scores, key=scores.get)
        assert [name for name in ranked if name in mode.ladder] == list(mode.ladder)
        assert ranked[-1] == ("showman" if mode.tricks else "perfect")
        if mode.tricks:
            assert strength.level(scores["cheater"]) == strength.LEVELS


def test_every_list_of_opponents_is_in_the_order_of_strength():
    for mode in CATALOG.modes.values():
        measured = strength.all_scores()[strength.board_key(mode, mode.game)]
        noise = 100 / sqrt(strength.games_per_pair(mode) * (len(measured) - 1))
        for earlier, later in combinations([n for n in mode.opponents if n != SEASON], 2):
            assert measured[earlier] - measured[later] <= noise, (mode.name, earlier, later)


def test_a_clear_measurement_outranks_the_order_of_a_mode(monkeypatch):
    measured = {"random": 10, "weak": 70, "sleepy": 40, "perfect": 90}
    monkeypatch.setattr(strength, "all_scores", lambda: {"weighted": measured})
    mode = CATALOG.mode("weighted")
    scores = strength.scores(CATALOG, mode, mode.game)
    assert scores["sleepy"] < scores["weak"]


def test_the_picker_shows_every_strength_whatever_the_deal(services, open_session):
    for mode in CATALOG.modes:
        others = OpponentPicker(services, open_session(mode)).others
        assert all(each.bar for each in others if each.name != SEASON), mode
