"""Dates as people say them."""

from __future__ import annotations

from datetime import date, datetime

from marubatsu.text import Multilingual, Text

_WEEKDAYS = (
    Text("Monday"),
    Text("Tuesday"),
    Text("Wednesday"),
    Text("Thursday"),
    Text("Friday"),
    Text("Saturday"),
    Text("Sunday"),
)
WEEKDAY_LETTERS = (
    Text("Mo"),
    Text("Tu"),
    Text("We"),
    Text("Th"),
    Text("Fr"),
    Text("Sa"),
    Text("Su"),
)
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def when(seconds: float, today: date | None = None) -> str:
    """A moment since 1970: today with its time, and else by its day."""
    moment = datetime.fromtimestamp(min(max(seconds, 1e5), 1e10))  # a damaged one may be anything
    if moment.date() == (today := today or date.today()):
        return Text("Today {time}", time=f"{moment.hour}:{moment.minute:02}")
    return day_in_words(moment.date(), today)


def day_in_words(day: date, today: date) -> str:
    """Yesterday, a day of the last week, or a date."""
    if 1 <= (ago := (today - day).days) < 7:
        return Text("Yesterday") if ago == 1 else _WEEKDAYS[day.weekday()]
    short = Multilingual(
        {"en": f"{day.day} {_MONTHS[day.month - 1]}", "ja": f"{day.month}月{day.day}日"}
    )
    return short if day.year == today.year else Text("{day} {year}", day=short, year=day.year)
