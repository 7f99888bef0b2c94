"""Links, opened in the real app."""

from random import Random
from urllib.parse import quote

import pytest
import yaml

from marubatsu.formats.link import new_game_id
from marubatsu.storage.archive import Archive
from marubatsu.storage.topics.results import RESULTS
from tests.support.paths import FIXTURES
from tests.support.screen_faults import faults

SENT = {
    link: shown
    for path in sorted((FIXTURES / "links").iterdir())
    for link, shown in yaml.safe_load(path.read_bytes()).items()
}
SITE = {"site": "https://example.org/mb/", "pause": 0}


def paste(robot, text):
    robot.shell.show_tab("friends")
    robot.shell.platform.copy(text, lambda report: None)
    robot.press("Paste")
    robot.wait(0.2)


def copied():
    from kivy.core.clipboard import Clipboard

    return Clipboard.paste()


@pytest.mark.parametrize("link", SENT)
def test_a_link_that_was_sent_still_opens(open_app, link):
    robot = open_app()
    robot.shell.platform.is_embedded = "embed" in link
    paste(robot, link)
    screen, *words = SENT[link]
    robot.wait(1)
    assert (type(robot.screen).__name__, set(words) - set(robot.texts())) == (screen, set())
    assert list(faults(robot)) == []


@pytest.mark.exhaustive
def test_a_damaged_link_opens_or_gets_a_sentence_where_the_player_was(open_app, home):
    robot, rng, refused = open_app(), Random(0), 0
    for link in [link for link in SENT if "embed" not in link] * 6:
        at = rng.randrange(link.index("#") + 1, len(link))
        paste(robot, link[:at] + rng.choice(["", "%", "9" * 30 + link[at:], link[at + 1 :]]))
        if "That link cannot be opened." in robot.texts():
            robot.press("Carry on")
            assert robot.screen.tab == "friends"
            refused += 1
    assert refused > 20
    assert not [*home.glob("config/*")]


def test_a_move_is_sent_and_friends_lists_the_game(open_app):
    robot = open_app(preferences={**SITE, "link_name": "Ann"})
    robot.go("Friends", "Play by link", "Classic")
    robot.tap("b2", "a1")
    robot.press("Send the link")
    sent = copied()
    assert sent.startswith(
        "https://example.org/mb/?openExternalBrowser=1#turn=mb1+mnk+b2&from=Ann&id="
    )
    robot.go("More", "QR code")
    assert "Scan it with a phone's camera" in robot.texts()
    paste(robot := open_app(), sent.replace("b2&from=Ann", "b2+a1&from=[b]Ben"))
    robot.key("escape")
    assert {"Classic · [b]Ben", "Your move"} <= set(robot.texts())


def test_the_prank_gives_nothing_away_and_stores_nothing(open_app, home):
    robot = open_app(preferences=SITE)
    robot.go("Friends", "Play a prank", "Send the link")
    assert copied().endswith("=1#challenge")
    robot.press("Hand this phone over")
    for step in ("Try again", "Try again", "Is this game fair?"):
        robot.play_out(Random(1))
        assert not {"Rigged", "Honest CPU", "Album"} & set(robot.texts())
        assert robot.match.outcome.winner == 1
        robot.press(step)
    assert {"You have been pranked", "Pass it on"} <= set(robot.texts())
    assert (Archive(home).games(1), Archive(home).progress.all(RESULTS)) == ([], {})


def test_a_strategy_is_added_only_with_a_yes_and_replaces_nothing(open_app, catalog):
    link = "#yaml=" + quote("strategies: {perfect: {title: Theirs, type: rules, rules: [win]}}")
    robot = open_app()
    for answer, added in (("No thanks", set()), ("Add it", {"perfect_"})):
        paste(robot, link)
        robot.press(answer)
        robot.wait(0.5)
        new = set(robot.shell.catalog.strategies) - set(catalog.strategies)
        assert {name[:8] for name in new} == added
    assert robot.shell.catalog.strategy("perfect") == catalog.strategy("perfect")


@pytest.mark.parametrize(
    "text", ["modes: {a: {game: mnk}, b: {game: mnk}}", "a: !!python/name:os.system"]
)
def test_a_link_holds_one_entry_and_nothing_else(open_app, text):
    paste(robot := open_app(), f"#yaml={quote(text)}")
    assert "That link cannot be opened." in robot.texts()


@pytest.mark.parametrize("preferences", [{}, SITE])
def test_one_tap_sends_the_winning_move(open_app, preferences):
    paste(robot := open_app(preferences=preferences), "#turn=mb1+mnk+b2+a1+b1+a2&id=g")
    robot.wait(1)
    robot.tap("b3")
    robot.press("Send the link")
    assert "a2+b3" in copied()


def test_a_name_for_links_leaves_two_peoples_names_alone(open_app):
    robot = open_app(preferences={"names": ("Ann", "Bob")})
    robot.go("Friends", "Play by link", "Classic", "player")
    robot.control("Your name").set_value("Zoe")
    robot.press("Done")
    robot.tap("b2")
    assert robot.screen.link.options["from"] == "Zoe"
    assert robot.shell.preferences.names == ("Ann", "Bob")


