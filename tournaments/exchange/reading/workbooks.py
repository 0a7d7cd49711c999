"""The visible sheets of an Excel file, as rows of text."""

import io
from collections.abc import Iterator, Sequence
from datetime import datetime
from zipfile import ZipFile

import xlrd
from django.utils.translation import gettext as _
from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from tournaments.exchange.reading.limits import check_bytes, check_extent
from tournaments.exchange.reading.problems import FileRefused
from tournaments.exchange.reading.workbook_size import Survey

XLSX, XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
MAX_PARTS = 2_000

Sheets = dict[str, list[list[str]]]


def is_workbook(data: bytes) -> bool:
    return data.startswith((XLSX, XLS))


def read_workbook(data: bytes) -> Sheets:
    try:
        return dict(_xlsx_sheets(data) if data.startswith(XLSX) else _xls_sheets(data))
    except (FileRefused, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # Damage shows as all kinds of error, and a Rust panic is not even an Exception.
        raise FileRefused(
            _(
                "Die Datei ist beschädigt, mit einem Kennwort geschützt oder keine Excel-Tabelle. "
                "Bitte speichern Sie sie ohne Kennwort als Excel-Arbeitsmappe (.xlsx) oder als CSV."
            )
        ) from error


def _xlsx_sheets(data: bytes) -> Iterator[tuple[str, list[list[str]]]]:
    survey, rows_so_far, width = Survey(), 0, 0
    with CalamineWorkbook.from_filelike(_surveyed(data, survey)) as book:
        for about in book.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
                rows_so_far, width = rows_so_far + sheet.total_height + 1, max(width, sheet.total_width + 1)
                check_extent(rows_so_far, width)
                rows: Sequence[Sequence[object]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
                yield about.name, [_xlsx_row(index, row, survey) for index, row in enumerate(rows)]


def _surveyed(data: bytes, survey: Survey) -> io.BytesIO:
    """Packed anew, so that calamine gets only what was looked at, whatever sizes the archive claims."""
    packed = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as archive, ZipFile(packed, "w") as copy:
        check_bytes(sum(part.file_size for part in archive.infolist()))
        for name in list(dict.fromkeys(archive.namelist()))[:MAX_PARTS]:
            if name.lower().startswith(("xl", "_rels")) and name.lower().endswith((".xml", ".rels")):
                with archive.open(name) as part:
                    xml = part.read(archive.getinfo(name).file_size)
                survey.look_at(xml)
                copy.writestr(name, xml)
    survey.check_texts()
    packed.seek(0)
    return packed


def _xlsx_row(row: int, cells: Sequence[object], survey: Survey) -> list[str]:
    return [
        _text(cell).zfill(survey.digits_shown(row, column, cell)) if isinstance(cell, float) else _text(cell)
        for column, cell in enumerate(cells)
    ]


def _xls_sheets(data: bytes) -> Iterator[tuple[str, list[list[str]]]]:
    """By xlrd, because calamine would fill every sheet's rectangle on opening, before its size could be asked."""
    book = xlrd.open_workbook(file_contents=data, ragged_rows=True, on_demand=True, logfile=io.StringIO())
    rows_so_far = width = 0
    for sheet in book:
        rows_so_far, width = rows_so_far + sheet.nrows, max(width, sheet.ncols)
        check_extent(rows_so_far, width)
        if not sheet.visibility:
            yield sheet.name, [[_xls_text(cell, book.datemode) for cell in row] for row in sheet.get_rows()]


def _xls_text(cell: xlrd.sheet.Cell, date_system: int) -> str:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code[cell.value])
    return _text(xlrd.xldate_as_datetime(cell.value, date_system) if cell.ctype == xlrd.XL_CELL_DATE else cell.value)


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, datetime):
        return str(cell.date())
    return cell.value if isinstance(cell, CellError) else str(cell)
