"""The Learn view, by touch."""


def test_a_game_with_the_class_changes_the_beads(open_app, home):
    robot = open_app()
    for name in ("Lab", "Learn", "Start again", "Teach it"):
        robot.press(name)
    controller = robot.screen.controller
    match = controller.teaching.match
    while controller.teaching.changes is None:
        if not match.outcome and not controller.teaching.is_learners_turn:
            robot.tap(match.game.format_move(match.game.moves(match.state)[0]))
        robot.wait(1.5)
    beads = {0: 2, None: 4, 1: 6}[match.outcome.winner]
    assert any(text.endswith(f"3 → {beads}") for text in robot.texts())
    assert str(beads) in [note.text for note in controller.picture().notes.values()]
    robot.press("SVG")
    (saved,) = (home / "exports").iterdir()
    assert "MENACE" in saved.read_text(encoding="utf-8")


def test_the_position_screen_clears_a_demonstrations_board(open_app):
    robot = open_app()
    for name in ("Lab", "2. Minimax", "Position"):
        robot.press(name)
    assert robot.screen.board.picture.marks
    robot.press("Clear")
    assert not robot.screen.board.picture.marks
