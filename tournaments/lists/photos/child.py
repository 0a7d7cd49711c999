"""The process that looks at one photo: an `Order` on standard input, an `Answer` on standard output.

It knows no database, and it alone loads the optional libraries.
"""

import sys

from PIL import Image
from pydantic import BaseModel, ConfigDict

from skat.photo.forms import Form
from skat.photo.picture import as_jpeg, open_picture
from skat.photo.reading import Reading, Unreadable
from skat.rules.facts import Book
from skat.rules.house import House
from skat.rules.lists import Rota
from skat.rules.phrases import Phrase
from skat.rules.statements import Outcome

WITH_BYTES = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")


class Table(BaseModel):
    forms: list[Form]
    rota: Rota
    book: Book
    house: House
    earlier: dict[int, Outcome]


class Order(BaseModel):
    model_config = WITH_BYTES

    jpeg: bytes
    table: Table | None = None  # without one, only its QR codes are looked for


class Answer(BaseModel):
    model_config = WITH_BYTES

    qr_texts: list[str] = []
    reading: Reading | None = None
    straightened: bytes = b""
    cause: Phrase | None = None


def answer(order: Order) -> Answer:
    try:
        picture = open_picture(order.jpeg)
        return _read(picture, order.table) if order.table else Answer(qr_texts=_qr_texts(picture))
    except Unreadable as unreadable:
        return Answer(cause=unreadable.cause)


def _qr_texts(picture: Image.Image) -> list[str]:
    import zxingcpp

    return [found.text for found in zxingcpp.read_barcodes(picture)]


def _read(picture: Image.Image, table: Table) -> Answer:
    from skat.photo.reader import read_list

    reading, straightened = read_list(picture, table.forms, table.rota, table.book, table.house, table.earlier)
    return Answer(reading=reading, straightened=as_jpeg(straightened))


if __name__ == "__main__":
    found = answer(Order.model_validate_json(sys.stdin.buffer.read()))
    sys.stdout.buffer.write(found.model_dump_json(exclude_defaults=True).encode())
