"""Someone who opens the daily, and answers its positions one after the other."""

import asyncio
import random
import re

from game.puzzles.days import POSITIONS
from ops.crowd.browser import Browser
from ops.crowd.person import Habits, any_card

_CHOICE = re.compile(r'<form id="choice"[^>]* action="([^"]+)"(.*?)</form>', re.DOTALL)
_FILLED = re.compile(r'<input type="hidden" name="(\w+)" value="([^"]*)"')


async def play_daily(browser: Browser, habits: Habits) -> None:
    shown = (await browser.open("/daily/")).html
    for _ in range(POSITIONS):
        await asyncio.sleep(habits.think * random.uniform(0.5, 1.5))
        ((action, form),) = _CHOICE.findall(shown)
        fields = dict(_FILLED.findall(form)) | any_card(shown)
        verdict = await browser.open(action, fields, **{"HX-Request": "true"})
        shown = verdict.html.partition('<template id="following">')[2]
    if "data-share" not in (await browser.open("/daily/")).html:
        raise RuntimeError("The daily's answers didn't lead to its result.")
