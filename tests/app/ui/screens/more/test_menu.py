def test_a_desktop_backs_up_and_restores(open_app, home, monkeypatch, tmp_path):
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path / "downloads")
    robot = open_app("classic", opponent="human")
    robot.tap("b2")
    for name in ("back", "More", "Restore"):
        robot.press(name)
    assert any("No backup was found" in text for text in robot.texts())
    robot.press("Carry on")
    robot.press("Back up")
    (backup,) = (home / "exports").rename(tmp_path / "downloads").iterdir()
    (home / "games.sqlite3").unlink()
    robot = open_app()
    for name in ("More", "Restore", backup.name):
        robot.press(name)
    robot.wait(0.3)
    assert "Games added: 1. Already here: 0." in robot.texts()
