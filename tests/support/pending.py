from marubatsu.app.model.scheduler import Scheduler
from marubatsu.jobs import finish


class Pending(Scheduler):
    """A scheduler that does nothing until it is told to."""

    def __init__(self):
        self.timers, self.jobs = [], []

    def after(self, seconds, callback):
        self.timers.append((seconds, callback))

    def background(self, work, done):
        self.jobs.append(lambda: done(finish(work)))

    def finish_thinking(self):
        while self.jobs:
            self.jobs.pop(0)()

    def pass_time(self):
        while self.timers:
            self.timers.pop(0)[1]()

    def run(self):
        while self.jobs or self.timers:
            self.finish_thinking()
            self.pass_time()
