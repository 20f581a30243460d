"""Storing the rules that a player chose last, and those that they keep."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts import players
from accounts.models import Player
from accounts.names import lookalike_key
from game.engine import Rules
from game.engine.presets import HOUSE_RULES, name_of
from game.matches.refusals import Refused
from game.models import LastRules, SavedRules

MOST_SAVED = 20


@transaction.atomic
def remember_rules(player: Player, rules: Rules, calling: bool = False) -> None:
    """Unnamed house rules are kept too, so that playing a preset doesn't lose them."""
    player = players.hold(player)
    choice = {"stored_rules": rules.to_json(), "calling": calling}
    LastRules.objects.update_or_create(player=player, defaults=choice)
    named = player.saved_rules.exclude(name="")
    if name_of(rules) == HOUSE_RULES and all(each.rules != rules for each in named):
        SavedRules.objects.update_or_create(player=player, name="", defaults=choice)


@transaction.atomic
def save(player: Player, name: str, rules: Rules, calling: bool) -> SavedRules:
    """Replaces the set of that name, and an unnamed copy of the same rules."""
    player = players.hold(player)
    kept = list(player.saved_rules.all())
    saved = next((each for each in kept if lookalike_key(each.name) == lookalike_key(name)), None)
    if not saved and sum(bool(each.name) for each in kept) >= MOST_SAVED:
        full = _("You can save %(most)s sets of rules. Delete one, or save over it by its name.")
        raise Refused(full % {"most": MOST_SAVED})
    for each in kept:
        if not each.name and each.rules == rules:
            each.delete()
    saved = saved or SavedRules(player=player)
    saved.name, saved.rules, saved.calling = name, rules, calling
    saved.save()
    return saved


@transaction.atomic
def delete(saved: SavedRules) -> None:
    """Also forgets them as the last rules played, or they would come back to the list."""
    for last in LastRules.objects.filter(player=saved.player_id):
        if last.rules == saved.rules:
            last.delete()
    saved.delete()
