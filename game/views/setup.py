"""The pages that set a game up."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path

from accounts.identity import ensure_player
from game.engine.presets import PRESETS
from game.services import rooms
from game.views.rooms import JoinForm, suggested_name


class RoomForm(JoinForm):
    game = forms.ChoiceField(choices=[(key, preset.name) for key, preset in PRESETS.items()])


def new_room(request: HttpRequest) -> HttpResponse:
    form = RoomForm(initial={"name": suggested_name(request), "game": request.GET.get("game")})
    if request.method == "POST" and (form := RoomForm(request.POST)).is_valid():
        rules = PRESETS[form.cleaned_data["game"]].rules
        return redirect(rooms.create(ensure_player(request), form.cleaned_data["name"], rules))
    return render(request, "setup/room.html", {"form": form})


urlpatterns = [path("rooms/new/", new_room, name="new-room")]
