import json
import os
import sys

import pytest

from tests.support.brute import Brute
from tests.support.processes import python


def test_list(run, write):
    mine = write("strategies: {mine: {type: perfect, description: '[red]:smile:[/x]'}}")
    status, out, _ = run("list", "--json", "--config", mine)
    listed = json.loads(out)
    assert status == 0
    assert listed["modes"]["rigged"]["tricks"] is True
    assert listed["modes"]["classic"]["game"] == {
        "type": "mnk",
        "width": 3,
        "height": 3,
        "line": 3,
        "misere": False,
    }
    assert listed["strategies"]["cheater"]["honest"] == "textbook"
    assert listed["strategies"]["mine"]["seconds"] == 1
    assert "[red]:smile:[/x]" in run("list", "--config", mine)[1]


def test_check(run, write):
    assert run("check", write("modes: {two: {game: mnk}}"))[0] == 0
    bad = write("modes:\n  two: {game: chess}")
    status, out, err = run("check", bad)
    assert (status, out) == (2, "")
    assert err.startswith(f"{bad}, line 2: unknown type 'chess'")
    assert json.loads(run("check", bad, "--json")[1])["problems"][0]["line"] == 2


def test_solve_as_json(run):
    weights = [3, -1, 4, -1, 5, -9, 2, -6, 5]
    setting = f"weights={','.join(map(str, weights))}"
    answer = json.loads(run("solve", "weighted", "--set", setting, "--moves", "B2,a1", "--json")[1])
    brute, keys = Brute(weights=weights), ("result", "plies", "margin")
    assert tuple(map(answer.get, keys)) == brute.value("o...x....")
    moves = {move: tuple(map(value.get, keys)) for move, value in answer["moves"].items()}
    assert moves == brute.move_values("o...x....")
    assert answer["nodes"] > 0


def test_solve_as_a_table(run):
    out = run("solve", "classic", "--moves", "a1 b1")[1]
    assert "1 x o ." in out
    assert "First to move: wins in 5 plies" in out
    assert "first has won" in run("solve", "classic", "--moves", "a1 a2 b1 b2 c1")[1]


def test_solve_within_a_limit(run):
    big = ("--set", "width=9", "--set", "height=9", "--set", "line=5")
    answer = json.loads(run("solve", "classic", *big, "--seconds", "0.05", "--json")[1])
    assert (answer["result"], len(answer["moves"])) == ("unknown", 81)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("solve clasic", "did you mean 'classic'"),
        ("solve classic --moves a1,a1", "Move 2 (a1)"),
        ("solve classic --set width", "KEY=VALUE"),
        ("solve classic --set width=99", "from 1 to 20"),
        ("solve classic --seconds -1", "above 0"),
        ("solve classic --seed x", "whole number"),
        ("list --plugin absent.py", "cannot be read"),
        ("play classic --opponent prefect", "did you mean 'perfect'"),
        ("play classic --opponent cheater", "tricks"),
        ("play classic --side third", "first, second"),
        ("play classic --moves a1,a1", "Move 2 (a1)"),
        ("play --opponent weak", "needs a MODE"),
        ("review mb1 mnk b2 b2", "Move 2 (b2)"),
        ("review mb1 misere a1 --mode classic", "misere (misere=True), but this game is classic"),
        ("dance", "invalid choice"),
    ],
)
def test_bad_input_exits_with_2_and_a_cause(run, command, cause):
    status, out, err = run(*command.split())
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize(
    "command", ["solve classic", "compare classic weak", "play classic --terminal", "play classic"]
)
@pytest.mark.parametrize(
    ("line", "theirs", "ours"),
    [
        ("mb1 gomoku a1", "gomoku (15×15)", "classic (3×3)"),
        ("mb1 ultimate a1", "ultimate (9×9)", "classic (3×3)"),
        ("mb1 stacking Sa1", "stacking (type=stacking)", "classic (type=mnk)"),
        ("mb1 misere a1", "misere (misere=True)", "classic (misere=False)"),
    ],
)
def test_a_line_of_another_game_is_refused(run, command, line, theirs, ours):
    status, out, err = run(*command.split(), "--moves", line)
    assert (status, out) == (2, "")
    assert f"{theirs}, but this game is {ours}" in err


def test_a_line_of_the_same_game_under_another_name_is_read(run):
    assert run("solve", "classic", "--moves", "mb1 rigged b2 a1")[0] == 0
    weights = "weights=1,2,3,4,5,6,7,8,9"
    line = f"mb1 weighted {weights} b2"
    argv = ("solve", "weighted_small", "--set", weights, "--moves", line)
    assert (run(*argv)[0], run(*argv, "--set", "head_start=0")[0]) == (2, 0)


def test_commands_without_a_window_do_not_import_kivy():
    done = python(
        "import sys; from marubatsu.app.cli import main\n"
        "for command in ('list', 'check', 'solve classic'): assert main(command.split()) == 0\n"
        "sys.exit('kivy' in sys.modules)"
    )
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("display", [{}, {"DISPLAY": ":4321"}], ids=["unset", "dead"])
def test_with_no_display_the_app_says_so(display):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    env = {key: value for key, value in os.environ.items() if key not in hidden} | display
    done = python("from marubatsu.app.cli import main; raise SystemExit(main([]))", env)
    assert done.returncode == 2
    assert "no display" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("charset", "comment"), [("Big5", "許功"), ("Shift_JIS", "表"), ("UTF-8", "五目"), ("", "é")]
)
def test_an_sgf_file_is_decoded_by_the_charset_that_it_declares(
    run, write, monkeypatch, catalog, charset, comment
):
    """In the first two, the comment's last byte is that of a backslash."""
    opened = []
    monkeypatch.setattr(
        "marubatsu.app.cli.commands.review.open_app",
        lambda _, wish: opened.append(wish(catalog, None).moves),
    )
    text = f"(;GM[4]{f'CA[{charset}]' * bool(charset)};B[hh]C[{comment}];W[ii];B[jj])"
    assert run("review", write(text.encode(charset or "latin-1"), "game.sgf"))[0] == 0
    assert opened == ["h8 i9 j10"]
