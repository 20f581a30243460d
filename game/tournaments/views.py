"""A tournament's pages: its own, its big screen, and where its private link leads."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.identity import ensure_player, find_player
from game.engine.presets import with_hands
from game.models import Room
from game.rooms.changes import need_open
from game.rooms.finding import invitation, qr_code, room_view
from game.rooms.forms import NameForm
from game.rooms.reactions import Reaction
from game.setup.page import form_page, sent, suggested_name
from game.table.views import first_messages
from game.text.rules import game_name
from game.tournaments import entering
from game.tournaments.screen import ScreenVisit
from game.tournaments.visit import TournamentVisit


@form_page
@never_cache
@room_view
def tournament_page(request: HttpRequest, room: Room) -> HttpResponse:
    form = NameForm(sent(request), initial={"name": suggested_name(request)}, label_suffix="")
    is_class = room.kind == Room.Kind.CLASS
    if request.method == "POST" and (is_class or form.is_valid()):
        entering.join(
            room.pk, ensure_player(request), "" if is_class else form.cleaned_data["name"]
        )
        return redirect(room)
    visit = TournamentVisit(room.pk, find_player(request))
    first, tournament = first_messages(visit), visit.known.tournament
    context = {
        "frame": first.get("frame"),
        "panel": first["panel"],
        "room": room,
        "tournament": tournament,
        "game": game_name(room.rules),
        "rules": with_hands(room.rules, tournament.hands),
        "calling": room.calling,
        "theme": first["panel"]["theme"],
        "you": visit.you,
        "organises": visit.organises,
        "form": form,
        "reactions": Reaction.choices,
    }
    if visit.organises:
        # After the #, the key is sent to no log.
        page = request.build_absolute_uri(reverse(f"{room.kind}-organiser", args=[room.code]))
        link = f"{page}#{tournament.key}"
        context |= invitation(request, room) | {"private_link": link, "private_qr": qr_code(link)}
    return render(request, "tournaments/page.html", context)


@require_safe
@never_cache
@room_view
def screen(request: HttpRequest, room: Room) -> HttpResponse:
    context = {"room": room, "panel": first_messages(ScreenVisit(room.pk))["scene"]}
    return render(request, "tournaments/screen/page.html", invitation(request, room) | context)


@form_page
@never_cache
@room_view
def become_organiser(request: HttpRequest, room: Room) -> HttpResponse:
    need_open(room)
    if request.method != "POST":
        return render(request, "tournaments/organiser.html", {"room": room})
    entering.become_organiser(room.pk, ensure_player(request), request.POST.get("key", ""))
    return redirect(room)
