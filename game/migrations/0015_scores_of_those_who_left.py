"""Gives whoever left a room a member again, and takes back losses that were nobody's own."""

from typing import Any

from django.db import migrations
from django.db.models import Count, F
from django.db.models.functions import Greatest


def keep_bans(apps: Any, schema_editor: Any) -> None:
    apps.get_model("game", "Member").objects.filter(removed=True).update(banned=True)


def bring_back_leavers(apps: Any, schema_editor: Any) -> None:
    Member, Seat = apps.get_model("game", "Member"), apps.get_model("game", "Seat")
    orphans = Seat.objects.filter(member=None, match__room__isnull=False)
    members: dict[tuple[int, int | str], Any] = {}
    for seat in orphans.select_related("match", "player").order_by("-match_id"):
        room_id, player = seat.match.room_id, seat.player
        who = room_id, seat.player_id or seat.name
        if who not in members:
            gone = {"name": seat.name, "removed": True, "present_until": seat.match.moved_at}
            if player and (player.user_id or player.guest_key):
                members[who], _ = Member.objects.get_or_create(gone, room_id=room_id, player=player)
            else:
                members[who] = Member.objects.create(room_id=room_id, bot=seat.bot, **gone)
        Seat.objects.filter(pk=seat.pk).update(member=members[who])


def drop_stand_ins_losses(apps: Any, schema_editor: Any) -> None:
    """A grade has counted the hands that a person lost before they resigned."""
    grades = apps.get_model("game", "Grade").objects.filter(seat__resigned_version__isnull=False)
    recaps = apps.get_model("game", "Recap").objects
    in_rooms = grades.filter(match__recap__isnull=False)
    for match_id, number, lost in in_rooms.values_list("match", "seat__number", "lost"):
        recap = recaps.get(match=match_id)
        recap.losses[number] = lost
        recap.save(update_fields=["losses"])


def drop_abandoned_tries(apps: Any, schema_editor: Any) -> None:
    seats = apps.get_model("game", "Seat").objects.filter(
        bot="", match__kind="level", match__status="abandoned"
    )
    progress = apps.get_model("game", "LevelProgress").objects
    counted = seats.order_by().values_list("player", "match__level").annotate(Count("pk"))
    for player_id, level, count in counted:
        tries = Greatest(F("tries") - count, F("wins"))
        progress.filter(player=player_id, level=level).update(tries=tries)


class Migration(migrations.Migration):
    dependencies = [("game", "0014_members_who_left")]

    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (keep_bans, bring_back_leavers, drop_stand_ins_losses, drop_abandoned_tries)
    ]
