import json

import pytest

from marubatsu.app.model.play.setup import game_of
from marubatsu.app.model.preferences import Choice, PreferenceFile, Preferences
from tests.support.games import CATALOG


def test_one_bad_value_costs_only_itself(home, write):
    write('{"volume": 7, "theme": "light", "language": [], "choices": 3}', "home/preferences.json")
    assert PreferenceFile(home).current == Preferences(theme="light")


@pytest.mark.parametrize("damage", [b"{oops", b"[]", b"\xff\xfe\x00", b""])
def test_a_damaged_file_is_kept_and_told(home, write, damage):
    write(damage, "home/preferences.json")
    file = PreferenceFile(home)
    file.change(volume=1)
    assert (home / "preferences.damaged-1.json").read_bytes() == damage
    assert "damaged" in file.notices[0]
    assert PreferenceFile(home).current.volume == 1


def test_a_newer_file_is_left_alone(home, write):
    path = write('{"format": 99, "theme": "light"}', "home/preferences.json")
    file = PreferenceFile(home)
    file.change(volume=1)
    assert json.loads(path.read_text()) == {"format": 99, "theme": "light"}
    assert (file.current.volume, len(file.notices)) == (1, 1)


def test_where_nothing_can_be_saved_settings_still_apply(write):
    file = PreferenceFile(write("a file, so no folder can be made here") / "home")
    file.change(volume=1)
    file.change(theme="light")
    assert (file.current.volume, len(file.notices)) == (1, 1)


def test_two_windows_keep_each_others_changes(home):
    one, other = PreferenceFile(home), PreferenceFile(home)
    one.change(volume=1)
    one.remember("classic", Choice("weak"))
    other.change(theme="light")
    other.remember("rigged", Choice("showman", "second"))
    saved = PreferenceFile(home).current
    assert (saved.volume, saved.theme, set(saved.choices)) == (1, "light", {"classic", "rigged"})


def test_values_fall_back_alone_and_by_type_and_stay_in_the_file(home, write):
    choices = {"a": {"opponent": "weak"}, "b": 3, "c": {"opponent": 5}}
    choices["d"] = {"opponent": "weak", "side": "left"}
    saved = {"reduce_motion": "false", "volume": True, "pause": 2, "choices": choices}
    path = write(json.dumps(saved), "home/preferences.json")
    file = PreferenceFile(home)
    assert file.current == Preferences(pause=2, choices=dict.fromkeys("ad", Choice("weak")))
    file.change(theme="light")
    assert json.loads(path.read_text()) == saved | {"theme": "light", "format": 2}
    file.change(choices={})
    assert json.loads(path.read_text())["choices"] == {"b": 3, "c": {"opponent": 5}}


@pytest.mark.parametrize("bad", [{"misere": "false"}, {"height": 999}, {"height": True}, {"x": 1}])
def test_a_bad_entry_of_the_board_costs_only_itself(home, write, bad):
    write(json.dumps({"board": {"line": 4, "width": 5} | bad}), "home/preferences.json")
    game = game_of(CATALOG, CATALOG.mode("custom"), PreferenceFile(home).current)
    assert game.changed == {"line": 4, "width": 5, "height": 4}


def test_what_a_person_would_type_is_read_and_a_bad_value_is_named(home, write):
    write('{"format": 1.0, "theme": "Light", "language": "jp"}', "home/preferences.json")
    file = PreferenceFile(home)
    assert file.current == Preferences(theme="light")
    assert [notice.endswith("usual values: language") for notice in file.notices] == [True]
