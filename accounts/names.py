"""Short texts that people type and others read: names and forfeits."""

import unicodedata
from typing import Any

from django import forms

NAME_LENGTH = 20
_JOINERS = "\u200c\u200d"  # invisible, but Persian, Indic scripts and emoji need them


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


class TidyField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")
