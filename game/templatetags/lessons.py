"""The lessons on other features' pages."""

from typing import Any

from django import template

from game.learn.offers import lesson_for
from game.learn.progress import progress_of

register = template.Library()
register.simple_tag(lesson_for)


@register.inclusion_tag("learn/tile.html", takes_context=True)
def lessons_tile(context: template.RequestContext) -> dict[str, Any]:
    return {"progress": progress_of(context["player"])}
