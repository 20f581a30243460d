"""The filtered matches as a CSV file that a spreadsheet opens properly."""

from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from typing import Any

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIRequest
from django.db.models import QuerySet
from django.http import HttpRequest, StreamingHttpResponse
from django.utils import timezone

from game.admin.names import WITH_NAMES, listed, people, winners
from game.models import Seat
from game.text.spreadsheet import as_text, csv_header, csv_lines

BATCH = 1000
HEADER = (
    *("match", "began (UTC)", "last move (UTC)", "kind", "level", "game", "outcome"),
    *("people", "bots", "winners", "person won", "guest", "demo"),
    *("hands", "cards", "hints", "fallbacks"),
)


def csv_response(request: HttpRequest, matches: QuerySet[Any]) -> StreamingHttpResponse:
    chunks = _chunks(matches)
    return StreamingHttpResponse(
        # Under ASGI, Django would gather a plain iterator whole before sending any of it.
        _one_by_one(chunks) if isinstance(request, ASGIRequest) else chunks,
        content_type="text/csv; charset=utf-8",
        headers={
            "Content-Disposition": f'attachment; filename="matches-{timezone.now().date()}.csv"'
        },
    )


async def _one_by_one(chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    while chunk := await sync_to_async(lambda: next(chunks, b""))():
        yield chunk


def _chunks(matches: QuerySet[Any]) -> Iterator[bytes]:
    """Newest first. Each batch is a query of its own, so a slow download holds no cursor open."""
    yield csv_header(HEADER)
    left = matches = (
        matches.prefetch_related(None).defer("stored_rules", "thinking").order_by("-pk")
    )
    while batch := list(left[:BATCH]):
        seats = defaultdict(list)
        for seat in Seat.objects.filter(match__in=batch).select_related(*WITH_NAMES):
            seats[seat.match_id].append(seat)
        yield csv_lines(_row(match, seats[match.pk]) for match in batch)
        left = matches.filter(pk__lt=batch[-1].pk)


def _row(match: Any, seats: list[Seat]) -> tuple[object, ...]:
    return (
        match.pk,
        *(f"{moment:%Y-%m-%d %H:%M:%S}" for moment in (match.created_at, match.moved_at)),
        *(match.kind, match.level, match.game, match.outcome),
        listed(map(as_text, people(seats))),
        ", ".join(seat.bot for seat in seats if seat.bot),
        listed(map(as_text, winners(match, seats))),
        *("yes" if flag else "no" for flag in (match.person_won, match.guest, match.demo)),
        *(match.hand_count, match.card_count, match.hints, match.fallbacks),
    )
