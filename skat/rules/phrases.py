"""Sentences that are stored, and put into the reader's language only when shown."""

from collections.abc import Callable

from pydantic import BaseModel

Translate = Callable[[str], str]


class Phrase(BaseModel, frozen=True):
    text: str
    values: "dict[str, int | str | Phrase]" = {}

    def render(self, translate: Translate = str) -> str:
        values = {
            name: value.render(translate) if isinstance(value, Phrase) else value for name, value in self.values.items()
        }
        return translate(self.text) % values


def phrase(text: str, /, **values: int | str | Phrase) -> Phrase:
    """A German sentence with `%(name)s` gaps. The message catalogue collects calls of this name."""
    return Phrase(text=text, values=values)
