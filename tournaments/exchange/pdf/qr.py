"""QR codes, for pages and for paper."""

import re

import segno
from django.utils.translation import gettext as _
from markupsafe import Markup
from reportlab.lib.units import mm

from tournaments.exchange.pdf.paper import Paper

DARK_RUN = re.compile(b"\x01+")


def qr_svg(url: str) -> Markup:
    """Black on white in any colour scheme, and without a style attribute, which the content policy forbids."""
    code = segno.make_qr(url, error="m")
    svg = code.svg_inline(omitsize=True, svgclass="qr", lineclass=None, light="#fff", title=_("QR-Code"))
    return Markup(svg.replace("<svg ", '<svg role="img" ', 1))


def draw_qr(paper: Paper, x: float, y: float, side: float, url: str) -> None:
    """The caller keeps the margin around it clear. Trying all eight masks would take five times as long."""
    matrix = segno.make_qr(url, error="m", mask=2).matrix
    runs = " ".join(
        f"{run.start()} {row} {len(run[0])} 1 re" for row, line in enumerate(matrix) for run in DARK_RUN.finditer(line)
    )
    module, (left, top) = side * mm / len(matrix), paper.point(x, y)
    paper.canvas.addLiteral(f"q {module:.4f} 0 0 {-module:.4f} {left:.2f} {top:.2f} cm {runs} f Q")
