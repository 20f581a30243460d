import secrets

from django import template
from django.utils.html import format_html

from accounts.once import FIELD

register = template.Library()


@register.simple_tag(takes_context=True)
def once(context: template.RequestContext) -> str:
    """Goes beside `{% csrf_token %}`: see `accounts.once`. A page's forms share one token."""
    return format_html(
        '<input type="hidden" name="{}" value="{}">',
        FIELD,
        context.request.META.setdefault("ONCE_TOKEN", secrets.token_urlsafe(16)),
    )
