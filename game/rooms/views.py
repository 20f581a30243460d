"""A room's page: joining, claiming a seat and leaving."""

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.identity import ensure_player, find_player
from game.models import Room
from game.models.room import Face
from game.rooms import claims, seating
from game.rooms.actions import MemberForm
from game.rooms.finding import invitation, room_view
from game.rooms.forms import NameForm
from game.rooms.reactions import Reaction
from game.rooms.visit import RoomVisit
from game.setup.page import suggested_name
from game.table.views import first_messages


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@room_view
def room_page(request: HttpRequest, room: Room) -> HttpResponse:
    form = NameForm(initial={"name": suggested_name(request)}, label_suffix="")
    if request.method == "POST" and (form := NameForm(request.POST, label_suffix="")).is_valid():
        member = seating.join(room.pk, ensure_player(request), form.cleaned_data["name"])
        if member.chair is None:
            messages.info(request, _("All twelve seats are taken, so you are watching for now."))
        return redirect(room)
    visit = RoomVisit(room.pk, find_player(request))
    first, lobby = first_messages(visit), visit.known
    context = invitation(request, room) | {
        "frame": first.get("frame"),
        "panel": first["room"],
        "rules": (room.match or room).rules,
        "calling": (room.match or room).calling,
        "theme": first["room"]["theme"],
        "room": lobby.room,
        "you": visit.you,
        "form": form,
        "faces": Face.choices,
        "reactions": Reaction.choices,
    }
    return render(request, "rooms/page.html", context)


@require_POST
@room_view
def claim_seat(request: HttpRequest, room: Room) -> HttpResponse:
    """With no member, it withdraws the claim."""
    if (form := MemberForm(request.POST)).is_valid():
        try:
            claims.ask(room.pk, ensure_player(request), form.cleaned_data["member"])
        except claims.AccountsSeat as reason:
            messages.info(request, str(reason))
            return redirect_to_login(room.get_absolute_url())
    elif player := find_player(request):
        claims.withdraw(room.pk, player.pk)
    return redirect(room)


@require_POST
@room_view
def leave(request: HttpRequest, room: Room) -> HttpResponse:
    player = find_player(request)
    if player and room.members.filter(player=player, removed=False).exists():
        seating.leave(room.pk, player.pk)
    return redirect("home")
