"""What goes into the app for phones, and its entry point."""

import configparser
import subprocess
import sys

from tests.support.paths import ROOT


def test_the_spec_takes_every_data_file_and_asks_for_no_permission():
    spec = configparser.ConfigParser()
    spec.read(ROOT / "buildozer.spec")
    app, folders = spec["app"], ("app", "config", "marubatsu", "strategies")
    suffixes = {path.suffix[1:] for folder in folders for path in (ROOT / folder).rglob("*.*")}
    assert suffixes - set(app["source.include_exts"].split(",")) <= {"po", "pyc", "typed"}
    assert all((ROOT / app[key]).is_file() for key in app if key.endswith(".filename"))
    assert [name for name in app["requirements"].split(",") if "==" not in name] == ["python3"]
    assert "charset" not in app["requirements"]
    assert "android.permissions" not in app  # an empty value asks for one with an empty name


def test_main_runs_the_commands():
    done = subprocess.run(
        [sys.executable, ROOT / "main.py", "solve", "classic"], capture_output=True, text=True
    )
    assert "First to move: draws" in done.stdout


def test_the_steps_for_ios_install_all_that_android_gets():
    spec = configparser.ConfigParser()
    spec.read(ROOT / "buildozer.spec")
    needed = {each.partition("==")[0] for each in spec["app"]["requirements"].split(",")}
    steps = [
        line
        for line in (ROOT / "docs/mobile.md").read_text().splitlines()
        if line.startswith("toolchain")
    ]
    of_kivys_recipe = {"requests", "certifi", "chardet", "idna", "urllib3", "six"}  # on Android
    assert needed - set(" ".join(steps).split()) == of_kivys_recipe
