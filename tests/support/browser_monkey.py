"""The monkey in a browser: it also goes back, turns the phone, hides the page and reloads it."""

from collections import Counter
from random import Random

_HIDE = """hidden => {
  Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
  document.dispatchEvent(new Event('visibilitychange'));
}"""


class BrowserMonkey:
    def __init__(self, tab, seed):
        self.tab, self.rng, self.screens = tab, Random(seed), Counter()
        self._acts = {
            self.press: 50,
            self.activate: 12,
            self.tap: 6,
            self.drag: 6,
            self.pinch: 2,
            self.cancelled_touch: 2,
            self.wheel: 2,
            self.key: 6,
            self.back: 10,
            self.hide: 2,
            self.turn: 1,
            self.reload: 0.4,
        }

    def step(self):
        tab = self.tab
        self.rng.choices(list(self._acts), self._acts.values())[0]()
        tab.wait(self.rng.choice([0.02, 0.1, 0.35]))
        tab.page.evaluate("document.querySelector('dialog').close()")
        assert (tab.is_ready(), tab.errors) == (True, [])
        self.screens[tab.python("type(shell.screen).__name__")] += 1

    def anywhere(self):
        return [self.rng.uniform(1, side - 2) for side in self.tab.page.viewport_size.values()]

    def press(self):
        if controls := [e for e in self.tab.elements() if e["role"] != "text" and e["height"] > 9]:
            control = self.rng.choice(controls)
            for _ in range(1 + (control["width"] < 44)):
                self.tab.page.touchscreen.tap(control["x"], control["y"])

    def activate(self):
        script = """share => {
          const all = document.querySelectorAll('#mirror button');
          all[Math.floor(share * all.length)]?.click();
        }"""
        self.tab.page.evaluate(script, self.rng.random())

    def tap(self):
        self.tab.page.touchscreen.tap(*self.anywhere())

    def drag(self):
        self.tab.drag(self.anywhere(), self.anywhere())

    def pinch(self):
        for kind in ("Start", "Move"):
            self.tab.touch(kind, self.anywhere(), self.anywhere())
        self.tab.touch("End")

    def cancelled_touch(self):
        self.tab.touch("Start", self.anywhere())
        self.tab.touch("Cancel")

    def wheel(self):
        self.tab.page.mouse.move(*self.anywhere())
        self.tab.page.mouse.wheel(0, self.rng.choice([-120, 120]))

    def key(self):
        keys = ["Tab", "Enter", "ArrowUp", "ArrowRight", "Escape", "5", "a", "PageDown"]
        self.tab.page.keyboard.press(self.rng.choice(keys))

    def back(self):
        self.tab.page.evaluate("history.state?.depth && history.back()")

    def hide(self):
        for hidden in (True, False):
            self.tab.page.evaluate(_HIDE, hidden)

    def turn(self):
        width, height = self.rng.choice([(390, 844), (844, 390), (320, 568), (1024, 768)])
        self.tab.page.set_viewport_size({"width": width, "height": height})

    def reload(self):
        self.tab.wait(0.3)  # for the history to catch up
        self.tab.open()
