import marubatsu as mb


def verdicts(robot):
    robot.wait(1)
    texts = (text.removeprefix("Classic · ") for text in robot.texts())
    return [text for text in texts if text.startswith("As ")]


def opened(open_app):
    robot = open_app()
    for name in ("Lab", "Strategy editor"):
        robot.press(name)
    return robot


def save(robot):
    robot.press("Save")
    robot.wait(0.2)
    robot.press("Carry on")
    return {name: e for name, e in mb.load(user=True).strategies.items() if e.own}


def test_weights_are_painted_and_the_verdict_follows(open_app):
    robot = opened(open_app)
    assert verdicts(robot)[:2] == ["As First: Can lose (46.7%)", "As Second: Can lose (92.7%)"]
    robot.go("Add a step", "A weight for each cell", "b2", "2", "a1", "c1", "a3", "c3")
    assert verdicts(robot) == [
        "As First: Never loses",
        "As Second: Can lose (100%)",
        "As Second it may play c1. This allows a fork at a3",
    ]
    robot.go("Add a step", "Another strategy", "Perfect")
    assert verdicts(robot) == ["As First: Never loses", "As Second: Never loses"]  # it goes above
    robot.press([each for each in robot.controls() if each.name == "up"][-1])
    assert verdicts(robot)[1] == "As Second: Can lose (100%)"
    robot.press([each for each in robot.controls() if each.name == "up"][-1])
    assert verdicts(robot) == ["As First: Never loses", "As Second: Never loses"]
    robot.go("Play it", "Go first")
    assert robot.session.names[1] == "My strategy 1"
    robot.press("Leave")
    (entry,) = save(robot).values()
    assert entry.as_yaml()["rules"] == [
        *("win", "block", {"ask": "perfect"}),
        {"weights": [[2, 0, 2], [0, 3, 0], [2, 0, 2]]},
    ]


def test_another_kind_keeps_its_name_and_a_persons_file_is_never_touched(open_app, home):
    robot = opened(open_app)
    (name,) = save(robot)
    robot.go("Search", "depth +", "open_lines +", "b2")
    search = save(robot)[name].as_yaml()
    assert search["evaluate"] == {"open_lines": 1, "cells": [[0, 0, 0], [0, 3, 0], [0, 0, 0]]}
    robot.go("Cheater", "wind +", "Rule list")
    assert [each.title for each in save(robot).values()] == ["My strategy 1"]
    path = home / "config" / f"{name}.yaml"
    path.write_text(noted := path.read_text() + "# a note\n")
    assert (len(save(robot)), path.read_text()) == (2, noted)


def test_a_draft_outlasts_a_restart_and_a_double_tap_removes_one_step(open_app):
    robot = opened(open_app)
    robot.press("My strategy 1")
    robot.control("Name").set_value("Zed")
    robot.press("Done")
    robot.look_first()
    spot = robot.control("remove").to_window(*robot.control("remove").center)
    robot.touch(*spot)
    robot.touch(*spot)
    draft = opened(open_app).screen.editor.draft
    assert (draft.title, draft.settings["rules"]) == ("Zed", ["block"])


def test_a_strategy_is_named_copied_shared_and_deleted(open_app):
    robot = opened(open_app)
    robot.go("Others", "Open", "Textbook", "My strategy 1")
    robot.control("Name").set_value("[b]ゆき: #1")
    robot.go("Colour", "Done")
    face = robot.screen.editor.draft.face
    save(robot)
    robot.press("remove")
    ((name, entry),) = save(robot).items()
    assert (name[:5], entry.title, entry.character.face) == ("mine_", "[b]ゆき: #1", face)
    assert entry.as_yaml()["rules"][0] == "block"
    robot.go("Others", "New", "Add a step", "Another strategy", "[b]ゆき: #1")
    save(robot)
    robot.press("copy")
    assert "It cannot be shared, as it asks [b]ゆき: #1, which only you have." in robot.texts()
    robot = opened(open_app)
    robot.go("Others", "Open", "[b]ゆき: #1", "copy")
    assert "title: '[b]ゆき: #1'" in robot.screen.link.value
    robot.go("back", "Others", "Delete")
    robot.wait(0.2)
    assert "It was not deleted: something else of yours uses it." in robot.texts()
    robot.go("Carry on", "Others", "Open", "My strategy 1", "Others", "Delete")
    robot.wait(0.2)
    robot.go("Carry on", "Others", "Open", "[b]ゆき: #1", "Others", "Make a copy")
    assert sorted(each.title for each in save(robot).values()) == ["My strategy 1", "[b]ゆき: #1"]


def test_a_save_that_fails_says_so(open_app, write):
    write("in the way", "home/config")
    robot = opened(open_app)
    robot.press("Save")
    robot.wait(0.2)
    assert any(text.startswith("It could not be saved") for text in robot.texts())


def test_reload_picks_up_changes_and_an_error_keeps_the_last_good_set(open_app, write):
    from tests.support.config_files import HASTY

    write("never: [worked", "home/config/broken.yaml")  # it must not hold the rest back
    robot = open_app()
    for name in ("Carry on", "Lab"):
        robot.press(name)

    def reload(yaml, plugin):
        write(yaml, "home/config/mine.yaml")
        write(plugin, "home/strategies/bot.py")
        robot.press("Reload")
        robot.wait(0.2)
        said = " ".join(robot.texts())
        robot.press("Carry on")
        return said, robot.shell.catalog.strategy("hasty").slip, "wide" in robot.shell.catalog.modes

    assert reload("", HASTY)[1:] == (0.1, False)
    assert reload("modes: {wide: {game: mnk}}", HASTY.replace("0.1", "0.2"))[1:] == (0.2, True)
    said, *kept = reload("modes: {wide: {game: mkn}}", HASTY.replace("0.1", "0.3"))
    assert ("mine.yaml, line 1" in said, kept) == (True, [0.2, True])
    assert "hasty" in robot.screen.menu.context.candidates
