"""One row of a table. Each cell is read as what it should be, or refused by its column and content."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _

from tournaments.exchange.reading.problems import FileRefused
from tournaments.exchange.reading.values import Meaning, keyword, vocabulary, whole_number

MAX_TEXT = 200
NOTHING = {"-", "–", "—", "−", "--", "/", "./."}
SPREADSHEET_ERROR = re.compile(r"#(N/A|NV|[A-Z/0]+[!?]|#+)")
TICKS = vocabulary(
    {True: "x, ×, ja, j, yes, y, 1, 1.0, wahr, true, ✓, ✔, ☑, ☒", False: "nein, n, no, 0, 0.0, falsch, false, ☐"}
)


@dataclass(frozen=True)
class Row:
    row: int  # as the spreadsheet numbers it
    cells: Mapping[str, str]
    headings: Mapping[str, str]

    def text(self, key: str, limit: int = MAX_TEXT) -> str:
        text = self.cells.get(key, "")
        if len(text) > limit:
            raise self.refusal(key, _("Erlaubt sind höchstens %(limit)s Zeichen.") % {"limit": limit})
        if SPREADSHEET_ERROR.fullmatch(text):
            raise self.refusal(key, _("Das ist eine Fehlermeldung der Tabellenkalkulation."))
        return "" if text in NOTHING else text

    def number(self, key: str, lowest: int, highest: int) -> int | None:
        if not (text := self.text(key)):
            return None
        number = whole_number(text)
        if number is None or not lowest <= number <= highest:
            wanted = _("Erwartet wird eine ganze Zahl von %(lowest)s bis %(highest)s.")
            raise self.refusal(key, wanted % {"lowest": lowest, "highest": highest})
        return number

    def choice(self, key: str, words: Mapping[str, Meaning], examples: str) -> Meaning | None:
        if (word := keyword(self.cells.get(key, ""))) in words:
            return words[word]
        if self.text(key):
            raise self.refusal(key, _("Erwartet wird: %(examples)s.") % {"examples": examples})
        return None

    def tick(self, key: str) -> bool | None:
        return self.choice(key, TICKS, _("x oder nichts"))

    def refusal(self, key: str, cause: str) -> FileRefused:
        values = {"column": self.headings[key], "text": self.cells.get(key, "")[:40], "cause": cause}
        if not values["text"]:
            return FileRefused(_("Die Spalte „%(column)s“ ist leer. %(cause)s") % values)
        return FileRefused(_("In der Spalte „%(column)s“ steht „%(text)s“. %(cause)s") % values)
