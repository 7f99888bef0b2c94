import gc
import os
import subprocess
import sys
from collections import Counter
from importlib import import_module
from importlib.util import find_spec

import pytest
from hypothesis import settings

import marubatsu as mb
from marubatsu.app.cli import main
from marubatsu.app.model.explain.tutorial import Tutorial
from marubatsu.app.model.play.session import Session
from marubatsu.app.model.play.setup import requested
from marubatsu.app.model.preferences import PreferenceFile, Preferences
from marubatsu.app.model.services import Services
from marubatsu.storage.archive import Archive
from tests.support.bad_strategies import bad_strategies  # noqa: F401
from tests.support.paths import ROOT
from tests.support.pending import Pending
from tests.support.storage import bad_disk  # noqa: F401

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")

SHARED = ROOT.parent / "shared"

# Only the app's own refusal counts as "no window": any other fault must fail the tests.
PROBE = """
from marubatsu.errors import MarubatsuError
try:
    import tests.support.robot
except MarubatsuError as error:
    print("refused:", error)
"""


def pytest_collection_finish():
    """Or each full collection would walk all that the tests have imported."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_itemcollected(item):
    if "peer" in item.fixturenames:
        item.add_marker("peer")


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    for reason, count in Counter(report.longrepr[2] for report in skipped).items():
        terminalreporter.line(f"{count} skipped: {reason.removeprefix('Skipped: ')}", yellow=True)


def missing(reason):
    """Skip the test for want of something, except in CI, which must have it."""
    if os.environ.get("CI") == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


@pytest.fixture(scope="session", autouse=True)
def bytecode_cache(tmp_path_factory):
    """Where Python may keep no bytecode, the processes that tests start share a temporary cache."""
    with pytest.MonkeyPatch.context() as patch:
        if os.environ.get("PYTHONDONTWRITEBYTECODE"):
            patch.delenv("PYTHONDONTWRITEBYTECODE")
            patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.mktemp("bytecode")))
        yield


@pytest.fixture(scope="session")
def window(tmp_path_factory):
    """For tests that open a window. Another process tries first, as Kivy cannot try twice."""
    argv = [sys.executable, "-c", PROBE]
    log = tmp_path_factory.mktemp("window") / "log"
    with log.open("w") as file:  # a pipe stays open under Wine, whose desktop inherits it
        subprocess.run(argv, cwd=ROOT, stdout=file, timeout=120)
    if reason := log.read_text().partition("refused:")[2].strip():
        missing(reason)


@pytest.fixture
def peer():
    """Import another program to compare with. `.ci/run` installs them all, and allows no skip."""

    def load(name):
        package = name.partition(".")[0]
        if not find_spec(package) and not os.environ.get("MARUBATSU_REQUIRE_PEERS"):
            pytest.skip(f"{package} is not installed; `uv run --all-groups pytest` fetches it")
        return import_module(name)

    return load


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty user's folder, so that no test reads or writes the real one."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MARUBATSU_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    return folder


@pytest.fixture(scope="session")
def catalog():
    return mb.load()


@pytest.fixture
def classic(catalog):
    return catalog.game("classic")


@pytest.fixture
def write(tmp_path):
    """Write a file, and return its path."""

    def write(content, name="mine.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def shared():
    """Find a file of outside test data, which is kept beside the checkout."""

    def find(name):
        if not SHARED.is_dir():
            pytest.skip("the outside test data is not beside this checkout")
        if not (SHARED / name).exists():
            missing(f"the outside test data has no {name}")
        return SHARED / name

    return find


@pytest.fixture
def open_app(window, monkeypatch):
    """Open the real app offscreen. Opening it again closes the last one, as a restart would.

    The player knows every game already, unless `lessons` is set.
    """
    from tests.support.robot import Robot

    robots, is_due = [], Tutorial._is_due

    def open_app(*args, lessons=False, **kwargs):
        monkeypatch.setattr(Tutorial, "_is_due", is_due if lessons else lambda _: False)
        while robots:
            robots.pop().close()
        robots.append(Robot(*args, **kwargs))
        return robots[-1]

    yield open_app
    for robot in robots:
        robot.close()


@pytest.fixture
def pending():
    return Pending()


@pytest.fixture
def open_session(catalog, services):
    def open_session(mode="classic", **wishes):
        setup = requested(catalog, Preferences(), mode, **{"seed": 1, **wishes})
        session = Session(services, setup)
        session.sounds = []
        session.play_sound = session.sounds.append
        session.activate()
        return session

    return open_session


@pytest.fixture
def services(catalog, pending, home):
    return Services(catalog, PreferenceFile(home), Archive(home), pending)


@pytest.fixture
def run(capsys):
    """Run a command, and return its status, output and errors."""

    def run(*argv):
        try:
            status = main([str(word) for word in argv])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run
