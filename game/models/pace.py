"""How fast a browser shows the plays that nobody at the table made."""

from datetime import timedelta

from django.db import models


class Pace(models.TextChoices):
    RELAXED = "relaxed"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"

    @property
    def milliseconds(self) -> int:
        return {"relaxed": 1500, "normal": 900, "fast": 400, "instant": 0}[self.value]

    @property
    def beat(self) -> timedelta:
        return timedelta(milliseconds=self.milliseconds)
