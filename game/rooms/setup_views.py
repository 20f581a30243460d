"""Making a room, and changing its rules."""

from contextlib import suppress
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.identity import ensure_player, find_player
from config.http import limits
from config.http.errors import refusal
from game.engine import Rules
from game.engine.rules import SEATS
from game.matches.refusals import Refused
from game.models import Member, Room
from game.models.room import plain_code
from game.rooms import endings, hosting, presence, seating
from game.rooms.forms import NameForm
from game.setup.page import form_page, sent, set_up, suggested_name

NOT_THE_HOST = gettext_lazy("Only a room's host can change its rules.")


@form_page
@never_cache
def new_room(request: HttpRequest) -> HttpResponse:
    form = NameForm(sent(request), initial={"name": suggested_name(request)}, label_suffix="")

    def create(rules: Rules, calling: bool) -> Room:
        limits.ROOMS.spend(request.META["REMOTE_ADDR"])
        return seating.create(
            ensure_player(request), form.cleaned_data["name"], rules, calling=calling
        )

    # Nobody knows yet how many will come: the room tries its rules again at the start.
    return set_up(request, "rooms/new.html", form, lambda: SEATS[0], create)


@form_page
@never_cache
def room_rules(request: HttpRequest, code: str) -> HttpResponse:
    member = _member(request, code)
    # Someone who was host when the page opened gets their form back with the refusal.
    if not member or (request.method != "POST" and member.room.host_id != member.pk):
        return refusal(request, NOT_THE_HOST)
    room = member.room

    def change(rules: Rules, calling: bool) -> Room:
        hosting.set_rules(room.pk, ensure_player(request), rules, calling=calling)
        return room

    form = forms.Form(sent(request))
    context = _endings_context(room)
    return set_up(request, "rooms/rules.html", form, lambda: _seated(room), change, **context)


@form_page
@never_cache
def room_endings(request: HttpRequest, code: str) -> HttpResponse:
    """The endings that suit a crowd, as a part for the lobby, and the choice of one."""
    member = _member(request, code)
    if not member:
        return refusal(request, NOT_THE_HOST)
    room = member.room
    if request.method != "POST":
        return render(request, "rooms/endings.html", _endings_context(room))
    try:
        if rules := endings.alternatives(room.rules).get(request.POST.get("ending", "")):
            hosting.set_rules(room.pk, ensure_player(request), rules)
    except Refused as reason:
        return refusal(request, reason)
    return redirect(room)


@require_POST
def still_here(request: HttpRequest, code: str) -> HttpResponse:
    """The rules form has no socket. Without this heartbeat a slow host would be replaced."""
    member = _member(request, code)
    if not member or not member.player_id:
        return refusal(request, NOT_THE_HOST)
    with suppress(Refused):
        presence.attend(member.room_id, member.player_id)
    return HttpResponse(status=204)


def _seated(room: Room) -> int:
    return max(SEATS[0], room.members.exclude(chair=None).count())


def _endings_context(room: Room) -> dict[str, Any]:
    seated = _seated(room)
    return {"room": room, "seated": seated, "endings": endings.choices(room.rules, seated)}


def _member(request: HttpRequest, code: str) -> Member | None:
    player = find_player(request)
    if not player:
        return None
    members = player.memberships.filter(room__code=plain_code(code), removed=False)
    return members.filter(room__kind=Room.Kind.ROOM).select_related("room").first()
