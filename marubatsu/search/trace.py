"""A search as it really ran, kept as a tree and a list of steps to play back.

Only the top of a large tree is kept, but every node counts all that was visited beneath it.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from marubatsu.game import Game, Move, State

MOST_NODES = 5000
MOST_SIMULATIONS = 300


@dataclass(eq=False)
class Branch:
    """One position of the tree."""

    state: State
    move: Move = None
    parent: Branch | None = None
    born: int = 0  # the step at which it appears
    size: int = 1  # positions visited here and below; for MCTS, simulations through it
    is_pruned: bool = False
    children: list[Branch] = field(default_factory=list)

    def lineage(self) -> list[Branch]:
        """The path from the root of the tree to this position."""
        return [*self.parent.lineage(), self] if self.parent else [self]


class Visits(NamedTuple):
    """How the simulations through a position went, for the side that played into it."""

    points: float
    visits: int
    is_proven: bool = False
    winner: int | None = None  # where it is proven


@dataclass(frozen=True)
class Step:
    """One thing that the search did at one branch."""

    kind: Literal[
        "start", "enter", "leave", "cut", "select", "expand", "play out", "back up", "end"
    ]
    branch: Branch
    window: tuple[float, ...] = ()  # alpha and beta, on entering
    value: float | None = None  # what came back; for a playout, the winner
    tallies: Sequence[tuple[Branch, Visits]] = ()  # after backing up
    nodes: int = 0  # positions visited so far, kept or not; for MCTS, simulations
    cuts: int = 0  # so far, kept or not


class Trace:
    """The record of one search. Given to a `Turn`, it is filled by strategies that support it."""

    def __init__(self, game: Game, state: State, *, whole: bool = False) -> None:
        self._game = game
        self.root = Branch(state)
        self.steps = [Step("start", self.root)]
        self.cuts = 0  # positions where a search with a window tried some moves but not all
        self.simulations = 0
        self.exploration = 0.0  # the constant of UCB
        self.is_whole = True  # whether all that was visited is kept
        self._visited = 1
        self._open: list[Branch] = [self.root]
        self._hidden = 0  # how deep the search is below the last branch that is kept
        self._kept = 1
        self._nodes: dict[Any, Branch] = {}
        self._depth, width, branches = 0, 1, len(game.moves(state))
        shrinks = game.allows_any_free_cell  # by one branch at every ply
        while (width := width * max(branches - self._depth * shrinks, 1)) <= MOST_NODES:
            self._depth += 1
            if self._depth > len(game.cells):
                break
        if whole:  # the search is known to fit
            self._depth = MOST_NODES

    def watch(self, search: Callable[..., float]) -> Callable[..., float]:
        """Record a recursive `search(state, ply, *window)`. What it does not visit was pruned."""
        tried = [0]  # how many moves, at each position on the way down

        def counted(state: State, ply: int, *window: float) -> float:
            tried[-1] += 1
            tried.append(0)
            value = search(state, ply, *window)
            if (count := tried.pop()) and window and count < len(self._game.moves(state)):
                self.cuts += 1
            return value

        def watched(state: State, ply: int, *window: float) -> float:
            self._visited += 1
            parent = self._open[-1]
            if self._hidden or (ply > 1 and (ply > self._depth or self._kept >= MOST_NODES)):
                parent.size += 1
                self._hidden += 1
                self.is_whole = False
                value = counted(state, ply, *window)
                self._hidden -= 1
                return value
            leads_here = (
                m for m in self._unvisited(parent) if self._game.play(parent.state, m) == state
            )
            move = next(leads_here, None)
            branch = self._grow(parent, state, move)
            self._tell("enter", branch, window=window)
            self._open.append(branch)
            value = counted(state, ply, *window)
            self._open.pop()
            parent.size += branch.size
            self._note_cut(branch, window, value)
            self._tell("leave", branch, window=window, value=value)
            return value

        return watched

    def simulated(self, path: Sequence[Any], winner: int | None, exploration: float = 1.0) -> None:
        """Record one simulation of MCTS, given its nodes after the result was backed up."""
        self._nodes.setdefault(path[0], self.root)
        self.simulations, self.exploration = self.simulations + 1, exploration
        is_told, is_new = self.simulations <= MOST_SIMULATIONS, path[-1] not in self._nodes
        self.is_whole = is_told
        if is_told:
            selected = self._nodes[path[-1 - is_new]]
            self._tell("select", selected)
        if is_new and (is_told or len(path) == 2):
            leaf = self._nodes[path[-1]] = self._grow(
                self._nodes[path[-2]], path[-1].state, path[-1].move
            )
            if is_told:
                self._tell("expand", leaf)
        known = [node for node in path if node in self._nodes]
        for node in known:
            self._nodes[node].size = node.visits
        if is_told:
            leaf = self._nodes[path[-1]]
            self._tell("play out", leaf, value=winner)
            self._tell("back up", leaf, tallies=self._tallies(known))

    def finish(self, move: Move) -> None:
        """Close the record with the move that was chosen."""
        chosen = next((child for child in self.root.children if child.move == move), None)
        if chosen is None and move in self._game.moves(self.root.state):
            chosen = self._grow(self.root, self._game.play(self.root.state, move), move)
        self._tell("end", chosen or self.root, tallies=self._tallies(list(self._nodes)))

    def _tell(self, kind: Any, branch: Branch, **details: Any) -> None:
        nodes = self.simulations or self._visited
        self.steps.append(Step(kind, branch, nodes=nodes, cuts=self.cuts, **details))

    def _tallies(self, nodes: Sequence[Any]) -> list[tuple[Branch, Visits]]:
        winners = (getattr(node, "winner", None) for node in nodes)
        return [
            (self._nodes[node], Visits(node.points, node.visits, winner is not None, winner))
            for node, winner in zip(nodes, winners, strict=True)
        ]

    def _grow(self, parent: Branch, state: State, move: Move, is_pruned: bool = False) -> Branch:
        parent.children.append(
            branch := Branch(state, move, parent, len(self.steps), int(not is_pruned), is_pruned)
        )
        self._kept += not is_pruned
        return branch

    def _unvisited(self, branch: Branch) -> list[Move]:
        visited = {child.move for child in branch.children}
        return [move for move in self._game.moves(branch.state) if move not in visited]

    def _note_cut(self, branch: Branch, window: tuple[float, ...], value: float) -> None:
        is_whole = branch.size == 1 + sum(child.size for child in branch.children)
        skipped = self._unvisited(branch) if window and branch.children else []
        if is_whole and skipped:
            for move in skipped:
                self._grow(branch, self._game.play(branch.state, move), move, is_pruned=True)
            self._tell("cut", branch, window=window, value=value)
