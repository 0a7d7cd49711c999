"""A look through the XML of an Excel workbook before it is loaded.

Calamine fills the whole rectangle up to the most distant cell, and copies a shared text into each cell that uses it.
A tiny file can so ask for gigabytes, and a failed allocation ends the process.
"""

import re
from collections import Counter
from xml.parsers import expat

from xlsxwriter.utility import xl_cell_to_rowcol

from tournaments.exchange.reading.limits import check_bytes, check_extent


class Survey:
    def __init__(self) -> None:
        self.zero_formats: dict[str, int] = {}
        self.style_formats: list[str] = []
        self.styled_numbers: dict[tuple[int, int, float], int] = {}
        self.text_lengths: list[int] = []
        self.text_uses: Counter[int] = Counter()

    def look_at(self, xml: bytes) -> None:
        self.open: list[str] = []
        self.cell: dict[str, str] = {}
        self.value = ""
        self.row = self.column = -1
        self.rows = self.columns = 0
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.Parse(xml, True)

    def check_texts(self) -> None:
        check_bytes(sum(length * self.text_uses[index] for index, length in enumerate(self.text_lengths)))

    def digits_shown(self, row: int, column: int, number: float) -> int:
        """A member number is often kept as 50123 and shown as 0050123. Calamine does not tell."""
        style = self.styled_numbers.get((row, column, number), len(self.style_formats))
        return self.zero_formats.get(self.style_formats[style], 0) if style < len(self.style_formats) else 0

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        if tag == "c":
            self.cell, self.value, self.column = attributes, "", self.column + 1
            if "r" in attributes:
                self.row, self.column = xl_cell_to_rowcol(attributes["r"].upper())
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 2)) - 1, -1
        elif tag == "si":
            self.text_lengths.append(0)
        elif tag == "sst":
            check_bytes(int(attributes.get("uniqueCount", 0)))
        elif tag == "numFmt" and re.fullmatch("0{2,20}", attributes.get("formatCode", "")):
            self.zero_formats[attributes["numFmtId"]] = len(attributes["formatCode"])
        elif tag == "xf" and self.open[-1:] == ["cellXfs"]:
            self.style_formats.append(attributes.get("numFmtId", ""))
        if self.open[-1:] == ["c"]:  # a cell that is only formatted takes no room
            self.rows, self.columns = max(self.rows, self.row + 1), max(self.columns, self.column + 1)
            check_extent(self.rows, self.columns)
        self.open.append(tag)

    def _text(self, text: str) -> None:
        if self.open[-1] == "v":
            self.value += text
        elif "si" in self.open[:3]:
            self.text_lengths[-1] += len(text)

    def _end(self, name: str) -> None:
        if self.open.pop() != "c" or not self.value:
            return
        kind = self.cell.get("t", "n")
        if kind == "s":
            self.text_uses[int(self.value)] += 1
        elif kind == "n" and "s" in self.cell:
            self.styled_numbers[self.row, self.column, float(self.value)] = int(self.cell["s"])


def _refuse_doctype(*declaration: object) -> None:
    raise ValueError("Excel writes no DOCTYPE")
