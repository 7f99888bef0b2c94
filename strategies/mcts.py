"""Monte Carlo tree search: play many random games, and spend more of them on what looks good.

Each simulation selects a path by UCT, expands one new node, plays on at random, and backs up the
result. With `proofs`, certain wins and losses are backed up too, so that it never gambles where it
could know. Without, it is the plain UCT of the textbook, to which a win is one more reward.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from math import floor, log, sqrt
from random import Random

from marubatsu import Decision, Game, Move, Score, State, Strategy, Turn, register
from marubatsu.borrowing import lend
from marubatsu.budget import Exhausted
from marubatsu.errors import require_range
from marubatsu.limits import checked_count, checked_seconds
from marubatsu.text import Text


class Node:
    """A position, and how the simulations through it went for `mover`, who played into it."""

    __slots__ = (
        "children",
        "mean",
        "move",
        "mover",
        "points",
        "state",
        "untried",
        "visits",
        "winner",
    )

    def __init__(self, state: State, move: Move = None, mover: int = -1) -> None:
        self.state, self.move, self.mover = state, move, mover
        self.children: tuple[Node, ...] = ()
        self.untried: list[Move] | None = None  # listed when first needed; most nodes stay leaves
        self.visits = 0
        self.points = 0.0  # 1 for a win, ½ for a draw
        self.mean = 0.0  # points a visit
        self.winner: int | None = None  # once that is certain


@register("mcts")
@dataclass(frozen=True)
class MonteCarlo(Strategy):
    """Plays the most visited move. A higher `exploration` spreads the visits more evenly."""

    simulations: int = 1000
    seconds: float | None = 1.0
    exploration: float = 1.0
    proofs: bool = field(default=True, kw_only=True)

    def __post_init__(self) -> None:
        checked_count("simulations", self.simulations, 10**9)
        checked_seconds(self.seconds, 0.001)
        require_range("exploration", self.exploration, 0, 100)

    def exec(self, turn: Turn) -> Decision:
        lend("the shipped MCTS")
        game, rng, root = turn.game, turn.dice.rng, Node(turn.state)
        budget = turn.budget(self.seconds, self.simulations)
        try:
            while root.winner is None:
                budget.spend()
                path = self._select(root)
                self._expand(path, game, rng)
                leaf = path[-1]
                winner = game.playout(leaf.state, rng) if leaf.winner is None else leaf.winner
                _back_up(path, winner)
                if leaf.winner is not None:
                    _prove(path)
                if turn.trace:
                    turn.trace.simulated(path, winner, self.exploration)
        except Exhausted:
            pass
        return _most_visited(root, turn)

    def _select(self, node: Node) -> list[Node]:
        """The path from the root to a node with untried moves, or to the end of the game."""
        path = [node]
        while node.children and not node.untried:
            # UCT: what has scored well, plus a bonus for what has rarely been tried.
            bonus, highest = self.exploration * sqrt(log(node.visits)), -1.0
            for child in node.children:
                uct = child.mean + bonus / sqrt(child.visits)
                if uct > highest and child.winner is None:
                    node, highest = child, uct
            path.append(node)
        return path

    def _expand(self, path: list[Node], game: Game, rng: Random) -> None:
        """Lengthen the path by one untried move, if there is any."""
        node = path[-1]
        if node.untried is None:
            node.untried = [*game.moves(node.state)]
        if node.untried:
            move = node.untried.pop(floor(rng.random() * len(node.untried)))
            child = Node(game.play(node.state, move), move, game.to_move(node.state))
            if self.proofs and (outcome := game.outcome(child.state)):
                child.winner = outcome.winner
            node.children += (child,)
            path.append(child)


def _back_up(path: list[Node], winner: int | None) -> None:
    for node in path:
        node.visits += 1
        if winner is None:
            node.points += 0.5
        elif winner == node.mover:
            node.points += 1.0
        node.mean = node.points / node.visits


def _prove(path: list[Node]) -> None:
    """One winning move decides a position, and so does having only losing ones."""
    child = path[-1]
    for node in path[-2::-1]:
        is_lost = not node.untried and all(each.winner == child.winner for each in node.children)
        if child.winner != child.mover and not is_lost:
            break
        node.winner, child = child.winner, node


def _most_visited(root: Node, turn: Turn) -> Decision:
    if not root.children:
        return Decision(turn.moves[0], Text("Stopped before it had an answer"))
    certainty = {turn.side: 1, None: 0, 1 - turn.side: -1}
    best = max(
        root.children, key=lambda child: (certainty[child.winner], child.visits, child.points)
    )
    reasons = {1: Text("A proven win"), 0: Text("Most visited move"), -1: Text("Every move loses")}
    scores = {
        child.move: Score(child.visits / root.visits, is_share=True) for child in root.children
    }
    line, node = [], best
    while True:
        line.append(node.move)
        if not node.children:
            break
        node = max(node.children, key=lambda child: child.visits)
    reason = reasons[certainty[best.winner]]
    return Decision(
        best.move, reason, nodes=root.visits, scores=scores, line=tuple(line), depth=len(line)
    )
