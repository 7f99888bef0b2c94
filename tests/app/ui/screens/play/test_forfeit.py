import pytest

from tests.support.bad_strategies import CAUSES


@pytest.mark.parametrize("name", CAUSES)
def test_the_app_goes_on_after_a_forfeit(open_app, bad_strategies, name):
    robot = open_app("classic", opponent=name, side="second")
    robot.settle()
    assert "You win!" in robot.texts()
    assert any(CAUSES[name] in text for text in robot.texts())
