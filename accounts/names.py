"""Short texts that people type and others read: names and forfeits."""

import unicodedata
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

NAME_LENGTH = 20
USERNAME_LENGTH = 40
_LONGEST_TYPED = 1000  # normalising takes quadratic time, so longer input isn't even tidied
_JOINERS = "\u200c\u200d"  # invisible, but Persian, Indic scripts and emoji need them
# Phones curl an apostrophe, Turkish has a second i, and a joiner can't be seen.
_ALIKE = str.maketrans("‘’ʼ“”ı", "'''\"\"i", _JOINERS)


def tidy(text: str) -> str:
    """One line with single spaces, free of control characters and direction overrides."""
    kept = (
        char
        for char in unicodedata.normalize("NFC", text)
        if char.isspace()
        or char in _JOINERS
        or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split()).strip(_JOINERS + " ")


def name_key(name: str) -> str:
    """The same for every way of typing one name: any case, width, spacing or style of quote."""
    plain = unicodedata.normalize("NFKC", tidy(name[:_LONGEST_TYPED]))
    folded = plain.casefold().replace("i\u0307", "i").translate(_ALIKE)
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def validate_legible(name: str) -> None:
    if not any(unicodedata.category(char)[0] in "LNS" for char in name):
        raise ValidationError("A name needs a letter or a digit.", code="illegible")


class TidyField(forms.CharField):
    def to_python(self, value: Any) -> str:
        text = super().to_python(value) or ""
        return text if len(text) > _LONGEST_TYPED else tidy(text)
