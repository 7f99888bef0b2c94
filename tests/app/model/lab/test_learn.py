"""The Learn view's controller: a race, a pause, a learner that fails, and a teaching game."""

from dataclasses import replace

import pytest

import marubatsu as mb
from marubatsu.app.model.lab.context import LabContext
from marubatsu.app.model.lab.learn.controller import LearnController
from marubatsu.learner import Training

YAML = """
strategies:
  short: {type: qlearning, games: 2}
  long: {type: qlearning, games: 3}
  still: {type: qlearning, games: 1, rate: 0}
"""
BROKEN = """
import marubatsu as mb

@mb.register("broken")
class Broken(mb.Learner):
    def numbers(self, table, game, state):
        return dict.fromkeys(game.moves(state), 0)

    def learn(self, table, game, steps, reward):
        1 / 0
"""


@pytest.fixture
def learn(services, write):
    def learn(*names):
        catalog = mb.load(write(YAML), plugins=[write(BROKEN, "broken.py")])
        game = catalog.game("classic", width=3, height=2)  # quick to audit
        context = LabContext(replace(services, catalog=catalog), catalog.mode("classic"), game)
        context.choose("learn", names)
        (view := LearnController(context)).activate()
        return view

    return learn


def press(view, words):
    next(action for action in view.main_actions() if action.text == words).act()


def test_the_learner_that_is_behind_trains_next(learn, pending):
    view, seen = learn("short", "long"), []
    view.changed = lambda: seen.append([each.training.played for each in view.race.pupils])
    pending.run()
    assert seen[-1] == [2, 3]
    assert all(abs(one - other) <= 1 for one, other in seen)


def test_a_pause_stops_training_and_leaves_the_table_as_it_would_have_been(learn, pending):
    view = learn("long")
    while not view.pupil.training.played:
        pending.pass_time()
        pending.finish_thinking()
    press(view, "Pause")
    pending.run()
    assert (view.pupil.training.played, view.race.is_training) == (1, False)
    view.step(1)
    pending.run()
    (unbroken := Training(view.pupil.training.learner, view.context.game)).train_until(4)
    assert view.pupil.training.table == unbroken.table


def test_after_a_failure_the_clicker_trains_no_more(learn, pending):
    view = learn("broken")
    pending.run()
    assert "ZeroDivisionError" in view.words()[1]
    view.step(1)
    assert (view.race.is_training, view.race.games) == (False, 0)


@pytest.mark.parametrize(("name", "has_learnt"), [("still", False), ("menace", True)])
def test_it_has_learnt_only_if_a_number_has_changed(learn, pending, name, has_learnt):
    press(view := learn(name), "Teach it")
    match = view.teaching.match
    while not match.outcome:
        view.tap(match.game.format_move(match.game.moves(match.state)[0]))
        pending.run()
    before, after = view.change().partition(": ")[2].split(" → ")
    assert ("has learnt" in view.words()[0]) == (before != after) == has_learnt
