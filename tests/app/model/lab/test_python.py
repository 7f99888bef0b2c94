"""Running a draft of Python."""

import pytest

from marubatsu.app.model.lab.python.writing import Writing
from tests.support.submissions import PLAIN, TIMID


@pytest.fixture
def run(services):
    def run(source, starter="strategy"):
        (writing := Writing(services)).start(starter)
        writing.edit(source(writing.draft.source) if callable(source) else source)
        writing.run()
        while writing.is_running:
            services.scheduler.run()
        return writing

    return run


def test_homework_gets_the_graders_count_and_points_and_becomes_an_opponent(run, services):
    writing = run(f"print('hello')\n{TIMID}", "lesson2")
    assert (writing.status.headline, writing.printed) == (
        "A best move in 4,107 of 4,520",
        "hello\n",
    )
    assert (writing.marks[0], "is better" in writing.mistake[1]) == ("Points: 6 / 10", True)
    match = services.catalog.match("classic", "my_python", "perfect", seed=0)
    while not match.outcome:
        match.step()
    assert match.outcome.winner is None


@pytest.mark.parametrize(
    ("source", "ending"),
    [
        ("x = 1\ndef f(:", "in line 2"),
        ("import nowhere", "There is no module nowhere here, in line 1"),
        ("def minimax(board):\n    return 1 / 0", "division by zero, in line 2"),
        ("def minimax(board):\n    return minimax(board)", "in line 2"),
        ("def minimax(board):\n    while True: pass", "endless loop, in line 2"),
        ("def minimax(board):\n    input()", "nobody can type here"),
        ("x = 1", "or define minimax(board)"),
    ],
)
def test_a_fault_ends_with_its_line(run, monkeypatch, source, ending):
    monkeypatch.setattr("marubatsu.grading.trial._FIRST_LIMIT", 1)
    assert run(source).status.headline.endswith(ending)


def test_a_draft_is_kept_and_never_run_by_itself(services):
    Writing(services).edit(f"raise SystemExit\n{PLAIN}")
    again = Writing(services)
    assert (again.draft.source.startswith("raise"), again.can_play) == (True, False)


def test_a_game_in_the_draft_becomes_a_mode(run, services):
    source = "import marubatsu as mb\n@mb.register('tiny')\nclass Tiny(mb.PlacementGame):\n"
    for size in (2, 3):
        assert run(source + f"    width = height = line = {size}").mode.name == "tiny"
        assert services.catalog.game("tiny").width == size
