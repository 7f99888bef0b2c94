from marubatsu.storage.archive import Archive


def test_a_game_goes_on_from_that_very_position(open_app):
    robot = open_app("weighted", side="second", opponent="adaptive")
    robot.settle()
    robot.tap(robot.match.game.format_move(robot.match.game.moves(robot.match.state)[0]))
    before = (robot.match.game, robot.match.notation())  # the CPU has not answered yet
    for entrance in (["More", "Past games", "Three digits · Unfinished"], ["Three digits"]):
        robot = open_app()
        robot.go(*entrance)
        assert (robot.match.game, robot.match.notation(), robot.session.player) == (*before, 1)
    robot.play_out()
    assert len(robot.shell.services.archive.games(9)) == 1
    assert "Your move" not in open_app().texts()


def test_a_game_opens_after_its_mode_and_strategy_are_gone(open_app, write):
    path = write(
        "strategies: {mine: {title: My bot, type: rules, rules: [any]}}\n"
        "modes: {wide: {title: Wide, game: {type: mnk, width: 5}, opponents: [mine]}}",
        "home/config/mine.yaml",
    )
    robot = open_app("wide")
    robot.tap("e1")
    robot.settle()
    played = robot.match.notation()
    path.write_text(path.read_text().replace("width: 5", "width: 3"))
    robot = open_app()
    robot.press("Wide")
    assert (robot.match.game.width, robot.match.notation()) == (5, played)
    path.unlink()
    robot = open_app()
    for name in (
        "More",
        "Past games",
        "Wide · Unfinished",
    ):
        robot.press(name)
    robot.screen.review.go(2)
    assert any(text.startswith("My bot: ") for text in robot.texts())
    robot.press("Play from here")
    assert (robot.match.notation(), robot.session.names[1]) == (played, "Perfect")


def test_the_player_is_told_of_damage(open_app, write):
    write("rubbish" * 99, "home/games.sqlite3")
    assert any("games.damaged-1.sqlite3" in text for text in open_app().texts())


def test_on_a_bad_disk_play_goes_on_with_a_notice(open_app, bad_disk, home):
    bad_disk(True)
    robot = open_app("classic")
    robot.tap("a1")
    robot.frame(0.1)
    assert any("cannot be saved" in text for text in robot.texts())
    robot.press("Carry on")
    robot.play_out()
    bad_disk(False)
    robot.app.on_pause()
    assert Archive(home).games(1)[0].outcome == robot.match.outcome
