"""Fills the database with finished matches: whole copies of one that was really played."""

from random import Random
from secrets import token_hex

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import Max, Model
from django.utils import timezone

from accounts.models import Player
from game import bots
from game.ladder import climbing
from game.matches import turns
from game.matches.record import load
from game.models import Answer, Hand, Match, Play, Puzzle, Seat
from game.puzzles.positions import risks_of


def fill(copies: int, player: Player | None = None) -> int:
    """Returns the number of plays that are then stored."""
    match = _play_a_match(player or Player.objects.create(guest_key=token_hex()))
    hands = list(match.hands.values_list("pk", flat=True))
    with transaction.atomic():
        if connection.vendor == "postgresql":  # checking each copied key would take minutes
            connection.cursor().execute("SET LOCAL session_replication_role = replica")
        new_match = f"{_last(Match)} + n"
        key = "'copy ' || n"
        _copy(Match, f"id = {match.pk}", copies, id=new_match, share_key=key)
        _copy(Seat, f"match_id = {match.pk}", copies, match_id=new_match)
        new_hand = f"{_last(Hand)} + n * {max(hands) - min(hands) + 1} - {min(hands)} + "
        _copy(Hand, f"match_id = {match.pk}", copies, id=new_hand + "id", match_id=new_match)
        played = f"hand_id IN ({', '.join(map(str, hands))})"
        _copy(Play, played, copies, hand_id=new_hand + "hand_id")
        for statement in connection.ops.sequence_reset_sql(no_style(), [Match, Hand]):
            connection.cursor().execute(statement)
    if connection.vendor == "postgresql":  # now, and not in the middle of a measurement
        connection.cursor().execute("VACUUM ANALYZE")
        connection.cursor().execute("CHECKPOINT")
    plays = Play.objects.count()
    connection.close()
    return plays


def fill_answers(count: int, player: Player) -> None:
    """Each is to a copy of one puzzle, which is the player's own so that nobody else is set it."""
    first, last = Puzzle.objects.earliest("pk"), _last(Puzzle)
    own = {"owner_id": str(player.pk), "day": "NULL", "number": "NULL"}
    _copy(Puzzle, f"id = {first.pk}", count, **own)
    fields = risks_of(first)[0].play._asdict() | {"verdict": "best", "answered_at": timezone.now()}
    copies = Puzzle.objects.filter(pk__gt=last, owner=player).values_list("pk", flat=True)
    Answer.objects.bulk_create(Answer(player=player, puzzle_id=pk, **fields) for pk in copies)


def _play_a_match(player: Player) -> Match:
    rng = Random()
    record = load(climbing.start_level(player, 1).pk)
    while (match := record.match).is_open:
        if record.on_turn:
            view = record.snapshot(0).view
            play = bots.choose("sharp", view, rng)
            record = turns.play(
                match.pk, match.version, player.pk, view.cards[play.slot].code, play
            )
        else:
            record = turns.deal(match.pk, match.version, player.pk)
    return match


def _last(model: type[Model]) -> int:
    return model._default_manager.aggregate(last=Max("pk"))["last"]


def _copy(model: type[Model], where: str, copies: int, **changed: str) -> None:
    """In SQL, which is a hundred times quicker. `changed` may use `n`, the copy's number."""
    quote, table = connection.ops.quote_name, model._meta.db_table
    kept = (field.column for field in model._meta.concrete_fields if not field.primary_key)
    columns = {str(column): quote(str(column)) for column in kept} | changed
    connection.cursor().execute(
        f"WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies"
        f" WHERE n < {copies}), original AS MATERIALIZED (SELECT * FROM {table} WHERE {where})"
        f" INSERT INTO {table} ({', '.join(map(quote, columns))})"
        f" SELECT {', '.join(columns.values())} FROM copies CROSS JOIN original"
    )
