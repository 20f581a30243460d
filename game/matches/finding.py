"""Finding a player's matches."""

from django.db.models import QuerySet

from accounts.models import Player
from game.matches.modes import kinds_where
from game.models import Match


def open_matches(player: Player) -> QuerySet[Match]:
    """The player's unfinished matches on their own device, newest first."""
    return Match.objects.filter(
        pk__in=player.seats.values("match"),
        status=Match.Status.OPEN,
        kind__in=kinds_where(lambda mode: mode.on_one_device),
    ).order_by("-moved_at")
