"""CSV that a spreadsheet opens properly."""

import codecs
import csv
import unicodedata
from collections.abc import Iterable
from io import StringIO


def csv_header(names: Iterable[object]) -> bytes:
    return codecs.BOM_UTF8 + csv_lines([names])  # without the mark, Excel garbles accents


def csv_lines(rows: Iterable[Iterable[object]]) -> bytes:
    text = StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue().encode()


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula, a number or a date."""
    first = unicodedata.normalize("NFKC", name).lstrip()[:1]
    return f"'{name}" if first and (first in "=+-@" or first.isdigit()) else name
