from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.db import transaction
from django.http.request import HttpRequest, split_domain_port
from django.utils.translation import gettext_lazy as _

from accounts import players
from accounts.models import ADDRESS_TAKEN, NAME_TAKEN, User
from accounts.names import lookalike_key, name_key


class Adapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_taken": NAME_TAKEN,
        "username_is_address": _("Others can see your name, so it can't have an @."),
        "email_taken": ADDRESS_TAKEN,
        "username_password_mismatch": _("That name and password don't match."),
        "email_password_mismatch": _("That address and password don't match."),
        "enter_current_password": _("That isn't your password."),
        "too_many_login_attempts": _(
            "Too many wrong passwords from this network. Try again later."
        ),
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return settings.SIGN_UP

    def clean_username(self, username: str, shallow: bool = False) -> str:
        if "@" in name_key(username):
            raise self.validation_error("username_is_address")
        if User.objects.filter(name_key__in=[name_key(username), lookalike_key(username)]).exists():
            raise self.validation_error("username_taken")
        return super().clean_username(username, shallow=True)

    @transaction.atomic
    def login(self, request: HttpRequest, user: User) -> None:
        """Another device may have deleted the account while its password was checked."""
        if not players.lock_user(user):
            raise players.Erased
        super().login(request, user)

    def get_from_email(self) -> str:
        host, _ = split_domain_port(self.request.get_host())
        return settings.DEFAULT_FROM_EMAIL or f"Ninety-Nine <noreply@{host}>"
