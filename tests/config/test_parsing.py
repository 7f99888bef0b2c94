"""Whatever people write either loads, or gets the project's own error."""

import csv
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import marubatsu as mb
from marubatsu.app.model.review.sharing import from_line
from tests.support.config_files import CLEAN, spelled_out
from tests.support.games import CATALOG

NAMED = {
    "tabs.yaml": ["tab", "line 2"],
    "wide-space.yaml": ["full-width space", "line 8"],
    "duplicate-key.yaml": ["simulations", "line 8", "line 9"],
    "typo.yaml": ["line 8", "did you mean 'simulations'"],
    "unknown-rule.yaml": ["line 5", "did you mean 'block'"],
    "out-of-range.yaml": ["line 8", "from 1 to"],
    "cycle.yaml": ["ping", "pong"],
    "python-tag.yaml": ["runs and imports nothing"],
    "wrong-game.yaml": ["allows none", "tricks: true"],
}


def test_every_collected_case(shared, catalog):
    session = shared("config-cases/expected.tsv")
    with session.open(encoding="utf-8") as file:
        results = {row["file"]: row["result"] for row in csv.DictReader(file, delimiter="\t")}
    clean = spelled_out(mb.load(session.with_name("clean.yaml")))
    assert {name for name, result in results.items() if "refused" in result} == set(NAMED)
    for name, result in results.items():
        if name in NAMED:
            with pytest.raises(mb.ConfigError) as caught:
                mb.load(session.with_name(name))
            assert all(part in str(caught.value) for part in NAMED[name]), caught.value
        elif result == "same as clean":
            assert spelled_out(mb.load(session.with_name(name))) == clean
    assert "no" in mb.load(session.with_name("named-no.yaml")).strategies
    assert spelled_out(mb.load(session.with_name("empty.yaml"))) == spelled_out(catalog)


JUNK = st.sampled_from(
    [
        *"[]{}:,-#&*!|>'\"%@?\t\n\r\x00\x85\u2028　：−～ 0９",
        "",
        "null",
        "<<",
        "&a ",
        "*a",
        "1e999",
        "-1",
        "!!set ",
        "human",
        "cheater",
        "[[]]",
        "{a: b}",
        "9" * 5000,
    ]
)
EDITS = st.lists(st.tuples(st.integers(0, 10**4), JUNK), min_size=1, max_size=3)
SHIPPED = [
    path.read_text(encoding="utf-8")
    for path in sorted(Path(mb.__file__).parents[1].glob("config/*.yaml"))
]


def mutated(text, edits):
    pieces = re.split(r"(\w+|.)", text)
    for at, junk in edits:
        pieces[at % len(pieces)] = junk
    return "".join(pieces)


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from([CLEAN, CLEAN, *SHIPPED]), EDITS)
@pytest.mark.exhaustive
def test_mutated_configuration(write, text, edits):
    path = write(mutated(text, edits))
    try:
        catalog = mb.load(path)
    except mb.ConfigError as error:
        problems = error.problems
    else:
        problems = ()
        assert spelled_out(catalog)
    assert all(problem.file for problem in problems)


@settings(max_examples=400)
@given(
    st.sampled_from(
        [
            "mb1 mnk width=4 misere=no a1 wind:-a1 b2 c3 steal:-c3+c3 d1 first-resigns",
            "mb1 weighted weights=1,2,3,4,5,6,7,8,9 as-second b2 a1",
            "mb1 stacking Lb2 Sa1 b2-a1",
            "mb1 ultimate f4 h2",
        ]
    ),
    EDITS,
)
@pytest.mark.exhaustive
def test_mutated_moves_and_settings(line, edits):
    with suppress(mb.MarubatsuError):
        record = from_line(CATALOG, mutated(line, edits))
        assert (
            mb.Match.from_notation(CATALOG.games.read(record.game), record.moves).notation()
            == record.moves
        )


def test_moves_and_set_forgive_as_files_do(run):
    clean = run(
        "solve",
        "classic",
        "--set",
        "width=4",
        "--set",
        "misere=true",
        "--moves",
        "b2 a1 c3",
        "--json",
    )
    typed = run(
        "solve",
        "Classic",
        "--set",
        "ＷＩＤＴＨ＝０４",
        "--set",
        "Misère = On",
        "--moves",
        "Ｂ２、A1,　c3",
        "--json",
    )
    assert (typed, clean[0]) == (clean, 0)


def test_a_key_given_twice_hides_no_other_fault(write):
    with pytest.raises(mb.ConfigError) as caught:
        mb.load(write(CLEAN.replace("seconds: 0.2", "nodes: 2").replace("block", "blok")))
    assert [problem.line for problem in caught.value.problems] == [5, 9]


def test_blends_of_blends_neither_explode_nor_nest_without_end(write):
    def chain(length):
        rows = [
            f"  {x}{n + 1}: {{type: mix, of: {{a{n}: 1, b{n}: 1}}}}\n"
            for n in range(length)
            for x in "ab"
        ]
        return write("strategies:\n  a0: {type: perfect}\n  b0: {type: perfect}\n" + "".join(rows))

    catalog = mb.load(chain(28))
    assert "a28" in catalog.offered(catalog.modes["classic"])
    with pytest.raises(mb.ConfigError, match="nested deeper than 30"):
        mb.load(chain(2000))


FAULTY = """\
strategies:
  deep:
    title: [a, list]
    type: mcts
    simulations: 0
    seconds: soon
    exploration: -1
    colour: red
modes:
  big:
    description: {jp: 大}
    game:
      type: mnk
      width: 30
      height: 40
      line: 9
    tricks: perhaps
    opponents: [cheater, nobody]
    lab:
      trees:
        - noone
    custom: maybe
    ladderr: [weak]
  fine:
    game: mnk
    default: weak
    preview: a1 a1
demos:
  one:
    view: compere
    mode: classic
    moves: z9
    strategies: [weak, stong]
  two:
    view: audit
    mode: big
    strategies: [weak]
"""


def test_no_fault_hides_another_or_invents_one(write):
    with pytest.raises(mb.ConfigError) as caught:
        mb.load(write(FAULTY))
    lines = [problem.line for problem in caught.value.problems]
    assert lines == [3, 5, 6, 7, 8, 11, 14, 15, 17, 18, 20, 21, 22, 23, 26, 27, 30, 32, 33]


@pytest.mark.parametrize(
    "text", ["modes: {a: {gaem: mnk}}", "strategies: {a: {type: rules, ruels: [win]}}"]
)
def test_a_misspelt_key_is_not_also_called_missing(write, text):
    with pytest.raises(mb.ConfigError, match="id you mean") as caught:
        mb.load(write(text))
    assert len(caught.value.problems) == 1
