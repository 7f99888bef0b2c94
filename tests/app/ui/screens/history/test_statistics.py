def test_statistics_and_past_games_by_touch(open_app):
    robot = open_app("classic", opponent="expert", preferences={"pause": 0})
    for _ in range(21):
        robot.tap("a1")
        robot.insist("Give up")
        robot.press(robot.screen.first_control())
    robot.key("escape")
    robot.press("More")
    robot.press("Statistics")
    assert {"Classic", "Expert", "Won 0 · drawn 0 · lost 21"} <= set(robot.texts())
    assert not any("streak" in text.lower() for text in robot.texts())
    robot.press("Past games")
    assert robot.names().count("Classic · You gave up") == 20
    robot.press("Older")
    assert robot.names().count("Classic · You gave up") == 1
    robot.press("Classic · You gave up")
    assert "Review" in robot.texts()
