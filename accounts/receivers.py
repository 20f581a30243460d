"""These listen to Django and not to our pages, so the admin and the commands do the same."""

from typing import Any

from allauth.account.models import EmailAddress
from django.contrib.admin.models import LogEntry
from django.contrib.auth.signals import user_logged_in
from django.contrib.contenttypes.models import ContentType
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver
from django.http import HttpRequest

from accounts import players, sockets
from accounts.identity import find_guest
from accounts.models import Player, User


@receiver(user_logged_in)
def adopt_this_browsers_guest(request: HttpRequest, user: User, **_: Any) -> None:
    if guest := find_guest(request):
        players.adopt(guest, user)


@receiver(post_save, sender=User)
def follow_a_change(instance: User, created: bool, update_fields: Any, **_: Any) -> None:
    """A new password or a deactivation ends sessions, and an old address must reset nothing."""
    if not created and update_fields != {"last_login"}:
        sockets.recheck_user(instance.pk)
        EmailAddress.objects.filter(user=instance).exclude(email=instance.email).delete()


@receiver(pre_delete, sender=User)
def erase_their_player(instance: User, **_: Any) -> None:
    _blank_in_admin_log(instance)
    if player := Player.objects.filter(user=instance).first():
        _blank_in_admin_log(player)
        players.erase(player)


def _blank_in_admin_log(row: User | Player) -> None:
    kind = ContentType.objects.get_for_model(row)
    entries = LogEntry.objects.filter(content_type=kind, object_id=str(row.pk))
    entries.update(object_repr=f"Deleted {kind.name} {row.pk}")
