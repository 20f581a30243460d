"""The rows that a search finds: by a name however it is typed, or by a code or a pasted link."""

from typing import Any

from django.db.models import Q, QuerySet

from accounts.models import Player
from accounts.names import name_key
from game.models import Match, Room, Seat
from game.rooms.codes import codes_in


def containing(term: str, model: Any) -> Q:
    """By `name`. Databases agree only on the case of ASCII, so other names are folded here."""
    key = name_key(term)
    stored = model.objects.values_list("name", flat=True).order_by().distinct()
    others = [name for name in stored if not name.isascii() and key in name_key(name)]
    return Q(name__in=others) | Q(name__icontains=key)


def players_named(term: str) -> QuerySet[Player]:
    by_account = Q(user__name_key__contains=name_key(term))
    return Player.objects.filter(containing(term, Player) | by_account)


def seats_named(term: str) -> QuerySet[Seat]:
    """Of people: by the name at that table, or by their own."""
    named = containing(term, Seat) | Q(player__in=players_named(term))
    return Seat.objects.filter(named, player__isnull=False)


def rooms_coded(term: str) -> QuerySet[Room]:
    return Room.objects.filter(code__in=codes_in(term))


def replays_linked(term: str) -> QuerySet[Match]:
    return Match.objects.filter(share_key=_end_of_link(term))


def _end_of_link(text: str) -> str:
    return text.partition("?")[0].rstrip("/.,) ").rpartition("/")[2]
