"""Leaving nothing of an account in a browser that has signed out, by whichever page."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers

from accounts import sockets

TABS_COOKIE = "account"  # opens nothing: static/account/account.js watches it from the other tabs


def follow_sign_in(
    request: HttpRequest, get_response: Callable[[HttpRequest], HttpResponse]
) -> HttpResponse:
    before, session_key = request.user, request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    response = get_response(request)
    if not request.session.accessed:  # the page is the same for everyone
        return response
    if request.session.session_key != session_key and before.pk:
        sockets.recheck_user(before.pk)
    if request.user.is_authenticated or before.is_authenticated:
        add_never_cache_headers(response)
    account = str(request.user.pk or "")
    if request.COOKIES.get(TABS_COOKIE, "") != account:
        if account:
            response.set_cookie(TABS_COOKIE, account, secure=request.is_secure(), samesite="Lax")
        else:
            response.delete_cookie(TABS_COOKIE, samesite="Lax")
    return response
