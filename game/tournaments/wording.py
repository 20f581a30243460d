"""What a tournament says of itself, on a phone and on the big screen."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.models import Member
from game.text.names import portrait
from game.text.rules import game_name
from game.tournaments.overview import Overview
from game.tournaments.standings import Line

NAMED_IN_A_CLASS = 5
PODIUM_PLACES = 3


class Step(NamedTuple):
    """Of the podium."""

    place: int
    points: int
    members: list[Member]


def context(now: Overview) -> dict[str, Any]:
    """For the panel and the big screen alike."""
    return {
        "now": now,
        "room": now.room,
        "tournament": now.tournament,
        "phase": now.tournament.phase,
        "title": title(now),
        "here": _here(len(now.people)),
        "next_round": _next_round(now),
        "tie_rule": _tie_rule(now),
        "podium": _podium(now),
        "portrait_of": portrait,
    }


def title(now: Overview) -> str:
    tournament = now.tournament
    places = {"round": tournament.round, "rounds": tournament.rounds}
    match tournament.phase:
        case "lobby":
            return game_name(now.room.rules)
        case "round":
            return _("Round %(round)s of %(rounds)s") % places
        case "break":
            return _("After round %(round)s of %(rounds)s") % places
    return _("The winners") if _podium(now) else _("Nobody got a point")


def leaders(now: Overview, most: int) -> list[Line]:
    """Those whom everyone may see. A class names only a few, and nobody is shown with nothing."""
    most = NAMED_IN_A_CLASS if now.tournament.is_class else most
    return [line for line in now.lines[:most] if line.points]


def whereabouts(now: Overview, you: Member) -> str:
    """Where a player sits, or what they are waiting for."""
    tournament, chair = now.tournament, now.chairs.get(you.pk)
    if tournament.phase == "lobby":
        return _("You’re in! The cards will come by themselves.")
    if tournament.phase != "round":
        return _next_round(now)
    if not chair and tournament.round < tournament.rounds:
        return _("You play from the next round.")
    if not chair or not chair.table.is_open:
        count = len(now.playing)
        said = ngettext(
            "%(count)s table is still playing.", "%(count)s tables are still playing.", count
        )
        return said % {"count": count} if count else ""
    places = {"round": tournament.round, "table": chair.table.number}
    if chair.waiting:
        return _("You play at table %(table)s from the next hand.") % places
    return _("Round %(round)s: you are at table %(table)s.") % places


def _next_round(now: Overview) -> str:
    coming = now.tournament.phase == "break" and not now.room.paused
    return _("The next round starts in a moment.") if coming else ""


def _here(count: int) -> str:
    said = ngettext("%(count)s player is here.", "%(count)s players are here.", count)
    return said % {"count": count} if count else _("Nobody has joined yet.")


def _tie_rule(now: Overview) -> str:
    if now.tournament.is_class:
        return _("Same points? Whoever got more sums right the first time goes first.")
    return _("Same points? Whoever played against people with more points goes first.")


def _podium(now: Overview) -> list[Step]:
    steps: dict[int, Step] = {}
    for place, member, points in now.lines:
        if place <= PODIUM_PLACES and points:
            steps.setdefault(place, Step(place, points, [])).members.append(now.everyone[member])
    return list(steps.values())
