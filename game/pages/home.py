from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.identity import find_player
from config.http.language import in_every_language
from game.ladder.progress import ladder
from game.matches.finding import open_matches
from game.matches.modes import mode_of
from game.puzzles.practice import level_of
from game.puzzles.search import DIFFICULTIES
from game.rooms.lobby import is_entered, rooms_in_play, waits_for


@require_safe
@never_cache
@in_every_language
def home(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    waiting = list(open_matches(player)) if player else []
    rooms = rooms_in_play(player) if player else []
    # These come before Play, which a child who has wandered off would take for the way back.
    entered = [room for room in rooms if player and is_entered(room, player)]
    context = {
        "player": player,
        "ladder": ladder(player),
        "under_way": {match.level for match in waiting},
        "resumable": mode_of(waiting[0]) if waiting else None,
        "puzzle_level": level_of(player.pk) if player else DIFFICULTIES[0],
        "puzzle_levels": len(DIFFICULTIES),
        "entered": entered,
        "rooms": [room for room in rooms if room not in entered],
        "on_turn": [room for room in rooms if player and waits_for(room, player)],
    }
    return render(request, "pages/home.html", context)
