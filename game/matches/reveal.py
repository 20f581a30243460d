"""The one way to seeds and hidden cards: for hands that nobody is playing any more."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import prefetch_related_objects

from accounts.models import Player
from game.engine import Card, seeded
from game.matches.modes import mode_of
from game.matches.record import Moment, replay
from game.matches.sql import PLAY_FIELDS, StoredPlay
from game.models import Match, Play


class FinishedHand(NamedTuple):
    id: int
    number: int
    seed: str
    pack: tuple[Card, ...]  # as shuffled for the deal, from the top
    moments: list[Moment]


def hands_shown_to(reader: Player | None, match: Match) -> list[FinishedHand]:
    """For a player's page or download: none, if the reader may yet play the same deals."""
    return [] if mode_of(match).hides_cards_from(reader) else finished_hands(match)


def finished_hands(match: Match) -> list[FinishedHand]:
    """For the coach's tasks and the admin, and for a reader whom the mode has allowed."""
    prefetch_related_objects([match], "seats", "hands")
    seats = list(match.seats.all())
    early = mode_of(match).reveals_each_hand
    hands = [hand for hand in match.hands.all() if (hand.over and early) or not match.is_open]
    plays: dict[int, list[StoredPlay]] = defaultdict(list)
    for row in Play.objects.filter(hand__in=hands).values_list("hand", *PLAY_FIELDS):
        plays[row[0]].append(row[1:])
    return [
        FinishedHand(
            hand.pk,
            hand.number,
            hand.seed,
            seeded(hand.seed)(match.rules.cards(len(seats)), 0),
            list(replay(match, seats, hand, plays[hand.pk])),
        )
        for hand in hands
    ]
