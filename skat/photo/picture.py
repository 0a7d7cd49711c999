"""From a file to a picture that is upright, grey, of a bounded size, and says nothing about where it was taken."""

from io import BytesIO

from PIL import Image, ImageOps

from skat.photo.reading import Unreadable
from skat.rules.phrases import phrase

MAX_MEGABYTES, MAX_MEGAPIXELS = 25, 64
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_MEGAPIXELS_UNSCALED = 25  # only a JPEG can be made smaller while it is decoded
LONG_SIDE = 2400
FORMATS = ("JPEG", "PNG", "WEBP")


def open_picture(data: bytes) -> Image.Image:
    if len(data) > MAX_BYTES:
        raise Unreadable(
            phrase("Das Foto ist größer als %(size)s MB. Bitte nehmen Sie es kleiner auf.", size=MAX_MEGABYTES)
        )
    try:
        picture = Image.open(BytesIO(data), formats=FORMATS)
        limit = MAX_MEGAPIXELS if picture.format in ("JPEG", "MPO") else MAX_MEGAPIXELS_UNSCALED
        if picture.width * picture.height > limit * 10**6:
            raise _too_many_pixels(limit)
        picture.draft("L", (LONG_SIDE * 5 // 8,) * 2)  # the least that the short side needs
        grey = ImageOps.exif_transpose(picture).convert("L")
    except Image.DecompressionBombError as error:
        raise _too_many_pixels(MAX_MEGAPIXELS) from error
    except (OSError, SyntaxError, ValueError) as error:
        cause = phrase("Die Datei ist kein lesbares Foto. Bitte wählen Sie ein Bild im Format JPEG, PNG oder WebP.")
        raise Unreadable(cause) from error
    grey.thumbnail((LONG_SIDE, LONG_SIDE))
    grey.info.clear()
    return grey


def as_jpeg(picture: Image.Image) -> bytes:
    picture.save(file := BytesIO(), "JPEG", quality=80)
    return file.getvalue()


def _too_many_pixels(limit: int) -> Unreadable:
    return Unreadable(phrase("Das Foto hat mehr als %(size)s Megapixel. Bitte nehmen Sie es kleiner auf.", size=limit))
