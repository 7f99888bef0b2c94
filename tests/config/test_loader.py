import pickle

import pytest
import yaml

import marubatsu as mb
from marubatsu.config.loader import Sources
from tests.support.config_files import CLEAN, HASTY, spelled_out


@pytest.mark.parametrize(
    "variant",
    [
        *(
            pytest.param(CLEAN.encode(encoding), id=encoding)
            for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")
        ),
        *(
            pytest.param(CLEAN.replace(old, new), id=repr(new))
            for old, new in [
                ("\n", "\r\n"),
                ("\n", "\r"),
                ("type: rules", "TYPE: Rules"),
                ("center", "Centre"),
                ("win, block", "ｗｉｎ、block"),
                *(("1000", n) for n in ("1e3", "1_000", "1,000", "'1000'", "01000", "１０００")),
                ("false", "No"),
                ("strategies:", "```yaml\nstrategies:"),
                ("    type: perfect\n", "    <<: {type: perfect, nodes: 5}\n"),
                ("modes:", "\t\nmodes:"),
            ]
        ),
    ],
)
def test_a_file_means_the_same_however_it_is_saved_or_typed(write, variant):
    assert spelled_out(mb.load(write(variant))) == spelled_out(mb.load(write(CLEAN)))


@pytest.mark.parametrize(
    ("title", "encoding"), [("五目", "cp932"), ("ゆっくり", "euc-jp"), ("Très gêné", "cp1252")]
)
def test_a_file_that_is_not_unicode_is_refused_and_left_alone(write, title, encoding):
    content = f"modes:\n  mine: {{game: mnk, title: {title}}}\n".encode(encoding)
    path = write(content)
    with pytest.raises(mb.ConfigError, match=r"mine.yaml, line 2: is not UTF-8; .* Save As"):
        mb.load(path)
    assert path.read_bytes() == content


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("nodes", "nodse", 8, "did you mean 'nodes'"),
        ("block", "blokc", 5, "did you mean 'block'"),
        ("type: perfect", "type: prefect", 7, "did you mean 'perfect'"),
        ("modes", "mode", 10, "did you mean 'modes'"),
        ("careful, quick", "careful, quik", 13, "did you mean 'quick'"),
        ("1000", "-5", 8, "must be 1 or more"),
        ("1000", "2.5", 8, "whole number"),
        ("0.2", "0,2", 9, "decimal point"),
        ("0.2", "20%", 9, "expected a time"),
        (" 0.2", "", 9, "write null"),
        ("慎重なひと", "{jp: 慎重}", 3, "en and ja"),
        ("0.2", ".nan", 9, "expected a number"),
        ("width: 5", "width: 50", 12, "from 1 to 20"),
        ("seconds: 0.2", "Nodes: 5", 9, "twice, on line 8 and line 9"),
        ("    type: perfect\n", "", 6, "needs a type"),
        ("    rules: [win, block, center, any]\n", "", 2, "'rules' is missing"),
        ("[win, block, center, any]", "{win: 1}", 5, "expected a list"),
        ("    nodes", "\tnodes", 8, "a tab"),
        ("    nodes", "　　nodes", 8, "full-width space"),
        ("nodes: ", "nodes：", 8, "full-width colon"),
        ("1000", "!!python/name:math.pi", 8, "runs and imports nothing"),
        ("1000", "*nowhere", 8, "anchor"),
        ("1000", "\x01", 8, "control character"),
        ("any]", "any", 6, "not valid YAML"),
        ("  quick:", "  Human:", 6, "reserved"),
        ("careful, quick", "cheater", 13, "'tricks: true'"),
        ("modes:", "---\nmodes:", 11, "second YAML document"),
        ("1000", "[" * 60 + "]" * 60, 8, "deeper than the limit of 50"),
    ],
)
def test_a_fault_names_its_file_line_and_cause(write, old, new, line, cause):
    path = write(CLEAN.replace(old, new))
    with pytest.raises(mb.ConfigError) as caught:
        mb.load(path)
    first = str(caught.value).splitlines()[0]
    assert first.startswith(f"{path}, line {line}: ")
    assert cause in first


def test_all_faults_come_at_once(write):
    with pytest.raises(mb.ConfigError) as caught:
        mb.load(write(CLEAN.replace("win", "wim").replace("any", "ani").replace("0.2", "soon")))
    assert [problem.line for problem in caught.value.problems] == [5, 5, 9]
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_circle_of_strategies_is_named(write):
    text = "strategies:\n  tick: {type: mix, of: {tock: 1}}\n  tock: {type: cheater, honest: tick}"
    with pytest.raises(mb.ConfigError, match=r"line 3: .*tick -> tock -> tick"):
        mb.load(write(text))


