"""What we use of libraries beyond their documented interface. Each test fails if that changes.

The rest is held where it is used: Daphne's in test_server, Celery's in test_worker and
test_error_reports, Redis's clients' in test_redis and test_layer, and the static files' in
test_serve.
"""

import asyncio
from datetime import timedelta

import daphne.server
from channels.layers import InMemoryChannelLayer
from daphne.management.commands.runserver import Command as DaphnesRunserver

from config.runtime.one_process import LocalChannelLayer
from game.matches import sql
from game.models import Match
from tests.support.tables import finish_hand, start_level


def stored(row):
    values = {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}
    return {name: (type(value), value) for name, value in values.items()}, row._state.adding


def test_a_moves_own_sql_reads_each_field_as_the_orm_does(player):
    match = Match.objects.get(pk=finish_hand(start_level(player)).match.pk)
    assert stored(sql.match(match.pk)) == stored(match)
    assert stored(sql.latest_hand(match)) == stored(match.hands.get())
    assert list(map(stored, sql.seats(match))) == list(map(stored, match.seats.order_by("number")))


def test_a_moves_own_sql_writes_each_kind_of_field_as_the_orm_does(player):
    match = sql.match(start_level(player).pk)
    before = sql.field_values(match)
    match.due_at, match.thinking = match.moved_at + timedelta(microseconds=1), {"12": 3}
    match.version, match.person_won = 7, True
    sql.save_changes(match, before)
    assert stored(Match.objects.get(due_at=match.due_at)) == stored(match)


def test_the_layer_in_memory_is_scanned_now_and_then_and_not_on_each_broadcast(monkeypatch):
    scans = []
    monkeypatch.setattr(InMemoryChannelLayer, "_clean_expired", lambda _: scans.append(1))

    async def broadcast(layer):
        await layer.group_add("group", channel := await layer.new_channel())
        for _ in range(10):
            await layer.group_send("group", {"type": "changed"})
            assert await asyncio.wait_for(layer.receive(channel), 30) == {"type": "changed"}

    asyncio.run(broadcast(LocalChannelLayer()))
    assert scans == [1]


def test_runserver_still_has_the_two_things_that_we_replace():
    assert DaphnesRunserver.server_cls is daphne.server.Server
    assert {"server_cls", "check_migrations"} <= set(DaphnesRunserver.inner_run.__code__.co_names)
