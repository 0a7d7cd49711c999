"""Text, keywords and numbers as people type them."""

import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from typing import TypeVar

from tournaments.core.names import name_key
from tournaments.exchange.writing import LOOKS_LIKE_FORMULA

Meaning = TypeVar("Meaning")

MINUS_SIGNS = str.maketrans("−–—", "---")
INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\ufeff\u200b\u00ad\u200e\u200f\u202a-\u202e]")
CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def clean(cell: str) -> str:
    """One line of composed letters, without the wrappings that keep a spreadsheet from changing a text."""
    if not cell.isprintable():
        cell = CONTROL.sub(" ", INVISIBLE.sub("", cell))
    text = " ".join(unicodedata.normalize("NFC", cell).split())
    if text.startswith("'") and (LOOKS_LIKE_FORMULA.match(text) or text[1:].isdigit()):
        return text[1:]
    return text[2:-1] if text.startswith('="') and text.endswith('"') and text[2:-1].isdigit() else text


def keyword(text: str) -> str:
    """What is left of a word when case, umlaut spelling and punctuation don't count. A lone sign stays."""
    return name_key(text[:100].translate(MINUS_SIGNS))


def vocabulary(spellings: Mapping[Meaning, str]) -> dict[str, Meaning]:
    """From each meaning's spellings, separated by commas, to a look-up by keyword."""
    return {keyword(word): meaning for meaning, words in spellings.items() for word in words.split(",")}


def whole_number(text: str) -> int | None:
    """Every figure in Skat is whole, so 1.071 and 1,071 can only be a thousand and 71."""
    text = unicodedata.normalize("NFKC", text).translate(MINUS_SIGNS).strip()
    if negative := re.fullmatch(r"\((.*)\)|(.*)-|- (.*)", text):
        text = "-" + "".join(negative.groups(""))
    if grouped := re.fullmatch(r"([+-]?[1-9]\d{0,2}(?:[., '’]\d{3}){1,3})(?:[.,]00?)?", text):
        text = re.sub(r"[., '’]", "", grouped[1])
    if not re.fullmatch(r"[+-]?\d{1,15}([.,]\d{0,20})?([eE][+-]?0?\d)?", text):
        return None
    number = Decimal(text.replace(",", "."))
    return int(number) if number == int(number) else None
