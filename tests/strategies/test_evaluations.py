"""Evaluations drive a search, are measured against the solver, and fail with their name."""

from dataclasses import replace
from threading import Event

import pytest

import marubatsu as mb
from marubatsu.analysis.agreement import agreement, questions
from marubatsu.app.model.lab.context import LabContext
from marubatsu.app.model.lab.evaluate import EvaluateController
from marubatsu.jobs import finish
from tests.app.model.puzzles.test_solving import brute

PLUGIN = """
from marubatsu import register

@register("mine", kind="evaluation")
def mine(game, state):
    return {}
"""
YAML = "strategies: {guess: {type: alphabeta, depth: 1, evaluate: mine}}"


def with_evaluation(write, expression):
    return mb.load(write(YAML), plugins=[write(PLUGIN.format(expression), "mine.py")])


@pytest.mark.parametrize("search", ["minimax", "alphabeta"])
def test_open_lines_gives_the_textbooks_two_ply_values(catalog, classic, search):
    """Nilsson's example: the centre is worth 1, a corner -1 and an edge -2."""
    strategy = catalog.strategy(search, depth=2, evaluate="open_lines")
    decision = strategy.exec(mb.Turn(classic, classic.start()))
    values = {classic.format_move(move): score.number for move, score in decision.scores.items()}
    assert (classic.format_move(decision.move), values["b2"], values["a1"]) == ("b2", 1, -1)
    assert search == "alphabeta" or values["b1"] == -2


@pytest.mark.parametrize(("name", "value"), [("centre", -2), ("fuller_lines", -1 - 1 - 1 + 1 + 1)])
def test_the_others_by_hand(catalog, classic, name, value):
    assert catalog.reader.evaluations[name](classic, classic.position("a1 b2")) == value


def test_a_students_fractions_choose_the_move(write):
    catalog = with_evaluation(write, '-0.25 if game.owner(state, "c2") is not None else 0.5')
    match = catalog.match("classic", "guess")
    assert match.step().scores[5].number == 0.25
    assert match.notation() == "c2"
    assert catalog.strategies["guess"].as_yaml()["evaluate"] == "mine"
    assert catalog.audit("classic", "guess", 0).exact


@pytest.mark.parametrize("wrong", ["1 / 0", "None", "'3'", "float('nan')", "-1e999", "10**400"])
def test_a_fault_names_the_evaluation_and_the_position(write, run, tmp_path, wrong):
    match = with_evaluation(write, wrong).match("classic", "guess")
    match.step()
    assert "the evaluation 'mine' fails on 'x../.../...'" in match.outcome.detail
    assert ("mine.py, line 6" in match.outcome.detail) == (wrong == "1 / 0")
    status, out, err = run("check", "--plugin", tmp_path / "mine.py")
    assert status
    assert "the evaluation 'mine' fails on" in out + err


def test_an_unknown_name_is_refused_with_the_known_ones(write):
    with pytest.raises(mb.ConfigError, match="open_lines"):
        mb.load(write(YAML.replace("mine", "open_line")))


def test_agreement_is_what_brute_force_counts(catalog, classic):
    strategy, states = catalog.strategy("minimax", depth=1, evaluate="centre"), {classic.start()}
    right = asked = 0
    while states:
        for state in filter(classic.moves, states):
            side = classic.to_move(state)
            results = {
                move: min(brute(classic, classic.play(state, move), side), 1)
                for move in classic.moves(state)
            }
            if len(set(results.values())) > 1:
                move = strategy.exec(mb.Turn(classic, state)).move
                right, asked = right + (results[move] == max(results.values())), asked + 1
        states = {classic.play(state, move) for state in states for move in classic.moves(state)}
    found = finish(agreement(classic, strategy, finish(questions(classic, Event())), Event()))
    assert (found.right, found.asked, found.is_complete) == (right, asked, True)


def test_the_lab_says_when_it_is_a_sample_and_when_one_fails(services, pending, write, monkeypatch):
    monkeypatch.setattr(f"{questions.__module__}.SAMPLE", 5)
    catalog = with_evaluation(write, "None")
    view = EvaluateController(LabContext(replace(services, catalog=catalog), catalog.mode("four")))
    view.activate()
    for _ in range(13):
        pending.run()
    mine, centre, *_ = view.panels()
    assert (mine.title, mine.verdict[0]) == ("mine", "It fails")
    assert mine.failure.startswith("the evaluation 'mine' fails on")
    assert (centre.choice[0][:8], centre.basis) == ("Plays c3", "In a sample of 5 positions")
    notes = centre.picture.notes
    assert len(notes) == 25
    assert len(set(notes.values())) == len({note.text for note in notes.values()} - {"≈"}) == 5


def test_the_solver_judges_each_evaluations_move(catalog, services, pending):
    view = EvaluateController(LabContext.for_demo(services, catalog.demos["lesson_evaluation"]))
    view.activate()
    for _ in range(5):  # the four answers and the solver's, but no agreement
        pending.pass_time()
        pending.jobs.pop(0)()
    centre, lines, *_ = view.panels()
    assert centre.choice == ("Plays b1. Draws", "good")
    assert lines.choice == ("Plays c1. Loses in 4", "player")
    assert (lines.picture.frames, lines.picture.hints) == (("c1",), ())


def test_in_misere_the_shipped_ones_say_that_they_mislead(catalog, services):
    panels = EvaluateController(LabContext(services, catalog.mode("misere"))).panels()
    assert ["a line loses" in panel.about for panel in panels] == [True, True, True, False]


def test_tree_reports_a_failing_evaluation(run, write):
    files = "--config", write(YAML), "--plugin", write(PLUGIN.format("1 / 0"), "mine.py")
    status, out, err = run("tree", "classic", "guess", "--json", *files)
    assert (status, out) == (2, "")
    assert err.startswith("'guess' forfeits: the evaluation 'mine' fails")
