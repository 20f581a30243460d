"""A player's calls, on their profile, in their download and at their deletion.

They belong to their seats, which a merge moves.
"""

from collections.abc import Iterator
from typing import Any

from django.db.models import F
from django.dispatch import receiver
from django.template.loader import render_to_string

from accounts.models import Player
from accounts.signals import erasing
from game.matches import signals
from game.models import Call
from game.table.calling import calls_of

BATCH = 200


@receiver(signals.showing_profile)
def show(player: Player | None, **_: Any) -> tuple[int, str] | None:
    calls = calls_of(player)
    return (30, render_to_string("table/calls.html", {"calls": calls})) if calls.made else None


@receiver(signals.exporting)
def export(player: Player | None, **_: Any) -> dict[str, Any]:
    calls = calls_of(player)
    return {
        "totals_called": {"calls": calls.made, "right_first_time": calls.right},
        "calls": _each_call(player) if player else [],
    }


def _each_call(player: Player) -> Iterator[dict[str, Any]]:
    """A batch at a time, with no cursor left open while the download is sent."""
    fields = ("version", "before", "added", "total", "said", "first", "kind", "created_at")
    calls = Call.objects.filter(seat__player=player).values("id", *fields, match=F("seat__match"))
    last = 0
    while batch := list(calls.filter(pk__gt=last)[:BATCH]):
        last = batch[-1]["id"]
        yield from batch


@receiver(erasing)
def erase(player: Player, **_: Any) -> None:
    Call.objects.filter(seat__player=player).delete()
    player.seats.update(calls=0, right_calls=0, miscalled_version=None)
