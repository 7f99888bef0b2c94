import pickle
from dataclasses import dataclass
from threading import Event
from time import sleep

import pytest

import marubatsu as mb
from marubatsu.analysis.audit import audit
from marubatsu.analysis.learning_curve import measure
from marubatsu.jobs import finish
from marubatsu.learner import Training
from marubatsu.strategies.qlearning import QLearning
from tests.support.games import CATALOG

PLUGIN = """
import marubatsu as mb

@mb.register("mine")
class Mine(mb.Learner):
    def numbers(self, table, game, state):
        return dict.fromkeys(game.moves(state), 0)

    def learn(self, table, game, steps, reward):
        pass
"""


def test_qlearning_as_shipped_never_loses(catalog):
    for seat in (0, 1):
        found = catalog.audit("classic", "qlearning", seat)
        assert (found.verdict, found.exact) == ("never loses", True)


def test_menace_loses_less_after_training(catalog, classic):
    training = Training(catalog.strategy("menace"), classic)
    before = finish(audit(classic, training.player(), 0))
    training.train_until(1000)
    after = finish(audit(classic, training.player(), 0))
    assert (before.exact, after.exact) == (True, True)
    assert before.loss_chance == catalog.audit("classic", "random", 0).loss_chance
    assert after.loss_chance < before.loss_chance * 0.8


def test_one_game_changes_the_numbers_as_worked_out_by_hand(catalog, classic):
    states = [classic.position(" ".join(["a1", "a2", "b1", "b2"][:n])) for n in range(5)]
    cells = ["a1", "a2", "b1", "b2", "c1"]
    steps = [(s, classic.parse_move(s, cell)) for s, cell in zip(states, cells, strict=True)]
    for name, wanted in {
        "menace": [6, 2, 6, 2, 6],
        "qlearning": [0, 0, 0, -0.5 * 0.9 * 0.5, 0.5],
    }.items():
        training = Training(learner := catalog.strategy(name), classic)
        training.learn_from(steps, 0, (0, 1))
        found = [learner.numbers(training.table, classic, state)[move] for state, move in steps]
        assert found == pytest.approx(wanted)


@pytest.mark.parametrize("name", ["menace", "qlearning"])
def test_the_table_follows_from_the_settings_however_training_is_split(catalog, classic, name):
    learner = catalog.strategy(name, games=200, seed=5)
    whole, split = (
        Training(learner, classic),
        Training(pickle.loads(pickle.dumps(learner)), classic),
    )
    whole.train_until(200)
    for games in (7, 7, 90, 200):
        split.train_until(games)
    assert whole.table == split.table != {}
    (stopped := Event()).set()
    learner.exec(mb.Turn(classic, classic.start(), cancel=stopped))
    turns = [mb.Turn(classic, classic.position("b2"), seed=1) for _ in range(2)]
    assert learner.exec(turns[0]) == whole.player().exec(turns[1])


def test_training_stops_at_its_limits(catalog, classic, monkeypatch):
    monkeypatch.setattr("marubatsu.learner.MOST_ENTRIES", 100)
    training = Training(catalog.strategy("qlearning"), classic)
    training.train_until(10_000)
    assert (training.is_full, len(training.table) < 110) == (True, True)
    with pytest.raises(mb.ConfigError, match="training would take too long here; set games to"):
        catalog.match("gomoku", "qlearning")


@dataclass(frozen=True)
class Counter(mb.Learner):
    """Slow to train. Its reason tells how often it has learnt."""

    def numbers(self, table, game, state):
        return dict.fromkeys(game.moves(state), table.get("lessons", 0))

    def learn(self, table, game, steps, reward):
        sleep(0.01)
        table["lessons"] = table.get("lessons", 0) + 1


def test_no_deadline_cuts_training_short(classic):
    assert "10.00" in Counter(games=5).exec(mb.Turn(classic, classic.start(), seconds=0)).reason
    assert "60.00" in mb.Match(classic, Counter(games=30), move_seconds=0.5).step().reason


def test_unfinished_training_says_so(classic, monkeypatch):
    (stopped := Event()).set()
    decision = Counter(games=1000).exec(mb.Turn(classic, classic.start(), cancel=stopped))
    assert decision.reason == "Trained for only 0 of 1,000 games"
    monkeypatch.setattr("marubatsu.learner._MOST_SECONDS", 0.05)
    (match := mb.Match(classic, Counter(games=1000))).step()
    assert match.outcome.cause == "forfeit"
    assert match.outcome.detail.startswith("training is too slow")


@dataclass(frozen=True)
class Interrupted(mb.Strategy):
    """Is cancelled while it thinks, if it can be, and then answers differently."""

    def exec(self, turn):
        if turn.cancel:
            turn.cancel.set()
        return mb.Decision(turn.moves[turn.should_stop()] if turn.cancel else turn.moves[0])


def test_cancel_reaches_the_teacher_and_leaves_no_trace_in_the_table(classic):
    learner = QLearning(against=Interrupted())
    whole, cut = Training(learner, classic), Training(learner, classic)
    cut.train_until(20, Event())
    assert cut.played == 0
    for training in (whole, cut):
        training.train_until(20)
    assert whole.table == cut.table


def test_qlearning_learns_from_losing_to_a_teacher(catalog, classic):
    cells = ["a1", "a2", "b1", "b2", "c1"]
    states = [classic.position(" ".join(cells[:n])) for n in range(5)]
    steps = [(s, classic.parse_move(s, cell)) for s, cell in zip(states, cells, strict=True)]
    training = Training(catalog.strategy("qlearning", against="weak"), classic)
    training.learn_from(steps, 0, (1,))
    assert training.numbers(states[3])[steps[3][1]] == -0.5


def test_check_trains_only_a_plugin_and_that_briefly(run, write, monkeypatch):
    trained, train = set(), Training.step

    def spy(training, cancel):
        trained.add((type(training.learner).__name__, training.learner.games))
        train(training, cancel)

    monkeypatch.setattr(Training, "step", spy)
    files = write("strategies: {q: {type: qlearning, games: 30}}"), write(PLUGIN, "mine.py")
    assert run("check", *files, "--mode", "classic")[0] == 0
    assert trained == {("Mine", 4)}


def test_lesson_five_changes_one_thing_at_a_time(catalog):
    def risk(name, **change):
        return catalog.audit("classic", catalog.strategy(name, **change), 1).loss_chance

    assert risk("qlearning") == 0
    assert risk("qlearning", against="weak") > 0.4
    assert risk("menace", against=None) > 0.9


@pytest.mark.parametrize("name", ["qlearning", "menace"])
def test_walking_each_mirror_image_once_gives_the_same_chances(name):
    training = Training(CATALOG.strategy(name), CATALOG.game("classic"))
    slow, quick = (
        finish(measure(training, 100, Event(), lines=lines)).audits for lines in (True, False)
    )
    assert [(a.loss_chance, a.against_random) for a in slow] == [
        (a.loss_chance, a.against_random) for a in quick
    ]


def test_a_step_of_training_asks_the_teacher_once(classic):
    asked = []

    class Teacher(mb.Strategy):
        def exec(self, turn):
            asked.append(turn.state)
            return mb.Decision(turn.moves[0])

    training = Training(QLearning(games=3, against=Teacher()), classic)
    for steps in range(1, 7):
        training.step()
        assert len(asked) == steps
    assert 0 < training.played < 3
