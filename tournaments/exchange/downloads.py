"""Any sheet as a file to keep."""

import re

from django.http import Http404, HttpResponse
from django.utils.http import content_disposition_header

from tournaments.exchange.sheet import Sheet
from tournaments.exchange.writing import to_csv, to_xlsx


def _to_pdf(sheet: Sheet) -> bytes:
    from tournaments.exchange.pdf.sheets import to_pdf  # ReportLab and the fonts are slow to load

    return to_pdf(sheet)


FORMATS = {
    "csv": (to_csv, "text/csv; charset=utf-8"),
    "xlsx": (to_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    "pdf": (_to_pdf, "application/pdf"),
}


def sheet_response(sheet: Sheet, format: str | None) -> HttpResponse:
    if format not in FORMATS:
        raise Http404
    write, content_type = FORMATS[format]
    name = "-".join(re.findall(r"\w+", f"{sheet.title} {sheet.subtitle}"))[:80] or "Vorhand"
    disposition = content_disposition_header(format != "pdf", f"{name}.{format}")
    return HttpResponse(write(sheet), content_type, headers={"Content-Disposition": disposition})
