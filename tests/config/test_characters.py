"""The YAML keys `face` and `says`."""

import pytest

import marubatsu as mb
from marubatsu.config.character import OCCASIONS, Face
from tests.support.config_files import HASTY
from tests.support.games import CATALOG

BOT = "strategies:\n  bot:\n    type: rules\n    rules: [any]\n"


def character(write, keys):
    return mb.load(write(BOT + keys)).strategies["bot"].character


def test_without_them_a_strategy_has_a_face_from_its_name_and_is_silent(write):
    plain = character(write, "")
    assert (plain.face, plain.line("start", 0)) == (Face.from_name("BOT"), "")
    assert len({Face.from_name(f"bot{number}") for number in range(30)}) > 25


def test_lines_go_round_in_each_language(write):
    bot = character(write, "    says: {win: {en: [A, B], ja: 勝ち}, Draw: 'Even, then'}\n")
    assert [bot.line("win", n).versions for n in (1, 2)] == [
        {"en": "B", "ja": "勝ち"},
        {"en": "A", "ja": "勝ち"},
    ]
    assert bot.line("draw", 7) == "Even, then"


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("face: {eyes: glases}", "did you mean 'glasses'"),
        ("face: {nose: big}", "unknown part 'nose'"),
        ("says: {wins: Ha}", "did you mean 'win'"),
        ("says: {win: {jp: Ha}}", "no language code"),
        ("says: {win: []}", "at least one line"),
        (f"says: {{win: {'a' * 121}}}", "from 1 to 120"),
    ],
)
def test_a_fault_is_named_with_its_line(write, keys, cause):
    with pytest.raises(mb.ConfigError, match=f"line 5: .*{cause}"):
        character(write, f"    {keys}\n")


def test_a_plug_ins_own_setting_of_that_name_stays_a_setting(write):
    plugin = write(HASTY.replace("    slip:", "    says: str = ''\n    slip:"), "hasty.py")
    catalog = mb.load(write("strategies: {bot: {type: hasty, says: hi}}"), plugins=[plugin])
    assert catalog.strategy("bot").says == "hi"


def test_every_shipped_strategy_has_its_own_face_and_a_whole_voice():
    characters = [entry.character for entry in CATALOG.strategies.values()]
    assert len({each.face for each in characters}) == len(characters)
    chapters = CATALOG.modes[
        "rigged"
    ].season  # whose scripts tests/app/model/cheater/test_season.py reads
    for each in (e.character for e in CATALOG.strategies.values() if e.name not in chapters):
        counts = {key: {k: len(set(v)) for k, v in by.items()} for key, by in each.says.items()}
        assert counts == {occasion: {"en": 2, "ja": 2} for occasion in OCCASIONS}


def test_a_strategy_that_replaces_a_shipped_one_does_not_take_its_voice(write):
    assert not mb.load(write("strategies: {weak: {type: mcts}}")).strategies["weak"].character.says
