"""Prints measurements beside their targets."""

import os
import platform
import subprocess
import sys
import tempfile
from collections.abc import Callable
from time import perf_counter

OFFSCREEN = {"SDL_VIDEODRIVER": "offscreen", "SDL_AUDIODRIVER": "dummy"}


def heading(title: str) -> None:
    print(f"\n{title} (Python {platform.python_version()}, {platform.machine()})")


def row(
    name: str, value: float, unit: str, *, most: float | None = None, least: float | None = None
) -> None:
    target = ""
    if most is not None:
        target = f"at most {most:g}: {'met' if value <= most else 'MISSED'}"
    elif least is not None:
        target = f"at least {least:g}: {'met' if value >= least else 'MISSED'}"
    print(f"  {name:<58}{value:>12,.2f} {unit:<6}{target}", flush=True)


def milliseconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return (perf_counter() - start) * 1000


def in_new_process(code: str, home: str | None = None) -> str:
    """What `code` prints, run cold, offscreen, and with an empty user's folder unless given one."""
    with tempfile.TemporaryDirectory() as empty:
        env = os.environ | OFFSCREEN | {"MARUBATSU_HOME": home or empty}
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # users do not compile everything at each start
        command = [sys.executable, "-c", code]
        return subprocess.run(command, env=env, check=True, capture_output=True, text=True).stdout
