"""What day it is for a player: the site's clock, in the time zone that their browser gives."""

from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple, Self

from django.http import HttpRequest
from django.utils import timezone

A_DAY = timedelta(days=1)
WEEK = 7
POSITIONS = 5  # in a day's set
OFFSET_COOKIE = "utc_offset"  # static/puzzles/calendar.js sets it
OFFSETS = range(-12 * 60, 14 * 60 + 1)
GRACE = timedelta(hours=1)  # after midnight, for a daily that was on the screen before it


class Calendar(NamedTuple):
    now: datetime
    offset: int  # minutes ahead of UTC

    @classmethod
    def of(cls, request: HttpRequest) -> Self:
        try:
            offset = int(request.COOKIES.get(OFFSET_COOKIE, ""))
        except ValueError:
            offset = 0
        return cls(timezone.now(), offset if offset in OFFSETS else 0)

    @property
    def today(self) -> date:
        return (self.now + timedelta(minutes=self.offset)).date()

    @property
    def furthest_east(self) -> date:
        """The latest day that has come anywhere."""
        return Calendar(self.now, OFFSETS[-1]).today

    @property
    def a_moment_ago(self) -> date:
        """Yesterday, just after midnight."""
        return Calendar(self.now - GRACE, self.offset).today

    @property
    def until_tomorrow(self) -> timedelta:
        midnight = datetime.combine(self.today + A_DAY, time(), UTC)
        return midnight - timedelta(minutes=self.offset) - self.now
