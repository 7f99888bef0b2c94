"""One game in WebKitGTK, which has Safari's engine and no JSPI."""

import json
import os
import socket
import subprocess
import time
from contextlib import ExitStack, suppress
from urllib.request import Request, urlopen

import pytest

CENTRE = """const found = [...document.querySelectorAll('#mirror button')]
  .find(each => new RegExp(arguments[0]).test(each.textContent));
const box = found?.getBoundingClientRect();
return box && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)]"""


def until(is_so, seconds=120):
    end = time.monotonic() + seconds
    while not (found := is_so()):
        assert time.monotonic() < end
        time.sleep(0.2)
    return found


@pytest.fixture
def webkit(site, tmp_path):
    """Sends a command to a session of WebDriver, which has a display of its own."""
    with ExitStack() as undo:

        def start(*command, **options):
            process = undo.enter_context(subprocess.Popen(command, **options))
            undo.callback(process.terminate)
            return process

        screen = ["-screen", "0", "1000x1000x24", "-nolisten", "tcp"]
        display = start("Xvfb", "-displayfd", "1", *screen, stdout=subprocess.PIPE, text=True)
        env = os.environ | {"DISPLAY": f":{display.stdout.readline().strip()}"}
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        start("WebKitWebDriver", f"--port={port}", env=env | {"HOME": str(tmp_path)})

        def call(path, body=None, method=None):
            data = None if body is None else json.dumps(body).encode()
            request = Request(f"http://127.0.0.1:{port}{path}", data, method=method)
            with urlopen(request, timeout=120) as response:
                return json.load(response)["value"]

        def is_listening():
            with suppress(OSError):
                return call("/status")

        until(is_listening)
        session = f"/session/{call('/session', {'capabilities': {}})['sessionId']}"
        undo.callback(call, session, method="DELETE")
        yield lambda path, body=None: call(session + path, body)


def test_a_game_and_a_restart(webkit, server):
    def run(script, *args):
        return webkit("/execute/sync", {"script": script, "args": args})

    def click(pattern):
        x, y = until(lambda: run(CENTRE, pattern))
        time.sleep(0.6)
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        webkit("/actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})

    def status():
        return run("return document.querySelector('[role=status]').textContent")

    webkit("/url", {"url": server.url})
    click("^Classic")
    click("^Skip")
    while not run(CENTRE, "^Review"):
        before = status()
        click(", empty")
        until(lambda before=before: run(CENTRE, "^Review") or before != status())
        until(lambda: run(CENTRE, "^Review") or "Your move" in status())
    time.sleep(1)
    webkit("/refresh", {})
    click("^Carry on")  # past the advice on how to keep games in Safari
    click("^More$")
    click("^Past games")
    until(lambda: run(CENTRE, "Random"))
