from marubatsu.app.model.preferences import Preferences


def test_settings_apply_at_once_and_persist(open_app):
    robot = open_app()
    assert not robot.shell.theme.is_circle(0)
    for name in ("More", "Settings", "Light", "None", "Reduce motion", "日本語"):
        robot.press(name)
    assert "設定" in robot.texts()
    assert robot.shell.theme.is_circle(0)
    robot.press("Second")
    slider = robot.control("slider")
    robot.press(slider)
    robot = open_app()
    assert "まるばつ" in robot.texts()
    assert robot.shell.theme.is_circle(1)
    assert robot.picture().getpixel((2, 2)) == (0xF6, 0xF4, 0xEE)
    assert robot.shell.preferences == Preferences("ja", slider.value, "light", 0, True, "second")
    assert slider.value > 0.5


def test_the_test_button_plays_a_sound(open_app, monkeypatch):
    robot, played = open_app(), []
    monkeypatch.setattr(robot.shell.sounds, "play", played.append)
    robot.press("More")
    robot.press("Settings")
    robot.press("Test")
    assert played == ["win"]