def test_a_link_replaces_a_waiting_game_only_after_its_warning(open_app):
    robot = open_app("classic", opponent="weak")
    robot.tap("b2")
    for answer, opponent in (("Continue", "weak"), ("Give up and start", "perfect")):
        robot.shell.open_text("#play=classic&opponent=perfect&side=second")
        assert "Your unfinished game will count as a loss." in robot.texts()
        robot.press(answer)
        assert robot.session.record.strategy == opponent
    assert robot.shell.services.archive.progress.read(RESULTS)["weak"].losses == 1


def test_a_friend_reads_the_goal_before_their_first_move(open_app):
    paste(robot := open_app(), "#turn=mb1+mnk+misere%3Dtrue+b2&id=g")
    assert any("A line loses" in text for text in robot.texts())


def test_a_game_that_went_on_elsewhere_is_taken_over_after_a_yes(open_app):
    paste(robot := open_app(), "#turn=mb1+mnk+b2&id=g")
    for answer, moves in (("No", "b2"), ("Yes, go on", "b2 a1 c3")):
        paste(robot, "#turn=mb1+mnk+b2+a1+c3&id=g")
        robot.press(answer)
        assert [game.moves for game in robot.shell.services.archive.games(9)] == [moves]


@pytest.mark.parametrize(("answer", "side"), [("I did", 0), ("My friend", 1)])
def test_the_address_opens_the_game_in_another_browser(open_app, tmp_path, answer, side):
    robot = open_app()
    robot.go("Friends", "Play by link", "Classic")
    robot.tap("b2")
    address = robot.shell.address
    robot.shell.open_text(address)  # a reload
    assert (type(robot.screen).__name__, robot.shell.address) == ("LinkGameScreen", address)
    robot.shell.open_text(address.replace("id=mb", "id=other"))
    robot.press(answer)
    assert (robot.session.record.moves, robot.session.player) == ("b2", side)


def test_a_waiting_game_can_be_removed_and_its_link_brings_it_back(open_app):
    paste(robot := open_app(), "#turn=mb1+mnk+b2&from=Ann&id=g")
    robot.wait(1)
    robot.tap("a1")
    robot.go("More", "Remove")
    assert "Classic · Ann" not in robot.texts()
    paste(robot, "#turn=mb1+mnk+b2+a1+c3&from=Ann&id=g")
    assert robot.session.record.moves == "b2 a1 c3"


def test_a_rematch_brings_the_result_that_was_never_sent(open_app):
    paste(robot := open_app(), "#turn=mb1+mnk+b2+a1+b1&id=g")
    robot.wait(1)
    robot.tap("a2")
    new = new_game_id("g")
    paste(robot, f"#turn=mb1+mnk+a1&last=mb1+mnk+b2+a1+b1+a2+b3&id={new}")
    assert "You lost the last game. This is a rematch." in robot.texts()


def test_the_prank_owns_up_although_the_page_was_loaded_again(open_app):
    paste(robot := open_app(), "#challenge")
    for _ in range(3):
        robot.shell.open_text(robot.shell.address)
        robot.play_out(Random(1))
    assert "Is this game fair?" in robot.texts()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("#play=nope", "It asks for “nope”"),
        ("#play=classic&opponent=nope", "It asks for “nope”"),
        ("See you at six", "There is no link or game"),
        ("", "There is no link or game"),
        ("https://example.org/news", "That address holds no game"),
    ],
)
def test_a_fault_is_told_in_a_players_words_where_the_player_was(open_app, text, words):
    paste(robot := open_app(), text)
    assert any(words in each for each in robot.texts())
    robot.press("Carry on")
    assert robot.screen.tab == "friends"


def test_a_pasted_embed_link_is_an_ordinary_game_and_a_frame_shows_only_its_error(open_app):
    paste(robot := open_app(), "#play=classic&embed")
    assert type(robot.screen).__name__ == "GameScreen"
    robot.shell.platform.is_embedded = True
    robot.shell.open_text("#play=clasic&embed")
    assert [type(screen).__name__ for screen in robot.shell.stack] == ["ErrorOnlyScreen"]


def test_a_lab_link_carries_the_views_settings_and_names_what_it_cannot(open_app):
    link = "#lab=arena&mode=classic&with=weak,perfect&without=Gran&games=50&run=2&line=mb1+mnk"
    paste(robot := open_app(), link)
    assert "The sender also had Gran, which you lack." in robot.texts()
    robot.press("Carry on")
    assert robot.screen.controller.settings() == {"games": 50, "run": 2}


def test_a_game_from_a_link_is_played_at_once_or_kept_and_replaces_nothing(open_app, catalog):
    link = "#yaml=" + quote("modes: {classic: {title: Odd, game: {type: variant, wrap: true}}}")
    paste(robot := open_app(), link)
    robot.press("Play")
    assert robot.match.game.wrap
    robot.tap("a1")
    robot.settle()
    robot.key("escape")
    robot.press("Play")
    assert robot.match.game.owner(robot.match.state, "a1") == 0
    robot.key("escape")
    robot.press("Keep it")
    robot.wait(0.5)
    modes = robot.shell.catalog.modes
    assert [mode.title for mode in modes.values() if mode.own] == ["Odd"]
    assert modes["classic"].game == catalog.modes["classic"].game
