"""Starting a match on one device: against bots, or passed from hand to hand."""

from collections.abc import Sequence

from django.db import transaction

from accounts import players
from accounts.models import Player
from config.http import limits
from game.engine import Rules
from game.matches import starting
from game.matches.finding import open_matches
from game.models import Match, Seat

SOLO, PASS = "solo", "pass"


def start(
    player: Player, rules: Rules, names: Sequence[str], bots: Sequence[str], calling: bool = False
) -> Match:
    """Against bots with one name, pass and play with several."""
    seats = [Seat(name=name) for name in names]
    for kind in bots:
        seats.append(Seat(name=starting.bot_name(kind, (seat.name for seat in seats)), bot=kind))
    return _start(player, PASS if len(names) > 1 else SOLO, rules, seats, calling)


def start_again(player: Player, match: Match) -> Match:
    """With the same rules and seats."""
    seats = [Seat(name=s.name, bot=s.bot) for s in match.seats.all()]
    return _start(player, match.kind, match.rules, seats, match.calling)


@transaction.atomic
def _start(player: Player, kind: str, rules: Rules, seats: list[Seat], calling: bool) -> Match:
    player = players.hold(player)
    for seat in seats:
        seat.player = None if seat.bot else player
    limits.OPEN_MATCHES.admit(open_matches(player).filter(kind__in=(SOLO, PASS)).count())
    return starting.start(kind, rules, seats, calling=calling)
