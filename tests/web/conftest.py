import os
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.browser import Tab, launch, serving


@pytest.fixture(scope="session")
def site():
    """The files of the built site that `MARUBATSU_SITE` names."""
    if not (folder := os.environ.get("MARUBATSU_SITE")):
        pytest.skip("the browser's tests need a built site; `.ci/browsers` runs them")
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture(scope="session")
def playwright(site):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as running:
        yield running


@pytest.fixture
def server(site):
    with serving(site) as running:
        yield running


@pytest.fixture
def open_browser(playwright, tmp_path):
    """Start a browser. Starting the same profile again closes the last one."""
    running = {}

    def open_browser(profile="phone", **options):
        if profile in running:
            running.pop(profile).close()
        running[profile] = launch(playwright, tmp_path / profile, **options)
        return running[profile]

    with ExitStack() as undo:
        undo.callback(lambda: [context.close() for context in running.values()])
        yield open_browser


@pytest.fixture
def open_tab(open_browser, server):
    """Start a browser on the site. Afterwards, nothing may have gone wrong in the page."""
    tabs = []

    def open_tab(*args, script="", **options):
        context = open_browser(*args, **options)
        context.add_init_script(script)
        tabs.append(Tab(context.pages[0], server.url))
        return tabs[-1]

    yield open_tab
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture(params=[True, False], ids=["jspi", "no-jspi"])
def jspi(request):
    return request.param
