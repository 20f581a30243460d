"""For a page's head: its link preview, its styles and its release."""

from functools import cache
from urllib.parse import quote

from django import template
from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.template import Context
from django.templatetags.static import static
from django.utils.html import format_html_join

from config.http import release
from game.text.names import role_name

register = template.Library()
register.filter(role_name)
register.simple_tag(release.current, name="release")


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


@register.simple_tag
def stylesheets(names: str) -> str:
    links = ([static(f"{name}.css")] for name in names.split())
    return format_html_join("", '<link rel="stylesheet" href="{}">', links)


@register.simple_tag
@cache
def inline_svg(name: str) -> str:
    """A small picture as a `data:` address, which costs no request."""
    svg = " ".join((settings.BASE_DIR / "static" / name).read_text().split())
    return "data:image/svg+xml," + quote(svg, safe=' <>"=:/,()')
