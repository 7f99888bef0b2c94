"""Users' text stays text, and a failing or narrow terminal loses nothing."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.paths import ROOT


def entry(text):
    return f"strategies:\n  mine:\n    type: perfect\n    description: {text}\n"


def test_control_characters_are_spelled_out(run, write, monkeypatch):
    monkeypatch.setenv("COLUMNS", "300")
    plugin = write('import sys\nprint("\\x1b[1A")\nprint("\\x9b", file=sys.stderr)', "loud.py")
    config = write(entry(r'"\e[2J\a\u202e\u200f"'))
    status, out, errors = run("list", "--config", config, "--plugin", plugin)
    assert (status, errors) == (0, "\\x9b\n")
    assert r"\x1b[2J\x07\u202e\u200f" in out
    assert r"\x1b[1A" in out


@pytest.mark.parametrize("escape", [r"\ud83d", r"\ude00\ud83d", r"\UFFFFFFFF", r"\U00110000"])
def test_an_escape_that_is_no_character_is_refused(run, write, escape):
    status, _, errors = run("check", write(entry(f'"{escape}"')))
    assert status == 2
    assert "character" in errors


def test_an_emoji_as_json_writes_it_is_whole(run, write):
    assert "😀" in run("list", "--config", write(entry(r'"\ud83d\ude00"')))[1]


@pytest.mark.parametrize("space", "\u00a0\u1680\u2002\u2009\u200b\u202f\u205f\u3000")
def test_any_odd_indentation_is_named(run, write, space):
    errors = run("check", write(entry("a").replace("  mine", f"{space}mine")))[2]
    assert "line 2" in errors
    assert f"U+{ord(space):04X}" in errors


def test_a_wide_board_is_whole(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    out = run("compare", "gomoku", "random", "--moves", "n1")[1]
    assert out.split()[:15] == list("abcdefghijklmno")


def marubatsu(*argv, stdout):
    command = [sys.executable, ROOT / "main.py", *argv]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, text=True)


def test_a_closed_pipe_loses_no_file(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    path = tmp_path / "r.csv"
    done = marubatsu(
        "arena", "classic", "random", "weak", "--games", "2", "--csv", path, stdout=writer
    )
    os.close(writer)
    assert done.stderr == ""
    assert len(path.read_text(encoding="utf-8").splitlines()) == 3


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_gives_a_sentence():
    with Path("/dev/full").open("w") as full:
        done = marubatsu("list", stdout=full)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
