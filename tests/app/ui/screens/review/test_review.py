from marubatsu.storage.topics.results import RESULTS


def test_the_whole_flow_by_touch(open_app):
    robot = open_app("classic", opponent="expert", side="first")
    for cell in ("b1", "b3"):
        robot.tap(cell)
        robot.settle()
    robot.play_out()
    archive, played = robot.shell.services.archive, robot.match.notation()
    stored = (archive.games(9), archive.progress.all(RESULTS))
    assert stored[0][0].result == "loss"

    robot.press("Review")
    robot.wait(1.5)
    review = robot.screen.review
    assert (review.cursor, "Expert wins" in robot.texts()) == (3, True)
    robot.go("Previous", "Previous")
    assert "You: b1 · Best" in robot.texts()
    robot.press("Next mistake")
    assert "You: b3 · Losing" in robot.texts()
    robot.press("Values")
    assert robot.screen.board.picture.notes["b3"].text == "Loss 3"
    assert "b3" not in robot.screen.board.picture.hints != ()
    robot.press("Show the win")
    robot.wait(6)
    assert review.trial.outcome.winner == 1
    robot.press("Back to the game")
    robot.tap("a1")
    assert review.trial.notation() == "b1 b2 a1"

    robot.go("Back to the game", "Play from here")
    assert robot.match.notation() == "b1 b2"
    robot.press("Best move")
    robot.wait(0.2)
    robot.tap(*robot.screen.board.picture.hints)
    robot.settle()
    robot.insist("Undo")
    assert robot.match.notation() == "b1 b2"
    robot.play_out()
    robot.go("Leave", "back")
    assert robot.match.notation() == played
    assert (archive.games(9), archive.progress.all(RESULTS)) == stored


def test_the_same_board_keeps_its_weights(open_app):
    robot = open_app("weighted", side="first", moves="a1 b2")
    weights = robot.match.game.weights
    robot.go("Give up", "Review")
    robot.screen.review.go(0)
    robot.go("Play from here", "Go second")
    robot.play_out()
    robot.press("Same board")
    assert (robot.match.game.weights, "Go first" in robot.names()) == (weights, True)


def test_copy_and_paste_by_touch(open_app):
    from kivy.core.clipboard import Clipboard

    robot = open_app("classic", opponent="textbook")
    robot.tap("a1")
    robot.settle()
    robot.go("Give up", "Review", "copy", "Copy as a line")
    assert Clipboard.paste() == "mb1 mnk a1 b2 first-resigns"
    robot.key("escape", "escape")
    for name in ("More", "Past games", "Paste"):
        robot.press(name)
    assert robot.screen.review.match.notation() == "a1 b2"
    robot.key("escape")
    Clipboard.copy("mb1 mnk a1 a1")
    robot.press("Paste")
    assert "Move 2 (a1): That cell is taken" in robot.texts()


def test_a_pasted_board_asks_for_its_mode_and_gomoku_leaves_as_sgf(open_app):
    from kivy.core.clipboard import Clipboard

    from marubatsu.config.loader import user_folder

    robot = open_app()
    Clipboard.copy("o../.x./..x")
    for name in ("More", "Statistics", "Past games", "Paste", "Classic"):
        robot.press(name)
    assert robot.screen.review.match.notation() == "b2 a1 c3"
    robot.key("escape")
    Clipboard.copy("Piskvorky 20x20, 11:11, 0\r\n20,20,0\r\n9,8,0\r\n")
    for name in ("Paste", "copy", "Copy as SGF"):
        robot.press(name)
    assert Clipboard.paste() == "(;FF[4]GM[4]CA[UTF-8]SZ[20]\n;B[tt];W[ih])\n"
    for name in ("copy", "Save as SGF"):
        robot.press(name)
    (saved,) = (user_folder() / "exports").iterdir()
    assert saved.read_text() == Clipboard.paste()
    assert any(str(saved) in text for text in robot.texts())


def test_the_button_says_when_it_goes_round_to_the_first_mistake(open_app):
    robot = open_app("classic", opponent="human")
    robot.tap("a1", "b1", "c3", "a2", "b2")  # b1 loses, c3 throws the win away, a2 loses
    robot.press("Review")
    robot.wait(1.5)
    review = robot.screen.review
    review.go(4)
    robot.press("First mistake")
    assert review.cursor == 2
    robot.press("Next mistake")
    assert review.cursor == 3
