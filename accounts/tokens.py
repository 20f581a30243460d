from copy import copy
from typing import Any

from django.contrib.auth.tokens import PasswordResetTokenGenerator


class ResetTokens(PasswordResetTokenGenerator):
    """A new password or address ends a link, but unlike with Django's own, a sign-in doesn't."""

    def make_token(self, user: Any) -> str:
        return super().make_token(_as_hashed(user))

    def check_token(self, user: Any, token: str | None) -> bool:
        return super().check_token(user and _as_hashed(user), token)


def _as_hashed(user: Any) -> Any:
    user = copy(user)
    user.last_login, user.email = None, user.email + user.claimed_email
    return user
