"""What one student is told: as a page to hand back, and on the terminal."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from marubatsu.analysis.coach import judge_move, praise
from marubatsu.app.cli import output
from marubatsu.app.cli.marking.run import MarkedRow, Marking
from marubatsu.app.model.display.plain_text import plain_text
from marubatsu.budget import Budget
from marubatsu.game import Game, State
from marubatsu.grading.entrant import Entrant
from marubatsu.grading.marks import Mark
from marubatsu.grading.questions import Exam, Question
from marubatsu.search.solver import Solver
from marubatsu.svg.elements import element
from marubatsu.svg.position import draw_position

_SHOWN, _NODES = 3, 20_000
_SIGNS = {True: ("✓", "passed"), False: ("✗", "failed"), None: ("?", "note")}
_STYLE = """
body { font: 16px/1.45 system-ui, sans-serif; color: #1d1f24; background: #fff; max-width: 42em;
  margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere; }
header, .check { display: flex; gap: .7em; align-items: baseline; }
h1, .check div { flex: 1; } h1 { font-size: 1.5em; margin: 0; }
h2 { font-size: 1.1em; margin: 1.4em 0 .4em; }
header b { font-size: 2em; } b { white-space: nowrap; } p { margin: .2em 0; }
.check { margin-top: .7em; }
.note { color: #555b66; } .passed { color: #1a7f45; } .failed { color: #b3261e; }
.boards { display: flex; flex-wrap: wrap; gap: 1em; } section { break-inside: avoid; }
figure { margin: 0; width: 13em; text-align: center; } svg { width: 10em; max-width: 100%; }
pre { background: #efeee9; padding: .6em .8em; border-radius: .4em; white-space: pre-wrap; }
"""


class Board(NamedTuple):
    """A position, the cells of the student's move and of a better one, and words for it."""

    state: State
    played: list[str]
    better: list[str]
    headline: str
    detail: str


@dataclass(frozen=True)
class Feedback:
    """It holds nothing of any other student's, not even a rating."""

    title: str
    whose: str
    score: str
    marks: list[Mark]
    flag: str | None
    game: Game
    boards: dict[str, list[Board]]  # under their headings
    command: str

    @classmethod
    def of(cls, row: MarkedRow, marking: Marking) -> Feedback:
        entrant, exam = row.entrant, marking.exam
        assert isinstance(entrant, Entrant)
        work = entrant.work
        missed = entrant.answers.missed(exam)[:_SHOWN]
        lost = min(
            (a.losing_line for a in entrant.audits if a and a.losing_line), key=len, default=None
        )
        boards = {
            "The simplest positions that it gets wrong": [_mistake(row, exam, q) for q in missed]
        }
        if lost:
            end, seat = (
                exam.game.position(moves := " ".join(lost)),
                [a and a.losing_line for a in entrant.audits].index(lost),
            )
            moves += "" if exam.game.outcome(end) else ", and then it makes no legal move"
            boards["A game that it loses"] = [Board(end, [], [], f"It plays {'XO'[seat]}", moves)]
        file = f" / {work.entry.relative_to(work.folder).as_posix()}" if work.entry else ""
        marks = row.marks
        if entrant.problem and not entrant.is_unmarkable and "runs" not in marking.rubric.checks:
            marks = [Mark("runs", "It goes wrong", False, 0, entrant.problem), *marks]
        return cls(
            marking.rubric.title,
            work.name + file,
            "Not marked" if row.points is None else f"{row.points:g} / {marking.rubric.out_of:g}",
            marks,
            row.flag,
            exam.game,
            {heading: each for heading, each in boards.items() if each},
            marking.command_for(work),
        )

    def show(self) -> None:
        console = output.console()
        console.print(f"{self.title}: {self.score}", style="bold")
        for each in self.marks:
            verdict = {True: "pass", False: "FAIL", None: "open"}[each.is_passed]
            console.print(
                f"{verdict}  {_points(each)}/{each.out_of:g}  {each.title}. {each.finding}",
                soft_wrap=True,
            )
        if self.flag:
            console.print(f"{self.flag}. Your teacher will be told.")
        for heading, boards in self.boards.items():
            console.print(f"\n{heading}", style="bold")
            for board in boards:
                console.print(output.board(self.game, board.state))
                console.print(f"{board.headline}. {board.detail}\n", soft_wrap=True)

    def as_html(self) -> str:
        """One file, with no script and nothing to fetch."""
        page = Element("html", lang="en")
        head, body = _add(page, "head"), _add(page, "body")
        SubElement(head, "meta", charset="utf-8")
        SubElement(head, "meta", name="viewport", content="width=device-width")
        _add(head, "title", f"{self.title}: {self.whose}")
        SubElement(head, "style").text = _STYLE
        _add(header := _add(body, "header"), "h1", self.title)
        _add(header, "b", self.score)
        _add(body, "p", self.whose, "note")
        for each in self.marks:
            line = _add(body, "div", style="check")
            _add(line, "b", *_SIGNS[each.is_passed])
            _add(words := _add(line, "div"), "p", each.title)
            _add(words, "p", each.finding, "note")
            _add(line, "b", f"{_points(each)} / {each.out_of:g}")
        if self.flag:
            _add(body, "p", f"{self.flag}.", "failed")
        for heading, boards in self.boards.items():
            _add(section := _add(body, "section"), "h2", heading)
            row = _add(section, "div", style="boards")
            for board in boards:
                row.append(self._figure(board))
        _add(section := _add(body, "section"), "h2", "Try it yourself")
        _add(section, "pre", self.command)
        return f"<!DOCTYPE html>\n{tostring(page, encoding='unicode', method='html')}\n"

    def _figure(self, board: Board) -> Element:
        figure, picture = Element("figure"), element("svg", viewBox="0 0 200 200", role="img")
        picture.set("aria-label", self.game.format_state(board.state))
        picture.append(
            draw_position(self.game, board.state, 200, highlight=board.played, better=board.better)
        )
        figure.append(picture)
        _add(_add(caption := _add(figure, "figcaption"), "p"), "strong", board.headline)
        _add(caption, "p", board.detail, "note")
        if board.played:
            _add(caption, "p", "Its move is dashed, and the better one green.", "note")
        return figure


def _points(mark: Mark) -> str:
    return "–" if mark.points is None else f"{mark.points:g}"


def _add(parent: Element, tag: str, text: str = "", style: str = "") -> Element:
    child = SubElement(parent, tag, {"class": style} if style else {})
    child.text = plain_text(text)
    return child


def _mistake(row: MarkedRow, exam: Exam, question: Question) -> Board:
    game, state, answers = exam.game, question.state, row.entrant.answers
    analysis, mark = (
        Solver(game, Budget(nodes=_NODES)).analyse(state, "all"),
        "XO"[game.to_move(state)],
    )
    best = analysis.best_moves[0]
    gain = praise(game, state, best, analysis.value).lower()
    better = f"{game.format_move(best)} is better: {gain}."
    cells = [game.gesture(state, best)[1]]
    if state in answers.failures:
        return Board(state, [], cells, f"As {mark}, it fails here", "It makes no legal move.")
    move = next(each for each in answers.moves[state] if each in question.wrong)
    verb = "plays" if len(answers.moves[state]) == 1 else "sometimes plays"
    why = f"{judge_move(game, state, move, analysis).why}. {better}"
    return Board(
        state,
        [game.gesture(state, move)[1]],
        cells,
        f"As {mark}, it {verb} {game.format_move(move)}",
        why,
    )
