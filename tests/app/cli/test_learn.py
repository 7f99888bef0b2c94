"""The learning curve, and the command that prints and draws it."""

import json
from dataclasses import dataclass
from fractions import Fraction
from threading import Event
from xml.etree import ElementTree

import marubatsu as mb
from marubatsu.analysis.audit import audit
from marubatsu.analysis.learning_curve import learning_curve
from marubatsu.app.model.display.wording import exactly
from marubatsu.jobs import finish
from marubatsu.learner import Training


def test_the_curve_runs_from_random_play_to_the_learners_audit(run, write, tmp_path):
    file = write("strategies: {q: {type: qlearning, games: 2, title: '<b>&'}}")
    shared, svg = ("--json", "--config", str(file)), tmp_path / "curve.svg"
    curve = json.loads(run("learn", "classic", "q", "--svg", str(svg), *shared)[1])["curve"]
    assert [point.pop("games") for point in curve] == [0, 1, 2]
    assert curve[0]["first"]["loss_chance"] == str(
        mb.load().audit("classic", "random", 0).loss_chance
    )
    assert curve[-1] == json.loads(run("audit", "classic", "q", *shared)[1])
    words = set(ElementTree.parse(svg).getroot().itertext())
    assert {"<b>&", "<b>& (games: 2)", "0", "1", "2"} <= words


def test_what_is_no_learner_is_refused(run):
    status, _, errors = run("learn", "classic", "random")
    assert (status, errors) == (2, "'random' is no learner; choose from menace, qlearning\n")


def test_a_stopped_audit_is_not_part_of_the_curve(catalog, classic):
    (stop := Event()).set()
    assert list(learning_curve(Training(catalog.strategy("menace"), classic), 100, stop)) == []


def test_a_fraction_of_any_length_is_written_out():
    assert exactly(Fraction(1, 10**5000)) == "1/1" + "0" * 5000


@dataclass(frozen=True)
class Stubborn(mb.Learner):
    def numbers(self, table, game, state):
        return {move: -place for place, move in enumerate(game.moves(state))}

    def learn(self, table, game, steps, reward):
        table["reward"] = reward


def test_the_chance_in_training_does_not_make_a_plugin_impure(catalog, classic):
    assert finish(audit(classic, Stubborn(games=20, against=catalog.strategy("weak")), 0)).exact
