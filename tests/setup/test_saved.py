from dataclasses import replace
from importlib import import_module

import pytest
from django.apps import apps

from accounts.models import Player
from accounts.signals import erasing, merging
from game.engine.presets import PARTY, STANDARD, TAIWANESE
from game.matches.refusals import Refused
from game.models import LastRules, Match, SavedRules
from game.setup import receivers, saved

SOLO = "/solo/new/"
FIFTY = replace(STANDARD, limit=50)


def played():
    return Match.objects.latest("pk")


def kept(player=None):
    rows = player.saved_rules if player else SavedRules.objects
    return [(each.name, each.rules) for each in rows.all()]


def test_playing_party_does_not_erase_the_house_rules(send):
    send(SOLO, {"limit": 50})
    send(f"{SOLO}?game=party", {"forfeit": "Hop"})
    send(SOLO, {"game": "house"})
    assert played().rules == FIFTY


def test_several_sets_are_kept_by_name_and_each_is_one_choice(send, form_at):
    grans = send("/pass/new/", {"limit": 50, "call": "on", "save_as": "Gran’s", "save": ""}).url
    assert not Match.objects.exists()
    send(f"{SOLO}?game=taiwanese", {"save_as": "<i>School</i>"})
    assert kept() == [("Gran’s", FIFTY), ("<i>School</i>", TAIWANESE)]
    send(grans, {"name1": "Ann", "name2": "Bo"})
    assert (played().rules, played().calling) == (FIFTY, True)
    assert form_at(grans).values["game"] == form_at(SOLO).values["game"] != "standard"


@pytest.mark.parametrize("changes", [{}, {"limit": "50"}, {"call": "on"}])
def test_the_address_after_keeping_is_that_set_to_its_owner_and_its_rules_to_others(
    send, form_at, client, changes
):
    address = send(SOLO, {"save_as": "Ours", "save": ""} | changes).url
    own = form_at(address)
    assert own.values["game"] == f"saved-{SavedRules.objects.get().pk}"
    client.cookies.clear()
    others = form_at(address)
    assert (others.invalid, others.values["game"]) == ([], "standard")
    assert all(others.values.get(name) == own.values.get(name) for name in ("limit", "call"))


def test_a_set_changes_only_when_it_is_saved_again_by_its_name(send):
    page = send(SOLO, {"limit": 50, "save_as": "Gran’s", "save": ""}).url
    send(page, {"limit": 60})
    assert kept() == [("Gran’s", FIFTY), ("", replace(STANDARD, limit=60))]
    send(page, {"limit": 60, "save_as": " GRAN'S", "save": ""})
    assert kept() == [("GRAN'S", replace(STANDARD, limit=60))]


@pytest.mark.parametrize("name", ["", "\u3164", "x" * 31])
def test_saving_needs_a_name_and_loses_nothing(send, name):
    form = send("/pass/new/", {"limit": 50, "name1": "Ann", "save_as": name, "save": ""}).form
    assert (form.invalid, form.values["limit"], form.values["name1"]) == (["save_as"], "50", "Ann")


def test_a_deleted_set_stays_in_the_form_and_only_its_owner_can_delete_it(send, form_at, player):
    others = saved.save(player, "Theirs", PARTY, False)
    send(SOLO, {"limit": 50, "save_as": "Mine"})
    send(SOLO, {"delete": f"saved-{others.pk}"})
    after = send(SOLO, {"delete": form_at(SOLO).values["game"]}).url
    assert kept() == [("Theirs", PARTY)]
    assert (form_at(after).values["limit"], form_at(SOLO).values["game"]) == ("50", "standard")


def test_a_player_keeps_only_so_many(player):
    for number in range(saved.MOST_SAVED):
        saved.save(player, str(number), FIFTY, False)
    saved.save(player, "0", PARTY, False)
    with pytest.raises(Refused, match="save 20 sets"):
        saved.save(player, "One more", FIFTY, False)


def test_saved_rules_follow_a_merge_the_download_and_erasure(player):
    guest = Player.objects.create(guest_key="g")
    for who, name, rules in [
        *[(player, "Ours", FIFTY), (player, "Same", PARTY)],
        *[(guest, "ours", TAIWANESE), (guest, "Same", PARTY), (guest, "New", FIFTY)],
    ]:
        saved.save(who, name, rules, False)
    merging.send(Player, guest=guest, account=player)
    assert kept(player) == [("Ours", FIFTY), ("Same", PARTY), ("ours 2", TAIWANESE), ("New", FIFTY)]
    first = receivers.export(player)["saved_rules"][0]
    assert (first["name"], first["rules"]["limit"]) == ("Ours", 50)
    erasing.send(Player, player=player)
    assert not kept()


def test_the_one_remembered_set_becomes_the_first_saved_one(send, form_at, player):
    send(SOLO)
    LastRules.objects.update(stored_rules=FIFTY.to_json())
    LastRules.objects.create(player=player, stored_rules=PARTY.to_json())
    import_module("game.migrations.0012_first_saved_rules").save_the_remembered_rules(apps, None)
    assert kept() == [("My rules", FIFTY)]
    assert form_at(SOLO).values["game"] == f"saved-{SavedRules.objects.get().pk}"
    send(f"{SOLO}?limit=60")
    assert kept()[0] == ("My rules", FIFTY)
