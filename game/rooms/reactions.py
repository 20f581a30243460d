"""Six reactions, passed to everyone in the room and stored nowhere."""

from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from config.http import limits
from game.live.visit import Message
from game.matches import outbox
from game.matches.refusals import Refused
from game.models import Member
from game.rooms.changes import group


class Reaction(models.TextChoices):
    """Each is an id in rooms/people.svg."""

    LAUGH = "laugh", pgettext_lazy("reaction", "Ha ha")
    WOW = "wow", pgettext_lazy("reaction", "Wow")
    PHEW = "phew", pgettext_lazy("reaction", "Phew")
    CRY = "cry", pgettext_lazy("reaction", "Oh no")
    BRAVO = "bravo", pgettext_lazy("reaction", "Well played")
    LOVE = "love", pgettext_lazy("reaction", "Love it")


def react(member: Member | None, reaction: str, to: str = "") -> None:
    """Tells that group of sockets, or else the member's whole room."""
    if not member:
        raise Refused(_("Give your name first."))
    limits.REACTIONS.spend(member.pk)
    outbox.notify(to or group(member.room_id), "reaction", member_id=member.pk, reaction=reaction)


def shown(member: Member | None, seat: int | None, reaction: str) -> list[Message]:
    if not member or member.removed:
        return []
    who = {"member": member.pk, "seat": seat, "name": str(member), "colour": member.colour}
    said = _("%(name)s: %(reaction)s") % {"name": member, "reaction": Reaction(reaction).label}
    return [{"type": "reaction", "reaction": reaction, "sentence": said, **who}]
