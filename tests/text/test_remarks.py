import random
from collections import Counter

import pytest

from game.bots.characters import CHALLENGERS, CHARACTERS
from game.engine import seat_view
from game.engine.presets import PRESETS
from game.models import Seat
from game.text.remarks import remark
from game.text.voices import VOICES
from tests.support.bounds import bounded
from tests.support.positions import random_match


def test_every_character_has_a_voice_of_their_own():
    cast = CHARACTERS + CHALLENGERS
    assert set(VOICES) == {character.name.lower() for character in cast}
    assert len({line for voice in VOICES.values() for line in voice}) == 5 * len(cast)


@pytest.mark.parametrize("preset", PRESETS)
def test_no_line_comes_twice_in_a_match_and_no_person_speaks(preset):
    table = [("Rex", ""), ("Pip", "easy"), ("Ann", ""), ("Pip 2", "easy"), ("Ada", "expert")]
    seats = [Seat(number=n, name=name, bot=bot) for n, (name, bot) in enumerate(table)]
    speakers = set()
    for played in bounded():
        if played >= 8 and len(speakers) > 1:
            break
        ends = [s for s in random_match(random, PRESETS[preset].rules, 5) if s.hand.over]
        said = Counter(remark(seat_view(s, None), seats, s.winners) for s in ends)
        del said[None]
        assert set(said.values()) <= {1}
        speakers |= {line.name for line in said}
    assert speakers == {"Pip", "Ada"}
