"""What the user makes or imports has a name of its own, and can be seen, exported and removed."""

from marubatsu.formats.link import Link
from marubatsu.storage.topics.results import TALLIES

TEXTBOOK = "strategies: {textbook: {type: minimax, title: Fake}}"


def settle(robot, *names):
    robot.go(*names)
    robot.wait(0.2)
    said = " ".join(robot.texts())
    robot.press("Carry on")
    return said


def import_it(robot, text):
    robot.shell.platform.copy(text, lambda report: None)
    robot.go("Lab", "Import YAML")


def own(robot):
    return [each for each in robot.shell.catalog.strategies.values() if each.own]


def test_an_import_asks_before_it_replaces_and_can_be_exported_and_removed(open_app, home):
    robot = open_app()
    import_it(robot, TEXTBOOK)
    assert "Textbook" in robot.texts()
    robot.press("Cancel")
    assert own(robot) == []
    settle(robot, "Import YAML", "Keep both")
    assert robot.shell.catalog.strategies["textbook"].title == "Textbook"
    settle(robot, "Import YAML", "Replace")
    assert [each.title for each in own(robot)] == ["Fake", "Fake"]
    robot.go("More", "Made by you")
    robot.press(robot.controls()[-1])
    settle(robot, "Export")
    assert [path.read_text() for path in (home / "exports").iterdir()] == [TEXTBOOK]
    robot.press(robot.controls()[-1])
    settle(robot, "Remove", "Remove")
    assert (robot.shell.catalog.strategies["textbook"].title, len(own(robot))) == ("Textbook", 1)


def test_no_strategy_takes_over_a_deleted_ones_record_or_a_friends_name(open_app):
    robot = open_app()
    settle(robot, "Lab", "Strategy editor", "Save")
    (first,) = own(robot)
    robot = open_app("classic", opponent=first.name)
    robot.play_out()
    robot.go("back", "Lab", "Strategy editor", "Others", "Open", first.title)
    settle(robot, "Others", "Delete")
    robot.press("remove")
    editor = robot.screen
    robot.shell.open_text(Link("yaml", f"strategies: {{{first.name}: {{type: minimax}}}}").at(""))
    settle(robot, "Add it")
    robot.shell.open(editor)
    settle(robot, "Save")
    assert sorted(each.factory.type_name for each in own(robot)) == ["minimax", "rules"]
    assert not robot.shell.services.archive.progress.read(TALLIES).keys() & {
        e.name for e in own(robot)
    }
