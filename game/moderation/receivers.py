"""Reports follow their players, and are deleted some time after they are handled."""

from datetime import datetime, timedelta
from typing import Any

from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import erasing, merging
from game.matches.signals import exporting, tidying
from game.models import Report
from game.moderation import reports

KEPT_FOR = timedelta(days=90)


@receiver(merging)
def move_reports(guest: Player, account: Player, **_: Any) -> None:
    guest.reports_made.update(reporter=account)
    guest.reports_received.update(author=account)


@receiver(erasing)
def forget_reports(player: Player, **_: Any) -> None:
    """What they reported still needs a look. Their own name is gone from the tables."""
    player.reports_made.update(reporter=None)
    player.reports_received.all().delete()


@receiver(exporting)
def export(player: Player | None, **_: Any) -> dict[str, Any]:
    """Only those that they made: the time of another's would give its reporter away."""
    fields = ("subject", "text", "created_at", "handled_at")
    return {"reports": list(player.reports_made.order_by("pk").values(*fields)) if player else []}


@receiver(tidying)
def tidy_reports(now: datetime, **_: Any) -> None:
    reports.close_outdated()
    Report.objects.filter(handled_at__lte=now - KEPT_FOR).delete()
