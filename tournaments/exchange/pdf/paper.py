"""A4 pages to write and rule on. Lengths are millimetres from the top left corner, type sizes are points."""

import io
import threading
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Literal

from django.utils.translation import gettext as _
from font_source_sans_pro import font_files_ttf
from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

MARGIN = 12.0
SHORT_SIDE, LONG_SIDE = 210.0, 297.0
SMALLEST_TYPE = 6.0
CREST_SIDE = 18.0
Align = Literal["left", "centre", "right"]
SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}

rl_config.useA85 = 0  # binary streams are smaller, and far quicker to write
_embedding = threading.Lock()  # ReportLab cuts every document's glyphs from one shared reader of the font file


@cache
def _font(bold: bool) -> TTFont:
    """PDF's built-in fonts lack Polish, Czech and Turkish letters."""
    name = "SourceSansProBold" if bold else "SourceSansPro"
    font = TTFont(name, font_files_ttf[name])
    registerFont(font)
    return font


def one_line(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


@dataclass(frozen=True)
class Type:
    size: float
    bold: bool = False

    @property
    def leading(self) -> float:
        return 1.25 * self.size / mm

    def width(self, text: str) -> float:
        return _font(self.bold).stringWidth(text, self.size) / mm

    def fit(self, text: str, room: float) -> tuple[str, "Type"]:
        """Smaller type first, as a name should stay whole; beyond that the end is cut off."""
        if (width := self.width(text)) <= room:
            return text, self
        smaller = Type(max(min(SMALLEST_TYPE, self.size), 0.99 * self.size * room / width), self.bold)
        if smaller.width(text) > room:
            text = smaller._head(text, room - smaller.width("…")) + "…"
        return text, smaller

    def wrap(self, text: str, room: float) -> list[str]:
        lines, rest = [], one_line(text)
        while self.width(rest[:400]) > room:
            head = self._head(rest, room)
            lines.append(rest[: len(head) + 1].rpartition(" ")[0] or head)
            rest = rest[len(lines[-1]) :].lstrip()
        return [*lines, rest] if rest or not lines else lines

    def _head(self, text: str, room: float) -> str:
        for count, letter in enumerate(text):
            if (room := room - self.width(letter)) < 0:
                return text[: max(count, 1)]
        return text


class Paper:
    def __init__(self, title: str, *, landscape: bool = False) -> None:
        self.width, self.height = (LONG_SIDE, SHORT_SIDE) if landscape else (SHORT_SIDE, LONG_SIDE)
        self.title = one_line(title)
        self._file = io.BytesIO()
        self._texts: dict[tuple[str, Type, float], tuple[str, float]] = {}
        self.canvas = Canvas(self._file, (self.width * mm, self.height * mm))
        self.canvas.setTitle(self.title)
        self.canvas.setCreator("Vorhand")

    def point(self, x: float, y: float) -> tuple[float, float]:
        return x * mm, (self.height - y) * mm

    def write(self, x: float, y: float, text: str, type_: Type, align: Align = "left", room: float = 0) -> None:
        """`y` is the baseline. Nothing in the text is markup."""
        if text:
            operators, width = self._typeset(text, type_, room)
            left, bottom = self.point(x - SHIFT[align] * width, y)
            self.canvas.addLiteral(f"q 1 0 0 1 {left:.2f} {bottom:.2f} cm {operators} Q")

    def _typeset(self, text: str, type_: Type, room: float) -> tuple[str, float]:
        """Encoding a text is the slow part of a page, and lists repeat the same few figures."""
        if (key := (text, type_, room)) not in self._texts:
            text, type_ = type_.fit(one_line(text), room or self.width)
            line = self.canvas.beginText()
            line.setFont(_font(type_.bold).fontName, type_.size)
            line.textLine(text)
            self._texts[key] = line.getCode(), type_.width(text)
        return self._texts[key]

    def stamp(self, name: str, draw: Callable[[], None]) -> None:
        """What many pages share is drawn, and stored in the file, once."""
        if not self.canvas.hasForm(name):
            self.canvas.beginForm(name)
            draw()
            self.canvas.endForm()
        self.canvas.doForm(name)

    def crest(self, png: bytes, x: float, y: float, side: float) -> None:
        """In the middle of this square. A document has one crest, at one place."""

        def draw() -> None:
            left, bottom = self.point(x, y + side)
            picture = ImageReader(io.BytesIO(png))
            self.canvas.drawImage(picture, left, bottom, side * mm, side * mm, "auto", preserveAspectRatio=True)

        self.stamp("crest", draw)

    def write_upwards(self, x: float, y: float, text: str, type_: Type, room: float) -> None:
        self.canvas.saveState()
        self.canvas.translate(*self.point(x, y))
        self.canvas.rotate(90)
        self.write(0, self.height, text, type_, room=room)
        self.canvas.restoreState()

    def rule(self, x1: float, y1: float, x2: float, y2: float, weight: float = 0.4) -> None:
        self.canvas.setLineWidth(weight)
        self.canvas.line(*self.point(x1, y1), *self.point(x2, y2))

    def frame(self, x: float, y: float, width: float, height: float, weight: float = 0.4) -> None:
        self.canvas.setLineWidth(weight)
        self.canvas.rect(*self.point(x, y + height), width * mm, height * mm)

    def shade(self, x: float, y: float, width: float, height: float, grey: float = 0.93) -> None:
        self.canvas.setFillGray(grey)
        self.canvas.rect(*self.point(x, y + height), width * mm, height * mm, stroke=0, fill=1)
        self.canvas.setFillGray(0)

    def heading(self, subtitle: str, crest: bytes | None = None) -> float:
        """Title, subtitle and page number. Gives the height at which the page goes on."""
        room = self.width - 2 * MARGIN
        if crest:
            self.crest(crest, self.width - MARGIN - CREST_SIDE, MARGIN - 3, CREST_SIDE)
            room -= CREST_SIDE + 3
        self.write(MARGIN, MARGIN + 6, self.title, Type(17, bold=True), room=room)
        self.write(MARGIN, MARGIN + 12, subtitle, Type(11), room=room)
        page = _("Seite %(number)s") % {"number": self.canvas.getPageNumber()}
        self.write(self.width - MARGIN, self.height - MARGIN + 3, page, Type(9), "right")
        return MARGIN + (17 if subtitle or crest else 11)

    def turn(self) -> None:
        self.canvas.showPage()

    def pdf(self) -> bytes:
        with _embedding:
            self.canvas.save()
        return self._file.getvalue()
