import json
import re

import pytest

from game.bots.risk import Risk
from game.coach import hints
from game.coach.hint_message import hint_message
from game.engine import Move, seeded
from game.engine.presets import PARTY, STANDARD, TAIWANESE
from game.matches.record import load
from game.matches.refusals import Refused
from game.models import Hand, Match
from game.rooms import hosting
from game.setup import one_device
from game.table.visit import TableVisit
from tests.support.bounds import bounded
from tests.support.positions import on_turn, position
from tests.support.tables import (
    deal_ranks,
    finish_hand,
    new_guest,
    new_room,
    reseed,
    start_level,
    step,
)


def hint(broker, match, player):
    hints.ask(match.pk, load(match.pk).match.version, player.pk)
    broker.run_all()
    to, kind, facts = broker.notified.pop()
    assert to == f"player.{player.pk}"
    (visit := TableVisit(match.pk, player)).catch_up()
    (message,) = visit.hear(kind, facts)
    shown(visit, message["version"])
    return message


def shown(visit, version):
    visit.receive(json.dumps({"action": "hint-shown", "version": version}))


def counted(match):
    return Match.objects.get(pk=match.pk).hints


def test_a_hint_names_the_best_play_and_gives_each_play_s_risk(broker, player):
    match = start_level(player, 5)
    deal_ranks(match, "K 8 A")
    message = hint(broker, match, player)
    assert message["title"].startswith("Play the eight of")
    king, eight, ace = ([mark["text"] for mark in card["marks"]] for card in message["cards"])
    assert int(eight[0].rstrip("%")) < int(king[0].rstrip("%"))
    assert [text.split()[0] for text in ace] == ["+1:", "+11:"]
    assert [card["marks"][0]["best"] for card in message["cards"]] == [False, True, False]


def test_a_hint_is_the_same_when_asked_again_and_counts_once_a_position(broker, player):
    match = start_level(player)
    assert hint(broker, match, player) == hint(broker, match, player)
    assert counted(match) == 1
    step(match)
    for _ in bounded():
        if load(match.pk).on_turn:
            break
        step(match)
    hint(broker, match, player)
    assert counted(match) == 2


def test_a_hint_does_not_change_with_the_cards_that_the_player_cannot_see(broker, player):
    match = start_level(player)
    seeds = {}
    for seed in map(str, bounded()):  # two deals that give the player the same cards
        held = seeded(seed)(STANDARD.cards(3), 0)[:3]
        if seeds.setdefault(held, seed) != seed:
            break
    given = []
    for each in (seeds[held], seed):
        reseed(Hand.objects.get(match=match), each)
        given.append(hint(broker, match, player))
    assert given[0] == given[1]


def test_a_hint_that_comes_after_the_move_is_dropped_and_not_counted(broker, player):
    match = start_level(player)
    hints.ask(match.pk, match.version, player.pk)
    step(match)
    broker.run_all()
    assert (broker.notified, counted(match)) == ([], 0)


def test_a_hint_counts_only_once_its_player_has_been_shown_it_in_time(broker, player):
    match = start_level(player)
    hints.ask(match.pk, match.version, player.pk)
    broker.run_all()
    shown(TableVisit(match.pk, new_guest()), match.version)
    step(match)
    shown(TableVisit(match.pk, player), match.version)
    assert (len(broker.notified), counted(match)) == (1, 0)


def test_a_hint_is_only_for_the_player_on_turn_at_the_present_table(broker, player):
    match = start_level(player)
    with pytest.raises(Refused, match="on your turn"):
        hints.ask(match.pk, match.version, new_guest().pk)
    over = finish_hand(match).match
    broker.queued.clear()  # its grading
    with pytest.raises(Refused, match="on your turn"):
        hints.ask(match.pk, over.version, player.pk)
    with pytest.raises(Refused, match="on your turn"):
        hints.ask(match.pk, match.version, player.pk)
    assert not broker.queued


def test_there_are_no_hints_against_people(broker, player):
    passed = one_device.start(player, STANDARD, ["Ann", "Bo"], [])
    room, (host, _) = new_room("Ann", "Bo")
    hosting.start(room.pk, host.pk)
    for match, asker in ((passed, player), (room.matches.get(), host)):
        with pytest.raises(Refused, match="against bots"):
            hints.ask(match.pk, match.version, asker.pk)


def test_a_card_that_names_a_player_gets_a_risk_for_each(broker, player):
    match = one_device.start(player, TAIWANESE, [""], ["easy", "sharp", "sharp"])
    deal_ranks(match, "5")
    message = hint(broker, match, player)
    assert set(message["cards"][0]["target"]) == {"1", "2", "3"}
    assert "being out next" in message["legend"]


def test_only_a_play_over_the_limit_is_called_certain(player):
    match = one_device.start(player, PARTY, [""], ["easy"])
    view = on_turn(position(["9 same 8", "1 2 3"], 95, rules=PARTY))
    message = hint_message(load(match.pk).snapshot(0)._replace(view=view), hints.weigh(view))
    assert message["title"] == "Play a Same"
    assert [card["marks"][0]["text"] == "100%" for card in message["cards"]] == [True, False, True]


def test_a_player_who_calls_the_total_is_not_told_it(player):
    snapshot = load(start_level(player).pk).snapshot(0)
    view = on_turn(position(["8C 2D 2H", "2C 3C 5C", "3D 5D 6D"], 87))
    risks = [Risk(Move(0, 8), 0.2, 0), Risk(Move(1, 2), 0.3, 0, 0.1)]
    assert "95 leaves Pip" in hint_message(snapshot._replace(view=view), risks)["why"]
    snapshot.match.calling = True
    message = hint_message(snapshot._replace(view=view), risks)
    assert message["why"].startswith("It gets rid of your eight")
    assert not re.search("95|89", message["spoken"])
