"""The lab's views. Modes, demonstrations and links name them, so they are known below the app."""

from __future__ import annotations

from typing import NamedTuple

from marubatsu.text import Text


class View(NamedTuple):
    """One view. The module of its name in app/ui/screens/lab has its `SKETCH` and its `screen`."""

    fewest: int  # strategies
    most: int
    title: str = ""  # without one, only a demonstration opens it
    about: str = ""


VIEWS = {
    "compare": View(2, 4, Text("Compare"), Text("Several strategies on one position")),
    "watch": View(1, 2, Text("Watch"), Text("CPU against CPU, with their reasons")),
    "tree": View(1, 2, Text("Tree"), Text("A search, step by step")),
    "evaluate": View(0, 0, Text("Evaluate"), Text("Guesses at a position, against the solver")),
    "audit": View(1, 1, Text("Audit"), Text("Can it be beaten, and how?")),
    "arena": View(2, 5, Text("Arena"), Text("A round robin, with ratings")),
    "learn": View(1, 2, Text("Learn"), Text("Train a learner, and teach it yourself")),
    "lines": View(0, 0),
}
