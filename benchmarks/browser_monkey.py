"""A long monkey test of the site, in Chromium. Arguments: steps and seed. It stops at a fault."""

import sys
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.support.browser import Tab, launch, serving
from tests.support.browser_monkey import BrowserMonkey
from web.build import site


def main(steps: int = 5_000, seed: int = 0) -> None:
    with (
        serving(site()) as server,
        sync_playwright() as playwright,
        TemporaryDirectory() as profile,
        launch(playwright, profile) as browser,
    ):
        monkey = BrowserMonkey(Tab(browser.pages[0], server.url).open(), seed)
        for step in range(1, steps + 1):
            monkey.step()
            if step % (steps // 10) == 0:
                print(f"{step:>6} steps, {len(monkey.screens)} screens", flush=True)
    print(f"No faults. Steps on each screen: {dict(monkey.screens)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
