"""The Jinja environment of templates/live/."""

from collections.abc import MutableMapping
from functools import cache
from typing import Any

from django.templatetags.static import static
from django.urls import reverse
from jinja2 import Environment, StrictUndefined


class FlatEnvironment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        # Each render copies these, which takes far longer from Jinja's own ChainMap.
        return {**self.globals, **(d or {})}


def environment(**options: Any) -> Environment:
    options |= {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    env = FlatEnvironment(**options)
    env.globals.update(static=cache(static), url=reverse)
    return env
