"""Five hands. No page here has a link's key or its secret."""

from django.contrib import admin
from django.db.models import Q

from game.admin.base import RecordAdmin, list_link
from game.admin.names import WITH_NAMES, name_at
from game.admin.search import seats_named
from game.models import Attempt, DealSet


@admin.register(DealSet)
class DealSetAdmin(RecordAdmin):
    list_display = ["__str__", "created_at", "closes_at"]
    list_filter = ["created_at"]
    search_help_text = "The link itself, or its number."
    fields = ["created_at", "closes_at", "its_attempts"]

    def named(self, term: str) -> Q:
        return Q(key__in=term.split("/"))

    @admin.display(description="attempts")
    def its_attempts(self, deals: DealSet) -> str:
        return list_link(Attempt, "Everyone who has played it", deals=deals.pk)


@admin.register(Attempt)
class AttemptAdmin(RecordAdmin):
    list_display = ["who", "deals", "is_sender", "survived", "grade", "counts", "ended_at"]
    list_filter = ["is_sender", "counts"]
    list_select_related = ["deals", *(f"seat__{name}" for name in WITH_NAMES)]
    linked_by = ("deals",)
    search_fields = ["match__pk"]
    search_help_text = "A person's name or a match's number."
    fields = [
        *("who", "player", "match", "deals", "is_sender", "counts"),
        *("hands", "survived", "grade", "ended_at"),
    ]

    def named(self, term: str) -> Q:
        return Q(seat__in=seats_named(term))

    def who(self, attempt: Attempt) -> str:
        return name_at(attempt.seat)
