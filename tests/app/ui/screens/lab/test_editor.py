import marubatsu as mb


def verdicts(robot):
    robot.wait(0.4)
    return [text for text in robot.texts() if text.startswith("As ")]


def opened(open_app):
    robot = open_app()
    for name in ("Lab", "Strategy editor"):
        robot.press(name)
    return robot


def test_the_whole_flow_by_touch(open_app, write, home):
    by_hand = write("# mine\nstrategies: {other: {type: perfect}}\n", "home/config/mine_1.yaml")
    robot = opened(open_app)
    assert verdicts(robot) == ["As First: Can lose (46.7%)", "As Second: Can lose (92.7%)"]
    for rule in ("center", "corner"):
        robot.press(rule)
    assert verdicts(robot) == ["As First: Never loses", "As Second: Can lose (100%)"]
    robot.press("win")
    robot.press("win")
    start, end = (
        row.to_window(*row.handle.centre) for row in map(robot.screen.rows.get, ("center", "win"))
    )
    robot.drag(start, end)
    assert robot.screen.editor.settings["rules"] == ["center", "win", "block", "corner"]

    for name in ("Play it", "Go second"):
        robot.press(name)
    robot.settle()
    assert (robot.match.notation(), robot.session.names[0]) == ("b2", "Your draft")
    robot.press("Leave")

    def save():
        robot.press("Save")
        robot.wait(0.2)
        robot.press("Carry on")
        return sorted(path.name for path in (home / "config").iterdir())

    assert save() == ["mine_1.yaml", "mine_2.yaml"]
    assert [rule.name for rule in mb.load(user=True).strategy("mine_2").rules][:2] == [
        "center",
        "win",
    ]
    for name in ("Search", "+", "+", "slider"):
        robot.press(name)
    assert save() == ["mine_1.yaml", "mine_2.yaml"]
    assert (
        robot.shell.catalog.strategy("mine_2").depth,
        robot.shell.catalog.strategy("mine_2").slip > 0,
    ) == (3, True)
    edited = write(
        (home / "config/mine_2.yaml").read_text() + "# a note\n", "home/config/mine_2.yaml"
    )
    assert save() == ["mine_1.yaml", "mine_2.yaml", "mine_3.yaml"]
    assert (by_hand.read_text()[:6], edited.read_text()[-9:]) == ("# mine", "# a note\n")
    robot.key("escape", "escape")
    for name in ("Classic", "cpu"):
        robot.press(name)
    assert "My strategy 3" in robot.names()


def test_a_saved_strategy_opens_again_and_a_shipped_one_is_only_copied(open_app, home):
    def press(*names):
        for name in names:
            robot.press(name)
            robot.wait(0.2)
        return {path.stem for path in home.glob("config/*")}

    robot = opened(open_app)
    assert press("Open", "Textbook", "Save", "Carry on", "edge", "back") == {"mine_1"}
    press("Strategy editor")
    assert robot.screen.editor.settings["rules"] == ["win", "block", "center", "corner", "edge"]
    press("back", "Strategy editor", "Open", "My strategy 1")
    assert verdicts(robot) == ["As First: Never loses", "As Second: Can lose (100%)"]
    assert press("win", "Save") == {"mine_1"}
    rules = mb.load(user=True).strategy("mine_1").rules
    assert [rule.name for rule in rules] == ["block", "center", "corner"]


def test_a_save_that_fails_says_so(open_app, write):
    write("in the way", "home/config")
    robot = opened(open_app)
    robot.press("Save")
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


def test_each_visit_saves_a_file_of_its_own_and_a_rebuild_keeps_the_verdicts(open_app, home):
    robot = opened(open_app)
    for name in ("Save", "Carry on", "back", "Strategy editor", "Search", "Save", "Carry on"):
        robot.press(name)
        robot.wait(0.2)
    assert {path.stem for path in home.glob("config/*")} == {"mine_1", "mine_2"}
    before = verdicts(robot)
    robot.resize((900, 800))
    assert verdicts(robot) == before == ["As First: Never loses", "As Second: Can lose (100%)"]
