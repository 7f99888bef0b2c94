"""Each smooth shape covers the area that geometry gives it."""

import math

import pytest

MIDDLE = 180 + 320j
CORNERS = [MIDDLE + corner for corner in (40 + 20j, -40 + 20j, -40 - 20j, 40 - 20j)]


@pytest.mark.parametrize(
    ("shape", "arguments", "area"),
    [
        ("rounded", ([MIDDLE] * 4, 30), math.pi * 30**2),
        ("rounded", (CORNERS, 14), 80 * 40 + 240 * 14 + math.pi * 14**2),
        ("frame", (CORNERS, 14, 3), (240 + 2 * math.pi * 14) * 3),
        ("line", ([MIDDLE, MIDDLE + 60 + 80j], 5), 100 * 5),
    ],
)
def test_the_ink_equals_the_area(open_app, shape, arguments, area):
    from kivy.graphics import Color, Rectangle
    from PIL import ImageStat

    from marubatsu.app.ui.drawing import meshes

    robot = open_app()
    with robot.shell.canvas.after:
        Color(0, 0, 0)
        Rectangle(size=(360, 640))
        Color(1, 1, 1)
        getattr(meshes, shape)(*arguments)
    ink = robot.picture().convert("L")
    assert ImageStat.Stat(ink).sum[0] / 255 == pytest.approx(area, rel=0.02)
    assert len(ink.getcolors()) > 4  # the edge is soft
