"""The rules of `variant` once more, as plainly as they can be written. It shares no code."""

from itertools import product

DEFAULTS = {"width": 3, "height": 3, "line": 3, "layers": 1, "per_turn": 1, "diagonals": True}
DEFAULTS |= {"holes": (), "then": "vanish", "symbols": "own"}
DEFAULTS |= dict.fromkeys(["misere", "wrap", "exact", "gravity", "marks", "breaker", "trap"])


class PlainVariant:
    """A position is its (cell, symbol)s by age, how many moves were made, and the winner."""

    start = ((), 0, None)

    def __init__(self, **settings):
        vars(self).update(DEFAULTS | settings)
        self.size = (self.width, self.height, self.layers)
        every = product(*map(range, self.size))
        self.cells = [cell for cell in every if self.name(cell) not in self.holes]
        steps = [
            s
            for s in product((-1, 0, 1), repeat=3)
            if any(s) and (self.diagonals or s.count(0) == 2)
        ]
        self.steps = [
            s for s in steps if all(n > 1 or not by for by, n in zip(s, self.size, strict=True))
        ]

    def name(self, cell):
        return "abcdefghij"[cell[0]] + str(cell[2] * self.height + cell[1] + 1)

    def go(self, cell, step, times):
        moved = [at + by * times for at, by in zip(cell, step, strict=True)]
        return tuple(at % n if self.wrap else at for at, n in zip(moved, self.size, strict=True))

    def windows(self, cell, length):
        for step, back in product(self.steps, range(length)):
            run = [self.go(cell, step, n - back) for n in range(-1, length + 1)]
            if len(set(run[1:-1])) == length and all(each in self.cells for each in run[1:-1]):
                yield run

    def has_run(self, board, cell, length, exact):
        return any(
            all(board.get(each) == board[cell] for each in run[1:-1])
            and not (exact and board[cell] in (board.get(run[0]), board.get(run[-1])))
            for run in self.windows(cell, length)
        )

    def side(self, position):
        return (position[1] + self.per_turn - 1) // self.per_turn % 2

    def moves(self, position):
        """By name: what leaves, where a mark lands, and its symbol."""
        board, side = dict(position[0]), self.side(position)
        free = [cell for cell in self.cells if cell not in board and position[2] is None]
        if self.gravity:
            down = (0, 0, 1) if self.layers > 1 else (0, 1, 0)
            free = [c for c in free if tuple(map(sum, zip(c, down, strict=True))) not in free]
        own = [cell for cell in board if board[cell] == side]
        if self.symbols == "either":
            return {"XO"[n] + self.name(cell): (None, cell, n) for cell in free for n in (0, 1)}
        if len(own) != self.marks or self.then == "vanish":
            leaves = own[0] if len(own) == self.marks else None
            return {self.name(c): (leaves, c, side * (self.symbols == "own")) for c in free}
        return {
            f"{self.name(a)}-{self.name(b)}": (a, b, side)
            for a, b in product(own, free)
            if self.then == "jump" or self.are_neighbours(a, b)
        }

    def are_neighbours(self, a, b):
        runs = (run[1:-1] for run in self.windows(a, self.line))
        return any(b in run and abs(run.index(a) - run.index(b)) == 1 for run in runs)

    def play(self, position, move):
        (leaves, cell, symbol), side, winner = move, self.side(position), None
        board = {c: s for c, s in position[0] if c != leaves} | {cell: symbol}
        if self.has_run(board, cell, self.line, self.exact):
            winner = 1 - side if self.misere else side
            if self.breaker:
                winner = None if self.symbols == "own" and side else 0
        elif self.trap and self.has_run(board, cell, self.trap, exact=False):
            winner = 1 - side
        return tuple(board.items()), position[1] + 1, winner

    def result(self, position):
        """0, 1, "draw", or None while it goes on."""
        if position[2] is not None:
            return position[2]
        if len(position[0]) == len(self.cells):
            return 1 if self.breaker else "draw"
        return None if self.moves(position) else 1 - self.side(position)

    def winner_within(self, position, plies):
        """The side that can force a win within so many plies, if either can."""
        if (result := self.result(position)) is not None or not plies:
            return None if result == "draw" else result
        side, found = self.side(position), set()
        for move in self.moves(position).values():
            found.add(self.winner_within(self.play(position, move), plies - 1))
            if side in found:
                return side
        return 1 - side if found == {1 - side} else None


def random_settings(rng, longest=4):
    """They may not fit together."""
    settings = {"width": rng.randint(2, longest), "height": rng.randint(2, longest)}
    settings["line"] = rng.randint(3, max(3, *settings.values()))
    twists = [
        {"misere": True},
        {"layers": rng.randint(2, 3)},
        {"wrap": True},
        {"diagonals": False},
        {"holes": [rng.choice(["a1", "b2", "b1"])]},
        {"exact": True},
        {"gravity": True},
        {
            "marks": settings["line"] + rng.randint(0, 1),
            "then": rng.choice(["vanish", "jump", "step"]),
        },
        {"symbols": rng.choice(["either", "same"])},
        {"breaker": True},
        {"per_turn": rng.randint(2, 3)},
        {"trap": settings["line"] - 1},
    ]
    for twist in rng.sample(twists, rng.randint(1, 3)):
        settings |= twist
    return settings
