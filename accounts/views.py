from collections.abc import Callable
from typing import cast

from allauth.account import views as allauth
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.debug import sensitive_post_parameters

from accounts import mail, players
from accounts.address_views import send_first_link
from accounts.forms import ConfirmForm, posted
from accounts.identity import find_guest
from accounts.models import User

View = Callable[[HttpRequest], HttpResponse]


def csrf_unless_signed_in(view: View) -> View:
    """If another tab has signed in since, this one's token is stale: allauth just sends it on."""

    @csrf_exempt
    def checked(request: HttpRequest) -> HttpResponse:
        return (view if request.user.is_authenticated else csrf_protect(view))(request)

    return checked


class SignupView(allauth.SignupView):
    def closed(self) -> HttpResponse:
        return render(self.request, "account/signup_closed.html", status=403)

    def form_valid(self, form: Form) -> HttpResponse:
        try:
            response = super().form_valid(form)
        except IntegrityError:  # someone took the name or the address a moment ago
            form.full_clean()
            if form.is_valid():
                raise
            return self.form_invalid(form)
        _set_session_length(self.request, form)
        send_first_link(self.request, self.user)
        return response


class PasswordResetView(allauth.PasswordResetView):
    def form_valid(self, form: Form) -> HttpResponse:
        try:
            with mail.sending(mail.RESETS, form.cleaned_data["email"]):
                return super().form_valid(form)
        except mail.NotSent as reason:
            form.add_error(None, str(reason))
            return self.form_invalid(form)


class PasswordResetFromKeyView(allauth.PasswordResetFromKeyView):
    def form_valid(self, form: Form) -> HttpResponse:
        response = super().form_valid(form)
        _set_session_length(self.request, form)
        return response


@login_required
@sensitive_post_parameters()
def delete(request: HttpRequest) -> HttpResponse:
    form = ConfirmForm(request, data=posted(request))
    if form.is_valid():
        cast(User, request.user).delete()
        auth.logout(request)
        messages.success(request, _("Your account is deleted."))
        return redirect("home")
    return render(request, "account/delete.html", {"form": form})


@never_cache
def erase_guest(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("account_delete")
    guest = find_guest(request)
    if request.method != "POST" or not guest:
        return render(request, "account/erase.html", {"guest": guest})
    if not players.erase(guest):
        return redirect("account_delete")
    request.session.flush()
    rotate_token(request)  # so that Back refills no form: see static/site/submit-once.js
    request.META["DROP_GUEST_COOKIE"] = True
    messages.success(request, _("Your data is deleted."))
    return redirect("home")


def _set_session_length(request: HttpRequest, form: Form) -> None:
    if not form.cleaned_data["remember"]:
        request.session.set_expiry(0)
