"""Telling first and last name apart in a whole name, and comparing names."""

import re
import unicodedata
from functools import cache, lru_cache

PARTICLES = {"von", "vom", "van", "v.", "zu", "zum", "zur", "de", "del", "della", "di", "da", "du", "dos", "la", "le"}
PARTICLES |= {"der", "den", "dem", "ten", "ter", "auf", "am", "im", "und", "el", "al"}
SUFFIX = re.compile(r"(jun|sen|jr|sr)\.?|junior|senior|i{1,3}\.?|\(.*\)|\d+", re.IGNORECASE)
# Umlauts, and the letters that Unicode does not take apart into a base and an accent.
PLAIN_LETTERS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "ł": "l", "ı": "i", "đ": "d"})
LATIN_LETTERS = [chr(code) for code in (*range(0xC0, 0x250), *range(0x1E00, 0x1F00)) if chr(code).isalpha()]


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


def plain(text: str) -> str:
    """Small letters without accents, and umlauts written out. Every comparison of names or words starts from this."""
    letters = unicodedata.normalize("NFKC", text).casefold().translate(PLAIN_LETTERS)
    return "".join(each for each in unicodedata.normalize("NFKD", letters) if not unicodedata.combining(each))


@lru_cache(maxsize=50_000)
def name_key(name: str) -> str:
    """Equal for spellings of one name: Müller and MUELLER, Wiśniewski and Wisniewski. Muller is someone else."""
    return "".join(filter(str.isalnum, plain(name))) or plain(name).strip()


def any_spelling(word: str) -> str:
    """A pattern that finds the word in running text, in whatever spelling has the same plain form. Ignore case."""
    pieces = re.findall("ae|oe|ue|sss|ss|.", plain(word))
    return f"(?:{re.escape(word)}|{''.join(map(_ways_to_write, pieces))})"


@cache
def _ways_to_write(piece: str) -> str:
    ways = [letter for letter in LATIN_LETTERS if plain(letter) == piece]
    if len(piece) == 1:
        return f"[{re.escape(piece)}{''.join(ways)}]"
    ways += [_ways_to_write(piece[:cut]) + _ways_to_write(piece[cut:]) for cut in range(1, len(piece))]
    return f"(?:{'|'.join(ways)})"
