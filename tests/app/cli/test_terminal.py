import io
import re
import sys

import pytest

import marubatsu as mb
from marubatsu.app.cli.commands import play as play_command
from marubatsu.app.cli.drawing import draw
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.play import saved_games
from marubatsu.app.model.preferences import PreferenceFile
from marubatsu.app.ui.platform import Desktop
from marubatsu.config.voices import words_of
from marubatsu.errors import MarubatsuError
from marubatsu.storage.archive import Archive
from marubatsu.storage.topics.results import RESULTS
from tests.support.paths import EXAMPLES
from tests.support.processes import python

TWO = ("--opponent", "human")
WIN = "a1\na2\nb1\nb2\nc1\n"
PLUGIN = """
from marubatsu import Decision, Strategy, register

@register("loud")
class Loud(Strategy):
    def exec(self, turn):
        {}
"""


@pytest.fixture
def play(run, monkeypatch):
    def play(typed, *argv, flag=("--terminal",)):
        data = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), "ascii"))
        return run("play", *argv, *flag)

    return play


@pytest.fixture
def interactive(monkeypatch):
    monkeypatch.setattr(play_command, "_is_interactive", lambda: True)


@pytest.fixture
def latest(home):
    return lambda: Archive(home).games(1)[0]


def test_a_whole_game_is_shown_and_saved(play, latest):
    status, out, err = play(WIN, *TWO)
    assert (status, err) == (0, "")
    assert "1 [x][x][x]\n2  o  o  .\n" in out
    assert "2  o (o) .\n" in out
    assert out.endswith("Player 1 wins\nPlayer 2 starts next\n1 – 0\n")
    assert (latest().mode, latest().moves) == ("classic", "a1 a2 b1 b2 c1")


@pytest.mark.parametrize("mode", mb.load().modes)
@pytest.mark.exhaustive
def test_every_mode_plays_from_either_side(play, latest, catalog, mode):
    opponent = "cheater" if catalog.modes[mode].tricks else "random"
    for side, seats in enumerate([("human", opponent), (opponent, "human")]):
        match = catalog.match(mode, *seats, seed=3)
        if side:
            match.step()
        typed = f"{match.game.format_move(match.game.moves(match.state)[0])}\nRESIGN\n"
        wishes = ("--opponent", opponent, "--seed", 3, "--side", ("first", "second")[side])
        status, out, _ = play(typed, mode, *wishes)
        assert (status, latest().player, latest().outcome.winner) == (0, side, 1 - side)
        assert f" plays {latest().moves.split()[-1]}: " in out


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeffa1\r\n\r\n A2 \r\nｂ１\r\nc3\r\nＵｎｄｏ\r\nB2\r\n\u3000\r\nc1".encode(),
        WIN.replace("\n", "\r").encode(),
        b"a1\na1\n\xff\nd9\n" + b"a" * 9999 + b"\na2\nb1\nb2\nc1\n",
    ],
    ids=["as typed", "carriage returns", "bad moves"],
)
def test_untidy_input_plays_the_same_game(play, latest, typed):
    status, out, _ = play(typed, *TWO)
    assert (status, latest().moves) == (0, "a1 a2 b1 b2 c1")
    assert len(out) < 2000


def test_refusals_hints_and_undo(play, latest):
    out = play("undo\nb2\nb2\nundo\nhelp\n", "--opponent", "textbook")[1]
    assert out.count("There is no move to take back") == out.count("That cell is taken") == 1
    assert (latest().moves, latest().assisted) == ("", True)
    assert play("hint\nhelp\n", *TWO, "--moves", "a1 a2 b1 b2")[1].count("Try c1\n") == 1


@pytest.mark.parametrize("ending", ["", "quit\nc3\n"])
def test_the_app_can_continue_an_unfinished_game(play, latest, catalog, ending):
    status, out, _ = play(f"a1\n{ending}", "--opponent", "textbook")
    assert "Textbook plays b2: Takes the centre" in out
    assert (status, "The game is saved" in out) == (0, True)
    assert saved_games.to_continue(catalog, latest()).record.moves == "a1 b2"


def test_ctrl_c_leaves_the_game_saved(run, latest, monkeypatch):
    class Keyboard(io.StringIO):
        def readline(self):
            if line := super().readline():
                return line
            raise KeyboardInterrupt

    monkeypatch.setattr(sys, "stdin", Keyboard("b2\n"))
    assert (run("--terminal", *TWO)[0], latest().moves) == (130, "b2")


def test_a_slide_tells_moved_marks_from_fallen_ones(play):
    out = play("a3\nc3\n", "rigged", "--opponent", "chapter_slide", "--side", "first")[1]
    assert "Marks moved: b2→a2, c3→b3\nMarks gone: a3\n" in out
    assert "New marks" not in out


def test_streaks_and_the_ladder_count(play, home):
    wins = ("classic", "--opponent", "adaptive", "--seed", 5)
    out = play("b2\na1\nc3\n", *wins)[1]
    assert ("Streak 1" in out, "Level 2: " in out) == (False, True)
    assert "Level 2 of 6" in play("a1\nresign\n", *wins)[1]
    assert "Back to level 1" in play("a1\nresign\n", *wins)[1]
    assert Archive(home).progress.get(RESULTS, "classic", "adaptive").losses == 2


def test_a_trick_comes_with_its_event_and_excuse(play):
    out = play("a1\nb1\n", "rigged", "--opponent", "cheater", "--seed", 1)[1]
    wording = words_of("triple_speed")
    assert out.count(wording.event) == 1
    assert sum(out.count(line) for line in wording.lines) == 1


