"""A long monkey test. Arguments: steps and seed. Memory, threads and widgets must stay flat."""

import gc
import os
import sys
import tempfile
import threading
import traceback
from collections import Counter
from pathlib import Path

from tests.support.monkey import Monkey
from tests.support.robot import PHONE, Robot


def main(steps: int = 100_000, seed: int = 0) -> None:
    robot = Robot()
    monkey, faults = Monkey(robot, seed), Counter[str]()
    for step in range(1, steps + 1):
        try:
            monkey.step()
        except Exception as error:
            if not faults[kind := f"{traceback.extract_tb(error.__traceback__)[-1]} {error}"]:
                traceback.print_exc()
            faults[kind] += 1
            robot.error_handler.handle_exception(error)
        if step % 50 == 0:  # OpenGL frees a deleted texture only when a frame is drawn
            robot.frame(draw=True)
        if step % (steps // 10) == 0:
            robot.shell.open(replacing=len(robot.shell.stack) - 1)
            robot.resize(PHONE)
            gc.collect()
            robot.frame(draw=True)
            robot.wait(1)
            gc.collect()
            widgets = sum(hasattr(type(each), "collide_point") for each in gc.get_objects())
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            counts = f"{threading.active_count()} threads, {widgets} widgets"
            counts += f", {sys.getallocatedblocks():,} blocks on Python's heap"
            print(f"{step:>7} steps: {pages / 256:.0f} MB, {counts}", flush=True)
    print(f"{faults.total()} faults. Steps on each screen: {dict(monkey.screens)}")
    sys.exit(bool(faults))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["MARUBATSU_HOME"]:
        main(*map(int, sys.argv[1:]))
