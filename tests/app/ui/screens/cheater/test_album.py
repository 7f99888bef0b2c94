"""The album and the picture of the crime, by touch."""

from PIL import Image

from marubatsu.app.model.cheater.moment import Crime, Moment
from marubatsu.app.ui.platform import Desktop
from tests.support.screen_faults import faults


def cheated(open_app, **options):
    robot = open_app("rigged", opponent="chapter_cat", side="first", seed=1, **options)
    robot.play_out()
    return robot


def test_a_page_replays_the_trick_with_its_sound_and_excuse_after_a_restart(open_app):
    excuse = cheated(open_app).session.record.excuses[0]["ja"]
    robot = open_app(preferences={"language": "ja"})
    sounds = []
    robot.shell.sounds.play = sounds.append
    for name in ("More", "Album", "Cat"):
        assert not list(faults(robot))
        robot.press(name)
    assert excuse not in robot.texts()
    robot.wait(2)
    assert robot.screen.board.picture.animation.name == "cat"
    robot.wait(6)
    assert (excuse in robot.texts(), sounds, list(faults(robot))) == (True, ["trick:cat"], [])
    robot.press("Watch again")
    robot.wait(2)
    robot.tap("b2")
    assert robot.screen.board.picture.animation is None


def test_one_tap_saves_a_picture_and_the_next_another(open_app, home):
    robot = cheated(open_app)
    for _ in range(2):
        robot.press("camera")
        path = max((home / "exports").iterdir())
        assert str(path) in robot.texts()
        robot.press("Done")
    assert len(list(path.parent.iterdir())) == 2
    with Image.open(path) as image:
        assert (image.size, image.getextrema()[3]) == ((1200, 675), (255, 255))
        assert (90, 176, 255, 255) in dict(map(reversed, image.getcolors(10**6)))  # its marks
    robot.press("Album")
    assert "Cat" in robot.names()


def test_a_failure_to_save_is_a_sentence(open_app, home):
    robot = cheated(open_app)
    (home / "exports").write_text("in the way")
    robot.press("camera")
    assert "It was not saved" in robot.texts()


def test_a_phone_offers_no_picture(open_app, monkeypatch):
    monkeypatch.setattr(Desktop, "has_files", False)
    robot = cheated(open_app)
    assert "camera" not in robot.names()
    robot.press("Album")
    robot.press("Cat")
    assert robot.names() == ["back", "Watch again"]


def test_a_long_excuse_fits_and_the_density_changes_nothing(catalog, open_app):
    shell = open_app().shell
    from marubatsu.app.ui.screens.cheater.crime_card import CrimeCard
    from tests.support.robot import Metrics

    excuse = {"en": "Ветер, 風, and wind. " * 25}
    crime = Crime.of(catalog, Moment({"type": "mnk"}, "a1 b2 b1 wind:-a1-b1 c3", 0, "?", excuse))
    card, density = CrimeCard(shell, crime), Metrics.density
    assert not card.quote.label.is_cut
    png, Metrics.density = card.export_as_image().texture.pixels, 3
    try:
        assert CrimeCard(shell, crime).export_as_image().texture.pixels == png
    finally:
        Metrics.density = density


def test_a_past_game_tells_what_really_happened_in_the_words_that_were_said(open_app):
    excuses = [each["en"] for each in cheated(open_app).session.record.excuses]
    robot = open_app()
    robot.press("More")
    robot.press("Past games")
    robot.press(next(name for name in robot.names() if "·" in name))
    robot.press("What really happened")
    slides = robot.screen.slideshow.slides
    captions = [slide.caption for slide in slides if slide.picture.animation]
    assert captions[0] == f"Cat: “{excuses[0]}”"
    assert [caption.partition(": ")[2] for caption in captions] == [f"“{e}”" for e in excuses]


def test_the_story_leads_on_to_review_and_back_to_the_game(open_app):
    robot = cheated(open_app)
    robot.open_review()
    assert "Play from here" in robot.names()
    assert not list(faults(robot))
    robot.key("escape")
    assert "Album" in robot.names()
