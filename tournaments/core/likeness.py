"""How well a typed text fits a name. Order and punctuation never matter."""

import re
from difflib import SequenceMatcher
from enum import IntEnum
from functools import lru_cache

from tournaments.core.names import name_key
from tournaments.core.search import fold

SOUNDS = {"ai": "ei", "ay": "ei", "ey": "ei", "dt": "t", "th": "t", "ph": "f", "tz": "z", "c": "k", "y": "i"}
CLOSE = 0.88  # one wrong letter in a name of nine, two in one of seventeen
SHORTEST_NAME = 3


class Likeness(IntEnum):
    """The closest first."""

    LITERAL = 1
    RESPELLED = 2  # Mueller for Müller
    BEGUN = 3  # each typed word begins one of the name's
    SIMILAR = 4  # Mayer for Meier, or a slip of the finger


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\s,.-]+", text)


def is_whole_name(text: str) -> bool:
    """As opposed to a few letters that are meant to find one."""
    return sum(len(word) >= SHORTEST_NAME for word in words_of(text)) > 1


def likeness(typed: str, name: str) -> Likeness | None:
    mine, his = _forms(typed), _forms(name)
    if not mine.literal:
        return None
    if mine.literal == his.literal:
        return Likeness.LITERAL
    if mine.respelled == his.respelled or name_key(typed) == name_key(name):
        return Likeness.RESPELLED
    if _begins(mine.folded, his.folded):
        return Likeness.BEGUN
    if mine.digits == his.digits and (_is_close(mine.sound, his.sound) or _is_extended(mine.sounds, his.sounds)):
        return Likeness.SIMILAR
    return None


class _Forms:
    __slots__ = ("digits", "folded", "literal", "respelled", "sound", "sounds")

    def __init__(self, text: str) -> None:
        words = words_of(text)
        self.literal = sorted(word.lower() for word in words)
        self.respelled = sorted(map(name_key, words))
        self.folded = sorted((fold(name_key(word)) for word in words), key=len, reverse=True)
        self.sounds = frozenset(map(_sound, self.folded))
        self.sound = " ".join(sorted(self.sounds))
        self.digits = re.findall(r"\d+", self.sound)


_forms = lru_cache(maxsize=50_000)(_Forms)


def _sound(word: str) -> str:
    spoken = re.sub("|".join(SOUNDS), lambda found: SOUNDS[found[0]], word)
    return re.sub(r"(\D)\1+", r"\1", spoken)


def _begins(typed: list[str], name: list[str]) -> bool:
    """The longest typed word chooses first, so that "an ann" finds Anna Anders."""
    left = list(name)
    for word in typed:
        found = next((each for each in left if each.startswith(word)), None)
        if found is None:
            return False
        left.remove(found)
    return True


def _is_close(one: str, other: str) -> bool:
    if abs(len(one) - len(other)) > 2 or len(set(one) ^ set(other)) > 3:  # spares nearly every slow comparison
        return False
    return SequenceMatcher(None, one, other).ratio() >= CLOSE


def _is_extended(typed: frozenset[str], name: frozenset[str]) -> bool:
    """A title, a second first name or a double name has been added."""
    return len(name) > 1 and name < typed
