"""All that the site holds about a player, as JSON."""

import json
from collections.abc import Iterator
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder

from accounts.addresses import is_confirmed
from accounts.models import Player, User
from game.engine import Played
from game.matches.reveal import FinishedHand, hands_shown_to
from game.matches.signals import exporting
from game.models import Grade, Match
from game.profile.results import history

BATCH = 5  # matches: reading more at once would keep the tables waiting
Json = dict[str, Any]


def export(user: User | None, player: Player | None) -> Iterator[bytes]:
    """One JSON document. A section that is an iterator goes out an item a piece."""
    answers: list[tuple[Any, Any]] = exporting.send(Player, player=player)
    sections = {
        "name_at_tables": player.name if player else "",
        **{name: data for _, sections in answers for name, data in sections.items()},
        "matches": (_match(match, player) for match in _matches(player)) if player else [],
    }
    yield b'{"account": ' + _encoded(user and _account(user))
    for name, data in sections.items():
        yield b", " + _encoded(name) + b": "
        yield from _in_pieces(data) if isinstance(data, Iterator) else [_encoded(data)]
    yield b"}"


def _in_pieces(items: Iterator[Json]) -> Iterator[bytes]:
    yield b"["
    for number, item in enumerate(items):
        yield b", " * bool(number) + _encoded(item)
    yield b"]"


def _encoded(data: object) -> bytes:
    return json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False).encode()


def _matches(player: Player) -> Iterator[Match]:
    order = list(history(player).values_list("pk", flat=True))
    for start in range(0, len(order), BATCH):
        batch = order[start : start + BATCH]
        found = Match.objects.prefetch_related("seats", "grades", "hands").in_bulk(batch)
        yield from (found[pk] for pk in batch if pk in found)


def _account(user: User) -> Json:
    return {
        "name": user.username,
        "email": user.email,
        "language": user.language,
        "email_confirmed": is_confirmed(user.email),
        "claimed_email": user.claimed_email,
        "joined_at": user.date_joined,
        "signed_in_at": user.last_login,
    }


def _match(match: Match, player: Player) -> Json:
    own = {seat.pk for seat in match.seats.all() if seat.player_id == player.pk}
    grades = {grade.seat_id: _grade(grade) for grade in match.grades.all() if grade.seat_id in own}
    return {
        "id": match.pk,
        "kind": match.kind,
        "level": match.level,
        "game": match.game,
        "rules": match.stored_rules,
        "status": match.status,
        "created_at": match.created_at,
        "moved_at": match.moved_at,
        "hints": match.hints,
        "seats": [
            {
                "seat": seat.number,
                "name": seat.name,
                "kind": seat.kind,
                "yours": seat.player_id == player.pk,
                "place": seat.place,
                "resigned": seat.resigned,
                "grade": grades.get(seat.pk),
            }
            for seat in match.seats.all()
        ],
        "hands": [_hand(hand) for hand in hands_shown_to(player, match)],
    }


def _grade(grade: Grade) -> Json:
    return {
        "score": grade.score,
        "choices": grade.choices,
        "points": round(grade.points, 1),
        "mistakes": grade.mistakes,
        "shown": grade.shown,
    }


def _hand(hand: FinishedHand) -> Json:
    return {
        "number": hand.number,
        "seed": hand.seed,
        "pack": [card.code for card in hand.pack],
        "plays": [
            {"seat": play.seat, "card": play.card.code, "value": play.value, "total": play.total}
            for moment in hand.moments
            if isinstance(play := moment.event, Played)
        ],
    }
