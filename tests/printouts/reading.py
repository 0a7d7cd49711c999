import io

from pypdf import PdfReader


def pages_of(pdf):
    return [page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages]


def words_of(pdf):
    return " ".join(" ".join(pages_of(pdf)).split())
