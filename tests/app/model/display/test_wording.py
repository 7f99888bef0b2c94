"""How figures are put into words."""

from fractions import Fraction

import pytest

from marubatsu.app.model.display.wording import percent


@pytest.mark.parametrize(
    ("share", "shown"),
    [("0", "0%"), ("1/9999", "<0.1%"), ("1/3", "33.3%"), ("9998/9999", ">99.9%"), ("1", "100%")],
)
def test_a_chance_is_never_rounded_to_a_certainty(share, shown):
    assert percent(Fraction(share)) == shown
