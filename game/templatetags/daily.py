"""The daily's tile, for the home page."""

from typing import Any

from django import template

from game.puzzles import results
from game.puzzles.days import Calendar
from game.puzzles.streaks import streak_of

register = template.Library()


@register.inclusion_tag("puzzles/tile.html", takes_context=True)
def daily_tile(context: template.RequestContext) -> dict[str, Any]:
    player, calendar = context["player"], Calendar.of(context.request)
    if not player or not player.daily_tries.exists():
        return {"played": results.Day(calendar.today, [])}
    return {
        "calendar": calendar,
        "played": results.day_of(player.pk, results.current_day(player.pk, calendar)),
        "streak": streak_of(player.pk, calendar).current,
    }
