"""Dealing a round, and going on to the next. The room is locked for each."""

from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from game.matches import chance
from game.matches.refusals import Refused
from game.models import Tournament
from game.rooms.changes import anyone_present, changing, open_tables, stop_tables
from game.tournaments import tables
from game.tournaments.seating_plan import seating_plan
from game.tournaments.standings import meetings, sittings, standings

BREAK = timedelta(seconds=20)  # from the last table's end to the next round


def deal(tournament: Tournament) -> None:
    room = tournament.room
    people = room.members.filter(removed=False, bot="").select_related("player").in_bulk()
    sat = sittings(room)
    lines = standings(people, sat, by_sums=tournament.is_class)
    chance.source.shuffle(lines)
    ranked = [line.member for line in sorted(lines, key=lambda line: line.place)]
    tournament.round, tournament.round_ended_at = tournament.round + 1, None
    tournament.rounds = max(tournament.rounds, tournament.round)
    tournament.save()
    for table in seating_plan(ranked, meetings(sat)):
        tables.deal_table(tournament, [people[member] for member in table], tournament.hands)


def end(tournament: Tournament) -> None:
    stop_tables(tournament.room)
    tournament.round_ended_at = timezone.now()
    tournament.save()


def move_on(room_id: int) -> None:
    """Ends a round whose tables are done, or deals the next. Any process may ask, at any time."""
    if not _is_due(Tournament.objects.select_related("room").get(room=room_id)):
        return
    with suppress(Refused), changing(room_id) as room:
        if _is_due(tournament := room.tournament):
            (end if tournament.phase == "round" else deal)(tournament)


def restart_empty_break(room_id: int) -> None:
    """Before someone returns to a break that everyone had left, so that the others can too."""
    now = timezone.now()
    resting = Tournament.objects.filter(room=room_id, round_ended_at__isnull=False)
    resting.exclude(room__members__present_until__gt=now).update(round_ended_at=now)


def _is_due(tournament: Tournament) -> bool:
    room, ended_at = tournament.room, tournament.round_ended_at
    if tournament.phase == "round":
        return not open_tables(room).exists()
    rested = tournament.phase == "break" and ended_at and timezone.now() >= ended_at + BREAK
    return bool(rested and not room.paused and anyone_present(room))
