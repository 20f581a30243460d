"""`python -m ops.messages` mends the first and the last of these."""

import re
from collections import Counter

import pytest

from ops import messages

every_language = pytest.mark.parametrize("language", messages.translated_languages())
MARKS = re.compile(r"%\(\w+\)[sd]|%%|%|\{\w*\}|<[^>]*>")


def keys(catalogue):
    return {(message.context, message.id) for message in catalogue if message.id}


def forms(text):
    return text if isinstance(text, tuple) else (text,)


@every_language
def test_a_catalogue_has_the_sources_messages_and_no_stale_one(language, source_messages):
    assert keys(messages.read(language)) == keys(source_messages)


@every_language
def test_every_message_is_translated_with_the_places_and_tags_of_the_english(language):
    wrong = []
    for message in messages.read(language):
        english = [set(MARKS.findall(form)) for form in forms(message.id)]
        for form in forms(message.string) if message.id else ():
            if message.fuzzy or not form or set(MARKS.findall(form)) not in english:
                wrong.append((message.id, form))
    assert wrong == []


def test_no_language_has_anothers_words():
    uses = Counter(
        (message.context, message.id, forms(message.string)[0])
        for language in messages.translated_languages()
        for message in messages.read(language)
        if message.id and forms(message.string)[0] not in forms(message.id)
    )
    twice = [text for (*_, text), count in uses.items() if count > 1]
    assert [text for text in twice if re.search(r"[^\W\d]", MARKS.sub("", text))] == []


@every_language
def test_the_compiled_catalogue_is_of_the_present_one(language):
    stored = messages.catalogue_path(language).with_suffix(".mo").read_bytes()
    assert stored == messages.compiled(messages.read(language))


def test_every_place_has_a_name(source_messages):
    texts = [form for message in source_messages for form in forms(message.id)]
    assert [text for text in texts if re.search(r"%[sd]|\{\}", text.replace("%%", ""))] == []
