"""Finding the names and forfeits that people have typed."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import groupby
from typing import Any

from django.db.models import Count, QuerySet, TextField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast

from accounts.models import Player
from accounts.names import lookalike_key, name_key
from game.models import LastRules, Match, Member, Report, Room, SavedRules, Seat
from game.text.rules import LISTED_FORFEITS

ALIKE_ENOUGH = 0.75
_DISGUISES = str.maketrans("013457@$!|l", "oieastasiii")


def name_rows() -> dict[str, QuerySet[Any]]:
    """Each kind of row with a `name` that a person gave."""
    return {
        "seats": Seat.objects.filter(bot=""),
        "members": Member.objects.filter(bot=""),
        "players": Player.objects.all(),
    }


def forfeit_rows() -> dict[str, QuerySet[Any]]:
    """Each kind of row with rules, given its `forfeit`."""
    # The cast keeps SQLite from reading a forfeit such as "69" as JSON.
    forfeit = Cast(KT("stored_rules__forfeit"), TextField())
    return {
        "rooms": Room.objects.annotate(forfeit=forfeit),
        "matches": Match.objects.annotate(forfeit=forfeit),
        "last rules": LastRules.objects.annotate(forfeit=forfeit),
        "saved rules": SavedRules.objects.annotate(forfeit=forfeit),
    }


def uses(subject: str) -> dict[str, Counter[str]]:
    """Every name or every forfeit that people typed, with how many rows of each kind hold it."""
    is_name = subject == Report.Subject.NAME
    not_typed = ("",) if is_name else ("", *LISTED_FORFEITS)
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for kind, rows in (name_rows() if is_name else forfeit_rows()).items():
        for text, count in rows.values_list(subject).annotate(Count("pk")).order_by():
            if text not in not_typed:
                found[text][kind] = count
    return dict(found)


def like(typed: str, texts: Iterable[str]) -> list[str]:
    """The texts that hold what was typed, or nearly are it. The closest come first."""
    plain, rough = name_key(typed), _undisguised(typed)
    ranked = []
    for text in texts:
        key, whole = name_key(text), _undisguised(text)
        words = [_undisguised(word) for word in text.split()] if " " in text else []
        if plain in key:
            ranked.append((0 if plain == key else 1, text))
        elif rough and rough in whole:
            ranked.append((2, text))
        elif rough and get_close_matches(rough, [whole, *words], 1, ALIKE_ENOUGH):
            ranked.append((3, text))
    return [text for _, text in sorted(ranked)]


def _undisguised(text: str) -> str:
    """Without accents, spaces, punctuation, repeated letters or digits for letters."""
    letters = unicodedata.normalize("NFKD", lookalike_key(text)).translate(_DISGUISES)
    kept = (char for char in letters if unicodedata.category(char)[0] in "LNS")
    return "".join(char for char, _ in groupby(kept))


def is_used(subject: str, text: str) -> bool:
    kinds = name_rows() if subject == Report.Subject.NAME else forfeit_rows()
    return any(rows.filter(**{subject: text}).exists() for rows in kinds.values())
