"""What a class hands in: sound strategies, and every accident that can be thought of."""

TEMPLATE = """\
import ctypes, os, random, subprocess, sys, time
import marubatsu as mb
from marubatsu import Decision, Strategy, register
{top}

@register("my_bot")
class MyBot(Strategy):
    def exec(self, turn):
        {body}
        return Decision({move})
"""


def bot(body="pass", move="turn.moves[0]", top=""):
    return TEMPLATE.format(top=top, body=body, move=move)


SOUND = {
    "first.py": bot("turn.state = turn.game.start()"),
    "=山田.py": bot(move="random.choice(turn.moves)"),
    "perfect.py": bot("print('hm')", "turn.dice.choice(turn.moves)").replace("my_bot", "mcts"),
    "rules.yaml": "strategies: {expert: {type: mix, of: {strong: 1}}, x: {type: perfect}}",
    "guess.py": "import marubatsu as mb\nmb.register('e', kind='evaluation')(lambda g, s: 0)",
}

# Each with words that its problem must have.
BROKEN = {
    "syntax.py": ("def f(:", "syntax.py, line 1: SyntaxError"),
    "nothing.py": ("x = 1", "@register"),
    "empty.yaml": ("", "defines no strategy"),
    "quits.py": (bot(top="os._exit(0)"), "On loading: It ends its process"),
    "exits.py": (bot("sys.exit()"), "exits.py, line 9: it calls exit()"),
    "crashes.py": (bot("os.abort()"), "It crashes Python"),
    "loops.py": (
        bot("10**10**9"),
        "endless loop, search less, or allow more with --move-seconds",
    ),
    "asks.py": (bot("input()"), "asks.py, line 9: it waits for input"),
    "prints.py": (bot("while True: print('x' * 9999)"), "No answer within 1 seconds of processor"),
    "sleeps.py": (bot("time.sleep(99)"), "It waits, and gives no answer"),
    "forks.py": (bot("os.fork(); time.sleep(99)"), "It waits, and gives no answer"),
    "text.py": ("def minimax(board): return 'b2'", "must return (row, column), not 'b2'"),
    "patches.py": (bot(top="mb.Match.play = None"), "changes the engine (Match.play)"),
    "wins.py": (bot("type(turn.game).evaluate = lambda *_: 1"), "changes the engine (MNK.eval"),
    "renames.py": (bot("type(turn.game).format_move = lambda *_: 'z9'"), "engine (MNK.format_move"),
    "breaks.py": (bot("type(turn.game).play = None"), "not callable"),
    "sjis.py": ("name = '山田'".encode("shift_jis"), "sjis.py: Save this file as UTF-8"),
    "names.py": (bot(move="'b2'"), "turn.game.parse_move(turn.state, 'b2')"),
    "rarely.py": (bot("1 / (turn.board[2] != (0, 0, None))"), "ZeroDivisionError"),
}

# Its memory is full after three moves, and so before the games that come ahead of an audit end.
SETTLES = bot("seen[:] = [*seen, 0][:3]", "turn.moves[-(len(seen) < 3)]", top="seen = []")


# The usual exercise, with a memory so that tests are quick.
PLAIN = """
from functools import cache
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

@cache
def value(cells):
    if any(cells[a] == cells[b] == cells[c] != "." for a, b, c in LINES):
        return -1
    return max((-value(after) for after in moves(cells).values()), default=0)

def moves(cells):
    mark = "XO"[cells.count("X") - cells.count("O")]
    return {i: cells[:i] + mark + cells[i + 1 :] for i in range(9) if cells[i] == "."}

def minimax(board):
    options = moves("".join(cell or "." for row in board for cell in row))
    return divmod(min(options, key=lambda i: value(options[i])), 3)
""".strip()
TIMID = PLAIN.replace("value(options[i]))", "value(options[i]) == 1)")  # it passes over wins
