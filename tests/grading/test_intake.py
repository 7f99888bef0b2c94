"""Work as courses' sites export it: every student is found, and the right file is run."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from marubatsu.errors import MarubatsuError
from marubatsu.grading.intake import MOST_OF_A_STUDENT, Intake
from marubatsu.grading.roll import collect_class
from tests.support.submissions import PLAIN, TIMID, bot

ROSTER = "submission_7:\n  :submitters:\n  - :name: Ann Abe\n    :sid: 1\n"


def zipped(files):
    with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.fixture(params=["folder", "zip"])
def found(request, write, tmp_path):
    def found(files, entry=""):
        """By student, the file to run or the problem."""
        (scratch := tmp_path / "scratch").mkdir()
        for name, content in files.items():
            write(content, f"class/{name}")
        source = write(zipped(files), "all.zip") if request.param == "zip" else tmp_path / "class"
        works, _ = collect_class(source, Intake(scratch, entry))
        return {w.name: w.problem or w.entry.relative_to(w.folder).as_posix() for w in works}

    return found


def test_project_folders(found):
    clutter = {
        "tools.py": "def value(board): ...",
        "__init__.py": "",
        "environment.yml": "name: a",
        ".git/x.py": bot(),
    }
    clutter |= {
        "test_bot.py": bot(),
        "tests/bots.py": bot(),
        "env/pyvenv.cfg": "",
        "env/a.py": bot(),
    }
    files = {f"hw-ann/{name}": text for name, text in {**clutter, "src/bot.py": bot()}.items()}
    files |= {"hw-ben/tictactoe.py": PLAIN, "hw-ben/runner.py": "import pygame"}
    assert found(files) == {"hw-ann": "src/bot.py", "hw-ben": "tictactoe.py"}


def test_moodle(found):
    assert found(
        {
            "Ann Abe_12_assignsubmission_file/hw.zip": zipped(
                {"hw\\bot.py": bot(), "__MACOSX/._bot.py": ""}
            ),
            "Ann Abe_12_assignsubmission_onlinetext/onlinetext.html": "",
            "Ben Ito_13_assignsubmission_file_bot.py": bot(),
        }
    ) == {"Ann Abe_12": "hw/bot.py", "Ben Ito_13": "bot.py"}


def test_canvas(found):
    assert found(
        {
            "abeann_11_90501_bot-1.py": bot(),
            "abeann_11_90502_tools.py": "",
            "itoben_LATE_12_90503_my_bot.py": bot(),
            "itoben_13_90504_essay.pdf": "",
        }
    ) == {
        "abeann": "bot.py",
        "itoben_12": "my_bot.py",
        "itoben_13": "There is no Python or YAML file, only essay.pdf. Ask for one",
    }


def test_canvas_keeps_data_files_and_the_last_upload(write, tmp_path):
    for name in ("ann_1_99999_p.py", "ann_1_100000_p-1.py", "ann_1_99998_book.json"):
        write(name, f"class/{name}")
    write("", "class/ben_2_99997_p.html")
    (ann, ben), left_out = collect_class(tmp_path / "class", Intake(tmp_path))
    assert ann.entry.read_text() == "ann_1_100000_p-1.py"
    assert ((ann.folder / "book.json").exists(), ben.name, left_out) == (
        True,
        "ben",
        {"ann_1_99999_p.py": "it was handed in again"},
    )


@pytest.mark.parametrize("end", [".py", "/a.py"])
def test_numbers_in_an_ordinary_name_join_nobody(found, end):
    names = ["hw_2_2026_ann", "hw_2_2026_ben"]
    assert list(found({name + end: PLAIN for name in names})) == names


def test_strays_change_neither_the_class_nor_the_entry(found):
    files = {"export/a/ttt.py": PLAIN, "export/a/runner.py": "atexit.register(print)"}
    assert found({**files, "export/b.py": PLAIN, "notes.txt": ""}) == {"a": "ttt.py", "b": "b.py"}


def test_names_in_a_zip_that_does_not_declare_its_encoding(write, tmp_path):
    def undeclared(encoding):
        name = "能登".encode(encoding)
        return zipped({"x" * len(name) + ".py": PLAIN}).replace(b"x" * len(name), name)

    mac, windows = (
        write(undeclared("utf-8"), "mac.zip"),
        write(undeclared("cp932"), "class/ann.zip"),
    )
    assert collect_class(mac, Intake(tmp_path))[0][0].name == "能登"
    with pytest.raises(MarubatsuError, match="--zip-encoding"):
        collect_class(windows, Intake(tmp_path))
    assert "--zip-encoding" in collect_class(windows.parent, Intake(tmp_path))[0][0].problem
    (ann,), _ = collect_class(windows.parent, Intake(tmp_path, zip_encoding="cp932"))
    assert ann.entry.name == "能登.py"


def test_gradescope(found):
    files = {"submission_metadata.yml": ROSTER, "submission_7/a.py": PLAIN, "submission_8/a.py": ""}
    export = {f"assignment_1_export/{name}": text for name, text in files.items()}
    assert found(export) == {"Ann Abe": "a.py", "submission_8": "a.py"}


@pytest.mark.parametrize(
    ("entry", "ann"),
    [("", "Any of a.py, b.py could be meant"), ("B.py", "b.py"), ("c.py", "There is no c.py")],
)
def test_an_entry_settles_which_file_is_meant(found, entry, ann):
    assert found({"ann/a.py": bot(), "ann/b.py": bot("0"), "ben.py": ""}, entry)["ann"].startswith(
        ann
    )


def test_a_bad_zip_is_one_students_problem_and_writes_nowhere_else(found, tmp_path):
    rows = found(
        {
            "ann.zip": zipped({"../../../../out.py": bot(), f"{tmp_path}/absolute.txt": ""}),
            "ben.zip": zipped({"a.py": bytes(MOST_OF_A_STUDENT + 1)}),
            "cy.zip": zipped({"a.py": bot()})[:-30],
        }
    )
    assert (rows["ann"], "over the limit of 50 MB" in rows["ben"], "damaged" in rows["cy"]) == (
        "out.py",
        True,
        True,
    )
    escaped = [*tmp_path.rglob("out.py"), *tmp_path.rglob("absolute.txt")]
    assert [path.relative_to(tmp_path).parts[2] for path in escaped] == ["work", "work"]


def test_a_class_past_the_limit_is_refused_at_once(write, tmp_path, monkeypatch):
    monkeypatch.setattr("marubatsu.grading.roll.MOST_OF_A_CLASS", 2**20)
    with pytest.raises(MarubatsuError, match="over the limit of 1 MB"):
        collect_class(
            write(zipped({f"{n}.py": "" for n in range(300)}), "all.zip"), Intake(tmp_path)
        )
    assert not [*tmp_path.rglob("*.py")]


STUB = "def minimax(board):\n    raise NotImplementedError"


@pytest.mark.parametrize(
    ("files", "entry"),
    [
        ({"t/t.py": PLAIN, "t.zip": zipped({"t/t.py": STUB})}, "t/t.py"),
        ({"t.py": STUB, "t.zip": zipped({"t.py": PLAIN})}, "t.zip/t.py"),
        ({"t.py": STUB, "solution/t.py": PLAIN}, "solution/t.py"),
        ({"t.py": TIMID, "solution/t.py": PLAIN}, "Any of t.py, solution/t.py could be meant"),
        ({"t.py": PLAIN, "copy/t.py": PLAIN}, "t.py"),
        ({"t.py": PLAIN, "scores.py": "def register(name): pass\nregister(1)"}, "t.py"),
        ({"bot.py": bot(top="import search"), "search.py": PLAIN}, "bot.py"),
    ],
)
def test_the_file_to_run_is_found_by_its_syntax_or_asked_for(found, files, entry):
    rows = found({"ben.py": PLAIN} | {f"ann/{name}": text for name, text in files.items()})
    assert rows["ann"].startswith(entry)


@pytest.mark.parametrize(
    ("names", "students"),
    [
        (
            ["hw_1_2310001_t.py", "hw_1_2310002_t.py"],
            {("hw_1_2310001_t", "", 1), ("hw_1_2310002_t", "", 1)},
        ),
        (["anon_aB3xQ_9001_a.py", "anon_aB3xQ_9002_b.py"], {("anon", "aB3xQ", 2)}),
        (["team_a_101_9001_a.py", "team_a_101_9002_b.py"], {("team_a", "101", 2)}),
        (["ann_1_9001_part-1.py", "ann_1_9002_part-2.py"], {("ann", "1", 2)}),
        (["ann_1_text.html"], {("ann", "1", 1)}),
        (
            ["Mar Li_7_assignsubmission_file/a.py", "Mar Li_7_assignsubmission_file/b.py"],
            {("Mar Li", "7", 2)},
        ),
        (
            [f"HW_ann_attempt_2026-03-0{d}-10-00-00_{f}.py" for d, f in ("1a", "2a", "2b")],
            {("HW_ann", "ann", 2)},
        ),
        ([f"1-5 - Ann Abe - {day} March 2026 1000/a.py" for day in (9, 10)], {("Ann Abe", "1", 1)}),
    ],
)
def test_every_file_goes_to_its_student_or_is_listed(write, tmp_path, names, students):
    for name in names:
        write(PLAIN, f"class/{name}")
    works, left_out = collect_class(tmp_path / "class", Intake(tmp_path))
    found = {(w.student, w.id, len([*w.folder.iterdir()])) for w in works}
    assert found == students
    assert sum(count for *_, count in found) + len(left_out) == len(names)


def test_a_line_of_dots_in_gradescopes_list_loses_no_name(found):
    roster = f"{ROSTER}  :output: |+\n\n...\n{ROSTER.replace('7', '8').replace('Ann', 'Ben')}"
    files = {"submission_metadata.yml": roster, "submission_7/a.py": "", "submission_8/a.py": ""}
    assert list(found(files)) == ["Ann Abe", "Ben Abe"]
