from typing import Any

from allauth.core import ratelimit
from django.contrib.auth.backends import ModelBackend
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from accounts.models import User
from accounts.names import name_key

SLOW_DOWN = "Too many wrong passwords. Try again in five minutes."


class SlowedBackend(ModelBackend):
    """Counts wrong passwords by account, whichever spelling or page they came by."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> User | None:
        if request is None or username is None:
            return super().authenticate(request, username, password)
        known = User.objects.find(username)
        key = known.name_key if known else name_key(username)
        # Counted before the check, so that many guesses at once get no further.
        if not ratelimit.consume(request, action="wrong_password", key=key):
            raise ValidationError(SLOW_DOWN, code="slow_down")
        user = super().authenticate(request, username, password)
        if user:
            forgive(request, user)
        return user


def forgive(request: HttpRequest, user: User) -> None:
    ratelimit.clear(request, action="wrong_password", key=user.name_key)
