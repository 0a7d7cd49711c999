"""Vorhand's own list as a sheet to write on."""

import numpy as np
import pypdfium2
from reportlab.lib.units import mm

from tournaments.exchange.pdf.paper import Paper
from tournaments.lists.paper.list_form import RIGHT, ListForm
from tournaments.printouts.list_ruling import rule_form
from training.sheets import LINE, Sheet

PIXELS = LINE / 4.15  # to a millimetre, so that a line of a list of 48 is as high as the common form's


def printed(form: ListForm, pdf: bytes | None = None) -> Sheet:
    """Without a PDF of that form it has no names and no QR code."""
    if pdf is None:
        rule_form(paper := Paper(""), form)
        paper.turn()
        pdf = paper.pdf()
    page = pypdfium2.PdfDocument(pdf)[0].render(PIXELS / mm, grayscale=True).to_pil().convert("L")
    xs = [*form.edges, *(x for seat in range(1, form.seats + 1) for x in form.edges_of(seat)[1:]), RIGHT]
    ys = [*map(form.top_of, form.numbers), *map(form.top_of_sum, range(len(form.as_read.footer) + 1))]
    return Sheet(form.as_read, np.array(page), np.array(xs) * PIXELS, np.array(ys) * PIXELS)
