"""Sentences that are stored, and put into the reader's language only when shown."""

from collections.abc import Callable
from typing import Any

from pydantic import BaseModel, model_serializer, model_validator

from skat.rules.phrase_keys import first_key, read_table

Translate = Callable[[str], str]

SENTENCES = {line.key: line.sentence for line in read_table()}
KEYS = {sentence: key for key, sentence in SENTENCES.items()}


class Phrase(BaseModel, frozen=True):
    """Stored as `{"key", "values"}`. Words that have no key, such as the "10" on a card, are stored as `text`."""

    text: str
    values: "dict[str, int | str | Phrase]" = {}

    def render(self, translate: Translate = str) -> str:
        values = {
            name: value.render(translate) if isinstance(value, Phrase) else value for name, value in self.values.items()
        }
        return translate(self.text) % values

    @model_serializer
    def _with_key(self) -> dict[str, Any]:
        words = {"key": KEYS[self.text]} if self.text in KEYS else {"text": self.text}
        return {**words, "values": self.values} if self.values else words

    @model_validator(mode="before")
    @classmethod
    def _with_sentence(cls, stored: Any) -> Any:
        if not isinstance(stored, dict) or not isinstance(key := stored.get("key"), str):
            return stored
        # A file from a later release may bring a key that is unknown here. Showing it is better than a broken page.
        return stored | {"text": SENTENCES.get(key) or key.replace("%", "%%")}


def phrase(text: str, /, **values: int | str | Phrase) -> Phrase:
    """A German sentence with `%(name)s` gaps. The message catalogue collects calls of this name."""
    return Phrase(text=text, values=values)


def with_phrase_keys(stored: Any) -> Any:
    """Any JSON value of release 0.1.0, with keys in place of its phrases' sentences. An unknown sentence stays."""
    if isinstance(stored, list):
        return [with_phrase_keys(each) for each in stored]
    if not isinstance(stored, dict):
        return stored
    parts = {name: with_phrase_keys(value) for name, value in stored.items()}
    is_phrase = isinstance(parts.get("text"), str) and parts.keys() <= {"text", "values"}
    # The table may hold a newer wording by now, but the key was made from this one.
    if not is_phrase or (key := first_key(parts["text"])) not in SENTENCES:
        return parts
    return {"key": key, "values": parts["values"]} if parts.get("values") else {"key": key}


def signed(number: int) -> str:
    return str(number) if number >= 0 else f"−{-number}"
