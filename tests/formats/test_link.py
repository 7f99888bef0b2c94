from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from marubatsu.errors import MarubatsuError
from marubatsu.formats.link import KINDS, LONGEST, Link, find_link

SITE = "https://example.org/mb/"
TURN = Link("turn", "mb1 mnk b2 a1", {"from": "Ann & <b>ゆき", "id": "mb0123456789ab"})


@given(st.text(min_size=1), st.text(min_size=1), st.sampled_from([SITE, ""]))
def test_any_words_arrive_as_they_were_sent(line, name, site):
    link = Link("turn", line, {"from": name, "id": "g1"})
    assert find_link(link.at(site)) == link


@pytest.mark.parametrize(
    "message",
    ["Your move! {}", "{}.", "Look:\r\n{}\r\nBye", "(<{}>)", "どうぞ「{}」よろしく", "{}。次"],
)
def test_a_link_is_found_in_a_message(message):
    assert find_link(message.format(TURN.at(SITE))) == TURN
    assert find_link(message.format(Link("challenge").at(SITE))) == Link("challenge")


def test_a_turn_that_is_cut_anywhere_is_never_taken_for_a_whole_one():
    whole = TURN.at(SITE)
    for length in range(len(whole)):
        with suppress(MarubatsuError):
            assert find_link(whole[:length]) is None


@given(st.lists(st.sampled_from([*KINDS, *"#&=%+ \n", "%ff", "id", SITE]) | st.text(max_size=3)))
def test_any_text_is_a_link_or_none_or_refused(parts):
    with suppress(MarubatsuError):
        link = find_link("".join(parts))
        assert link is None or link.kind in KINDS


def test_a_link_past_the_limit_is_refused():
    with pytest.raises(MarubatsuError, match="at most"):
        find_link(f"#yaml={'a' * LONGEST}")


@pytest.mark.parametrize(
    "text",
    [
        "https://example.org/%23turn=mb1+mnk+b2&from=Al&id=mb0123456789ab",
        "https://safe.example/?url=https%3A%2F%2Fexample.org%2F%23turn%3Dmb1%2Bmnk%2Bb2"
        "%26from%3DAl%26id%3Dmb0123456789ab&data=05",
        "https://example.org/#turn=mb1+mnk+b2&amp%3Bfrom=Al&amp%3Bid=mb0123456789ab",
        "https://example.org/#turn=mb1+mnk+b2&amp;from=Al&amp;amp;id=mb0123456789ab",
        "https://example.org/#turn=mb1+mnk+b2&from=Al%26id%3Dmb0123456789ab",
    ],
)
def test_a_link_that_mail_or_a_chat_has_rewritten_opens(text):
    assert find_link(text) == Link("turn", "mb1 mnk b2", {"from": "Al", "id": "mb0123456789ab"})
