"""Who plays: the people and bots at one device."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.names import NameField, lookalike_key
from game.engine.rules import SEATS
from game.models.base import Bot
from game.setup.fields import CountField

FEWEST, MOST = SEATS[0], SEATS[-1]


class SoloForm(forms.Form):
    """One person, who needs no name, and so many bots of each kind."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        for kind in Bot:
            self.fields[kind.value] = CountField(
                range(MOST), label=kind.label, required=False, empty_value=0
            )

    def bot_fields(self) -> list[forms.BoundField]:
        return [self[kind] for kind in Bot.values]

    def names(self) -> list[str]:
        return [""]

    def bots(self) -> list[str]:
        return [kind for kind in Bot.values for _ in range(self.cleaned_data.get(kind, 0))]

    def seats(self) -> int:
        return len(self.names()) + len(self.bots())

    def clean(self) -> None:
        if self.errors:
            return
        if self.seats() < FEWEST:
            self.add_error(Bot.EASY.value, _("Choose at least one bot."))
        elif (extra := self.seats() - MOST) > 0:
            too_many = ngettext(
                "A table has %(most)s seats: that is %(count)s too many.",
                "A table has %(most)s seats: that is %(count)s too many.",
                extra,
            )
            self.add_error(self.bots()[0], too_many % {"most": MOST, "count": extra})


class PassForm(SoloForm):
    """Several people with names, and perhaps bots."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        people = {
            f"name{number}": NameField(
                label=_("Player %(number)s") % {"number": number},
                required=False,
                widget=forms.TextInput(
                    {"autocomplete": "off", "enterkeyhint": "next", "placeholder": _("Name")}
                ),
            )
            for number in range(1, MOST + 1)
        }
        self.fields = people | self.fields

    def name_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in Bot.values]

    def names(self) -> list[str]:
        return list(self._given().values())

    def clean(self) -> None:
        seen = set()
        for field, name in self._given().items():
            if (plain := lookalike_key(name)) in seen:
                self.add_error(field, _("Someone has that name already. Add an initial."))
            seen.add(plain)
        if not self.errors and len(given := self._given()) < FEWEST:
            empty = next(field.name for field in self.name_fields() if field.name not in given)
            self.add_error(empty, _("Name at least two people."))
        super().clean()

    def _given(self) -> dict[str, str]:
        typed = {field.name: self.cleaned_data.get(field.name, "") for field in self.name_fields()}
        return {field: name for field, name in typed.items() if name}
