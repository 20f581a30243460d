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
    if not player:
        return {"played": results.Day(calendar.today, [])}
    played = results.day_of(player.pk, results.current_day(player.pk, calendar))
    streak = streak_of(player.pk, calendar)
    return {
        "calendar": calendar if played.verdicts or streak.best else None,  # it costs a script
        "played": played,
        "streak": streak.current,
    }
