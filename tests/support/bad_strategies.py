"""Strategies that break the rules, and the cause that each forfeit names."""

import pytest

BAD = """\
from marubatsu import Decision, Strategy, register

@register("crasher")
class Crasher(Strategy):
    def exec(self, turn):
        raise ValueError("oops")

@register("lawless")
class Lawless(Strategy):
    def exec(self, turn):
        return Decision(99)

@register("dreamer")
class Dreamer(Strategy):
    def exec(self, turn):
        while True:
            pass
"""
CAUSES = {
    "crasher": "bad.py, line 6: ValueError: oops",
    "lawless": "not a legal",
    "dreamer": "No answer",
}


@pytest.fixture
def bad_strategies(write, monkeypatch):
    monkeypatch.setattr("marubatsu.referee.ask.MOVE_LIMIT", 0.25)
    return write(BAD, "home/strategies/bad.py")
