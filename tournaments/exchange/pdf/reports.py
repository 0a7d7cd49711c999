"""Running text under headings, such as the report of a referee's case."""

from collections.abc import Sequence

from tournaments.exchange.pdf.paper import MARGIN, Paper, Type

HEADING, BODY = Type(13, bold=True), Type(11)


def report_pdf(title: str, subtitle: str, sections: Sequence[tuple[str, Sequence[str]]]) -> bytes:
    report = _Report(title, subtitle)
    for heading, paragraphs in sections:
        report.y += 3
        report.add(heading, HEADING, keep=3 * BODY.leading)
        for paragraph in paragraphs:
            report.add(paragraph, BODY)
    return report.paper.pdf()


class _Report:
    def __init__(self, title: str, subtitle: str) -> None:
        self.paper, self.subtitle = Paper(title), subtitle
        self.y = self.paper.heading(subtitle)

    def add(self, text: str, type_: Type, keep: float = 0) -> None:
        """`keep` is the room that must be left below, so that no heading ends a page."""
        for typed in text.splitlines():
            for line in type_.wrap(typed, self.paper.width - 2 * MARGIN):
                if self.y + type_.leading + keep > self.paper.height - MARGIN - 4:
                    self.paper.turn()
                    self.y = self.paper.heading(self.subtitle)
                self.y += type_.leading
                self.paper.write(MARGIN, self.y, line, type_)
        self.y += 1.5