def test_the_season_goes_on_from_one_run_to_the_next(play):
    out = play("a1\nb1\nc1\na2\nb2\nc2\na3\nb3\nc3\n" * 3, "rigged", "--seed", 1)[1]
    assert "Chapter 1: A light breeze" in out
    assert "Honest CPU: “Oh no. The window. I am so sorry.”" in out
    assert "Next: Chapter 2: A slip of the finger" in out
    assert "I have shut the window" in play("", "rigged")[1]


def drawn(catalog, mode, moves):
    return draw(Picture.now(mb.Match.from_notation(catalog.game(mode), moves))).plain.split("\n")


def test_boards_read_without_colour(catalog):
    beyond = drawn(catalog, "rigged", "c3 a1 c2 b1 a3 outside:+z1")
    assert beyond[:3] == ["   z  a  b  c", "1 [o][o][o] .", "2     .  .  x"]
    assert drawn(catalog, "stacking", "Sa1 La1")[1].split() == ["1", "(oL)", ".", "."]
    ultimate = drawn(catalog, "ultimate", "d4 b2 e4 e2 f4")
    assert ultimate[1] == "1  .  .  . | .  .  . | *  *  *"
    assert ultimate[5] == "4  .  .  . | X  X (X)| .  .  ."


def test_the_side_is_asked_only_of_a_person(play, latest, home, request):
    play("b2\n", "weighted", "--opponent", "random", "--seed", 1)
    assert (latest().player, latest().moves[:2]) == (0, "b2")
    request.getfixturevalue("interactive")
    play(
        "b2\n２\na1\nb1\nresign\ny\n1\na1\nresign\nn\n",
        "weighted",
        "--opponent",
        "random",
        "--seed",
        1,
    )
    assert [record.player for record in Archive(home).games(2)] == [0, 1]
    out = play(
        "a1\nb1\nresign\n\n" * 2,
        "weighted",
        "--opponent",
        "random",
        "--seed",
        1,
        "--side",
        "second",
    )[1]
    assert (out.count("You gave up"), "Pick your side" in out) == (2, False)


def test_a_plug_in_game(play):
    example = EXAMPLES / "vanishing.py"
    out = play("a1\nb1\nc1\nb2\na2\na3\nb3\n", "vanishing", "--plugin", example, *TWO)[1]
    assert "1  .  o' x'\n2  x  o  .\n3  o (x) .\n" in out


def test_a_game_that_crashes_is_blamed_and_kept(play, write, latest):
    source = (EXAMPLES / "vanishing.py").read_text(encoding="utf-8")
    crash = "        assert state[:2] != (('a1', 'b1'), ('a2', 'b2')), 'oops'\n        taken ="
    plugin = write(source.replace("        taken =", crash), "vanishing.py")
    status, _, err = play(WIN, "vanishing", "--plugin", plugin, *TWO)
    assert (status, "vanishing.py, line" in err, "oops" in err) == (2, True, True)
    assert latest().moves.startswith("a1 a2")


def test_japanese(play, home):
    PreferenceFile(home).change(language="ja")
    out = play("a1\na1\n", "--opponent", "textbook")[1]
    assert "中央を取る" in out
    assert not re.search("[A-Z][a-z]", out)


@pytest.mark.parametrize(
    "body", [r'return Decision(turn.moves[0], "\x1b[2J")', r'raise ValueError("\x1b[2J")']
)
def test_no_control_character_gets_through(play, write, body):
    plugin = write(PLUGIN.format(body), "loud.py")
    config = write(r'modes: {odd: {game: mnk, title: "[red]\x9b\a"}}')
    files = ("--plugin", plugin, "--config", config)
    _, out, err = play("\x1b[A\x08\nb2\n", "odd", "--opponent", "loud", *files)
    assert r"\x1b[2J" in out
    assert r"[red]\x9b\x07" in out
    assert (out + err + play("", "\x1b[2J")[2]).replace("\n", "").isprintable()


@pytest.mark.parametrize(("no_color", "is_coloured"), [("", True), ("1", False)])
def test_colour(play, monkeypatch, no_color, is_coloured):
    for key, value in {"FORCE_COLOR": "1", "TERM": "xterm", "NO_COLOR": no_color}.items():
        monkeypatch.setenv(key, value)
    assert ("\x1b[" in play(WIN, *TWO)[1]) == is_coloured


def test_trouble_with_storage_is_told(play, home):
    (home / "games.sqlite3").mkdir(parents=True)
    status, out, err = play("b2\n", *TWO)
    assert (status, "is saved" in out) == (0, False)
    assert "saved" in err


def test_with_no_window_only_a_person_goes_on(play, monkeypatch, request):
    def refuse(_):
        raise MarubatsuError("No display.")

    monkeypatch.setattr(Desktop, "open_window", refuse)
    assert play(WIN, "misere", *TWO, flag=()) == (2, "", "No display.\n")
    request.getfixturevalue("interactive")
    status, out, err = play(WIN, "misere", *TWO, flag=())
    assert (status, err.strip(), "Player 2 wins" in out) == (0, "No display.", True)


def test_neither_front_end_pays_for_the_other():
    done = python(
        "import io, sys; from marubatsu.app.cli import main\n"
        "from marubatsu.app.cli.commands import play\n"
        "assert 'rich' not in sys.modules\n"
        "sys.stdin = io.StringIO('b2'); assert main(['--terminal']) == 0\n"
        "sys.exit('kivy' in sys.modules)"
    )
    assert (done.returncode, done.stderr) == (0, "")
