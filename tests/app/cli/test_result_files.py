import errno
import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from marubatsu.app.cli import main
from marubatsu.app.cli.result_file import ResultFile

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs modes, links and pipes")
ARENA = ["arena", "classic", "weak", "random", "--games", "2", "--jobs", "1", "--csv"]
TREE = ["tree", "classic", "minimax", "--moves", "a1 b1 c1 a2 b2 c2", "--svg"]
BOTH = pytest.mark.parametrize(("command", "name"), [(ARENA, "a.csv"), (TREE, "a.svg")])


@BOTH
def test_a_link_is_followed_and_the_mode_stays(tmp_path, command, name):
    (target := tmp_path / "private").write_text("old")
    target.chmod(0o600)
    (link := tmp_path / name).symlink_to(target)
    assert main([*command, str(link)]) == 0
    assert link.is_symlink()
    assert (stat.S_IMODE(target.stat().st_mode), len(target.read_text()) > 50) == (0o600, True)


@BOTH
def test_a_pipe_is_written_to(tmp_path, command, name):
    os.mkfifo(pipe := tmp_path / name)
    with subprocess.Popen(["cat", pipe], stdout=subprocess.PIPE) as reader:
        assert main([*command, str(pipe)]) == 0
        assert len(reader.stdout.read()) > 50
    assert pipe.is_fifo()


@BOTH
def test_what_is_read_only_is_refused_before_the_work(tmp_path, command, name, monkeypatch, capsys):
    (file := tmp_path / name).write_text("old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # permissions would not stop root
    assert main([*command, str(file)]) == 2
    assert capsys.readouterr() == ("", f"{file}: cannot be written: Permission denied\n")
    assert file.read_text() == "old"


def test_part_of_a_result_is_written_only_where_it_replaces_nothing(tmp_path):
    file = ResultFile(tmp_path / "a.csv")
    assert file.write("part", is_whole=False)
    assert not file.write("less", is_whole=False)
    assert file.path.read_text() == "part"


@pytest.mark.parametrize("command", [ARENA, ["list", "--config"], ["grade", "classic"]])
def test_a_name_that_is_too_long_gets_a_sentence(command, capsys):
    assert main([*command, "n" * 300]) == 2
    assert capsys.readouterr().err.count("\n") == 1


def test_any_error_of_the_system_gets_a_sentence(monkeypatch, capsys):
    def locked(path, *_, **__):
        raise OSError(errno.EACCES, "Permission denied", str(path))

    monkeypatch.setattr(Path, "is_dir", locked)
    assert main(["list"]) == 2
    assert capsys.readouterr().err.endswith(": Permission denied\n")


def test_with_no_home_folder_it_says_what_to_set(monkeypatch, capsys):
    monkeypatch.setenv("MARUBATSU_HOME", "~nobody-of-that-name/games")
    assert main(["list"]) == 2
    assert "set MARUBATSU_HOME" in capsys.readouterr().err


def test_ctrl_c_while_a_command_is_imported(monkeypatch):
    def interrupted(_):
        raise KeyboardInterrupt

    monkeypatch.setattr("marubatsu.app.cli.import_module", interrupted)
    assert main(["solve", "classic"]) == 130


def test_a_reader_that_has_seen_enough_ends_a_game_in_silence():
    line = f"yes help | '{sys.executable}' -m marubatsu play classic --terminal | head -1"
    done = subprocess.run(["sh", "-c", line], capture_output=True, text=True, timeout=60)
    assert (done.stdout.count("\n"), done.stderr) == (1, "")


@pytest.mark.parametrize("raw", ["sys.stdout.buffer", "sys.stdout.detach()"])
def test_a_plug_in_may_wrap_standard_output_anew(write, capsys, raw):
    source = f"import io, sys\nsys.stdout = io.TextIOWrapper({raw}, encoding='utf-8')\n"
    assert main(["check", str(write(source, "wraps.py"))]) == 0
    assert "No problems" in capsys.readouterr().out
