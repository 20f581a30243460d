"""allauth's forms in the site's words, and two of our own."""

from typing import Any

from allauth.account import forms as allauth
from allauth.account.fields import PasswordField
from django import forms
from django.conf import settings
from django.contrib.auth import authenticate
from django.http import HttpRequest, HttpResponse

from accounts.models import ADDRESS_TAKEN, User
from accounts.names import USERNAME_LENGTH, TidyField, name_key

AS_TYPED = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}
PASSWORD_HELP = "At least 8 characters, and not a common one."
NEW_PASSWORD = {
    "password1": ("New password", PASSWORD_HELP),
    "password2": ("New password again", ""),
}


def address_help() -> str:
    if settings.EMAIL_URL:
        return "To sign in with, and to reset a forgotten password. Nobody else sees it."
    return "A second way to sign in. This site sends no mail."


class AddressField(forms.EmailField):
    def __init__(self, **options: Any) -> None:
        widget = forms.EmailInput({"autocomplete": "email"})
        super().__init__(max_length=254, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        return name_key(super().to_python(value) or "")


class Worded(forms.Form):
    words: dict[str, tuple[str, str]] = {}  # a field's label and its help

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        for name, field in self.fields.items():
            field.label, field.help_text = self.words[name]
            field.widget.attrs.pop("placeholder", None)

    def full_clean(self) -> None:
        super().full_clean()
        if wrong := next((name for name in self.fields if name in self.errors), None):
            self.fields[wrong].widget.attrs["autofocus"] = True


class SignupForm(Worded, allauth.SignupForm):
    username = TidyField(widget=forms.TextInput({"autocomplete": "username", "dir": "auto"}))
    email = AddressField()
    field_order = ["username", "password1", "password2", "email"]
    words = {
        "username": ("Name", f"In any script, up to {USERNAME_LENGTH} characters."),
        "password1": ("Password", PASSWORD_HELP),
        "password2": ("Password again", ""),
        "email": ("E-mail address (optional)", ""),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["email"].help_text = address_help()


class LoginForm(Worded, allauth.LoginForm):
    words = {
        "login": ("Name or e-mail address", ""),
        "password": ("Password", ""),
        "remember": ("Stay signed in on this device", ""),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].widget.attrs |= AS_TYPED | {"autocomplete": "username", "dir": "auto"}
        self.fields["remember"].initial = True

    def login(self, request: HttpRequest, redirect_url: str | None = None) -> HttpResponse:
        response = super().login(request, redirect_url)
        # allauth notes the name in the session, where it would outlive a deleted account.
        request.session.pop("account_authentication_methods", None)
        return response


class ChangePasswordForm(Worded, allauth.ChangePasswordForm):
    words = {"oldpassword": ("Present password", ""), **NEW_PASSWORD}


class ResetPasswordForm(Worded, allauth.ResetPasswordForm):
    email = AddressField()
    words = {"email": ("E-mail address", "The one that you gave for your account.")}


class ResetPasswordKeyForm(Worded, allauth.ResetPasswordKeyForm):
    words = NEW_PASSWORD


class ConfirmForm(Worded):
    """For what someone who finds a browser signed in must not be able to do."""

    password = PasswordField(autocomplete="current-password")
    words = {"password": ("Your password", "")}

    def __init__(self, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.request = request

    def clean_password(self) -> str:
        password = self.cleaned_data["password"]
        name = self.request.user.get_username()
        if not authenticate(self.request, username=name, password=password):
            raise forms.ValidationError("That isn't your password.")
        return password


class AddressForm(ConfirmForm):
    email = AddressField(required=False)
    field_order = ["email"]
    words = {"email": ("E-mail address", ""), **ConfirmForm.words}

    def __init__(self, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(request, **kwargs)
        self.fields["email"].help_text = f"{address_help()} Leave it empty to have none."

    def clean_email(self) -> str:
        address = self.cleaned_data["email"]
        if address and User.objects.find(address) not in (None, self.request.user):
            raise forms.ValidationError(ADDRESS_TAKEN)
        return address
