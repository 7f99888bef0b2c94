"""Links between browsers that share nothing else."""

import pytest

from tests.support.browser import Tab, serving

SHARE_SHEET = "navigator.share = async ({text}) => { window.shared = text }"


def sent(tab):
    tab.page.evaluate("window.shared = ''")
    tab.press("Send the link")
    return tab.until(lambda: tab.page.evaluate("shared"))


@pytest.mark.parametrize(
    ("mode", "moves"),
    [
        ("Classic", "a1 a2 b1 b2 c1"),
        ("Weighted", "a1 b1 c1 b2 a2 c2 b3 a3 c3"),
        ("Gomoku", "h8 h9 i8 i9 j8 j9 k8 k9 l8"),
    ],
)
def test_two_profiles_play_a_whole_game(open_tab, mode, moves):
    mover, waiter = (open_tab(name, script=SHARE_SHEET) for name in ("ann", "ben"))
    mover.press("Friends", "Play by link", mode)
    for number, cell in enumerate(moves.split(), 1):
        mover.until(lambda mover=mover: "Your move" in mover.status())
        mover.wait(0.4)
        mover.play(cell)
        link = sent(mover)
        if number == 1:
            waiter.page.goto("about:blank")  # so that the link starts the app
        waiter.open(link)
        mover, waiter = waiter, mover
    mover.until(lambda: mover.find("Rematch"))
    mover.wait_until_stored()
    look = "[repr((g.game, g.moves, g.outcome)) for g in shell.services.archive.games(9)]"
    (ours,), (theirs,) = (tab.open().python(look) for tab in (mover, waiter))
    assert (ours == theirs, moves in ours, "Outcome" in ours) == (True, True, True)


def test_a_senders_name_stays_text_in_the_mirror(open_tab, server):
    tab = open_tab().open(f"{server.url}#turn=mb1+mnk+b2&from=%3Cimg+src%3Dx%3E&id=g")
    tab.until(lambda: any("<img src=x>" in name for name in tab.names()))
    assert tab.page.locator("#mirror img").count() == 0


def test_the_board_alone_plays_in_a_frame_and_stores_nothing(open_browser, server):
    frame = f'<iframe src="{server.url}#play=classic&opponent=perfect&embed" height="400"></iframe>'
    with serving({"index.html": frame.encode()}) as teachers:
        page = open_browser().pages[0]
        page.goto(teachers.url)
        board = page.frame_locator("iframe")
        board.get_by_role("button", name="a1, empty").dispatch_event("click")
        board.get_by_role("button", name="b2, circle").wait_for(state="attached")
    assert Tab(page, server.url).saved_moves() == []
