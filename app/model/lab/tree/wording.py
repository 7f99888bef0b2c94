"""The labels of a recorded search at one step, and the sentence that explains the step."""

from __future__ import annotations

from math import inf, isinf
from typing import NamedTuple

from marubatsu.analysis.recording import Recording
from marubatsu.app.model.display.status import Status, Tone
from marubatsu.app.model.display.wording import SIDE_NAMES
from marubatsu.search.trace import MOST_SIMULATIONS, Branch
from marubatsu.search.value import Score
from marubatsu.text import Plural, Text


class Line(NamedTuple):
    """One line of a position's label."""

    text: str
    tone: Tone = "ink"
    is_value: bool = False  # and so larger


class Wording:
    """Wins read +1 and losses −1. The searches prefer faster wins, so wherever that alone keeps
    α below β the distances are shown, whether or not `distances` asks for them."""

    def __init__(self, recording: Recording, cursor: int, *, distances: bool = False) -> None:
        self.recording, self.cursor = recording, min(cursor, recording.last)
        self.step, self._distances = recording.steps[self.cursor], distances
        self._tallies = recording.tallies(self.cursor)
        self.has_windows = recording.has_windows
        # Then α and β may need a line each.
        self.has_long_numbers = recording.has_windows and (
            distances
            or recording.has_numbers
            or any(self._look_alike(*window) for window in recording.all_windows)
        )

    def children(self, branch: Branch) -> list[Branch]:
        """What can be drawn under a position. Minimax has its tree to walk; MCTS grows one."""
        if self.recording.is_mcts:
            return [child for child in branch.children if child.born <= self.cursor]
        return branch.children

    def is_cut(self, branch: Branch) -> bool:
        """Whether it is known by now that the search does not visit a position."""
        return branch.is_pruned and branch.born <= self.cursor

    def is_unsound(self, branch: Branch) -> bool:
        """Whether it was cut off without grounds."""
        return self.is_cut(branch) and branch.parent in self.recording.unsound_cuts

    def number(self, value: float, *, far: bool = False) -> str:
        """A number of the search. A distance is in plies from the top of the tree."""
        if isinf(value):
            return "+∞" if value > 0 else "−∞"
        if (plies := Score(value).plies) is None:
            digits = f"{value:+.0f}" if value == int(value) else f"{value:+.4g}"
            return digits.replace("-", "−") if value else "0"
        word = "+1" if value > 0 else "−1"
        if self.recording.has_numbers:
            word = Text("Win") if value > 0 else Text("Loss")
        return Text("{value} in {n}", value=word, n=plies) if far or self._distances else word

    def label(self, branch: Branch) -> list[Line]:
        """What is written at a position."""
        recording, lines = self.recording, []
        if branch.born > self.cursor:
            return []
        if branch.is_pruned:
            words = Text("cut too soon") if self.is_unsound(branch) else Text("never searched")
            return [Line(words, "player")]
        if recording.is_mcts:
            return self._mcts_label(branch)
        window = recording.window(branch, self.cursor)
        far = self._look_alike(*window) if window else False
        if worth := self._worth(branch, far=far):
            lines.append(worth)
        if window and (branch.size > 1 or branch is self.step.branch):
            alpha, beta = (self.number(end, far=far) for end in window)
            ends = [Text("α {value}", value=alpha), Text("β {value}", value=beta)]
            if len(alpha + beta) <= 5:
                ends = [Text("α {alpha}, β {beta}", alpha=alpha, beta=beta)]
            lines += [Line(end, "accent") for end in ends]
        return lines

    @property
    def visited(self) -> int:
        """The positions so far; for MCTS, the simulations."""
        is_over = self.step.kind == "end" and not self.recording.is_mcts
        return self.recording.nodes if is_over else self.step.nodes

    def counts(self) -> str:
        """The effort so far."""
        nodes = f"{self.visited:,}"
        if self.recording.is_mcts:
            return Text("Simulations: {n}", n=nodes)
        return Text("Positions: {n}   Cuts: {cuts}", n=nodes, cuts=f"{self.step.cuts:,}")

    def warning(self) -> str:
        """Says so if any cut so far was made without grounds."""
        cuts = self.recording.unsound_cuts
        count = sum(self.is_cut(each.children[-1]) for each in cuts)
        return Text("Cuts that could have changed the value: {n}", n=count) if count else ""

    def what_is_missing(self) -> str:
        """Says so if the record is not the whole search."""
        recording = self.recording
        if recording.trace.is_whole:
            return ""
        if recording.is_mcts:
            return Text("Too large: only the first {n} simulations are kept", n=MOST_SIMULATIONS)
        kept, visited = f"{recording.kept:,}", f"{recording.root.size:,}"
        return Text(
            "Too large: only the top {kept} of {n} positions are kept", kept=kept, n=visited
        )

    def sentence(self, title: str) -> Status:
        """What happened at this step, and why."""
        kind = self.step.kind
        if kind == "start":
            return Status(self._start())
        if kind == "end":
            ply = self.recording.ply
            move = ply.notation(self.recording.game) or Text("forfeits")
            return Status(
                Text("{name}: {move}", name=title, move=move), "good", ply.decision.reason
            )
        if self.recording.is_mcts:
            return Status(self._on_mcts())
        if kind == "cut" and self.step.branch in self.recording.unsound_cuts:
            why = Text(
                "This cut could have changed the value: nothing rules out a better move for {who}.",
                who=self._who(self.step.branch),
            )
            return Status(why, "player")
        if kind == "cut":
            return Status(self._on_cut(), "accent")
        return Status(self._on_enter() if kind == "enter" else self._on_leave())

    def _look_alike(self, low: float, high: float) -> bool:
        """Whether only their distances put `low` beneath `high`."""
        both_lines = all(not isinf(each) and Score(each).plies is not None for each in (low, high))
        return both_lines and low < high and (low > 0) == (high > 0)

    def _worth(self, branch: Branch, *, far: bool = False) -> Line | None:
        """Outside its window alpha-beta knows only a bound, as does any search halfway."""
        recording, sign = self.recording, ""
        alpha, beta = recording.given_window(branch) or (-inf, inf)
        if (value := recording.returned(branch, self.cursor)) is None:
            value, is_max = recording.best(branch, self.cursor), recording.is_max(branch)
            if value is None or (value <= alpha if is_max else value >= beta):
                return None
            sign = "≥" if is_max else "≤"
        elif branch.size > 1 and not alpha < value < beta:
            sign = "≤" if value <= alpha else "≥"
        text = self.number(value, far=far)
        text = Text("≥ {value}", value=text) if sign == "≥" else text
        text = Text("≤ {value}", value=text) if sign == "≤" else text
        return Line(text, "good" if value > 0 else "player" if value < 0 else "ink", is_value=True)

    def _move(self, branch: Branch) -> str:
        return "…" if branch.move is None else self.recording.game.format_move(branch.move)

    def _who(self, branch: Branch) -> str:
        return "MAX" if self.recording.is_max(branch) else "MIN"

    def _start(self) -> str:
        if self.recording.last <= 1:
            return Text("This strategy records no search; step on to see its move")
        if self.recording.is_mcts:
            return Text(
                "Each board will show points / visits, then UCB: the mean + a bonus for few visits."
            )
        return Text("MAX is to move, and wants the highest value; MIN wants the lowest.")

    def _on_enter(self) -> str:
        recording, branch = self.recording, self.step.branch
        parent = branch.parent or branch
        who, move = self._who(parent), self._move(branch)
        if not recording.is_textbook:
            return Text("The search tries {move}.", move=move)
        is_first = parent.children[0] is branch
        if not (window := recording.given_window(branch)):
            if is_first:
                return Text("{who} tries {move} first, to learn its value.", who=who, move=move)
            return Text("{who} tries {move} too, as it might be better.", who=who, move=move)
        far = self._look_alike(*window)
        alpha, beta = (self.number(end, far=far) for end in window)
        words = {"who": who, "move": move, "alpha": alpha, "beta": beta}
        if far:
            return Text(
                "Faster wins count for more: α {alpha} is below β {beta}, so {who} tries {move}.",
                **words,
            )
        if is_first or window[0] >= window[1]:
            return Text("{who} tries {move}, and hands down α {alpha} and β {beta}.", **words)
        return Text("No cut: α {alpha} is still below β {beta}, so {who} tries {move}.", **words)

    def _on_leave(self) -> str:
        recording, branch = self.recording, self.step.branch
        parent, move = branch.parent or branch, self._move(branch)
        if (value := recording.returned(branch, self.cursor)) is None:
            return Text("The search comes back from {move}.", move=move)
        if not recording.is_textbook:
            return Text(
                "The search returns {value} for {move}.", move=move, value=self.number(value)
            )
        before = recording.best(parent, self.cursor - 1)
        is_better = recording.best(parent, self.cursor) != before
        far = before is not None and self._look_alike(*sorted((before, value)))
        worth = self._worth(branch, far=far)
        words = {"move": move, "value": worth.text if worth else "", "who": self._who(branch)}
        if recording.game.outcome(branch.state):
            why = Text("{move} ends the game at {value}", **words)
        elif branch.size == 1:
            why = Text("The search stops at {move}, and takes it for {value}", **words)
        elif not branch.children:
            why = Plural(
                "{move} is worth {value}, from {n:,} position too deep to show",
                "{move} is worth {value}, from {n:,} positions too deep to show",
                n=branch.size,
                **words,
            )
        else:
            why = Text("{move} is worth {value}, the best that {who} found there", **words)
        who = self._who(parent)
        was, now = (recording.window(parent, self.cursor - back) for back in (1, 0))
        if was != now:
            if was[0] != now[0]:
                return Text(
                    "{why}, so α above it rises to {value}.",
                    why=why,
                    value=self.number(value, far=far),
                )
            return Text(
                "{why}, so β above it falls to {value}.", why=why, value=self.number(value, far=far)
            )
        if is_better and not now:
            return Text("{why}: the best yet for {who}.", why=why, who=who)
        return Text("{why}: no better than what {who} already has.", why=why, who=who)

    def _on_cut(self) -> str:
        branch = self.step.branch
        window = self.recording.window(branch, self.cursor)
        if not (self.recording.is_textbook and window and window[0] >= window[1]):
            return Text("Cut: the search skips the other moves here.")
        alpha, beta = map(self.number, window)
        if self.recording.is_max(branch):
            return Text(
                "Cut: MAX can get {alpha} here, and MIN can already hold it to {beta} elsewhere.",
                alpha=alpha,
                beta=beta,
            )
        return Text(
            "Cut: MIN can hold this to {beta}, and MAX is already sure of {alpha} elsewhere.",
            alpha=alpha,
            beta=beta,
        )

    def _mcts_label(self, branch: Branch) -> list[Line]:
        if (tally := self._tallies.get(branch)) is None:
            return [Line("0/0", "dim", is_value=True)]
        if branch.parent is None:
            return [Line(f"N = {tally.visits}", is_value=True)]
        count = Line(f"{tally.points:.10g}/{tally.visits}", is_value=True)
        if tally.is_proven:
            is_win = tally.winner == self.recording.game.to_move(branch.parent.state)
            proof = (
                Line(Text("proven win"), "good") if is_win else Line(Text("proven loss"), "player")
            )
            return [count, proof]
        mean, bonus = self.recording.ucb(tally, self._tallies[branch.parent])
        return [
            count,
            Line(Text("mean {value}", value=f"{mean:.2f}")),
            Line(Text("bonus {value}", value=f"{bonus:.2f}"), "accent"),
        ]

    def _on_mcts(self) -> str:
        step, branch = self.step, self.step.branch
        if step.kind == "select":
            if branch.parent is None:
                return Text("Select: the top position still has a move that was never tried.")
            mean, bonus = self.recording.ucb(self._tallies[branch], self._tallies[branch.parent])
            words = {
                "moves": " ".join(map(self._move, branch.lineage()[1:])),
                "sum": f"{mean:.2f} + {bonus:.2f}",
            }
            above = branch.lineage()[:-1]
            rivals = (self._tallies.get(child) for each in above for child in each.children)
            if any(tally and tally.is_proven for tally in rivals):
                return Text(
                    "Select: among unproven moves, the highest UCB leads to {moves} ({sum}).",
                    **words,
                )
            return Text("Select: the highest UCB at each level leads to {moves} ({sum}).", **words)
        if step.kind == "expand":
            return Text(
                "Expand: {move} was never tried here, so it joins the tree.",
                move=self._move(branch),
            )
        result = Text("Draw")
        if step.value is not None:
            result = Text("{name} wins", name=SIDE_NAMES[int(step.value)])
        if step.kind == "back up":
            return Text(
                "Back up: each move on the way gains a visit, and 1 for a win or 0.5 for a draw."
            )
        if self.recording.game.outcome(branch.state):
            return Text("Play out: the game is already over here ({result}).", result=result)
        return Text("Play out: random moves to the end give a result ({result}).", result=result)
