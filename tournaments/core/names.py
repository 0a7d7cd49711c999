"""Telling first and last name apart in a whole name, and comparing names."""

import re
import unicodedata
from functools import lru_cache

PARTICLES = {"von", "vom", "van", "v.", "zu", "zum", "zur", "de", "del", "della", "di", "da", "du", "dos", "la", "le"}
PARTICLES |= {"der", "den", "dem", "ten", "ter", "auf", "am", "im", "und", "el", "al"}
SUFFIX = re.compile(r"(jun|sen|jr|sr)\.?|junior|senior|i{1,3}\.?|\(.*\)|\d+", re.IGNORECASE)
PLAIN_LETTERS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "ł": "l", "ı": "i", "đ": "d"})


def split_name(name: str, last_first: bool = False) -> tuple[str, str]:
    last, comma, first = name.partition(",")
    if comma:
        return first.strip(), last.strip()
    words = name.split()
    if not words:
        return "", ""
    if last_first or words[0] in PARTICLES:
        end = next((place for place, word in enumerate(words, 1) if word.lower() not in PARTICLES), len(words))
        return " ".join(words[end:]), " ".join(words[:end])
    start = len(words) - 1
    if start > 0 and SUFFIX.fullmatch(words[start]):
        start -= 1
    start = next((place for place in range(1, start) if words[place].lower() in PARTICLES), start)
    return " ".join(words[:start]), " ".join(words[start:])


@lru_cache(maxsize=50_000)
def name_key(name: str) -> str:
    """Equal for spellings of one name: Müller and MUELLER, Wiśniewski and Wisniewski. Muller is someone else."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold().translate(PLAIN_LETTERS)))) or name
