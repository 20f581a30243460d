import logging
from collections.abc import Callable
from typing import Any, cast

from allauth.account import views as allauth
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError, transaction
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.debug import sensitive_post_parameters

from accounts.backends import forgive
from accounts.forms import AddressForm, ConfirmForm
from accounts.models import ADDRESS_TAKEN, User

logger = logging.getLogger(__name__)
View = Callable[[HttpRequest], HttpResponse]


def entrance(view: View) -> View:
    """If another tab has signed in since, this one's token is stale: allauth just sends it on."""

    @csrf_exempt
    def door(request: HttpRequest) -> HttpResponse:
        return (view if request.user.is_authenticated else csrf_protect(view))(request)

    return door


class SignupView(allauth.SignupView):
    def form_valid(self, form: Form) -> HttpResponse:
        try:
            return super().form_valid(form)
        except IntegrityError:  # someone took the name or the address a moment ago
            form.full_clean()
            if form.is_valid():
                raise
            return self.form_invalid(form)


class PasswordResetView(allauth.PasswordResetView):
    def form_valid(self, form: Form) -> HttpResponse:
        try:
            return super().form_valid(form)
        except OSError as error:
            logger.error("The mail server of EMAIL_URL took no mail: %r", error)
            form.add_error(None, "The mail couldn't be sent. Try again later.")
            return self.form_invalid(form)


class PasswordResetFromKeyView(allauth.PasswordResetFromKeyView):
    def form_valid(self, form: Form) -> HttpResponse:
        forgive(self.request, self.reset_user)
        return super().form_valid(form)


@login_required
@sensitive_post_parameters()
def address(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = AddressForm(request, data=_posted(request), initial={"email": user.email})
    if form.is_valid():
        user.email = form.cleaned_data["email"]
        try:
            with transaction.atomic():
                user.save(update_fields=["email"])
        except IntegrityError:
            form.add_error("email", ADDRESS_TAKEN)
        else:
            messages.success(request, f"Your address is {'saved' if user.email else 'removed'}.")
            return redirect("profile")
    return render(request, "account/address.html", {"form": form})


@login_required
@sensitive_post_parameters()
def delete(request: HttpRequest) -> HttpResponse:
    form = ConfirmForm(request, data=_posted(request))
    if form.is_valid():
        cast(User, request.user).delete()
        auth.logout(request)
        messages.success(request, "Your account is deleted.")
        return redirect("home")
    return render(request, "account/delete.html", {"form": form})


def _posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None
