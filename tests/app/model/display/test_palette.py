from itertools import product

import pytest

from marubatsu.app.model.display.palette import TINT, mix, palette


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_contrast(theme):
    def luminance(colour):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    colours = palette(theme)
    inks = [colours[name] for name in ("ink", "dim", "player", "cpu", "accent", "good")]
    pairs = [*product(inks, [colours[name] for name in ("background", "panel", "card")])]
    pairs += [(colours[n], mix(colours["card"], colours[n], TINT)) for n in ("player", "cpu")]
    for pair in [*pairs, (colours["on_action"], colours["action"])]:
        darker, lighter = sorted(map(luminance, pair))
        assert lighter / darker >= 4.5, pair
