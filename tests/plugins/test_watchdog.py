import io
import pdb
from time import sleep

import pytest

from marubatsu.plugins.watchdog import Overrun, within


class SlowTypist(io.StringIO):
    def readline(self):
        sleep(0.7)
        return "continue\n"


def test_a_limit_is_lifted_for_whoever_stands_at_a_breakpoint():
    def work():
        pdb.Pdb(stdin=SlowTypist(), stdout=io.StringIO(), nosigint=True).set_trace()
        return "done"

    assert within(0.4, work) == "done"
    with pytest.raises(Overrun):
        within(0.4, SlowTypist().readline)
