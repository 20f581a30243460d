"""What the site's host has chosen. These are tags, since an error page has no request."""

from django import template
from django.conf import settings

register = template.Library()


@register.simple_tag
def site_owner() -> str:
    return settings.SITE_OWNER


@register.simple_tag
def sign_up_is_open() -> bool:
    return settings.SIGN_UP
