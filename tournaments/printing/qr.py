"""QR codes, for pages and for paper."""

import segno
from django.utils.translation import gettext as _
from markupsafe import Markup


def qr_svg(url: str) -> Markup:
    """Black on white in any colour scheme, and without a style attribute, which the content policy forbids."""
    code = segno.make_qr(url, error="m")
    svg = code.svg_inline(omitsize=True, svgclass="qr", lineclass=None, light="#fff", title=_("QR-Code"))
    return Markup(svg.replace("<svg ", '<svg role="img" ', 1))