def test_limits(write, tmp_path):
    laughs = "a0: &a0 [x, x]\n" + "".join(
        f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)
    )
    for path, cause in [
        (write(laughs, "laughs.yaml"), "limit of 100,000"),
        (write("#" * 1_000_001, "big.yaml"), "limit of 1 MB"),
        (tmp_path / "absent.yaml", "cannot be read"),
    ]:
        with pytest.raises(mb.ConfigError, match=cause):
            mb.load(path)


@pytest.mark.parametrize("name", ["no", "on", "null", "010"])
def test_names_stay_text(write, name):
    catalog = mb.load(write(CLEAN.replace("careful", name)))
    assert catalog.modes["big"].opponents == (name, "quick")


@pytest.mark.parametrize("text", ["", "# soon\n", "\ufeff", "strategies:\nmodes:\n", "---\n"])
def test_an_empty_file_adds_nothing(write, catalog, text):
    assert spelled_out(mb.load(write(text))) == spelled_out(catalog)


def test_the_spelled_out_catalog_loads_as_itself(write, catalog):
    text = yaml.safe_dump(spelled_out(catalog))
    assert spelled_out(mb.load(write(text))) == spelled_out(catalog)


def test_later_files_replace_earlier_entries(write):
    write("strategies: {textbook: {type: rules, rules: [edge]}}", "home/config/a.yaml")
    named = write("strategies: {Textbook: {type: rules, rules: [corner]}}")

    def rule(catalog):
        return catalog.strategy("cheater").honest.strategy.rules[0].name

    assert rule(mb.load()) == "win"
    assert rule(mb.load(user=True)) == "edge"
    assert rule(mb.load(named, user=True)) == "corner"


def test_own_strategies_are_offered_wherever_they_can_play(write):
    catalog = mb.load(
        write(CLEAN.replace("modes:", "  liar: {type: cheater, honest: weak}\nmodes:"))
    )
    assert catalog.offered(catalog.modes["weighted"])[-2:] == ["careful", "quick"]
    assert catalog.offered(catalog.modes["rigged"])[-1] == "liar"


def test_titles_by_language(write):
    catalog = mb.load(write(CLEAN.replace("慎重なひと", "{JA: 慎重, en: Careful}")))
    title = catalog.strategies["careful"].title
    assert (title, title.versions["ja"]) == ("Careful", "慎重")


def test_a_plug_in_serves_only_its_own_catalog(write, classic):
    catalog = mb.load(plugins=[write(HASTY, "hasty.py")])
    decision = catalog.strategy("hasty", slip=0).exec(mb.Turn(classic, classic.start()))
    assert (classic.format_move(decision.move), decision.reason) == ("a1", "first free cell")
    assert "hasty" in catalog.offered(catalog.modes["classic"])
    with pytest.raises(mb.ConfigError, match="unknown strategy 'hasty'"):
        mb.load().strategy("hasty")


@pytest.mark.parametrize(("old", "new", "line"), [("= 0.1", "= 1 / 0", 7), ("def exec", "def", 9)])
def test_a_broken_plug_in_names_its_line(write, old, new, line):
    with pytest.raises(mb.ConfigError, match=f"hasty.py, line {line}: "):
        mb.load(plugins=[write(HASTY.replace(old, new), "hasty.py")])


def test_what_works_is_kept_when_a_file_is_broken(write):
    write(CLEAN, "home/config/good.yaml")
    write("strategies: [", "home/config/bad.yaml")
    write("strategies: {weak: {type: cheater, honest: random}}", "home/config/breaks_classic.yaml")
    catalog, problems, _ = Sources.find(user=True).load_what_works()
    assert "big" in catalog.modes
    assert not catalog.strategy("weak").cheats
    assert any("bad.yaml" in str(problem) for problem in problems)


def test_a_keyword_leaves_the_other_settings_alone(write):
    odd = HASTY.replace("0.1\n", "0.1\n    limit: float = float('inf')\n")
    assert mb.load(plugins=[write(odd, "odd.py")]).strategy("hasty", slip=0).limit == float("inf")


def test_a_plug_in_whose_check_crashes_is_refused_at_load(write):
    picky = f"{HASTY}\n    def cannot_play(self, game):\n        return game.nope\n"
    with pytest.raises(mb.ConfigError, match=r"picky\.py, line 15: AttributeError"):
        mb.load(plugins=[write(picky, "picky.py")])


def test_a_chance_may_be_a_percentage(catalog):
    assert catalog.strategy("cheater", triple_speed="35 %").triple_speed == 0.35
