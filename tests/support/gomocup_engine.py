"""A small Gomocup engine. Arguments: a folder for its notes, and how it behaves.

It completes or blocks a five along a row, and else takes the first free cell.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

folder, manner = Path(sys.argv[1]), sys.argv[2]
notes = (folder / str(os.getpid())).open("wb", buffering=0)
stones, size = {}, (0, 0)


def say(line):
    os.write(1, line.encode() + (b"\r" if manner == "chatty" else b"\n"))


def choice():
    free = [(x, y) for y in range(size[1]) for x in range(size[0]) if (x, y) not in stones]
    for owner in (1, 2):
        for x, y in free:
            if all(stones.get((x - back, y)) == owner for back in range(1, 5)):
                return f"{x},{y}"
    return "{},{}".format(*free[0])


def played():
    cell = choice()
    stones[tuple(map(int, cell.split(",")))] = 1
    return cell


def move():
    if manner == "hangs":
        child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(60)"])
        (folder / str(child.pid)).touch()
        time.sleep(60)
    elif manner == "exits":
        sys.exit(3)
    elif manner == "babbles":
        while True:
            say("MESSAGE still thinking")
            time.sleep(0.001)
    elif manner == "chatty":
        for line in ("", "debug 1,1", "MESSAGE " + "ü" * 20_000, f"suggest {played()}"):
            say(line)
    else:
        say(manner.removeprefix("says ") if manner.startswith("says ") else played())


for raw in sys.stdin.buffer:
    notes.write(raw)
    word, _, rest = raw.decode().strip().partition(" ")
    if word in ("START", "RECTSTART"):
        size = (2 * [int(number) for number in rest.split(",")])[:2]
        say("ERROR unsupported size" if manner == "refuses" else "OK")
    elif word in ("BEGIN", "DONE"):
        move()
    elif word == "TURN":
        stones[tuple(map(int, rest.split(",")))] = 2
        move()
    elif word == "END":
        break
    elif word[0].isdigit():
        x, y, owner = map(int, word.split(","))
        stones[x, y] = owner
    elif word not in ("INFO", "BOARD"):
        say("UNKNOWN")
