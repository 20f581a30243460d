"""What a browser shows when it isn't at a table: the scores, and an organiser's controls."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from game.live.visit import Message
from game.models import Member, Pace, Seat
from game.models.room import NOTE_LENGTH
from game.table import sums
from game.text.jinja import render
from game.text.rules import theme
from game.tournaments import wording
from game.tournaments.classes import grid
from game.tournaments.overview import Overview

LEADERS_ON_A_PHONE = 10


def panel(
    now: Overview, player_id: int | None, match_id: int | None, opened: int | None
) -> list[Message]:
    """`match_id` is what the browser shows, and `opened` the pupil whose misses it lists."""
    you, organises = now.member_of(player_id), player_id in now.organisers
    chair = now.chairs.get(you.pk) if you else None
    seated = bool(chair and chair.table.is_open)
    status = wording.whereabouts(now, you) if you else ""
    context = wording.context(now) | {
        "player_id": player_id,
        "you": you,
        "organises": organises,
        "entry": entry(now, player_id),
        "status": status,
        "may_watch": bool(you and now.playing and not seated),
        "leaders": wording.leaders(now, LEADERS_ON_A_PHONE),
        "sums": _own_sums(now, you) if you and not seated else None,
    }
    if organises:
        context |= _organisers_context(now, opened)
    message = {
        "type": "panel",
        "match": match_id,
        "delay": Pace(now.room.pace).milliseconds,
        "theme": theme(now.room.rules),
        "entry": context["entry"],
        "heading": _heading(now),
        "html": render("tournaments/panel.jinja", context),
        "alerts": _alerts(now, organises, takes_part=bool(you or organises)),
    }
    return [message, {"type": "announcement", "text": status}] if seated else [message]


def entry(now: Overview, player_id: int | None) -> str:
    """Whether the player has joined, has claimed a place or may join. A change redraws the page."""
    if now.member_of(player_id):
        return "member"
    if player_id in now.organisers and now.tournament.is_class:
        return "teacher"
    if claim := now.claim_of(player_id):
        return "declined" if claim.declined else "waiting"
    return "locked" if now.room.locked else "open"


def _heading(now: Overview) -> str:
    heading = _("Class %(room)s") if now.tournament.is_class else _("Tournament %(room)s")
    return heading % {"room": now.room}


def _own_sums(now: Overview, you: Member) -> sums.Sums | None:
    if not (now.room.calling and now.tournament.round):
        return None
    return sums.summary(Seat.objects.filter(member=you))


def _organisers_context(now: Overview, opened: int | None) -> dict[str, Any]:
    is_class = now.tournament.is_class
    return {
        "troubles": {
            "away": pgettext("not connected", "away"),
            "stuck": pgettext("a pupil who keeps missing sums", "stuck"),
            "slow": pgettext("a pupil whose clock ran out", "out of time"),
        },
        "note_length": NOTE_LENGTH,
        "pupils": grid.pupils(now) if is_class else [],
        "kinds": grid.KINDS,
        "opened": opened,
        "misses": grid.misses(now.room, opened)[opened] if is_class and opened else [],
    }


def _alerts(now: Overview, organises: bool, *, takes_part: bool) -> str:
    claim = next((claim for claim in now.claims if organises and not claim.declined), None)
    paused = takes_part and now.room.paused and now.tournament.phase in ("round", "break")
    context = {
        "paused": paused and _("Paused"),
        "hosts": organises,
        "you": None,
        "claim": claim,
        "claimed": claim and now.everyone.get(claim.member_id),
    }
    return render("rooms/alerts.jinja", context)
