"""What many visitors would each read or draw alike is made once in a process."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar

from django.utils.translation import get_language

Made = TypeVar("Made")


def shared(key: Hashable, make: Callable[[], Made]) -> Made:
    """The key must change whenever the answer would. Nobody may change what is returned."""
    slot = _slot(get_language(), key)
    if not slot:
        slot.append(make())
    return slot[0]


@lru_cache(maxsize=1024)
def _slot(language: str, key: Hashable) -> list[Any]:
    return []
