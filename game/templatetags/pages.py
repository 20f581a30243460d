"""What base.html needs to describe a page to search engines and chat apps."""

from django import template
from django.core.exceptions import DisallowedHost
from django.template import Context

register = template.Library()


@register.simple_block_tag
def capture(content: str) -> str:
    """With `as`, lets a block be used twice."""
    return content


@register.simple_tag(takes_context=True)
def absolute(context: Context, path: str) -> str:
    """An error page may have no request, or one for a host that isn't ours."""
    try:
        return context["request"].build_absolute_uri(path)
    except (KeyError, DisallowedHost):
        return path
