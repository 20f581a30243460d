"""Changing an account's e-mail address, and confirming it."""

from contextlib import suppress
from threading import Thread
from typing import cast

from allauth.core import ratelimit
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from accounts import addresses, mail
from accounts.forms import AddressForm, posted
from accounts.models import ADDRESS_TAKEN, User
from config.http.limits import OverLimit


@login_required
@sensitive_post_parameters()
def change(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    awaiting = addresses.awaiting(user)
    form = AddressForm(request, data=posted(request), initial={"email": user.address})
    if form.is_valid():
        user.email, user.claimed_email = form.cleaned_data["email"], form.claimed
        try:
            with transaction.atomic():
                user.save(update_fields=["email", "claimed_email"])
        except IntegrityError:
            form.add_error("email", ADDRESS_TAKEN)
        else:
            _say_if_shared(request, user)
            if addresses.awaiting(user):
                _send_link(request, user)
            elif user.address:
                messages.success(request, _("Your address is saved."))
            else:
                messages.success(request, _("Your address is removed."))
            return redirect("profile")
    return render(request, "account/address.html", {"form": form, "awaiting": awaiting})


@require_POST
@login_required
def resend(request: HttpRequest) -> HttpResponse:
    if addresses.awaiting(user := cast(User, request.user)):
        _send_link(request, user)
    return redirect("account_email")


@never_cache
def confirm(request: HttpRequest, key: str) -> HttpResponse:
    """Asks first, since mail scanners open links, and a stranger may have given the address."""
    if not (link := addresses.read_link(key)):
        return render(request, "account/confirm_address.html", status=404)
    user, address = link
    if request.method == "POST":
        addresses.confirm(user, address)
    if addresses.is_confirmed(address):
        messages.success(request, _("Your address is confirmed."))
        return redirect("home")
    moves = addresses.holder(address) not in (None, user)
    context = {"name": user.username, "address": address, "moves": moves}
    return render(request, "account/confirm_address.html", context)


def send_first_link(request: HttpRequest, user: User) -> None:
    """In a thread, so that a slow mail server never keeps a new player waiting."""
    _say_if_shared(request, user)
    if address := addresses.awaiting(user):
        link = addresses.confirmation_mail(request, user, address)

        def send() -> None:
            with suppress(OverLimit, mail.NotSent), mail.sending(mail.CONFIRMATIONS, address):
                link.send()

        Thread(target=send, name="mail").start()
        _say_sent(request, address)


def _send_link(request: HttpRequest, user: User) -> None:
    address = addresses.awaiting(user)
    try:
        if not ratelimit.consume(request, action="confirm_address"):
            raise OverLimit(_("You have asked for many links. Try again in an hour."))
        with mail.sending(mail.CONFIRMATIONS, address):
            addresses.confirmation_mail(request, user, address).send()
    except (OverLimit, mail.NotSent) as reason:
        messages.error(request, str(reason))
    else:
        _say_sent(request, address)


def _say_sent(request: HttpRequest, address: str) -> None:
    sent = _("A link to confirm your address is on its way to %(address)s.")
    messages.info(request, sent % {"address": address})


def _say_if_shared(request: HttpRequest, user: User) -> None:
    if user.claimed_email:
        shared = _(
            "Another account has that address too, so sign in with your name, %(name)s."
            " You can still reset your own password by it."
        )
        messages.info(request, shared % {"name": user.username})
