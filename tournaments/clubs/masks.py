"""Keeping a name so that it cannot be read, but is recognised in a text that holds it."""

import re
from collections.abc import Iterable

from django.utils.crypto import salted_hmac

from tournaments.core.names import name_key

WORD = re.compile(r"\w+")


def mask(name: str) -> str:
    """Word by word, and alike for all spellings. It depends on the installation's secret key."""
    return WORD.sub(lambda word: _digest(word[0]), name)


class Vocabulary:
    """The words of some texts, with which a masked name can be read as far as they hold it."""

    def __init__(self, texts: Iterable[str]) -> None:
        words = {word for text in texts for word in WORD.findall(text)}
        without_genitive = {word[:-1] for word in words if word[-1] in "sS"}
        self.by_digest = {_digest(word): word for word in words | without_genitive}

    def unmask(self, masked: str) -> str:
        return WORD.sub(lambda digest: self.by_digest.get(digest[0], digest[0]), masked)


def _digest(word: str) -> str:
    return salted_hmac("vorhand.masks", name_key(word), algorithm="sha256").hexdigest()[:20]
