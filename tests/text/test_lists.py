import pytest
from django.utils import translation

from game.text.lists import listed


@pytest.mark.parametrize(
    ("language", "items", "said"),
    [
        ("en", ["Ann", "Bo", "Inés"], "Ann, Bo and Inés"),
        ("es", ["Ana", "Inés"], "Ana e Inés"),
        ("es", ["Ana", "Hilda"], "Ana e Hilda"),
        ("es", ["Inés", "Hiena"], "Inés y Hiena"),
        ("zh-hant", ["Pip", "Inés"], "Pip 和 Inés"),
        ("zh-hant", ["你", "小明", "Pip"], "你、小明和 Pip"),
        ("zh-hant", ["Pip", "你"], "Pip 和你"),
    ],
)
def test_a_list_is_joined_as_its_language_does(language, items, said):
    with translation.override(language):
        assert listed(items) == said
