"""The moderators' page, with the waiting reports and a search, and the page that replaces."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Count, Max, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from accounts.models import Player, User
from accounts.names import NameField, TidyField, is_blank
from game.admin.base import LONGEST_SEARCH
from game.admin.measures import Button, buttons
from game.admin.search import replays_linked, rooms_coded
from game.engine.rules import FORFEIT_LENGTH
from game.models import Member, Report, Room, Seat
from game.moderation import replacing, reports, texts

MOST_LISTED = 50
REPORTS_SHOWN = 5  # of one text
PERMISSIONS = ["game.view_report", *(f"game.{name}" for name, _ in Report._meta.permissions)]


class Waiting(NamedTuple):
    """The reports of one text."""

    subject: str
    text: str
    reports: int
    latest: datetime
    buttons: list[Button]


class SearchForm(forms.Form):
    q = TidyField(
        label="A name, a forfeit, a room's code or a replay's link",
        max_length=LONGEST_SEARCH,
        required=False,
        widget=forms.TextInput({"type": "search"}),
    )


class ReplacementForm(forms.Form):
    def __init__(self, subject: str, old: list[str], data: Any) -> None:
        super().__init__(data)
        self.old = old
        if subject == Report.Subject.NAME:
            self.fields["new"] = NameField(label="New name", initial="Player")
        else:
            self.fields["new"] = TidyField(
                label="New forfeit",
                help_text="With none, the game just keeps score.",
                max_length=FORFEIT_LENGTH,
                required=False,
            )

    def clean_new(self) -> str:
        new = self.cleaned_data["new"]
        if new in self.old:
            raise forms.ValidationError("That is what you are replacing.")
        return "" if is_blank(new) else new


def may_moderate(staff: Any) -> bool:
    return any(map(staff.has_perm, PERMISSIONS))


def overview(request: HttpRequest) -> HttpResponse:
    if not may_moderate(request.user):
        raise PermissionDenied
    form = SearchForm(request.GET)
    context = admin.site.each_context(request) | {"title": "Moderation", "form": form}
    if form.is_valid() and (typed := form.cleaned_data["q"]):
        context |= _found(typed, request.user)
    elif request.user.has_perm("game.view_report"):
        context |= {"waiting": _waiting(request.user), "in_all": reports.waiting().count()}
    return TemplateResponse(request, "admin/moderation/overview.html", context)


def replace(request: HttpRequest, subject: str) -> HttpResponse:
    if not request.user.has_perm("game.replace_text"):
        raise PermissionDenied
    uses, chosen = texts.uses(subject), request.GET.getlist("text")
    old = [text for text in dict.fromkeys(chosen) if text in uses]
    if not old:
        reports.close_outdated()
        reason = "no longer shows anywhere" if chosen else "to replace must be ticked first"
        messages.warning(request, f"The {subject} {reason}.")
        return redirect("admin:moderation")
    form = ReplacementForm(subject, old, request.POST if request.method == "POST" else None)
    if form.is_valid():
        messages.success(request, _replace(subject, old, form.cleaned_data["new"], request.user))
        return redirect("admin:moderation")
    context = admin.site.each_context(request) | {
        "title": f"Replace the {subject} everywhere?",
        "texts": [(text, _where(uses[text])) for text in old],
        "effects": "Old matches, shared replays and open rooms all change at once, for everyone "
        "who typed it. An account keeps the name that it signs in with. This can't be undone.",
        "form": form,
    }
    return TemplateResponse(request, "admin/moderation/confirm.html", context)


@transaction.atomic
def _replace(subject: str, old: list[str], new: str, staff: Any) -> str:
    replacing.replace(subject, old, new)
    quoted = ", ".join(f"“{text}”" for text in old)
    done = f"Replaced the {subject} {quoted} with {f'“{new}”' if new else 'none'}."
    LogEntry.objects.create(
        user=staff, object_repr=f"Replaced a {subject}", action_flag=CHANGE, change_message=done
    )
    return done


def _waiting(staff: Any) -> list[Waiting]:
    """The most reported first."""
    by_text = reports.waiting().values_list("subject", "text")
    groups = by_text.annotate(count=Count("pk"), latest=Max("created_at"))
    found = []
    for subject, text, count, latest in groups.order_by("-count", "-latest")[:MOST_LISTED]:
        same = reports.waiting().filter(subject=subject, text=text).order_by("-pk")
        newest = list(same.select_related("room", "match", "author__user")[:REPORTS_SHOWN])
        about = (row for report in newest for row in (report.room, report.match, report.author))
        offered = buttons(staff, *about) + buttons(staff, *newest[:1])
        found.append(Waiting(subject, text, count, latest, offered))
    return found


def _found(typed: str, staff: Any) -> dict[str, Any]:
    alike, lists = {}, []
    for subject in Report.Subject.values:
        uses = texts.uses(subject)
        found = texts.like(typed, uses)
        alike[subject] = found[:MOST_LISTED]
        shown = [(text, _where(uses[text])) for text in alike[subject]]
        lists.append({"subject": subject, "texts": shown, "more": len(found) - len(shown)})
    names = alike[Report.Subject.NAME]
    usernames = texts.like(typed, User.objects.values_list("username", flat=True))[:MOST_LISTED]
    members = Member.objects.filter(name__in=names, bot="")
    players = Player.objects.filter(
        Q(name__in=names)
        | Q(pk__in=members.values("player"))
        | Q(pk__in=Seat.objects.filter(name__in=names).values("player"))
    )
    with_forfeit = texts.forfeit_rows()["rooms"].filter(forfeit__in=alike[Report.Subject.FORFEIT])
    rooms = Room.objects.filter(
        Q(pk__in=members.values("room")) | Q(pk__in=with_forfeit.values("pk")), closed=False
    )
    rows = (
        *rooms_coded(typed),
        *replays_linked(typed),
        *rooms.order_by("-pk")[:MOST_LISTED],
        *User.objects.filter(username__in=usernames),
        *players.select_related("user").order_by("-seen_at")[:MOST_LISTED],
    )
    return {"typed": typed, "lists": lists, "buttons": buttons(staff, *rows)}


def _where(uses: Mapping[str, int]) -> str:
    return ", ".join(f"{kind}: {count:,}" for kind, count in uses.items())
